"""The classic console dialogue of simple roulette."""

from service.kit.terminal import QUIT, Console


def dialogue(console: Console) -> None:
    console.open()
    while console.playing:
        typed = console.ask("Bet E (even), O (odd) or Z (zero), or Q to quit:")
        if typed.lower() in QUIT:
            return
        if typed.lower() in ("e", "o", "z", "even", "odd", "zero"):
            console.post("spins", bet=typed)
        else:
            console.say("Error: that is not a choice. Type E, O, Z or Q.")
