"""What the rules' answer tells a page, against what the games really do."""

from collections import Counter

import pytest

from tests.support.play import answer

RED = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36]
OUTSIDE = Counter(["red", "black", "odd", "even", "low", "high"] + ["column", "dozen"] * 3)


def layout(parlour, wheel):
    return answer(parlour.get(f"/v1/games/roulette?wheel={wheel}"))["layout"]


@pytest.mark.parametrize(
    ("wheel", "start", "greens"),
    [("european", [0, 32, 15, 19], [0]), ("american", [0, 28, 9, 26], [0, "00"])],
)
def test_the_wheel_runs_clockwise_with_its_colours(parlour, wheel, start, greens):
    pockets = layout(parlour, wheel)["wheel"]

    def coloured(color):
        return [pocket["number"] for pocket in pockets if pocket["color"] == color]

    assert [pocket["number"] for pocket in pockets[:4]] == start
    assert coloured("green") == greens
    assert sorted(coloured("red")) == RED
    assert sorted(coloured("black") + RED) == list(range(1, 37))


def test_the_layout_has_every_spot_of_its_table(parlour):
    european, american = (
        Counter(spot["type"] for spot in layout(parlour, wheel)["spots"])
        for wheel in ("european", "american")
    )

    assert european == OUTSIDE + Counter(
        ["voisins", "tiers", "orphelins", "jeu_zero"],
        straight=37, neighbours=37, split=60, street=14, corner=23, six_line=11,
    )  # fmt: skip
    assert american == OUTSIDE + Counter(
        straight=38, neighbours=38, split=62, street=15, corner=22, six_line=11, top_line=1
    )


@pytest.mark.parametrize("wheel", ["european", "american"])
def test_a_spot_can_be_bet_as_it_is_given_and_wins_on_just_what_it_covers(parlour, wheel):
    table = layout(parlour, wheel)
    pockets = [pocket["number"] for pocket in table["wheel"]]
    bets = [{k: v for k, v in s.items() if k not in ("covers", "chips")} for s in table["spots"]]
    opening = {
        "bankroll": 100_000,
        "options": {"wheel": wheel},
        "chance": {"mode": "scripted", "outcomes": pockets * 2},
    }
    path = parlour.post("/v1/games/roulette/sessions", json=opening).headers["Location"]

    for half in (slice(None, 100), slice(100, None)):
        for pocket in pockets:
            result = answer(parlour.post(f"{path}/spins", json={"bets": bets[half]}))["result"]

            won = [settled["outcome"] == "win" for settled in result["settlements"]]
            assert won == [pocket in spot["covers"] for spot in table["spots"][half]]


def test_a_call_bet_shows_where_each_chip_lies(parlour):
    [spot] = (s for s in layout(parlour, "european")["spots"] if s["type"] == "jeu_zero")

    assert spot["chips"] == [[26], [0, 3], [12, 15], [32, 35]]


def test_a_craps_row_says_whether_its_bet_takes_working_and_a_hop_whether_it_is_a_pair(parlour):
    rows = answer(parlour.get("/v1/games/craps"))["paytable"]

    assert {row["type"] for row in rows if row["takes_working"]} == {
        *("place", "buy", "lay", "hardway", "come_odds", "dont_come_odds")
    }
    assert [(row["type"], row["pays"], row["pair"]) for row in rows if "pair" in row] == [
        ("hop", "15:1", False),
        ("hop", "30:1", True),
    ]
