"""How a function's run ends, and what it is told."""

import pickle
import sys
from functools import partial

import numpy as np
import pytest

from examples import high_card
from service.client import ROULETTE
from service.kit import betting_game
from service.lab import ParlourError, RunFailed, simulate
from service.lab.functions import RunLuck
from service.schemas.roulette import RouletteBet, RouletteSpin
from service.usecases.core.funds import not_enough
from tests.games.craps import bet

SURE = betting_game(
    "sure",
    name="Sure thing",
    instructions="The side does not matter.",
    outcomes=["heads", "tails"],
    bets={"win": lambda side: 1, "lose": lambda side: -1},
)


def once(system, game=SURE, **terms):
    """The row of one run."""
    [row] = simulate(game, system, **{"runs": 1, "seed": "a"} | terms).rows
    return row


def play(game, type, amount=10):
    return game.post("plays", {"bets": [bet(type, amount)]})


def forever(type, amount, game):
    while True:
        play(game, type, amount)


def test_a_row_has_the_figures_of_its_run():
    def up_and_down(game):
        for type, amount in ("win", 30), ("lose", 10), ("lose", 15), ("win", 5):
            play(game, type, amount)
        game.watch()

    found = simulate(SURE, up_and_down, rounds=7, runs=2, workers=1)

    figures = {"balance": 110, "net": 10, "rounds": 5, "staked": 60, "drawdown": 25, "lowest": 70}
    assert found.rows == [
        {"plan": "up_and_down", "run": run, **figures, "ending": "returned"} for run in (1, 2)
    ]
    assert (found.wins, found.losses, found.pushes, found.endings.returned) == (4, 4, 2, 1)
    assert [band.p50 for band in found.bands] == [100, 130, 120, 105, 110, 110, 110, 110]
    assert "Returned       100.00% of runs" in repr(found) == str(found)


def catches_exceptions(game):
    while True:
        try:  # noqa: SIM105
            play(game, "win")
        except Exception:
            pass


def catches_everything(game):
    while True:
        try:  # noqa: SIM105
            catches_everything_once(game)
        except:  # noqa: E722
            pass


def catches_everything_once(game):
    try:
        play(game, "win")
    except:  # noqa: E722
        return


def returns_when_stopped(game):
    try:
        forever("win", 10, game)
    except BaseException:
        return


@pytest.mark.parametrize("system", [catches_exceptions, catches_everything, returns_when_stopped])
def test_a_run_ends_after_its_rounds_whatever_the_function_catches(system):
    tracing = sys.gettrace()

    row = once(system, rounds=3)

    assert (row["balance"], row["rounds"], row["ending"]) == (130, 3, "rounds")
    assert sys.gettrace() is tracing


def while_it_can(game):
    while game.balance >= 30:
        play(game, "lose", 30)


@pytest.mark.parametrize(
    ("system", "rounds", "balance", "ending"),
    [
        (partial(forever, "lose", 30), 9, 10, "ruined"),
        (partial(forever, "lose", 30), 3, 10, "ruined"),
        (partial(forever, "lose", 25), 3, 25, "rounds"),
        (partial(forever, "lose", 50), 9, 0, "ruined"),
        (while_it_can, 9, 10, "ruined"),
        (lambda game: play(game, "lose", 50), 9, 50, "returned"),
        (lambda game: [play(game, "win", 20), play(game, "win", 121)], 9, 120, "short"),
        (lambda game: [game.watch(), play(game, "lose", 51)], 9, 49, "ruined"),
        (lambda game: play(game, "win", 101), 9, 100, "short"),
        (lambda game: game.quit(), 9, 100, "returned"),
    ],
)
def test_a_run_is_ruined_if_it_ends_with_too_little_for_its_first_bet(
    system, rounds, balance, ending
):
    row = once(system, rounds=rounds, options={"min_bet": 5})

    assert (row["balance"], row["ending"]) == (balance, ending)


def test_the_first_bets_are_all_that_went_up_for_one_roll():
    def two_moves(game):
        game.post("bets", {"bets": [bet("any_seven", 30)]})
        game.post("rolls", {"bets": [bet("any_craps", 30)]})

    rows = simulate("craps", two_moves, runs=20, seed="a", workers=1).rows

    assert {row["ending"] for row in rows if row["balance"] == 40} == {"ruined"}


@pytest.mark.parametrize(
    ("type", "balance", "ending"), [("win", 130, "stop_win"), ("lose", 80, "stop_loss")]
)
def test_stops_end_a_function_and_a_plan_alike(type, balance, ending):
    for system in partial(forever, type, 10), {"bets": [bet(type, 10)]}:
        row = once(system, stop_win=21, stop_loss=20)

        assert (row["balance"], row["ending"]) == (balance, ending)


def betting(amount):
    def system(game):
        play(game, "win", amount)

    return system


class Flat:
    def __init__(self, amount):
        self.amount = amount

    def __call__(self, game):
        play(game, "win", self.amount)


def test_variants_of_a_system_have_names_of_their_own():
    names = {
        "forever('win', 5)": partial(forever, "win", 5),
        "play(type='win', amount=6)": partial(play, type="win", amount=6),
        "system(amount=7)": betting(7),
        "Flat(amount=8)": Flat(8),
        "win 9, progression paroli": {"bets": [bet("win", 9)], "progression": "paroli"},
    }

    assert [once(system, rounds=1)["plan"] for system in names.values()] == list(names)
    assert once("flat", "roulette", unit=15)["plan"] == "flat(unit=15)"
    assert once(Flat(8), name="Mine")["plan"] == "Mine"


def test_a_function_that_catches_a_lack_of_chips_plays_on():
    def modest(game):
        with pytest.raises(ParlourError) as refusal:
            play(game, "win", 101)
        assert refusal.value.values == {"needed": 101, "balance": 100}
        play(game, "win", 100)

    assert (once(modest)["balance"], once(modest)["ending"]) == (200, "returned")


def test_half_of_the_wallet_is_refused_only_while_that_is_under_the_minimum():
    def patient(game):
        while True:
            try:
                play(game, "win", "half")
            except ParlourError:
                play(game, "win", 10)

    found = simulate(SURE, patient, bankroll=10, rounds=4, options={"min_bet": 10}, workers=1)

    # 10 + 10, and then half as much again each time.
    assert {row["balance"] for row in found.rows} == {67}


def test_a_wallet_that_is_full_takes_no_more_bets(monkeypatch):
    monkeypatch.setattr("service.lab.session.BALANCE_LIMIT", 110)

    with pytest.raises(RunFailed, match="cannot bet"):
        once(partial(forever, "win", 10), rounds=2)


def test_a_round_that_the_game_cannot_finish_is_forfeited_and_the_answer_says_so():
    def leaves(game):
        with pytest.raises(ParlourError, match="cannot be watched"):
            game.watch()
        game.post("deals", {"amount": 30})

    row = once(leaves, high_card.GAME)

    assert [row[name] for name in ("balance", "staked", "drawdown", "rounds")] == [70, 30, 30, 0]
    assert "In 2 runs the system left a round" in str(
        simulate(high_card.GAME, leaves, runs=2, workers=1)
    )


@pytest.mark.parametrize("way_out", [None, "deals"], ids=["returns", "is refused"])
def test_a_hand_of_blackjack_is_finished_by_standing(way_out):
    def deals_and_splits(game):
        game.post("deals", {"amount": 10})
        if "splits" in game.actions:
            game.post("splits")

    def leaves(game):
        deals_and_splits(game)
        if way_out and "doubles" in game.actions:
            raise ParlourError.of(not_enough(10, 0))

    def stands(game):
        deals_and_splits(game)
        while game.state.hint:
            game.post("stands")

    left, stood = (simulate("blackjack", f, runs=60, seed="a", workers=1) for f in (leaves, stands))

    assert [row["net"] for row in left.rows] == [row["net"] for row in stood.rows]
    assert (left.staked, left.notes) == (stood.staked, [])
    assert left.staked > 60 * 10


@pytest.mark.parametrize(
    ("game", "action", "body", "field"),
    [
        ("roulette", "spins", {"bets": [bet("red", 1)]}, "number"),
        ("simple-roulette", "spins", {"bet": "odd"}, "number"),
        ("over-under", "rolls", {"bet": "over", "amount": 1}, "dice"),
        ("craps", "rolls", None, "dice"),
        (SURE, "plays", {"bets": [bet("win", 1)]}, "drawn"),
    ],
)
def test_a_watcher_sees_the_draws_that_a_player_gets(game, action, body, field):
    played, watched = [], []

    def player(game):
        while True:
            played.append(getattr(game.post(action, body).result, field))

    def watcher(game):
        while True:
            watched.append(getattr(game.watch().result, field))

    once(player, game, rounds=15)
    row = once(watcher, game, rounds=15)

    assert watched == played
    assert (row["rounds"], row["balance"], row["staked"]) == (15, 100, 0)


def test_draws_from_different_numbers_of_items_are_independent():
    luck = RunLuck("a", 0)

    assert len({(next(luck[2]), next(luck[4])) for _ in range(200)}) == 8


def test_a_body_may_hold_models_tuples_and_numpys_numbers():
    def system(game):
        assert game.post("spins", {"bets": (bet("red", np.int64(3)),)}).stake == 3
        assert game.post("spins", {"bets": (bet("red", np.int64(4)),)}).stake == 4
        assert game.post("spins", {"bets": [RouletteBet(type="red", amount=5)]}).stake == 5
        assert game.play(RouletteSpin(bets=[RouletteBet(type="red", amount=6)])).stake == 6

    assert once(system, ROULETTE, bankroll=np.int64(50), seed=7)["staked"] == 18


@pytest.mark.parametrize(
    "change",
    [
        lambda game: game.state.bets.pop(),
        lambda game: setattr(game.state, "point", 4),
        lambda game: setattr(game.state.bets[0], "amount", 4),
    ],
)
def test_what_is_shown_cannot_be_changed_because_other_runs_share_it(change):
    def system(game):
        game.post("bets", {"bets": [bet("pass", 5)]})
        change(game)

    with pytest.raises(RunFailed, match="cannot be changed"):
        once(system, "craps")


def test_a_move_and_a_state_print_their_fields():
    def system(game):
        assert repr(game.state) == "SureState(last_drawn=None, bets=None)"
        assert repr(play(game, "win")).endswith("stake=10, payout=20, net=10, balance=110)")

    assert once(system)["ending"] == "returned"


def test_an_error_is_told_with_its_run_its_seed_and_only_the_systems_own_lines():
    runs = []

    def third_fails(game):
        runs.append(game)
        play(game, "win", 10 if len(runs) < 3 else -1)

    with pytest.raises(RunFailed) as failure:
        simulate(SURE, third_fails, seed="class", workers=1)

    told = str(failure.value)
    assert told.startswith("third_fails failed in run 3 of the seed 'class'.\nTraceback")
    assert "10 if len(runs) < 3" in told
    assert "ParlourError" in told
    assert "service/lab" not in told
    assert (len(runs), pickle.loads(pickle.dumps(failure.value)).run) == (3, 3)


def fidgets(game):
    while True:
        game.post("bets", {"bets": [bet("field", 5)]})
        game.post("takedowns", {"bets": [{"type": "field"}]})


def insists(game):
    while True:
        try:  # noqa: SIM105
            game.post("rolls", {"bets": [bet("come", 5)]})
        except:  # noqa: E722
            pass


def waits(game):
    while not game.state.point:
        pass


def plays_on_after_quitting(game):
    game.quit()
    game.post("rolls")


@pytest.mark.parametrize(
    ("system", "cause"),
    [
        (fidgets, "tried 10,000 moves without finishing a round"),
        (insists, "tried 10,000 moves without finishing a round"),
        (waits, "looked at the game 1,000,000 times"),
        (plays_on_after_quitting, "session has ended"),
        (lambda game: game.post("roll"), "no move `roll`. Post to `rolls`"),
        (lambda game: game.post("rolls", {"bets": {5}}), "set cannot be sent as JSON"),
        (lambda game: sys.exit(), "SystemExit"),
    ],
)
def test_a_system_that_cannot_go_on_is_told_why(system, cause):
    with pytest.raises(RunFailed, match=cause):
        once(system, "craps")


def test_the_limit_on_moves_is_for_each_round():
    assert once(partial(forever, "win", 1), rounds=10_001)["rounds"] == 10_001


def yields(game):
    yield


@pytest.mark.parametrize(
    ("game", "system", "terms", "cause"),
    [
        ("poker", waits, {}, "no game 'poker'. Choose .*craps"),
        ("hangman", waits, {}, "no bets"),
        ("craps", "nope", {}, "iron_cross"),
        ("over-under", "flat", {}, "no named systems"),
        ("craps", None, {}, "without calling it"),
        ("craps", yields, {}, "`yield`"),
        ("craps", forever, {}, "one argument"),
        ("craps", {"bets": []}, {}, "bets"),
        (high_card.GAME, {"bets": []}, {}, "as a function"),
        ("craps", waits, {"runs": 0}, "runs"),
        ("craps", waits, {"rounds": 2.5}, "rounds"),
        ("craps", waits, {"workers": 0}, "workers"),
        ("craps", waits, {"options": {"wheel": "american"}}, "wheel"),
        ("craps", waits, {"options": {"min_bet": 101}}, r"smallest bet, which is \$101"),
    ],
)
def test_a_wrong_argument_is_named(game, system, terms, cause):
    with pytest.raises(ParlourError, match=cause):
        simulate(game, system, **terms)
