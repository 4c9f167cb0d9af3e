"""A host's rules for who may sit: unique names, a locked table, and a number of rounds."""

import pytest

from tests.support.database import everything
from tests.support.play import OPERATOR, answer, bot, refused, sign_up
from tests.support.tables import Table


@pytest.mark.parametrize(
    ("seated", "same"),
    [
        ("Ann Lee", "ann lee"),
        ("Ann Lee", " Ann \N{NO-BREAK SPACE}Lee "),
        ("Ann Lee", "AnnLee"),
        ("Ann", "Ａｎｎ"),
        ("Ann", "𝐀𝐧𝐧"),
        ("Ann", "A\N{ZERO WIDTH JOINER}nn\N{HANGUL FILLER}\N{BRAILLE PATTERN BLANK}"),
        ("Zoë", "ZOE\N{COMBINING GRAPHEME JOINER}\N{COMBINING DIAERESIS}"),
        ("Bo ❤", "Bo ❤\N{VARIATION SELECTOR-16}"),
        ("Groß", "GROSS"),
        ("Νίκος", "ΝΊΚΟΣ"),
        ("İpek Işık", "ipek ışık"),
    ],
)
def test_a_name_is_taken_however_it_is_typed(parlour, seated, same):
    table = Table(parlour, "craps", unique_names=True)
    table.sit(seated)

    table.refuses("name_taken", lambda: table.try_to_sit(name=same))


def test_names_that_differ_in_a_letter_an_accent_or_a_sign_are_not_the_same(parlour):
    table = Table(parlour, "craps", unique_names=True)
    names = ["Rene", "René", "Renee", "Rene 2", "Rene!", "Rene 🙂", "Rene 🙁", "राम", "रमा"]

    assert [table.sit(name).number for name in names] == list(range(1, len(names) + 1))


def test_only_an_active_seat_holds_a_name_and_only_against_guests_where_the_host_says(api):
    table, anything = Table(api, "craps", play="apart", unique_names=True), Table(api, "craps")
    table.sit("Ann").play("quit")

    assert (table.opened["unique_names"], anything.opened["unique_names"]) == (True, False)
    assert table.sit("Ann").number == 2
    assert table.sit(sign_up(api, "Ann")).number == 3
    table.remove(2)
    table.refuses("name_taken", lambda: table.try_to_sit(name="Ann"))
    assert [anything.sit("Ann").number for _ in range(2)] == [1, 2]


def test_a_locked_table_takes_no_new_seat_and_those_who_are_seated_play_on(api):
    table, player = Table(api, "roulette"), sign_up(api)
    ann, seat = table.sit("Ann"), table.sit(player)
    before = table.get()

    assert answer(table.lock()) == table.get() == before | {"locked": True}
    table.refuses("table_locked", lambda: table.try_to_sit(name="Bo"))
    table.refuses("table_locked", lambda: table.try_to_sit(sign_up(api, "Cy")))
    assert table.sit(player).path == seat.path
    assert ann.bet("red", 1)["balance"] == 99
    assert not answer(table.lock(False))["locked"]
    assert table.sit("Bo").number == 3
    table.close()
    table.refuses("table_closed", table.lock)


def test_only_the_host_locks(api):
    table = Table(api, "craps")

    table.refuses("unauthorized", lambda: api.patch(table.path, json={"locked": True}))
    table.refuses("invalid_request", lambda: table.lock("yes"))


def test_a_channel_s_table_can_be_locked_too(api):
    def bet(user):
        body = {"bets": [{"type": "red", "amount": 1}]}
        path = "/v1/games/roulette/sessions/current/bets?table=general"
        return api.post(path, json=body, headers=bot(user))

    id = answer(bet("ann"))["session"]["table"]["id"]
    answer(api.patch(f"/v1/tables/{id}", json={"locked": True}, headers=OPERATOR))

    refused(bet("bo"), "table_locked")
    answer(bet("ann"))


@pytest.mark.parametrize("closed", [False, True])
def test_a_removed_name_is_nowhere_to_be_seen(api, database_url, closed):
    table = Table(api, "roulette", unique_names=True)
    for seat in (table.sit("Rudename"), table.sit(sign_up(api, "Badplayer")), table.sit("Ann")):
        seat.bet("red", 1)
    table.draw()
    if closed:
        table.close()

    def shown():
        routes = ("/events", "/standings", "/results", "/moves")
        paths = (*routes, "/results?format=csv", "/moves?format=csv")
        return [api.get(table.path + path, headers=table.host).text for path in paths]

    assert all("Rudename" in text and "Badplayer" in text for text in shown())
    assert [table.remove(number).status_code for number in (1, 2)] == [204, 204]
    assert all("Ann" in text for text in shown())
    assert not any("Rudename" in text or "Badplayer" in text for text in shown())
    assert "Rudename" not in str(table.get())
    assert "rudename" not in str(everything(database_url)).lower()


@pytest.mark.parametrize(
    "body",
    [
        {"game": "craps", "rounds": 5},
        {"game": "hangman", "play": "apart", "rounds": 5},
        {"game": "craps", "play": "apart", "rounds": 0},
        {"game": "craps", "play": "apart", "rounds": 10_001},
    ],
)
def test_rounds_are_for_a_game_with_chips_that_is_played_apart(parlour, body):
    problem = refused(parlour.post("/v1/tables", json=body), "invalid_request")

    assert [fault["pointer"] for fault in problem["errors"]] == ["#/rounds"]


def roll(seat, amount=10):
    return seat.play("rolls", bet="over", amount=amount)


def test_a_seat_is_ended_by_the_server_after_its_last_round(api):
    table = Table(api, "over-under", [[6, 6], [1, 1], [6, 6]], play="apart", rounds=2)
    ann = table.sit("Ann")

    assert table.opened["rounds"] == 2
    assert roll(ann)["session"]["status"] == "active"
    last = roll(ann)
    assert (last["number"], last["action"], last["outcome"]) == (2, "rolls", "lose")
    assert last["session"] == ann.get()
    assert last["session"].items() >= {"end_reason": "quit", "version": 3, "balance": 100}.items()
    assert [move["action"] for move in ann.moves()] == ["rolls", "rolls", "quit"]
    ann.refuses("session_ended", "rolls", bet="over", amount=1)
    assert [event["message"] for event in table.events()[-2:]] == [
        "Ann has 1 win and 1 loss.",
        "Ann has finished.",
    ]
    assert table.sit("Ann").number == 2


def test_a_round_that_breaks_even_counts(parlour):
    ann = Table(parlour, "roulette", [1], play="apart", rounds=1).sit("Ann")
    bets = [{"type": "red", "amount": 5}, {"type": "black", "amount": 5}]

    assert ann.play("spins", bets=bets)["session"]["status"] == "ended"


def test_a_locked_bet_rides_on_after_the_last_round_and_no_new_bet_is_taken(api):
    dice = [[2, 2], [3, 3], [1, 3], [6, 5], [4, 4], [2, 4]]
    table = Table(api, "craps", dice, play="apart", rounds=1)
    ann = table.sit("Ann")
    ann.play("rolls")
    ann.play("rolls", bets=[{"type": "come", "amount": 10}])
    ann.bet("place", 5, number=5)

    assert ann.play("rolls")["session"]["status"] == "active"
    for action in ("bets", "rolls"):
        problem = ann.refuses("bet_not_allowed", action, bets=[{"type": "field", "amount": 1}])
        assert problem["values"] == {"rounds": 1}
    # An 11, a point of 8, and then the 6 that the come bet is waiting for.
    statuses = [ann.play("rolls")["session"]["status"] for _ in range(3)]

    assert (statuses, ann.balance) == (["active", "active", "ended"], 110)
    assert table.get()["seats"][0].items() >= {"net": 10, "wins": 1, "losses": 0}.items()
    assert [(row["outcome"], row["net"]) for row in table.results()] == [("win", 0), (None, 10)]


def test_with_unique_names_nobody_who_has_finished_starts_again(api):
    table = Table(api, "over-under", play="apart", rounds=1, unique_names=True)
    player = sign_up(api, "Bo")
    roll(table.sit("Ann"), 100), roll(table.sit(player))
    table.sit("Cy").play("quit")

    for name in ("ANN", "Bo", "Cy"):
        table.refuses("name_taken", lambda name=name: table.try_to_sit(name=name))
    table.refuses("name_taken", lambda: table.try_to_sit(player))
    table.remove(1)
    assert [table.sit(who).number for who in ("Ann", sign_up(api, "Di"))] == [4, 5]
