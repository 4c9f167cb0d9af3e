"""Patching a group's settings."""

import json

from service.catalog import CATALOG
from service.domain.chance import SeededChance
from service.domain.game import Json
from service.domain.refusal import Refusal
from service.schemas.groups import GroupPatch
from service.storage.database import Connection
from service.storage.groups import StoredGroup
from service.usecases.core.group_settings import DEFAULT_TABLE_SECONDS
from service.usecases.core.stored_words import StoredWords


def patched(db: Connection, group: StoredGroup, patch: GroupPatch) -> StoredGroup:
    """It notes what has really changed, since only that outdates a session or a table."""
    given = patch.model_dump(mode="json", exclude_unset=True)
    old_options: dict[str, Json] = json.loads(group.options)
    options = _with_entries(old_options, given.pop("options", {}))
    new = group._replace(**given, options=json.dumps(options, sort_keys=True))
    if new == group:
        return group

    changed = [game for game in CATALOG if options.get(game) != old_options.get(game)]
    for game in changed:
        _check_can_open(db, game, options.get(game, {}))
    if _table_seconds(new) != _table_seconds(group):
        changed.append("table_seconds")
    revision = group.revision + 1
    revisions = json.loads(group.changed) | dict.fromkeys(changed, revision)
    return new._replace(revision=revision, changed=json.dumps(revisions))


def _with_entries(options: dict[str, Json], entries: dict[str, Json] | None) -> dict[str, Json]:
    if entries is None:
        return {}
    return {game: entry for game, entry in (options | entries).items() if entry}


def _table_seconds(group: StoredGroup) -> int:
    return group.table_seconds or DEFAULT_TABLE_SECONDS


def _check_can_open(db: Connection, game_id: str, given: Json) -> None:
    """Refuse now what would otherwise be refused to every one of the group's users."""
    spec, words = CATALOG[game_id], StoredWords(db)
    options = spec.options.model_validate(given).completed(words.language_of)
    try:
        game = spec.setup(options.model_dump_json()).game
        if game.opening is not None:
            game.apply(game.start(), game.opening, SeededChance("trial", "", 1, words))
    except Refusal as refusal:
        refusal.faults = tuple(
            fault._replace(place=fault.place.replace("#/options", f"#/options/{game_id}", 1))
            for fault in refusal.faults
        )
        raise
