"""A game from `betting_game` has all that a built-in one has."""

import hashlib
import hmac
from collections import Counter
from fractions import Fraction
from itertools import islice, product
from math import sqrt

import pytest
from openapi_spec_validator import validate

from examples.chuck_a_luck import GAME
from service.client import Parlour
from service.kit import GameError, betting_game
from service.simulation.luck import luck_of
from tests.support.play import OPERATOR, Sitting, answer, bot, refused
from tests.support.players import board, checked_ledger
from tests.support.tables import Table


def bet(type, amount):
    return {"type": type, "amount": amount}


def paytable(api, game):
    rows = answer(api.get(f"/v1/games/{game}"))["paytable"]
    return {r["type"]: (r["pays"], r["unit"], r["probability"], r["house_edge"]) for r in rows}


def test_a_round_settles_each_bet(api):
    sitting = Sitting(api, "chuck-a-luck", [[1, 6, 6], [2, 2, 2]])

    move = sitting.play("rolls", bets=[bet("six", 5), bet("TRIPLE", 2)])

    assert move["result"] == {
        "drawn": [1, 6, 6],
        "settlements": [
            {"type": "six", "amount": 5, "outcome": "win", "net": 10},
            {"type": "triple", "amount": 2, "outcome": "lose", "net": -2},
        ],
    }
    assert move["message"] == "The dice show 1, 6 and 6. You win $8. You now have $108."
    assert sitting.get()["state"] == {"last_drawn": [1, 6, 6]}
    assert sitting.play("rolls", bets=[bet("triple", "half")])["balance"] == 108 + 54 * 30


def test_units_chances_and_edges_are_worked_out(api):
    assert paytable(api, "chuck-a-luck") == {
        "six": ("1:1 to 3:1", 1, "91/216", "17/216"),
        "triple": ("30:1", 1, "1/36", "5/36"),
    }
    assert paytable(api, "coin") == {
        "Heads": ("2:5", 5, "2/3", "1/15"),
        "half back": ("nothing", 2, "0", "1/3"),
    }
    prizes = answer(api.get("/v1/games/chuck-a-luck"))["prizes"]
    assert [(p["pays"], p["probability"], p["example"].count(6)) for p in prizes[:3]] == [
        ("3:1", "1/216", 3),
        ("2:1", "5/72", 2),
        ("1:1", "25/72", 1),
    ]


def test_a_fractional_payout_is_never_rounded(api):
    sitting = Sitting(api, "coin", ["heads", "heads"], bankroll=103)

    assert (
        sitting.refuses("invalid_request", "plays", bets=[bet("Heads", 7)])["values"]["unit"] == 5
    )
    assert sitting.play("plays", bets=[bet("Heads", "all")])["balance"] == 143
    assert sitting.play("plays", bets=[bet("half back", 10)])["balance"] == 138


def test_a_guest_who_cannot_cover_any_unit_is_out_of_money(api):
    sitting = Sitting(api, "coin", ["heads"], bankroll=2)

    move = sitting.play("plays", bets=[bet("half back", 2)])

    assert (move["balance"], move["session"]["end_reason"]) == (1, "out_of_money")


def test_no_bet_can_win_more_than_javascript_counts_exactly(api):
    sitting = Sitting(api, "lottery", [99_999], bankroll=10**9)

    assert sitting.play("plays", bets=[bet("jackpot", "all")])["net"] == 10**12 // 90_000 * 90_000


def test_a_bet_or_an_outcome_that_the_game_lacks_is_refused(api):
    script = {"chance": {"mode": "scripted", "outcomes": [[1, 2, 3], [1, 2, 7]]}}
    problem = refused(api.post("/v1/games/chuck-a-luck/sessions", json=script), "invalid_request")

    assert problem["errors"][0]["pointer"] == "#/chance/outcomes/1"
    problem = Sitting(api, "chuck-a-luck").refuses("invalid_request", "rolls", bets=[bet("5", 1)])
    assert "triple" in problem["detail"]


def test_a_draw_is_one_number_below_the_count_of_the_outcomes(api):
    number = int.from_bytes(hmac.digest(b"seed", b"mine:1:0", hashlib.sha256)[:4])
    sitting = Sitting(api, "chuck-a-luck", chance={"mode": "seeded", "seed": "seed"})

    drawn = sitting.play("rolls", bets=[bet("six", 1)], client_seed="mine")["result"]["drawn"]

    every_roll = list(map(list, product(range(1, 7), repeat=3)))
    assert drawn == every_roll[number * 216 // 2**32]
    assert answer(api.get("/v1/games/chuck-a-luck/outcomes"))["items"] == every_roll


def test_the_outcomes_come_with_what_a_bet_makes_on_each(api):
    listed = answer(api.get("/v1/games/chuck-a-luck/outcomes", params={"bet": "six"}))
    assert listed["nets"] == [dice.count(6) or -1 for dice in listed["items"]]
    problem = refused(api.get("/v1/games/chuck-a-luck/outcomes?bet=seven"), "invalid_request")
    assert problem["errors"][0]["parameter"] == "bet"


def test_bets_ride_at_a_shared_table(api):
    table = Table(api, "chuck-a-luck", [[6, 6, 6]], seconds=None)
    ann, bob = table.sit("Ann"), table.sit("Bob")
    ann.play("bets", bets=[bet("six", 10), bet("triple", 1)])
    bob.play("bets", bets=[bet("six", 10), bet("triple", 2)])
    bob.play("takedowns", bets=[{"type": "six"}])

    assert bob.get()["state"] == {"last_drawn": None, "bets": [bet("triple", 2)]}
    assert table.draw()["state"] == {"last_drawn": [6, 6, 6]}
    assert (ann.balance, bob.balance) == (160, 160)


def test_a_group_sets_its_limits_and_ranks_its_players(api):
    limits = {"chuck-a-luck": {"max_bet": 20}}
    changed = api.patch("/v1/groups/guild", json={"options": limits}, headers=OPERATOR)
    path, ann = "/v1/games/chuck-a-luck/sessions/current", bot("ann")

    move = answer(api.post(f"{path}/rolls", json={"bets": [bet("six", "all")]}, headers=ann))
    seat = answer(api.post(f"{path}/bets?table=hall", json={"bets": [bet("six", 1)]}, headers=ann))

    assert answer(changed)["options"] == limits
    assert (move["stake"], seat["session"]["table"]["seat"]) == (20, 1)
    assert board(api, "net?game=chuck-a-luck", ann)["items"][0]["value"] == move["net"] - 1
    assert checked_ledger(api, ann)[-1]["balance"] == 1000 + move["net"] - 1


@pytest.mark.parametrize(
    ("game", "bets", "mean"),
    [
        ("chuck-a-luck", [bet("six", 2), bet("triple", 1)], -(2 * 17 + 30) / 216),
        ("lottery", [bet("top", 5)], -1),
    ],
)
def test_simulations_and_exact_answers_find_the_house_edge(api, game, bets, mean):
    plan = {"game": game, "bankroll": 10_000, "rounds": 50, "strategy": {"bets": bets}}

    exact = answer(api.post("/v1/simulations/exact", json=plan))
    sampled = answer(api.post("/v1/simulations", json=plan | {"runs": 4000, "seed": "a"}))

    assert exact["mean_net"] == pytest.approx(50 * mean)
    assert sampled["mean_net"] == pytest.approx(50 * mean, abs=4 * exact["sd_net"] / sqrt(4000))


def test_a_bet_with_a_payout_for_every_outcome_is_simulated(api):
    plan = {"game": "lottery", "bankroll": 10**9, "strategy": {"bets": [bet("share", 50_000)]}}

    scripted = answer(api.post("/v1/simulations", json=plan | {"outcomes": [50_007, 3]}))
    sampled = answer(api.post("/v1/simulations", json=plan | {"runs": 2000, "seed": "a"}))

    assert scripted["trace"] == [7, 7 - 49_997]
    # Of 100 rounds, each spread evenly over a range of 100,000.
    assert sampled["sd_net"] == pytest.approx(10 * 100_000 / sqrt(12), rel=0.06)


@pytest.mark.parametrize("outcomes", [255, 256, 1000])
def test_luck_is_even_among_many_outcomes_and_the_same_in_blocks(outcomes):
    luck = luck_of("a", range(outcomes))
    counts = Counter(islice(luck.kinds(7), 100 * outcomes))
    block = [
        kind for kind in memoryview(luck.block([b"7"], 0)).cast(luck.typecode) if kind in counts
    ]

    assert counts.keys() == set(range(outcomes))
    assert block == list(islice(luck.kinds(7), len(block)))
    chi_squared = sum((count - 100) ** 2 / 100 for count in counts.values())
    assert chi_squared < outcomes + 4 * sqrt(2 * outcomes)


def test_the_client_takes_the_game(api):
    parlour = Parlour(api)
    chance = {"mode": "scripted", "outcomes": [[6, 1, 1]]}
    table = parlour.open_table(GAME, chance=chance, seconds=None)
    seat = parlour.sit(GAME, table.id, "Ann")

    seat.post("bets", {"bets": [bet("six", 5)]})

    assert table.draw().state.last_drawn == [6, 1, 1]
    assert next(seat.moves()).result.settlements[0].net == 5
    with pytest.raises(LookupError, match=r"games=\[GAME\]"):
        Parlour(api).shared_table(table.id).refresh()
    assert Parlour(api, games=[GAME]).shared_table(table.id).view.seats[0].name == "Ann"


def test_the_document_is_valid_and_adding_games_renames_no_schema(api, parlour):
    document, usual = api.get("/openapi.json").json(), parlour.get("/openapi.json").json()

    validate(document)
    added = document["components"]["schemas"].keys() - usual["components"]["schemas"].keys()
    assert usual["components"]["schemas"].keys() < document["components"]["schemas"].keys()
    assert [name for name in added if not name.isalnum()] == []
    assert "chuck-a-luck" not in parlour.get("/v1/games").text


WEIGHTS = {"$1": 2**32 - 2**30 - 1, "joker": 2**30, "never": 1}
WHEEL = betting_game(
    "wheel",
    name="Wheel",
    instructions="The joker comes one time in four.",
    outcomes=WEIGHTS,
    bets={"joker": lambda slot: 2 if slot == "joker" else -1},
)


def test_weights_count_in_the_paytable_in_play_and_in_simulations(serve):
    api = serve(WHEEL)
    seat = Sitting(api, "wheel", bankroll=1000, chance={"mode": "seeded", "seed": "a"})
    plan = {"game": "wheel", "rounds": 1, "strategy": {"bets": [bet("joker", 4)]}}

    [row] = answer(api.get("/v1/games/wheel"))["paytable"]
    listed = answer(api.get("/v1/games/wheel/outcomes", params={"bet": "joker"}))
    drawn = [seat.play("plays", bets=[bet("joker", 1)])["result"]["drawn"] for _ in range(20)]
    sampled = answer(api.post("/v1/simulations", json=plan | {"runs": 10_000, "seed": "a"}))
    scripted = answer(api.post("/v1/simulations", json=plan | {"outcomes": ["joker"]}))

    assert (row["probability"], row["house_edge"]) == ("1/4", "1/4")
    assert listed == {"items": [*WEIGHTS], "weights": [*WEIGHTS.values()], "nets": [-1, 2, -1]}
    # With a total of 2^32, the draw is the first number of the hash itself.
    numbers = [hmac.digest(b"a", b":%d:0" % nonce, "sha256")[:4] for nonce in range(1, 21)]
    assert drawn == ["$1" if int.from_bytes(n) < WEIGHTS["$1"] else "joker" for n in numbers]
    assert answer(api.post("/v1/simulations/exact", json=plan))["mean_net"] == pytest.approx(-1)
    assert sampled["wins"] == pytest.approx(2500, abs=200)
    assert scripted["trace"] == [8]
    assert Sitting(api, "wheel", ["never"]).play("plays", bets=[bet("joker", 1)])["net"] == -1


@pytest.mark.parametrize("weights", [{"a": 0}, {"a": 0.5}, {"a": True}, {"a": 2**32, "b": 1}])
def test_a_weight_that_cannot_be_drawn_exactly_is_refused(weights):
    with pytest.raises(GameError, match="weight"):
        betting_game("w", name="W", instructions="W.", outcomes=weights, bets={"a": lambda _: 1})


def test_a_bet_that_pays_halves_and_thirds_is_taken_in_sixes_and_paid_in_full(serve):
    pays = {"part": lambda share: Fraction(1, share)}
    api = serve(betting_game("p", name="P", instructions="P.", outcomes=[2, 3], bets=pays))
    seat = Sitting(api, "p", [2, 3])

    assert seat.refuses("invalid_request", "plays", bets=[bet("part", 3)])["values"]["unit"] == 6
    assert [seat.play("plays", bets=[bet("part", 6)])["net"] for _ in range(2)] == [3, 2]
