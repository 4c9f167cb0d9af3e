"""The classic console dialogue of hangman."""

from service.kit.terminal import Console


def dialogue(console: Console) -> None:
    console.open()
    while console.playing:
        if "guesses" in console.session.actions:
            console.post("guesses", guess=console.ask("Your guess:"))
        elif "words" in console.session.actions and console.agrees("Play again?"):
            console.post("words")
        else:
            return
