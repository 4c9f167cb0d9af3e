"""The classic console dialogue of craps."""

from service.kit.terminal import QUIT, Console, bet_from


def dialogue(console: Console) -> None:
    console.open()
    console.say("To bet and roll, type such as: pass 10, place 6 12")
    while console.playing:
        typed = console.ask("Press Enter to roll, or Q to quit:").lower()
        if typed in QUIT:
            return
        console.post(
            "rolls", bets=[bet_from(bet.split(), "dice") for bet in typed.split(",") if bet.split()]
        )
