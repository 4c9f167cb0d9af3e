"""Three reels and one line."""

from itertools import product
from pathlib import Path

from service.kit import betting_game

REEL = "🍒🍋🔔🍇🍒⭐🍋🔔🍒🍇🍋💎"

# The profit on one chip, by how many reels show which symbol.
PRIZES = {
    "💎💎💎": 200,
    "⭐⭐⭐": 100,
    "🔔🔔🔔": 20,
    "🍇🍇🍇": 15,
    "🍋🍋🍋": 8,
    "🍒🍒🍒": 5,
    "💎💎": 4,
    "🍒🍒": 1,
}
NAMES = {
    "🍒": "cherries",
    "🍋": "lemons",
    "🔔": "bells",
    "🍇": "grapes",
    "⭐": "stars",
    "💎": "diamonds",
}


def line(reels: tuple[str, ...]) -> int:
    return max(PRIZES.get(symbol * reels.count(symbol), -1) for symbol in reels)


def describe(reels: tuple[str, ...]) -> str:
    shown = f"The reels show {' '.join(reels)}."
    symbol = max(reels, key=reels.count)
    if (count := reels.count(symbol)) == 1:
        return shown
    pays = f"{line(reels)}:1" if line(reels) > 0 else "nothing"
    return f"{shown} {'Two' if count == 2 else 'Three'} {NAMES[symbol]} pay {pays}."


SLOTS = betting_game(
    "slots",
    name="Slots",
    instructions="Bet on the line and spin three reels. Three of a kind win, and so do two "
    "diamonds or two cherries on any reels. Other pairs lose. Prizes: "
    + ", ".join(f"{symbols} pays {profit}:1" for symbols, profit in PRIZES.items())
    + ".",
    action="spins",
    outcomes=list(product(REEL, repeat=3)),
    bets={"line": line},
    describe=describe,
    web=Path(__file__).with_name("web"),
)
