"""What a craps player is shown and told."""

from collections.abc import Sequence
from functools import lru_cache

from service.games.craps.rules.dealer import SPOTS, Dealer
from service.games.craps.rules.families import AllOf, Fire
from service.games.craps.rules.felt import Bet, Felt, Settlement, Settlements
from service.kit.rules import Amounts, Json, Step, dollars, outcome_of

_SPOTS_BY_TYPE = {type: [s for s in SPOTS if s.type == type] for type, _, _ in SPOTS}


def table_view(table: Felt, dealer: Dealer) -> Json:
    return {"point": table.point, "last_dice": table.last_dice, **_bets_view(table.gist, dealer)}


@lru_cache(maxsize=2048)
def _bets_view(table: Felt, dealer: Dealer) -> Json:
    """The same few tables come up again and again. Nothing may change what their views share."""
    return {
        "bets": [_riding(bet, table, dealer) for bet in table.bets],
        "allowed_bets": [] if table.closed else _allowed(table, dealer),
    }


def dice_view(table: Felt) -> Json:
    return {"dice": table.last_dice, "total": sum(table.last_dice or ()), "point": table.point}


def roll_view(table: Felt, settlements: Sequence[Settlement]) -> Json:
    return dice_view(table) | {
        "settlements": [
            bet_view(bet)
            | {"outcome": "win" if stays else outcome_of(net), "net": net, "stays": stays}
            for bet, net, stays in settlements
        ],
    }


def bet_view(bet: Bet) -> Json:
    type, number, dice = bet.spot
    view: Json = {"type": type}
    if number:
        view["number"] = number
    if dice:
        view["dice"] = dice
    view["amount"] = bet.amount
    return view


def _riding(bet: Bet, table: Felt, dealer: Dealer) -> Json:
    view = bet_view(bet) | {"working": bet.working, "locked": dealer.is_locked(table, bet)}
    if isinstance(dealer.rules[bet.spot.type].family, Fire | AllOf):
        view["progress"] = bet.progress
    return view


def _allowed(table: Felt, dealer: Dealer) -> list[Json]:
    """Only a type with chips on it or behind it has amounts that differ from a bare table's."""
    in_play = {bet.spot.type for bet in table.bets}
    when_bare = _entries_when_bare(dealer)
    allowed: list[Json] = []
    for type, rule in dealer.rules.items():
        if rule.timing.is_open(table):
            is_bare = (rule.behind or rule.becomes or type) not in in_play
            allowed += when_bare[type] if is_bare else _entries(type, table, dealer)
    return allowed


@lru_cache(maxsize=256)
def _entries_when_bare(dealer: Dealer) -> dict[str, list[Json]]:
    """Every view of this dealer's table shares these, so nothing may change them."""
    return {type: _entries(type, Felt(), dealer) for type in dealer.rules}


def _entries(type: str, table: Felt, dealer: Dealer) -> list[Json]:
    """One entry for all the spots of a type that take the same amounts."""
    entries: dict[Amounts, Json] = {}
    for spot in _SPOTS_BY_TYPE[type]:
        room = dealer.limits(table, spot)
        if isinstance(room, str) or not room.exist:
            continue
        if room not in entries:
            entries[room] = {"type": type, "numbers": [], **room._asdict()}
        if spot.number:
            entries[room]["numbers"].append(spot.number)
        if spot.dice:
            entries[room].setdefault("dice", []).append(spot.dice)
    return list(entries.values())


INSTRUCTIONS = (
    "Roll two dice. On the first roll, the come-out, 7 or 11 wins and 2, 3 or 12 loses. "
    "Any other total becomes the point: roll it again to win, before a 7 loses. "
    "No bet is needed, and every bet of a casino table is on offer."
)


def rolled(step: Step[Felt, Settlements], balance: int) -> str:
    first, second = step.state.last_dice or (0, 0)
    if step.outcome is None:
        call = f"The point is {step.state.point}, so keep rolling."
    else:
        call = "You won!" if step.outcome == "win" else "You lost."
    said = f"You rolled {first} and {second} for {first + second}. {call}"
    return said + winnings(step, balance)


def winnings(step: Step[Felt, Settlements], balance: int) -> str:
    if not step.result:
        return ""
    if step.net == 0:
        money = "Your bets broke even."
    else:
        money = f"Your bets {'won' if step.net > 0 else 'lost'} {dollars(abs(step.net))}."
    return f" {money} You now have {dollars(balance)}."


def called(step: Step[Felt, Settlements]) -> str:
    """A roll at a shared table, where the dice are nobody's own."""
    felt = step.state
    first, second = felt.last_dice or (0, 0)
    if step.outcome is None:
        call = f"The point is {felt.point}."
    elif step.outcome == "win":
        call = "The pass line wins."
    else:
        call = "Seven out." if felt.new_shooter else "Craps."
    return f"The dice show {first} and {second} for {first + second}. {call}"


def cleared(step: Step[Felt, Settlements]) -> str:
    returned = f"Bets of {dollars(step.payout)} are returned. " if step.payout else ""
    lost = f"Locked bets of {dollars(step.settled)} are lost. " if step.settled else ""
    return returned + lost
