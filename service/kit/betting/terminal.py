"""A betting game in the terminal."""

from collections.abc import Sequence

from service.domain.game import Json
from service.kit.betting.rules import BettingRules
from service.kit.terminal import QUIT, Console, value_of


def dialogue(rules: type[BettingRules], console: Console) -> None:
    console.open()
    names, rows = list(rules.design.spots), rules().paytable()
    for row in rows:
        steps = f", in steps of {row.unit}" if row.unit > 1 else ""
        console.say(f"  {row.type} pays {row.pays}{steps}")
    example = f"{names[0]} {rows[0].unit * 5}" if len(names) > 1 else rows[0].unit * 5
    bets: list[Json] = []
    while console.playing:
        again = ", Enter for the same again" if bets else ""
        typed = console.ask(f"Your bet, such as `{example}`{again}, or Q to quit:")
        if typed.lower() in QUIT:
            return
        if bets := _bets(typed, names) if typed else bets:
            console.post(rules.move, bets=bets)


def _bets(typed: str, names: Sequence[str]) -> list[Json]:
    """Several bets have commas between them, unless a bet's own name has a comma."""
    whole = _bet(typed, names)
    return [whole] if whole["type"] in names else [_bet(each, names) for each in typed.split(",")]


def _bet(typed: str, names: Sequence[str]) -> Json:
    """A name and an amount. The amount may be left out, and so may the name of the only bet."""
    known = {name.lower(): name for name in names} | {name: name for name in names}
    if (typed := typed.strip()) in known:
        return {"type": known[typed]}
    name, _, amount = typed.rpartition(" ")
    name = name.strip() or (names[0] if len(names) == 1 else typed)
    return {"type": known.get(name) or known.get(name.lower(), name), "amount": value_of(amount)}
