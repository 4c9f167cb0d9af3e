"""What an event says of its game and its draw."""

import json

import pytest

from tests.support.database import sql
from tests.support.tables import Table


@pytest.mark.parametrize(
    ("game", "drawn", "result"),
    [
        ("roulette", 19, {"number": 19, "color": "red"}),
        ("over-under", [3, 4], {"dice": [3, 4], "total": 7}),
    ],
)
def test_a_draw_has_its_result_and_no_other_event_has(parlour, game, drawn, result):
    table = Table(parlour, game, [drawn])
    table.sit("Ann"), table.draw(), table.close()

    assert [(e["game"], e["result"], e["outcome"]) for e in table.events()] == [
        (game, each, None) for each in (None, None, result, None)
    ]


def test_in_craps_a_winning_7_differs_from_a_seven_out(parlour):
    table = Table(parlour, "craps", [[3, 4], [2, 2], [3, 4]])
    events = [table.draw() for _ in range(3)]

    assert [(event["result"], event["outcome"]) for event in events] == [
        ({"dice": [3, 4], "total": 7, "point": None}, "win"),
        ({"dice": [2, 2], "total": 4, "point": 4}, None),
        ({"dice": [3, 4], "total": 7, "point": None}, "lose"),
    ]


def test_an_event_that_was_stored_without_the_new_fields_has_them_as_null(api, database_url):
    table = Table(api, "craps")
    [(stored,)] = sql(database_url, "SELECT event FROM events")
    new = {"draws", "result", "outcome"}
    old = json.dumps({name: value for name, value in json.loads(stored).items() if name not in new})
    sql(database_url, "UPDATE events SET event = :old", old=old)

    assert table.events()[0].items() >= (dict.fromkeys(new) | {"game": "craps"}).items()


def test_in_roulette_a_takedown_may_name_its_bets(parlour):
    table = Table(parlour, "roulette")
    ann = table.sit("Ann")
    ann.bet("red", 10), ann.bet("straight", 5, number=17), ann.bet("split", 2, numbers=[1, 2])

    move = ann.play("takedowns", bets=[{"type": "red"}, {"type": "split", "numbers": [2, 1]}])
    assert (move["payout"], table.get()["message"]) == (12, "Ann takes back $12.")
    assert table.get()["seats"][0]["bets"] == [{"type": "straight", "number": 17, "amount": 5}]
    ann.refuses("bet_not_allowed", "takedowns", bets=[{"type": "red"}])
    assert ann.play("takedowns")["balance"] == 100
