"""The paytables against the figures that casinos publish, and the manual against the paytables."""

from fractions import Fraction
from pathlib import Path

import pytest

from tests.support.play import answer

DOCS = Path(__file__).parents[2] / "docs"
SHORT = 8  # The manual gives a longer fraction as a percentage.


def paytable(api, game):
    return answer(api.get(f"/v1/games/{game}"))["paytable"]


def figures(api, game, *fields):
    return {(r["type"], r["number"]): tuple(r[f] for f in fields) for r in paytable(api, game)}


def each(types, *row):
    return {(type, None): row for type in types.split()}


def by_point(types, four, five, six):
    rows = {4: four, 10: four, 5: five, 9: five, 6: six, 8: six}
    return {(type, number): row for type in types.split() for number, row in rows.items()}


def test_simple_roulette_pays_too_little_on_zero(parlour):
    assert figures(parlour, "simple-roulette", "pays", "unit", "probability", "house_edge") == (
        each("even odd", "1:1", 5, "18/37", "1/37") | each("zero", "10:1", 5, "1/37", "26/37")
    )


def test_every_over_under_bet_gives_up_a_sixth(parlour):
    assert figures(parlour, "over-under", "pays", "probability", "house_edge") == (
        each("under over", "1:1", "5/12", "1/6") | each("seven", "4:1", "1/6", "1/6")
    )


def test_european_roulette_has_one_edge_for_every_bet(parlour):
    rows = figures(parlour, "roulette", "unit", "probability")

    assert {row["house_edge"] for row in paytable(parlour, "roulette")} == {"1/37"}
    assert rows == {
        (type, None): (unit, f"{pockets}/37")
        for types, unit, pockets in [
            ("red black odd even low high", 1, 18),
            ("column dozen", 1, 12),
            ("six_line", 1, 6),
            ("corner", 1, 4),
            ("street", 1, 3),
            ("split", 1, 2),
            ("straight", 1, 1),
            ("voisins", 9, 17),
            ("tiers", 6, 12),
            ("orphelins", 5, 8),
            ("jeu_zero", 4, 7),
            ("neighbours", 5, 5),
        ]
        for type in types.split()
    }


@pytest.mark.parametrize(
    ("query", "type", "unit", "edge"),
    [
        ("wheel=american", "red", 1, "1/19"),
        ("wheel=american", "neighbours", 5, "1/19"),
        ("wheel=american", "top_line", 1, "3/38"),
        ("la_partage=true", "red", 2, "1/74"),
        ("la_partage=true", "dozen", 1, "1/37"),
        ("wheel=american&la_partage=true", "high", 2, "1/38"),
    ],
)
def test_the_wheel_and_la_partage_change_the_edge(parlour, query, type, unit, edge):
    assert figures(parlour, f"roulette?{query}", "unit", "house_edge")[type, None] == (unit, edge)


def test_craps_has_the_published_edges_at_the_smallest_units_that_pay_whole_chips(parlour):
    rows = figures(parlour, "craps", "unit", "house_edge")
    for type in ("hop", "fire", "all_small", "all_tall", "all_numbers"):
        del rows[type, None]

    assert rows == (
        each("pass come", 1, "7/495")
        | each("dont_pass dont_come", 1, "3/220")
        | by_point("put", (1, "1/3"), (1, "1/5"), (1, "1/11"))
        | by_point("pass_odds come_odds", (1, "0"), (2, "0"), (5, "0"))
        | by_point("dont_pass_odds dont_come_odds", (2, "0"), (3, "0"), (6, "0"))
        | by_point("place", (5, "1/15"), (5, "1/25"), (6, "1/66"))
        | by_point("buy", (20, "1/60"), (20, "1/50"), (20, "1/44"))
        | by_point("lay", (40, "1/60"), (30, "1/50"), (24, "1/44"))
        | {("hardway", n): (1, "1/9" if n in (4, 10) else "1/11") for n in (4, 6, 8, 10)}
        | each("big_six big_eight", 1, "1/11")
        | each("field", 1, "1/18")
        | each("any_seven", 1, "1/6")
        | each("any_craps three eleven", 1, "1/9")
        | each("two twelve", 1, "5/36")
        | each("horn", 4, "1/8")
        | each("world", 5, "2/15")
        | each("c_and_e", 2, "1/9")
    )


def test_a_hop_has_one_row_for_mixed_faces_and_one_for_a_pair(parlour):
    hops = [row for row in paytable(parlour, "craps") if row["type"] == "hop"]

    assert [(r["pays"], r["house_edge"], "pair" in r["note"]) for r in hops] == [
        ("15:1", "1/9", False),
        ("30:1", "5/36", True),
    ]


@pytest.mark.parametrize(
    ("type", "edge"),
    [("fire", 0.208), ("all_small", 0.183), ("all_tall", 0.183), ("all_numbers", 0.206)],
)
def test_the_long_shots_have_their_published_edges(parlour, type, edge):
    [exact] = figures(parlour, "craps", "house_edge")[type, None]

    assert round(float(Fraction(exact)), 3) == edge


def test_a_field_that_pays_triple_on_12_halves_its_edge(parlour):
    assert figures(parlour, "craps?field_twelve=3", "house_edge")["field", None] == ("1/36",)


def printed(fraction):
    return fraction if len(fraction) <= SHORT else f"{float(Fraction(fraction)):.2%}"


def rows_in_the_manual(page, heading):
    """The table under a heading, with one row for each bet and number that it groups."""
    section = (DOCS / page).read_text("utf-8").partition(f"# {heading}\n")[2].partition("\n#")[0]
    lines = [line for line in section.splitlines() if line.startswith("|")]
    header, _, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in lines)
    return sorted(
        (type.strip("`"), number, row["Pays"], row["Unit"], row["Chance"], row["House edge"])
        for row in (dict(zip(header, cells, strict=True)) for cells in rows)
        for type in row["Bet"].split(", ")
        for number in row.get("Number", "").split(", ")
    )


@pytest.mark.parametrize(
    ("page", "heading", "game"),
    [
        ("games.md", "Simple roulette", "simple-roulette"),
        ("games.md", "Over/under 7", "over-under"),
        ("roulette.md", "European paytable", "roulette"),
        ("roulette.md", "American paytable", "roulette?wheel=american"),
        ("craps.md", "Paytable", "craps"),
    ],
)
def test_the_manual_prints_the_paytable_that_is_served(parlour, page, heading, game):
    assert rows_in_the_manual(page, heading) == sorted(
        (
            *(row["type"], str(row["number"] or ""), row["pays"], str(row["unit"])),
            *(printed(row["probability"]), printed(row["house_edge"])),
        )
        for row in paytable(parlour, game)
    )
