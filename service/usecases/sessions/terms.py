"""The terms on which a session or a table opens: its options, its seed and its chips."""

import json
from collections.abc import Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from pydantic import ValidationError

from service.domain.chips import MAX_AMOUNT, dollars
from service.domain.game import Game
from service.domain.refusal import Refusal, invalid
from service.kit.spec import AnySpec
from service.shapes.faults import refusal_from
from service.shapes.sessions import DEFAULT_BANKROLL, Fair, Options, Scripted, Seeded
from service.storage import scripts
from service.usecases.core.draws import Sources, new_server_seed
from service.usecases.core.transaction import Transaction

ChanceRequest = Fair | Seeded | Scripted[Any]


class Terms(NamedTuple):
    # Every option, as JSON.
    options: str
    # Of the group's settings.
    revision: int = 0
    # Whether the options are the group's own.
    ranked: bool = False


def terms_for(
    tx: Transaction, spec: AnySpec, group_name: str, given: Options | None, chance: ChanceRequest
) -> Terms:
    """An option that is not given is the group's, or else the game's default."""
    group = tx.group(group_name)

    def resolved(options: Options) -> str:
        if isinstance(chance, Scripted):
            options = options.for_script(len(chance.outcomes))
        return options.completed(tx.words.language_of).model_dump_json()

    if not (groups_own := spec.taken(group.options.get(spec.id, {}))):
        return Terms(resolved(given or spec.options()), group.revision)
    chosen = groups_own | (given.model_dump(exclude_unset=True) if given else {})
    try:
        options = resolved(spec.options.model_validate(chosen))
    except ValidationError as error:
        raise refusal_from(error.errors(), chosen).under("/options") from None
    return Terms(options, group.revision, options == resolved(spec.options(**groups_own)))


def is_outdated(tx: Transaction, group_name: str, revision: int, *settings: str) -> bool:
    """Whether the group has changed any of these since that revision."""
    changed = tx.group(group_name).changed
    return any(changed.get(setting, 0) > revision for setting in settings)


def is_at_rest(game: Game[Any, Any], state: object) -> bool:
    """Whether nothing is riding, and no word is in play."""
    return not (game.on_table(state) if game.has_chips else game.is_mid_round(state))


def seed_for(chance: ChanceRequest) -> str | None:
    if isinstance(chance, Scripted):
        return None
    return chance.seed if isinstance(chance, Seeded) else new_server_seed()


def script_for(spec: AnySpec, options: Options | None, chance: ChanceRequest) -> list[str]:
    """Checked, and in the parts that are stored, before it has queued for the writer."""
    if not isinstance(chance, Scripted):
        return []
    game = spec.setup((options or spec.options()).model_dump_json()).game
    for index, outcome in enumerate(chance.outcomes):
        try:
            game.check_outcome(outcome)
        except Refusal as refusal:
            raise refusal.under(f"/chance/outcomes/{index}") from None
    return scripts.in_parts(chance.outcomes)


def opening_sources(tx: Transaction, script: Sequence[str]) -> Sources:
    """For an opening move, which comes before its script is stored."""

    def outcome(id: str, number: int) -> object:
        outcomes = chain.from_iterable(map(json.loads, script))
        return next(islice(outcomes, number - 1, None), None)

    return Sources(tx.words, outcome)


def bankroll_for(game: Game[Any, Any], asked: int | None) -> int:
    if not game.has_chips:
        return 0
    bankroll, least = asked or DEFAULT_BANKROLL, game.smallest_stake
    if bankroll < least:
        raise invalid(
            "/bankroll",
            f"A `bankroll` of {bankroll} cannot cover the smallest bet. Bring at least {least}.",
            "out_of_range",
            f"Bring at least {dollars(least)}, which is the smallest bet.",
            min=least,
            max=MAX_AMOUNT,
        )
    return bankroll
