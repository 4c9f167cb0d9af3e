"""The game as the manual of 1.2.0 gave it. Later releases must serve this file unchanged."""

from itertools import product

from service.kit import betting_game

GAME = betting_game(
    "chuck-a-luck",
    name="Chuck-a-luck",
    instructions="Three dice are rolled. Six pays 1:1 for each six, and any triple pays 30:1.",
    action="rolls",
    outcomes=list(product(range(1, 7), repeat=3)),
    bets={
        "six": lambda dice: dice.count(6) or -1,
        "triple": lambda dice: 30 if len(set(dice)) == 1 else -1,
    },
    describe=lambda dice: "The dice show {}, {} and {}.".format(*dice),
)
