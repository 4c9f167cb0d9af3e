"""An author edits a game while people have sessions open."""

import json
from dataclasses import dataclass
from typing import NamedTuple

import pytest
from pydantic import BaseModel, TypeAdapter

from service.catalog.loading import load_catalog
from service.kit.states import Unreadable, dump_state, load_state
from service.usecases.sweeping import sweep
from service.usecases.tables.chores import make_due_draws, sweep_tables
from tests.kit.editing import EXAMPLES, edited, with_method
from tests.kit.test_absent_games import in_the_background
from tests.support.database import sql
from tests.support.play import OPERATOR, Sitting, answer, bot, refused
from tests.support.players import ME, checked_ledger
from tests.support.tables import Table

ANN, BOB = bot("ann"), bot("bob")
GROUP = "/v1/groups/guild"
FIELDS = "    yours: int = 0\n    dealers: int = 0\n    bet: int = 0\n"
BY_KEYWORD = (
    "Hand(yours, dealers, action.chips)",
    "Hand(yours=yours, dealers=dealers, bet=action.chips)",
)


def with_fields(*fields):
    return FIELDS, "".join(f"    {field}\n" for field in fields)


def with_option(name):
    return [
        ("from typing", "from service.kit import TableLimits\nfrom typing"),
        ("class Hand(", f"class Rules(TableLimits):\n    {name}: int = 1\n\n\nclass Hand("),
        with_method(f"__init__(self, {name}, **limits)", "super().__init__(**limits)"),
        ("view=Seen,", "view=Seen, options=Rules,"),
    ]


YOURS, DEALERS, BET = "yours: int = 0", "dealers: int = 0", "bet: int = 0"
HARMLESS = {
    "swapped": [with_fields(YOURS, BET, DEALERS)],
    "a new first field": [with_fields("streak: int = 0", YOURS, DEALERS, BET)],
    "one removed": [],
    "all three": [with_fields(BET, "streak: int = 0", DEALERS, YOURS)],
}
BEFORE = [with_fields(YOURS, DEALERS, BET, 'note: str = "new"'), BY_KEYWORD]


@pytest.mark.parametrize("edit", HARMLESS)
def test_a_round_is_paid_rightly_after_its_fields_have_moved(serve, tmp_path, edit):
    seat = Sitting(serve(edited(tmp_path, *BEFORE)), "high-card", [9, 4])
    seat.play("deals", amount=10)

    seat.api = serve(edited(tmp_path, BY_KEYWORD, *HARMLESS[edit]))

    assert seat.get()["state"] == {"your_card": 9, "dealers_card": None, "bet": 10}
    assert seat.play("decisions", choice="stay")["balance"] == 110


def test_a_round_is_returned_when_its_game_has_become_a_match(serve, tmp_path):
    seat = Sitting(serve(edited(tmp_path)), "high-card", [9, 4])
    seat.play("deals", amount=10)

    match = (EXAMPLES / "rock_paper_scissors.py").read_text()
    seat.api = serve(edited(tmp_path, ('"rock-paper-scissors"', '"high-card"'), source=match))

    assert seat.get()["actions"] == ["quit"]
    assert seat.play("quit")["balance"] == 100


@pytest.mark.parametrize("ended", [False, True])
def test_states_that_were_stored_by_position_are_rewritten_at_the_start(
    serve, tmp_path, database_url, ended
):
    before = edited(tmp_path, BY_KEYWORD)
    seat = Sitting(serve(before), "high-card", [9, 4])
    seat.play("deals", amount=10)
    if ended:
        seat.play("decisions", choice="stay")
        seat.play("quit")
    state = seat.get()["state"]
    as_in_1_2 = f"state = '[9,4,{state['bet']}]', state_version = 1, riding = NULL"
    sql(database_url, f"UPDATE sessions SET {as_in_1_2}")

    serve(before)
    seat.api = serve(edited(tmp_path, BY_KEYWORD, *HARMLESS["swapped"]))

    assert seat.get()["state"] == state


def test_an_edit_before_the_first_start_returns_the_bet_and_pays_nothing(
    serve, tmp_path, database_url
):
    seat = Sitting(serve(edited(tmp_path)), "high-card", [9, 4])
    seat.play("deals", amount=10)
    sql(database_url, "UPDATE sessions SET state = '[9,4,10]', state_version = 1, riding = NULL")

    seat.api = serve(edited(tmp_path, BY_KEYWORD, *HARMLESS["swapped"]))

    seat.refuses("game_changed", "decisions", choice="stay")
    assert seat.play("quit")["balance"] == 100


BREAKING = {
    "a renamed bet": [
        *with_option("sides"),
        with_fields(YOURS, DEALERS, "wager: int | str = 0"),
        ("state.bet", "state.wager"),
        ("(bet=0)", "(wager=0)"),
    ],
    "a renamed secret": [
        *with_option("sides"),
        with_fields(YOURS, "theirs: int = 0", BET),
        ("state.dealers", "state.theirs"),
    ],
    "a changed type": [
        *with_option("sides"),
        with_fields("yours: tuple[int, ...] = ()", DEALERS, BET),
    ],
    "a renamed option": with_option("faces"),
    "a view that fails": [*with_option("sides"), ("None if state.bet", "1 / 0 if state.bet")],
}


class Scene:
    """Ann has $30 on a card and Bob has $20 on one at a table, and then the game is edited."""

    def __init__(self, serve, folder, edit):
        api = serve(edited(folder, *with_option("sides")))
        answer(api.patch(GROUP, json={"options": {"high-card": {"sides": 2}}}, headers=OPERATOR))
        self.alone = Sitting(api, "high-card", headers=ANN)
        self.alone.play("deals", amount=30)
        self.table = Table(api, "high-card", headers=BOB, play="apart")
        self.seat = self.table.sit(BOB)
        self.seat.play("deals", amount=20)
        self.game = edited(folder, *BREAKING[edit])
        self.api = self.alone.api = self.table.api = self.seat.api = serve(self.game)

    def balances(self):
        return [answer(self.api.get(ME, headers=who))["balance"] for who in (ANN, BOB)]


@pytest.fixture(params=BREAKING)
def scene(serve, tmp_path, request):
    return Scene(serve, tmp_path, request.param)


def test_only_the_unreadable_session_is_affected_and_quitting_returns_its_chips(scene):
    api = scene.api
    assert answer(api.get(ME, headers=ANN))["on_table"] == 30
    assert Sitting(api, "over-under", headers=ANN).opened["balance"] == 970
    _, listed = answer(api.get(f"{ME}/sessions", headers=ANN))["items"]
    assert (listed["actions"], listed["state"]["dealers_card"]) == (["quit"], None)
    assert "game has changed" in listed["message"]
    assert scene.table.get()["seats"][0]["status"] == "active"

    for sitting, chips in (scene.alone, 30), (scene.seat, 20):
        problem = sitting.refuses("game_changed", "decisions", choice="stay")
        assert "game has changed" in problem["message"]
        left = sitting.play("quit")
        assert (left["payout"], left["net"], left["balance"]) == (chips, 0, 1000)
        assert sitting.get()["status"] == "ended"
    checked_ledger(api, ANN)
    assert Sitting(api, "high-card", headers=ANN).opened["actions"] == ["deals", "quit"]


def test_a_reset_and_an_erasure_go_through(scene):
    assert scene.api.delete(ME, headers=ANN).status_code == 204
    assert scene.api.post(f"{GROUP}/resets", headers=OPERATOR).is_success
    assert scene.balances() == [1000, 1000]


def test_the_sweep_returns_its_chips_and_goes_on_to_others(scene, database_url, clock):
    other = Sitting(scene.api, "over-under", headers=ANN)
    clock.advance(days=31)

    in_the_background(database_url, clock, sweep, sweep_tables, catalog=load_catalog([scene.game]))

    assert [each.get()["end_reason"] for each in (scene.alone, other)] == ["expired"] * 2
    assert scene.balances() == [1000, 1000]


COIN = """
from fractions import Fraction
from service.kit import betting_game

GAME = betting_game(
    "coin", name="Coin", instructions="Call it.", outcomes=["heads"],
    bets={"heads": lambda side: 1, "edge": lambda side: 2},
)
"""


@pytest.mark.parametrize(
    "edit", [('"edge"', '"rim"'), ("side: 2", "side: Fraction(3, 2)")], ids=["gone", "new unit"]
)
def test_a_riding_bet_that_the_new_rules_cannot_pay_is_returned(serve, tmp_path, edit):
    table = Table(serve(edited(tmp_path, source=COIN)), "coin", seconds=None)
    ann, bob = table.sit("Ann"), table.sit("Bob")
    ann.bet("edge", 5)
    bob.play("bets", bets=[{"type": "edge", "amount": 5}, {"type": "heads", "amount": 10}])

    table.api = ann.api = bob.api = serve(edited(tmp_path, edit, source=COIN))
    drawn = table.draw()

    assert (ann.balance, bob.balance, ann.get()["pushes"]) == (100, 110, 0)
    for seat in ann, bob:
        assert "$5 is returned, because the game has changed" in seat.get()["message"]
    assert "even" not in drawn["message"] + ann.get()["message"]
    assert "Ann gets $5 back" in drawn["message"]


def test_a_table_whose_options_have_gone_closes_when_its_draw_is_due(
    serve, tmp_path, database_url, clock
):
    api = serve(game := edited(tmp_path, source=COIN), clock=lambda: clock.now - 9000)
    table = Table(api, "coin", headers=ANN, seconds=3600)
    table.sit(ANN).bet("heads", 10)
    sql(database_url, """UPDATE tables SET options = '{"gone": 1}'""")

    in_the_background(database_url, clock, make_due_draws, catalog=load_catalog([game]))

    assert table.get()["status"] == "closed"
    assert answer(api.get(ME, headers=ANN))["balance"] == 1000
    refused(table.try_to_sit(BOB), "table_closed")


class Card(NamedTuple):
    rank: int
    suit: str = "S"


class Waiting(NamedTuple):
    since: int = 0


@dataclass(frozen=True)
class Pile:
    top: Card


class Shoe(BaseModel):
    cards: dict[str, list[Card]]


class Nested(NamedTuple):
    phase: Waiting | Card
    pile: Pile
    shoe: Shoe | None


NESTED = Nested(Card(1), Pile(Card(2, "H")), Shoe(cards={"a": [Card(3)]}))


def test_every_field_is_named_and_may_be_removed_however_deep_it_lies():
    stored = dump_state(NESTED)
    assert json.loads(stored)["shoe"] == {"cards": {"a": [{"rank": 3, "suit": "S"}]}}

    with_more = stored.replace('"rank"', '"worn":true,"rank"').replace('"top"', '"old":[],"top"')

    assert load_state(TypeAdapter(Nested), with_more) == NESTED
    with pytest.raises(Unreadable):
        load_state(TypeAdapter(Nested), stored.replace('"suit":"H"', '"colour":"H"'))
