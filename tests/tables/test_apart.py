"""Each seat plays its own game, and only the scoreboard is shared."""

import csv
import io

import pytest

from tests.support.play import SOLO_GAMES
from tests.support.tables import Table

FIRST_MOVES = {
    "simple-roulette": ("spins", {"bet": "odd"}),
    "roulette": ("spins", {"bets": [{"type": "red"}]}),
    "over-under": ("rolls", {"bet": "over", "amount": 1}),
    "craps": ("rolls", {}),
    "hangman": ("quit", {}),
    "blackjack": ("deals", {"amount": 2}),
    "slots": ("spins", {"bets": [{"type": "line"}]}),
}


@pytest.mark.parametrize("game", SOLO_GAMES)
def test_at_a_seeded_table_every_seat_gets_the_same_outcomes(parlour, game):
    table = Table(parlour, game, play="apart", chance={"mode": "seeded", "seed": "s"})
    action, body = FIRST_MOVES[game]
    ann, bo = (table.sit(name).play(action, **body)["session"] for name in ("Ann", "Bo"))

    assert ann["state"] == bo["state"]
    assert (ann["chance"]["nonce"], table.get()["state"]) == (1, None)


def test_the_scoreboard_shows_totals_and_the_hosts_results_the_words(api):
    table = Table(api, "hangman", ["otter", "heron"], play="apart")
    ann, bo = table.sit("Ann"), table.sit("Bo")
    for guess in ("x", "t", "otter"):
        ann.play("guesses", guess=guess)
    ann.play("words")
    bo.play("guesses", guess="z")
    bo.play("quit")

    assert [e["message"] for e in table.events(3)] == [
        "Ann has 1 win and 0 losses.",
        "Bo leaves the table.",
    ]
    assert [(s["status"], s["wins"], s["losses"]) for s in table.get()["seats"]] == [
        ("active", 1, 0),
        ("ended", 0, 1),
    ]
    assert "otter" not in str([table.get(), table.events()])
    assert [(r["name"], r["outcome"], r["word"], r["wrong"]) for r in table.results()] == [
        ("Ann", "win", "otter", ["x"]),
        ("Bo", "lose", "otter", ["z"]),
    ]


def test_a_seats_results_add_up_to_its_net_and_its_bets_stay_its_own(parlour):
    table = Table(parlour, "craps", [[2, 2], [1, 1], [3, 4], [3, 3]], play="apart")
    ann = table.sit("Ann")
    ann.play("rolls", bets=[{"type": "pass", "amount": 10}])
    ann.play("rolls", bets=[{"type": "field", "amount": 3}])
    assert table.get()["seats"][0].items() >= {"net": 6, "bets": []}.items()
    ann.play("rolls")
    ann.play("rolls", bets=[{"type": "field", "amount": 2}])

    assert [(r["outcome"], r["net"]) for r in table.results()] == [("lose", -4), (None, -2)]
    assert table.get()["seats"][0]["net"] == -6
    assert all(event["results"] == [] for event in table.events())


def test_results_as_csv_keep_names_and_words_as_text(api, monkeypatch):
    monkeypatch.setattr("service.usecases.core.paging._FIRST_ROWS", 2)
    table = Table(api, "hangman", ["-ing"], play="apart")
    names = ["=1+1", " @sum", "+x", 'Zoë, "Z"', "＝1"]
    for name in names:
        seat = table.sit(name)
        seat.play("guesses", guess="x")
        seat.play("guesses", guess="ing")
    response = api.get(f"{table.path}/results?format=csv", headers=table.host)

    rows = list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    assert [row["name"] for row in rows] == ["'=1+1", "' @sum", "'+x", 'Zoë, "Z"', "'＝1"]
    assert rows[0].items() >= {"seat": "1", "net": "0", "word": "'-ing", "wrong": "x"}.items()


def test_each_result_has_the_chips_since_the_last_one(parlour):
    table = Table(parlour, "craps", [[6, 5], [2, 2], [1, 2], [3, 4]], play="apart")
    ann = table.sit("Ann")
    for bet in ("pass", None, "field", None):
        ann.play("rolls", bets=[{"type": bet, "amount": 5}] if bet else [])

    rows = [(row["outcome"], row["net"]) for row in table.results()]
    assert rows == [("win", 5), (None, 5), ("lose", 0)]
