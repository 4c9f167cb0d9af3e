"""The classic console dialogues. The server judges what is typed, and words what happens."""

from collections.abc import Callable
from functools import partial
from typing import Any

from service.catalog import AnySpec
from service.cli.flags import bet_from
from service.cli.terminal import agrees, ask, choose, say, value_of
from service.client import Parlour, ParlourError, Table
from service.domain.game import Json

_QUIT = ("q", "quit")


class Console:
    """One session, played aloud."""

    def __init__(
        self, parlour: Parlour, game: AnySpec, options: Json, chance: Json, bankroll: int | None
    ) -> None:
        self.bankroll = bankroll
        self._open = partial(parlour.open, game, options=options, chance=chance)
        self.table: Table[Any, Any, Any] | None = None
        self.playing = False

    @property
    def session(self) -> Any:
        assert self.table
        return self.table.session

    def open(self, bankroll: int | None = None) -> None:
        self.table = self._open(bankroll=self.bankroll if bankroll is None else bankroll)
        self.playing = True
        say(self.session.message)

    def post(self, action: str, **body: Any) -> str | None:
        """Make a move and say how it went. Gives the pointer or code of a refusal."""
        assert self.table
        try:
            self.table.post(action, body)
        except ParlourError as error:
            if error.status not in (409, 413, 422):
                raise
            say(f"Error: {' '.join(fault.detail for fault in error.errors) or error.detail}")
            self.playing = error.code not in ("script_exhausted", "session_ended")
            return error.errors[0].pointer if error.errors else error.code
        say(self.session.message)
        self.playing = self.session.status == "active"
        return None

    def leave(self) -> None:
        if self.table and self.table.refresh().status == "active":
            say(self.table.quit().message)


def simple_roulette(console: Console) -> None:
    console.open()
    while console.playing:
        typed = ask("Bet E (even), O (odd) or Z (zero), or Q to quit:")
        if typed.lower() in _QUIT:
            return
        if typed.lower() in ("e", "o", "z", "even", "odd", "zero"):
            console.post("spins", bet=typed)
        else:
            say("Error: that is not a choice. Type E, O, Z or Q.")


def _one_of(prompt: str, *types: str) -> Callable[[], Json]:
    choices = {str(number): type for number, type in enumerate(types, 1)} | {t: t for t in types}
    return lambda: {"type": choose(prompt, choices)}


def _numbered(prompt: str, type: str) -> Callable[[], Json]:
    return lambda: {"type": type, "number": value_of(ask(prompt))}


_KINDS = {
    "red/black": _one_of("1 red or 2 black:", "red", "black"),
    "even/odd": _one_of("1 odd or 2 even:", "odd", "even"),
    "row": _numbered("Row 1 (1, 4, 7...), 2 (2, 5, 8...) or 3 (3, 6, 9...):", "row"),
    "set of 12": _numbered("Set 1 (1-12), 2 (13-24) or 3 (25-36):", "dozen"),
    "set of 18": _one_of("1 low (1-18) or 2 high (19-36):", "low", "high"),
    "number": _numbered("Which number?", "straight"),
}


def roulette(console: Console) -> None:
    console.open()
    picks = {str(number): pick for number, pick in enumerate(_KINDS.values(), 1)}
    while console.playing:
        say("   ".join(f"{number} {kind}" for number, kind in enumerate(_KINDS, 1)))
        pick = choose("Choose a kind of bet, or Q to quit:", picks | dict.fromkeys(_QUIT))
        if pick is None:
            return
        console.post("spins", bets=[pick() | {"amount": value_of(ask("How much?"))}])


def hangman(console: Console) -> None:
    console.open()
    while console.playing:
        if "guesses" in console.session.actions:
            console.post("guesses", guess=ask("Your guess:"))
        elif "words" in console.session.actions and agrees("Play again?"):
            console.post("words")
        else:
            return


def over_under(console: Console) -> None:
    if console.bankroll is not None:
        console.open()
    while not console.playing:
        try:
            console.open(bankroll=value_of(ask("How much money do you bring?")))
        except ParlourError as error:
            if [fault.pointer for fault in error.errors] != ["#/bankroll"]:
                raise
            say(f"Error: {error.errors[0].detail}")
    while console.playing:
        amount, refused = _ask_amount(console.session.balance), "#/bet"
        while refused == "#/bet":
            choice = value_of(ask("1 under 7, 2 over 7, or 3 seven:"))
            refused = console.post("rolls", bet=choice, amount=amount) or ""
        if console.playing and not refused and not agrees("Continue?"):
            return


def _ask_amount(balance: int) -> int:
    """The classic dialogue asks again before the choice, so this cannot wait for the server."""
    while True:
        amount = value_of(ask("How much do you bet?"))
        if type(amount) is not int or amount < 1:
            say("Error: bet a whole number, 1 or more.")
        elif amount > balance:
            say(f"Not enough money, try a smaller amount. You have ${balance}.")
        else:
            return amount


def craps(console: Console) -> None:
    console.open()
    say("To bet and roll, type such as: pass 10, place 6 12")
    while console.playing:
        typed = ask("Press Enter to roll, or Q to quit:").lower()
        if typed in _QUIT:
            return
        console.post(
            "rolls", bets=[bet_from(bet.split()) for bet in typed.split(",") if bet.split()]
        )


DIALOGUES = {
    "simple-roulette": simple_roulette,
    "roulette": roulette,
    "hangman": hangman,
    "over-under": over_under,
    "craps": craps,
}
