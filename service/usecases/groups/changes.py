"""Patching a group's settings."""

import json
from typing import Any

from service.catalog.served import Catalog
from service.domain.chance import SeededChance
from service.domain.game import Json
from service.domain.refusal import Refusal
from service.kit.spec import AnySpec
from service.schemas.groups import SettingsPatch
from service.storage.database import Connection
from service.storage.groups import StoredGroup
from service.usecases.core.group_settings import DEFAULT_TABLE_SECONDS
from service.usecases.core.stored_words import StoredWords


def patched(
    db: Connection, catalog: Catalog, group: StoredGroup, patch: SettingsPatch[Any]
) -> StoredGroup:
    """It notes what has really changed, since only that outdates a session or a table."""
    given = patch.model_dump(mode="json", exclude_unset=True)
    old_options: dict[str, Json] = json.loads(group.options)
    entries = given.pop("options", {})
    entries = dict.fromkeys(catalog) if entries is None else entries
    options = {game: entry for game, entry in (old_options | entries).items() if entry}
    new = group._replace(**given, options=json.dumps(options, sort_keys=True))
    if new == group:
        return group

    changed = [game for game in catalog if options.get(game) != old_options.get(game)]
    for game in changed:
        _check_can_open(db, catalog[game], options.get(game, {}))
    if _table_seconds(new) != _table_seconds(group):
        changed.append("table_seconds")
    revision = group.revision + 1
    revisions = json.loads(group.changed) | dict.fromkeys(changed, revision)
    return new._replace(revision=revision, changed=json.dumps(revisions))


def _table_seconds(group: StoredGroup) -> int:
    return group.table_seconds or DEFAULT_TABLE_SECONDS


def _check_can_open(db: Connection, spec: AnySpec, given: Json) -> None:
    """Refuse now what would otherwise be refused to every one of the group's users."""
    words = StoredWords(db)
    options = spec.options.model_validate(given).completed(words.language_of)
    try:
        game = spec.setup(options.model_dump_json()).game
        if game.opening is not None:
            game.apply(game.start(), game.opening, SeededChance("trial", "", 1, words))
    except Refusal as refusal:
        refusal.faults = tuple(
            fault._replace(place=fault.place.replace("#/options", f"#/options/{spec.id}", 1))
            for fault in refusal.faults
        )
        raise
