import pytest

from tests.support.play import Sitting, refused


def bet(type, amount=None, on=None):
    place = {} if on is None else {"numbers" if isinstance(on, list) else "number": on}
    return {"type": type, **place} | ({} if amount is None else {"amount": amount})


@pytest.fixture
def spin(parlour):
    def spin(pocket, *bets, **options):
        return Sitting(parlour, "roulette", [pocket], options=options).play("spins", bets=bets)

    return spin


@pytest.fixture
def fault(parlour):
    """Where and why some bets are refused."""

    def fault(*bets, **options):
        table = Sitting(parlour, "roulette", options=options)
        [error] = table.refuses("invalid_request", "spins", bets=bets)["errors"]
        return error["pointer"], error["detail"]

    return fault


CLASSIC = [
    bet("red", 10),
    bet("even", 10),
    bet("row", 10, on=3),
    bet("dozen", 10, on=3),
    bet("high", 10),
    bet("straight", 10, on=36),
]


def test_all_six_classic_kinds_can_win_on_36(spin):
    move = spin(36, *CLASSIC)

    assert [s["net"] for s in move["result"]["settlements"]] == [10, 10, 20, 20, 10, 350]
    assert (move["stake"], move["payout"], move["net"], move["outcome"]) == (60, 480, 420, "win")
    assert "You win $420" in move["message"]


@pytest.mark.parametrize("zero", [0, "00"])
def test_a_zero_loses_every_outside_bet(spin, zero):
    move = spin(zero, *CLASSIC, bet("black", 10), bet("odd", 10), bet("low", 10), wheel="american")

    assert (move["net"], move["outcome"]) == (-90, "lose")
    assert f"on {zero} green. You lose $90" in move["message"]
    assert move["session"]["state"] == {"last_number": zero}


@pytest.mark.parametrize(("pocket", "color"), [(0, "green"), (36, "red"), (10, "black")])
def test_a_straight_bet_pays_35_to_1_on_any_pocket(spin, pocket, color):
    move = spin(pocket, bet("straight", 10, on=pocket))

    assert (move["net"], move["result"]["color"]) == (350, color)


def test_settlements_are_the_bets_as_sent_and_the_round_goes_by_their_sum(spin):
    move = spin(4, bet("red", 85), bet("split", 5, on=[4, 1]))

    assert move["result"]["settlements"] == [
        {"type": "red", "amount": 85, "outcome": "lose", "net": -85},
        {"type": "split", "numbers": [4, 1], "amount": 5, "outcome": "win", "net": 85},
    ]
    assert (move["outcome"], move["balance"], move["session"]["pushes"]) == ("push", 100, 1)


def test_an_amount_that_is_left_out_is_the_smallest_legal_one(spin):
    move = spin(1, bet("straight", on=2), bet("red"), bet("voisins"), min_bet=11, la_partage=True)

    assert [s["amount"] for s in move["result"]["settlements"]] == [11, 12, 18]


@pytest.mark.parametrize("zero", [0, "00"])
def test_la_partage_returns_half_of_each_even_money_bet_on_a_zero(spin, zero):
    move = spin(zero, bet("low", 10), bet("dozen", 10, on=1), la_partage=True, wheel="american")

    assert [s["net"] for s in move["result"]["settlements"]] == [-5, -10]


def test_la_partage_changes_nothing_on_other_pockets(spin):
    move = spin(1, bet("red", 10), bet("even", 4), la_partage=True)

    assert [s["net"] for s in move["result"]["settlements"]] == [10, -4]


@pytest.mark.parametrize(
    ("wrong", "field", "advice"),
    [
        (bet("straight", on=37), "number", "0 to 36"),
        (bet("straight", on=-1), "number", "0 to 36"),
        (bet("straight", on="00"), "number", "0 to 36"),
        (bet("straight"), "number", "0 to 36"),
        (bet("straight", on=[4]), "numbers", "`number` instead"),
        (bet("dozen", on=0), "number", "1 to 3"),
        (bet("column", on=4), "number", "1 to 3"),
        (bet("red", on=1), "number", "leave it out"),
        (bet("split", on=[3, 4]), "numbers", "such as"),
        (bet("split", on=[1, 2, 2]), "numbers", "1-2"),
        (bet("split"), "numbers", "such as"),
        (bet("street", on=[2, 3, 4]), "numbers", "1-2-3"),
        (bet("six_line", on=[2, 3, 4, 5, 6, 7]), "numbers", "1-2-3-4-5-6"),
        (bet("top_line"), "type", "other `wheel`"),
        (bet("voisins", 10), "amount", "9 or 18"),
        (bet("tiers", 5), "amount", "try 6."),
        (bet("neighbours", 12, on=0), "amount", "10 or 15"),
    ],
)
def test_one_wrong_bet_refuses_the_spin_and_is_told_what_would_be_right(
    fault, wrong, field, advice
):
    pointer, detail = fault(bet("black", 5), wrong)

    assert pointer == f"#/bets/1/{field}"
    assert advice in detail


@pytest.mark.parametrize("type", ["voisins", "tiers", "orphelins", "jeu_zero"])
def test_the_named_call_bets_are_european_only(fault, type):
    assert fault(bet(type), wheel="american")[0] == "#/bets/0/type"


def test_under_la_partage_an_even_money_bet_must_halve(fault):
    assert "4 or 6" in fault(bet("red", 5), la_partage=True)[1]


def test_the_limits_bound_the_total_on_each_bet_however_it_is_written(spin, fault):
    limits = {"min_bet": 10, "max_bet": 20}

    assert spin(1, bet("red", 5), bet("red", 5), bet("black", 20), **limits)["stake"] == 30
    assert "at least 10" in fault(bet("red", 9), **limits)[1]
    assert "at most 20" in fault(bet("split", 11, [1, 2]), bet("split", 10, [2, 1]), **limits)[1]
    assert "at most 20" in fault(bet("row", 11, on=1), bet("column", 10, on=1), **limits)[1]
    assert "at most 18" in fault(bet("voisins", 27), **limits)[1]


def test_a_bet_whose_unit_cannot_fit_the_limits_says_so(fault):
    assert "no room for a multiple of 9" in fault(bet("voisins"), min_bet=10, max_bet=17)[1]


def test_the_whole_stake_must_be_covered_even_if_it_cannot_all_be_lost(parlour):
    table = Sitting(parlour, "roulette", [1])

    table.refuses("insufficient_funds", "spins", bets=[bet("red", 51), bet("black", 50)])


def test_a_european_script_may_not_hold_a_double_zero(parlour):
    body = {"chance": {"mode": "scripted", "outcomes": [1, "00"]}}

    problem = refused(parlour.post("/v1/games/roulette/sessions", json=body), "invalid_request")

    assert problem["errors"][0]["pointer"] == "#/chance/outcomes/1"
