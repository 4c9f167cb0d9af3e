"""What tables offer works for any game that is made with the kit."""

import csv

from examples.chuck_a_luck import GAME
from service.client import Parlour
from tests.support.play import all_items, refused
from tests.support.tables import Table


def sheet(api, table):
    file = api.get(f"{table.path}/moves?format=csv", headers=table.host)
    return list(csv.DictReader(file.text.splitlines()))


def test_a_betting_game_s_draws_have_a_count_a_result_and_columns(api):
    table = Table(api, "chuck-a-luck", [[1, 6, 6], [2, 2, 2]])
    ann = table.sit("Ann")
    ann.bet("six", 5)
    event = table.draw()

    assert (event["game"], event["draws"]) == ("chuck-a-luck", 1)
    assert event["result"] == {"drawn": [1, 6, 6]}
    refused(api.post(f"{ann.path}/takedowns?if_draws=0"), "too_late")
    assert [(row["request.bets"], row["result.drawn"]) for row in sheet(api, table)] == [
        ('[{"type":"six","amount":5}]', ""),
        ("", "[1,6,6]"),
    ]
    assert table.standings()[0]["net"] == 10
    hosted = Parlour(api, games=[GAME]).shared_table(table.id, table.opened["host_key"])
    assert hosted.draw().result.drawn == [2, 2, 2]
    assert next(hosted.moves()).result.settlements[0].net == 10


def test_a_round_of_several_moves_is_played_to_its_end_before_the_seat_is(api):
    table = Table(api, "high-card", [9, 3, 2, 8], play="apart", rounds=2)
    ann = table.sit("Ann")
    for choice in ("stay", "double"):
        assert ann.play("deals", amount=10)["session"]["status"] == "active"
        last = ann.play("decisions", choice=choice)

    assert (last["session"]["status"], last["balance"]) == ("ended", 100 + 10 - 20)
    rows = sheet(api, table)
    assert [row["request.choice"] for row in rows] == ["", "stay", "", "double", ""]
    assert not [column for column in rows[0] if column.startswith("result")]
    assert len(all_items(api, f"{table.path}/moves", table.host)) == 5


def test_a_game_with_no_chips_has_standings_and_columns_but_no_rounds(api):
    table = Table(api, "sums", [1, 2], play="apart")
    ann = table.sit("Ann")
    ann.play("secrets"), ann.play("guesses", number=3)

    assert table.standings()[0]["wins"] == 1
    wanted = {"number": "2", "request.number": "3", "result.total": "3", "balance": ""}
    assert sheet(api, table)[1].items() >= wanted.items()
    body = {"game": "sums", "play": "apart", "rounds": 2}
    refused(api.post("/v1/tables", json=body), "invalid_request")
