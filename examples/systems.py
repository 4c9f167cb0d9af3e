"""Betting systems with a memory, to copy and change. docs/lab.md shows how to run them.

parlour simulate craps --python examples/systems.py:after_two_points --bankroll 1000
"""

from typing import Any

from service.lab import LabSession

SIX_AND_EIGHT = [{"type": "place", "number": 6}, {"type": "place", "number": 8}]


def six_and_eight(amount: int) -> dict[str, Any]:
    return {"bets": [spot | {"amount": amount} for spot in SIX_AND_EIGHT]}


def sevened_out(roll: Any) -> bool:
    return bool(roll.outcome == "lose" and roll.result.total == 7)


def after_two_points(game: LabSession) -> None:
    """Craps: once a shooter has made two points, place the 6 and 8 until the seven-out."""
    while True:
        points = 0
        while points < 2:
            point = game.state.point
            roll = game.post("rolls")
            if point and roll.outcome:
                points = points + 1 if roll.outcome == "win" else 0
        game.post("bets", six_and_eight(12))
        while not sevened_out(game.post("rolls")):
            pass


def regress_and_come_down(game: LabSession) -> None:
    """Craps: $30 on the 6 and 8 for each shooter. One hit cuts them to $12, and two end them."""
    while True:
        while not game.state.point:
            game.post("rolls")
        for amount in (30, 12):
            roll = game.post("rolls", six_and_eight(amount))
            while not roll.net:
                roll = game.post("rolls")
            if sevened_out(roll):
                break
            game.post("takedowns", {"bets": SIX_AND_EIGHT})
        while not sevened_out(roll):
            roll = game.post("rolls")


def three_come_bets(game: LabSession) -> None:
    """Craps: the pass line, and at most three come bets for each shooter."""
    comes = 0
    while True:
        if not game.state.point:
            roll = game.post("rolls", {"bets": [{"type": "pass", "amount": 10}]})
        elif comes < 3:
            roll = game.post("rolls", {"bets": [{"type": "come", "amount": 10}]})
            comes += 1
        else:
            roll = game.post("rolls")
        if sevened_out(roll):
            comes = 0


def labouchere(game: LabSession) -> None:
    """Craps: bet the two ends of a line on the field. A win strikes them out, and a loss joins it.

    The line starts again when it is empty, or when its bet would pass $500.
    """
    while True:
        line = [5, 10, 15, 20]
        while line and (amount := line[0] + line[-1] if len(line) > 1 else line[0]) <= 500:
            roll = game.post("rolls", {"bets": [{"type": "field", "amount": amount}]})
            line = line[1:-1] if roll.net > 0 else [*line, amount]


def seven_reds(game: LabSession) -> None:
    """Roulette: wait for seven reds in a row, and then bet once on black."""
    while True:
        reds = 0
        while reds < 7:
            reds = reds + 1 if game.watch().result.color == "red" else 0
        game.post("spins", {"bets": [{"type": "black", "amount": 10}]})


def by_the_hint(game: LabSession) -> None:
    """Blackjack: $10 a hand, played as the hint says."""
    while True:
        game.post("deals", {"amount": 10})
        while hint := game.state.hint:
            game.post(hint)
