"""What the operator does with a group. None of it creates a player."""

import json
import secrets
from typing import Any

from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.domain.chance import SeededChance
from service.domain.game import Json
from service.domain.refusal import Fault, Refusal
from service.kit.spec import AnySpec
from service.shapes.faults import refusal_of
from service.shapes.groups import GroupWith, SettingsPatch
from service.shapes.players import Player, PlayerPage
from service.storage import accounts, groups
from service.storage.database import Connection
from service.storage.groups import StoredGroup
from service.usecases.core.callers import BotUser, Caller
from service.usecases.core.context import Context
from service.usecases.core.group_settings import DEFAULT_TABLE_SECONDS, being_erased, resolved
from service.usecases.core.idempotency import IdempotencyKeys, Key, Reply
from service.usecases.core.identity import no_such_user, only_for_the_operator
from service.usecases.core.paging import Paging
from service.usecases.core.stored_words import StoredWords
from service.usecases.groups import upkeep
from service.usecases.players.views import player_page, player_views

Group = GroupWith[Any]


async def list_groups(context: Context, caller: Caller, limit: int, cursor: str | None) -> Json:
    after = _name_in(cursor or "")

    def work(db: Connection) -> Json:
        names = [caller.group] if caller.bot_user else groups.names_after(db, after, limit + 1)
        items = [_view(db, context, groups.find(db, name)) for name in names[:limit]]
        more = len(names) > limit
        return {"items": items, "next": items[-1].id.encode().hex() if more else None}

    return await context.database.read(work)


async def get_group(context: Context, caller: Caller, name: str) -> Group:
    _check_may_reach(caller, name)
    return await context.database.read(lambda db: _view(db, context, groups.find(db, name)))


async def change_group(
    context: Context, caller: Caller, name: str, patch: SettingsPatch[Any]
) -> Group:
    _check_may_reach(caller, name)

    def work(db: Connection) -> Group:
        group = patched(db, context.catalog, _lock(db, name), patch)
        groups.save(db, [group])
        return _view(db, context, group)

    return await context.database.write(work)


async def list_players(context: Context, caller: Caller, name: str, paging: Paging) -> PlayerPage:
    _check_may_reach(caller, name)

    def work(db: Connection) -> PlayerPage:
        return player_page(db, context, groups.members_before(db, name, *paging.window), paging)

    return await context.database.read(work)


async def find_player(context: Context, caller: Caller, user: BotUser) -> Player:
    _check_may_reach(caller, user.group)

    def work(db: Connection) -> Player:
        if account := accounts.find(db, Caller.acting_for(user).credential or ""):
            return player_views(db, context, [account])[0]
        raise no_such_user(user.user)

    return await context.database.read(work)


async def stop_tokens(context: Context, caller: Caller, user: BotUser) -> None:
    _check_may_reach(caller, user.group)
    # A count would come round to a stopped token's number again once a backup was restored.
    credential, series = Caller.acting_for(user).credential or "", secrets.randbits(48)
    if not await context.database.write(accounts.set_token_series, credential, series):
        raise no_such_user(user.user)


async def reset_group(context: Context, caller: Caller, name: str, key: Key | None) -> Reply:
    _check_may_reach(caller, name)

    def begin(db: Connection) -> Reply:
        group, now = _lock(db, name), context.now()

        def new_season() -> bytes:
            view = _view(db, context, group)
            # By the clock, so that it is past any earlier season even if the group was erased.
            season, chips = max(group.season + 1, now), view.starting_chips
            groups.save(db, [group._replace(season=season, season_chips=chips, job="closing")])
            return view.model_dump_json(exclude_unset=True).encode()

        keys = IdempotencyKeys(db, now, ())
        reply = keys.once(upkeep.key_owner(name), key, new_season) if key else Reply(new_season())
        keys.flush()
        return reply

    reply = await context.database.write(begin)
    # A repeat waits too, since the first may have been cut short.
    await upkeep.finish_job(context, name)
    return reply


async def erase_group(context: Context, caller: Caller, name: str) -> None:
    _check_may_reach(caller, name)

    def begin(db: Connection) -> None:
        groups.save(db, [groups.lock(db, name)._replace(job="erasing")])

    await context.database.write(begin)
    await upkeep.finish_job(context, name)


def _lock(db: Connection, name: str) -> StoredGroup:
    group = groups.lock(db, name)
    if group.job == "erasing":
        raise being_erased()
    return group


def _view(db: Connection, context: Context, group: StoredGroup) -> Group:
    settings = resolved(group, context.settings)._asdict()
    # The options of a game that is not served stay in storage, for when it is back.
    settings["options"] = context.catalog.options_in(settings["options"])
    model: type[Group] = models_of(context.catalog).group
    return model(id=group.name, players=groups.count_members(db, group.name), **settings)


def _name_in(cursor: str) -> str:
    try:
        return bytes.fromhex(cursor).decode().replace("\0", "")
    except UnicodeDecodeError:
        fault = Fault("parameter", "cursor", "Send the `next` of the page before.", "bad_text")
        raise refusal_of([fault], "That page could not be found.") from None


def _check_may_reach(caller: Caller, name: str) -> None:
    if caller.bot_user and caller.group != name:
        raise only_for_the_operator("with no `Parlour-Player` or one of the same group")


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
