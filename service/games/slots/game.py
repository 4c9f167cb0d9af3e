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


def line(reels: tuple[str, ...]) -> int:
    return max(PRIZES.get(symbol * reels.count(symbol), -1) for symbol in reels)


SLOTS = betting_game(
    "slots",
    name="Slots",
    instructions="Bet on the line and spin three reels. A pair counts on any two reels. Prizes: "
    + ", ".join(f"{symbols} pays {profit}:1" for symbols, profit in PRIZES.items())
    + ".",
    action="spins",
    outcomes=list(product(REEL, repeat=3)),
    bets={"line": line},
    describe=lambda reels: "The reels show {} {} {}.".format(*reels),
    web=Path(__file__).with_name("web"),
)
