"""Named systems, scaled to a table's minimum."""

import pytest

from service.catalog import CATALOG
from service.catalog.systems import scaled
from service.client import Parlour
from service.lab import ParlourError, simulate
from tests.games.craps import bet
from tests.simulation.any_plan import built
from tests.simulation.plans import SYSTEMS, body
from tests.support.play import answer, refused


def test_amounts_are_scaled_and_rounded_up_to_their_bets_units(parlour):
    systems = {each.id: each for each in Parlour(parlour).systems("craps", unit=15)}

    inside, cross = systems["place_inside"], systems["iron_cross"]
    assert [each.amount for each in inside.strategy.bets] == [15, 18, 18, 15]
    assert inside.bankroll == 750
    assert inside.description.endswith("to a unit of 15.")
    assert cross.strategy.bets[1].times == 2
    assert systems["press_and_regress"].strategy.bets[0].amounts == [18, 36]
    # 22.5 and 27, on the 5 and the 6.
    assert [each.amount for each in systems["squeeze_play"].strategy.bets[:2]] == [25, 30]


@pytest.mark.parametrize("unit", [1, 7, 15, 25, 1_000_000])
@pytest.mark.parametrize(
    ("game", "options"), [("craps", "{}"), ("roulette", '{"la_partage": true}')]
)
def test_every_system_can_be_played_where_its_unit_is_the_minimum(game, options, unit):
    spec = CATALOG[game]
    table = spec.setup(options).options | {"min_bet": unit}

    for system in scaled(spec, unit, options):
        asked = {"game": game, "options": table, "strategy": system["strategy"]}
        assert built(asked, bankroll=system["bankroll"]).bettor.first_bets >= unit


def test_the_lab_scales_a_named_system_and_suggests_doing_so():
    table = {"options": {"min_bet": 15}, "rounds": 1, "runs": 20, "workers": 1}

    with pytest.raises(ParlourError, match="a `unit` of 15"):
        simulate("roulette", "flat", **table)
    with pytest.raises(ParlourError, match="Only a named system"):
        simulate("roulette", {"bets": [bet("red", 15)]}, unit=15, **table)
    assert simulate("roulette", "flat", unit=15, **table).staked == 20 * 15


@pytest.mark.parametrize("unit", [0, 1_000_001, "2.5", "ten"])
def test_a_unit_is_a_whole_number_of_chips(parlour, unit):
    refusal = refused(parlour.get(f"/v1/games/craps/systems?unit={unit}"), "invalid_request")

    assert refusal["errors"][0]["parameter"] == "unit"


def test_a_game_with_no_systems_has_none_at_any_unit(parlour):
    assert answer(parlour.get("/v1/games/hangman/systems?unit=15")) == {"items": []}


@pytest.mark.parametrize("path", ["/v1/simulations", "/v1/simulations/exact"])
def test_only_a_named_system_that_is_under_the_minimum_is_told_of_units(parlour, path):
    def refusal(*bets, **options):
        asked = body("craps", *bets, options=options)
        return refused(parlour.post(path, json=asked), "invalid_request")

    named = SYSTEMS["place_inside"]["strategy"]["bets"]

    assert "systems?unit=25" in refusal(*named, min_bet=25)["detail"]
    assert refusal(*named, min_bet=25)["message"].endswith("set its unit to $25.")
    assert "unit" not in refusal(*named, max_bet=5)["detail"]
    assert "unit" not in refusal(bet("pass", 10), min_bet=25)["detail"]
