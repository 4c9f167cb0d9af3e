"""`betting_game`: a whole game from a list of outcomes and some bets on them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from service.domain.chance import with_weights
from service.domain.riding import Riding
from service.kit.betting import models, payouts
from service.kit.betting.rules import BettingRules, Design
from service.kit.betting.terminal import dialogue
from service.kit.defining import define_game
from service.kit.mistakes import check_action, check_introduction
from service.kit.spec import GameSpec, Together
from service.shapes.sessions import Move, PastMove, Session, TableLimits

OutcomeT = TypeVar("OutcomeT", bound=payouts.Drawn)

BettingSession = Session[TableLimits, models.State[Any]]
BettingGame = GameSpec[
    BettingSession,
    Move[Any, models.Result[Any], BettingSession],
    PastMove[Any, models.Result[Any]],
]


def betting_game(
    id: str,
    *,
    name: str,
    instructions: str,
    outcomes: Iterable[OutcomeT],
    bets: Mapping[str, Callable[[OutcomeT], int | Fraction]],
    action: str = "plays",
    describe: Callable[[OutcomeT], str] | None = None,
    web: Path | None = None,
) -> BettingGame:
    """A game in which each round draws one of `outcomes`, and settles some bets on it.

    The outcomes are equally likely, unless they are a dictionary that gives each one's weight.
    Each of `bets` gives the profit on one chip: -1 for a loss, 0 for a push, 30 for a win at 30:1.
    `action` is the last segment of the move's path. `describe` gives the sentence that starts the
    move's message. `web` is a folder with the game's own `page.js`.
    """
    check_introduction(id, name, instructions)
    check_action(action, also_reserved=("bets", "takedowns"))
    drawable = payouts.checked_outcomes(outcomes)
    listed, _ = with_weights(drawable)
    calls = payouts.calls_of(listed, describe)
    design = Design(id, name, action, drawable, calls, payouts.spots_of(listed, bets))
    rules = BettingRules.of(design)
    made = models.made_for(design)
    game = define_game(
        id,
        name=name,
        instructions=instructions,
        rules=rules,
        moves=[made.play],
        view=made.state,
        result=made.result,
        outcome=made.outcome,
        together=Together(Riding.of(rules), [made.place, made.take_back], drawn=("drawn",)),
        strategy=made.strategy,
        facts=models.Prizes,
        web=web,
        dialogue=partial(dialogue, rules),
    )
    return replace(cast(BettingGame, game), outcomes=drawable)
