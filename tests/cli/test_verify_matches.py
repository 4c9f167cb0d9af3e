"""`parlour verify` on matches: honest ones agree, and each lie is named."""

import pytest

from examples import rock_paper_scissors
from service.testing import in_process
from tests.cli.test_verify_tables import forget_before, in_event, verify  # noqa: F401
from tests.matches.games import RPS, Duel
from tests.support.play import OPERATOR, OPERATOR_KEY, answer, bot

# ruff: noqa: F811
FAIR = {"chance": {"mode": "fair"}}
WITH_RPS = "--game", "examples/rock_paper_scissors.py"


@pytest.fixture
def api(clock):
    games = [rock_paper_scissors.GAME]
    with in_process(clock=clock, games=games, operator_key=OPERATOR_KEY) as api:
        yield api


def pig(api, *people, **body):
    return Duel(api, "pig", *people, options={"target": 10}, **FAIR, **body)


def play_out(table):
    while (match := table.match)["status"] == "playing":
        seat = table.seats[match["sides"][match["to_move"][0]] - 1]
        seat.play(seat.get()["choices"][-1]["action"])


def test_rematches_timeouts_quits_and_a_closing_all_verify(verify, api, clock):
    table = pig(api, "Ann", "Bob", "Cy")
    table.start(amount=5)
    play_out(table)
    table.start()
    while table.match["status"] == "playing":
        clock.advance(seconds=30)
    table.start(amount=7)[-1].play("quit")
    table.sit("Di")
    assert "The newest draws cannot be checked" in verify(table.path)
    table.close()
    play_out(table)

    said = verify(table.path, "--commitment", table.opened["commitment"])
    assert "3 matches replayed" in said
    assert "not checked" not in said
    assert "3 matches replayed" in verify(table.seats[0].path)
    assert "2 matches replayed" in verify(table.path, alter=forget_before(3))


def test_matches_with_computers_verify(verify, api):
    table = pig(api, "Ann", computers=2)
    for _ in range(2):
        table.seats[0].play("entries")
        play_out(table)

    assert "2 matches replayed" in verify(table.path)


def test_a_match_that_the_server_made_void_is_said_to_be_so(verify, api):
    table = Duel(api, RPS, bot("ann"), bot("bob"))
    table.start(amount=5)[0].play("throws", hand="rock")
    answer(api.post("/v1/groups/guild/resets", headers=OPERATOR))

    def as_the_operator(request):
        request.headers.update(OPERATOR)

    api.event_hooks["request"].append(as_the_operator)
    assert "reasons for making a match void were not checked" in verify(table.path, *WITH_RPS)


def other_hand(move):
    move["body"]["hand"] = "paper" if move["body"]["hand"] == "rock" else "rock"


def swap_payouts(event):
    for result in event["results"]:
        result["net"] *= -1


# Events 4 and 5 are the entries, 6 the start, 7 and 8 the throws, and 9 the end.
LIES = {
    "move": (
        9,
        lambda event: other_hand(event["replay"]["moves"][0]),
        "Event 8 differs: its state",
    ),
    "order": (6, lambda event: event["match"]["sides"].reverse(), "Event 6 differs: its sides"),
    "pot": (7, lambda event: event["match"].update(pot=9), "Event 7 differs: its pot"),
    "payout": (9, swap_payouts, "Event 9 differs: its results"),
    "winner": (9, lambda event: event["replay"].update(winners=[1]), "its winners"),
    "last state": (
        9,
        lambda event: event["state"]["hands"].reverse(),
        "Event 9 differs: its state",
    ),
    "dropped move": (9, lambda event: event["replay"]["moves"].pop(), "Event 8 differs: its state"),
    "added move": (9, lambda e: e["replay"]["moves"].append(e["replay"]["moves"][0]), "no event"),
    "second throw": (9, lambda event: event["replay"]["moves"][1].update(side=0), "refuse it"),
    "no replay": (9, lambda event: event.pop("replay"), "not in a form"),
}


@pytest.mark.parametrize("lie", LIES)
def test_a_lie_about_a_match_is_named(verify, api, lie):
    table = Duel(api, RPS, "Ann", "Bob", **FAIR)
    for seat, hand in zip(table.start(amount=5), ("rock", "scissors"), strict=True):
        seat.play("throws", hand=hand)
    number, change, named = LIES[lie]

    assert "1 match replayed" in verify(table.path, *WITH_RPS)
    assert named in verify(table.path, *WITH_RPS, alter=in_event(number, change), exit_code=1)


def test_a_roll_that_the_seed_did_not_give_is_named(verify, api):
    table = pig(api, "Ann", "Bob")
    table.start()
    play_out(table)
    lie = in_event(7, lambda e: e["state"].update(last_roll=e["state"]["last_roll"] % 6 + 1))

    assert "Event 7 differs: its state" in verify(table.path, alter=lie, exit_code=1)


@pytest.mark.parametrize("computers", [0, 1])
def test_a_server_cannot_choose_the_move_that_it_plays_for_a_side(verify, api, clock, computers):
    table = Duel(api, RPS, *["Ann", "Bob"][computers:], computers=computers, **FAIR)
    table.start()
    clock.advance(seconds=30)
    end = table.last_drawn()

    def choose(event):
        other_hand(move := event["replay"]["moves"][0])
        move["autoplay"] = not computers  # A computer's move is known to be one without this.

    said = verify(table.path, *WITH_RPS, alter=in_event(end["number"], choose), exit_code=1)
    assert f"Event {end['replay']['moves'][0]['event']} differs: its body" in said
