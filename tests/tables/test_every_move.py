"""Every move of a table or a session, as pages and as a file for a spreadsheet."""

import csv
import io
import json

import pytest

from tests.support.play import Sitting, all_items, answer, refused, sign_up
from tests.support.tables import Table

SHARED = ["number", "action", "stake", "payout", "net", "balance", "outcome", "created_at"]


def sheet(api, path, headers=None):
    response = api.get(f"{path}/moves?format=csv", headers=headers)
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    assert response.headers["content-disposition"].startswith("attachment")
    assert response.text[0] == "\ufeff"
    return csv.DictReader(io.StringIO(response.text[1:], newline=""))


def test_the_host_sees_each_move_as_its_own_session_shows_it(api):
    table = Table(api, "roulette")
    ann, bo, cy = table.sit("Ann"), table.sit(sign_up(api, "Bo")), table.sit("Cy")
    for seat in (bo, cy, ann):
        seat.bet("red", 5)
    table.draw(), table.remove(cy.number)

    anns = [move | {"seat": 1, "name": "Ann"} for move in ann.moves()]
    bos = [move | {"seat": 2, "name": "Bo"} for move in bo.moves()]
    moves = all_items(api, f"{table.path}/moves", table.host, limit=3)
    assert moves == [bos[0], anns[0], anns[1], bos[1]]
    for query in ("", "?format=csv"):
        refused(api.get(f"{table.path}/moves{query}"), "unauthorized")


def test_the_file_has_a_column_for_each_field_of_the_game(api):
    table = Table(api, "over-under", [[6, 5], [1, 2]], play="apart", rounds=2)
    ann, bo = table.sit('Zoë, "Z"'), table.sit("=SUM(A1)")
    for seat in (ann, bo, ann):
        seat.play("rolls", bet="over", amount=10)

    file = sheet(api, table.path, table.host)
    assert file.fieldnames[:10] == ["seat", "name", *SHARED]
    assert sorted(file.fieldnames[10:]) == [
        *("request.amount", "request.bet", "request.client_seed"),
        *("result.bet", "result.dice", "result.total"),
    ]
    wanted = "seat", "name", "action", "net", "request.bet", "result.dice", "result.total"
    assert [[row[column] for column in wanted] for row in file] == [
        ["1", 'Zoë, "Z"', "rolls", "10", "over", "[6,5]", "11"],
        ["2", "'=SUM(A1)", "rolls", "10", "over", "[6,5]", "11"],
        ["1", 'Zoë, "Z"', "rolls", "-10", "over", "[1,2]", "3"],
        ["1", 'Zoë, "Z"', "quit", "0", "", "", ""],
    ]


@pytest.mark.parametrize(
    ("seed", "cell"),
    [
        *((seed, f"'{seed}") for seed in ("=1+1", " @x", "＋1", "007", "1e5", "1/2", "3:2", "$5")),
        *((seed, seed) for seed in ("e", "R2", "Jean-Luc", "Ann, Bo", "👩\u200d🚀")),
        ("Al;=1+1;", "Al;'=1+1;"),
        ('Al,"-1', "Al,'\"-1"),
        ("\t@x\r\n", r"\t@x\r\n"),
        ("\x1b[2J\x9b\u202e", r"\x1b[2J\x9b\u202e"),
    ],
)
def test_a_session_s_file_has_no_seat_and_its_text_stays_text(parlour, seed, cell):
    session = Sitting(parlour, "roulette")
    bets = [{"type": "red", "amount": 5}]
    move = session.play("spins", bets=bets, client_seed=seed)

    [row] = file = sheet(parlour, session.path)
    assert file.fieldnames[:8] == SHARED
    assert row["request.client_seed"] == cell
    assert json.loads(row["request.bets"]) == bets
    assert json.loads(row["result.settlements"]) == move["result"]["settlements"]


@pytest.mark.parametrize(("separator", "sign"), [("comma", ","), ("semicolon", ";")])
def test_no_formula_appears_however_a_spreadsheet_splits_the_file(parlour, separator, sign):
    options = {"wheel": "american"}
    table = Table(parlour, "roulette", ["00", 0], play="apart", options=options)
    seat = table.sit("Al;=1+1;,=2,")
    for _ in range(2):
        seat.play("spins", bets=[{"type": "red", "amount": 5}])

    def lines(what):
        query = {"format": "csv", "separator": separator}
        return parlour.get(f"{table.path}/{what}", params=query, headers=table.host).text.split()

    pockets = [row["result.number"] for row in csv.DictReader(lines("moves"), delimiter=sign)]
    assert pockets == ["'00", "0"]
    assert [row["net"] for row in csv.DictReader(lines("results"), delimiter=sign)] == ["-5", "-5"]
    for delimiter in ",;":
        rows = csv.reader(lines("moves") + lines("results"), delimiter=delimiter)
        assert [cell for row in rows for cell in row if cell.startswith("=")] == []


def test_a_game_with_no_chips_has_no_balance_and_shows_truth_as_json_does(parlour):
    session = Sitting(parlour, "hangman", ["cat"])
    session.play("guesses", guess="z")

    [row] = sheet(parlour, session.path)
    assert (row["balance"], row["result.correct"], row["result.word"]) == ("", "false", "")


def test_a_long_file_has_every_move_once_and_in_order(api, monkeypatch):
    monkeypatch.setattr("service.usecases.core.paging._FIRST_ROWS", 2)
    monkeypatch.setattr("service.usecases.core.paging._MOST_ROWS", 3)
    table = Table(api, "craps", play="apart")
    ann, gone = table.sit("Ann"), table.sit("Bo")
    for seat in (*[ann] * 4, *[gone] * 7, *[ann] * 5):
        seat.play("rolls")
    table.remove(gone.number)

    for file in (sheet(api, table.path, table.host), sheet(api, ann.path)):
        assert [int(row["number"]) for row in file] == list(range(1, 10))


def test_a_player_s_file_is_their_own_and_an_empty_one_has_its_heading(parlour):
    player = sign_up(parlour)
    session = Sitting(parlour, "craps", headers=player)

    file = sheet(parlour, "/v1/games/craps/sessions/current", player)
    assert (file.fieldnames[:8], list(file)) == (SHARED, [])
    assert answer(parlour.get(f"{session.path}/moves?format=json", headers=player))["items"] == []
    refused(parlour.get(f"{session.path}/moves?format=csv", headers=sign_up(parlour)), "not_found")
