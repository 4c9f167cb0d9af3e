"""A craps table and a roll as the player sees them."""

from collections.abc import Sequence

from service.domain.chips import Amounts
from service.domain.craps.dealer import Dealer
from service.domain.craps.families import AllOf, Fire
from service.domain.craps.table import Bet, Settlement, Table
from service.domain.game import Json, outcome_of


def table_view(table: Table, dealer: Dealer) -> Json:
    return {
        "point": table.point,
        "last_dice": table.last_dice,
        "bets": [_riding(bet, table, dealer) for bet in table.bets],
        "allowed_bets": [] if table.closed else _allowed(table, dealer),
    }


def roll_view(table: Table, settlements: Sequence[Settlement]) -> Json:
    return {
        "dice": table.last_dice,
        "total": sum(table.last_dice or ()),
        "point": table.point,
        "settlements": [
            _named(bet) | {"outcome": outcome_of(net), "net": net, "stays": stays}
            for bet, net, stays in settlements
        ],
    }


def _named(bet: Bet) -> Json:
    type, number, dice = bet.spot
    view: Json = {"type": type}
    if number:
        view["number"] = number
    if dice:
        view["dice"] = dice
    view["amount"] = bet.amount
    return view


def _riding(bet: Bet, table: Table, dealer: Dealer) -> Json:
    view = _named(bet) | {"working": bet.working, "locked": dealer.is_locked(table, bet)}
    if isinstance(dealer.rules[bet.spot.type].family, Fire | AllOf):
        view["progress"] = bet.progress
    return view


def _allowed(table: Table, dealer: Dealer) -> list[Json]:
    """One entry for all the spots of a type that take the same amounts."""
    entries: dict[tuple[str, Amounts], Json] = {}
    for (type, number, dice), room in dealer.open_spots(table):
        entry = entries.get((type, room))
        if entry is None:
            entry = entries[type, room] = {"type": type, "numbers": [], **room._asdict()}
        if number:
            entry["numbers"].append(number)
        if dice:
            entry.setdefault("dice", []).append(dice)
    return list(entries.values())
