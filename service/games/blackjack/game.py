"""Blackjack in the terminal, and its parts put together."""

from pathlib import Path

from service.games.blackjack import models
from service.games.blackjack.rules.messages import INSTRUCTIONS, VERBS
from service.games.blackjack.rules.play import Blackjack
from service.kit import define_game
from service.kit.terminal import QUIT, Console, value_of

_KEYS = {"hits": "H", "stands": "S", "doubles": "D", "splits": "P"}
_HINT = ("?", "hint")
# A move that is not allowed now is still sent, so that the server can say why not.
_TYPED = {typed: move for move, key in _KEYS.items() for typed in (key.lower(), VERBS[move])}


def dialogue(console: Console) -> None:
    console.open()
    last_bet = ""
    while console.playing:
        if console.session.state.playing is not None:
            if not _play_on(console):
                return
            continue
        again = f", Enter for {last_bet} again" if last_bet else ""
        typed = console.ask(f"Your bet, such as 10{again}, or Q to quit:") or last_bet
        if typed.lower() in QUIT:
            return
        if typed and not console.post("deals", amount=value_of(typed)):
            last_bet = typed


def _play_on(console: Console) -> bool:
    """False if the player leaves."""
    legal = (move for move in console.session.actions if move in _KEYS)
    menu = "   ".join(f"{_KEYS[move]} {VERBS[move]}" for move in legal)
    others = dict.fromkeys(_HINT, "hint") | dict.fromkeys(QUIT, "quit")
    match console.choose(f"{menu}   ? hint   Q quit:", _TYPED | others):
        case "quit":
            return not console.agrees("You would lose the chips on the table. Quit?")
        case "hint":
            console.say(f"The best move is to {VERBS[console.session.state.hint]}.")
        case move:
            console.post(move)
    return True


BLACKJACK = define_game(
    "blackjack",
    name="Blackjack",
    instructions=INSTRUCTIONS,
    rules=Blackjack,
    moves=[models.Deal, models.Hit, models.Stand, models.Double, models.Split],
    view=models.BlackjackState,
    result=models.BlackjackResult,
    options=models.BlackjackOptions,
    pay_options=models.BlackjackPayOptions,
    outcome=models.ScriptedCard,
    web=Path(__file__).with_name("web"),
    dialogue=dialogue,
)
