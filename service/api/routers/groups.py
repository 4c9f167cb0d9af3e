"""A bot's groups."""

from typing import Annotated
from urllib.parse import quote, unquote

from fastapi import APIRouter, Path, Query, Response
from starlette.routing import Match
from starlette.types import Scope

from service.api.answers import replied
from service.api.dependencies import CallerDep, ContextDep, KeyDep
from service.api.describing import WITH_BODY, WITH_KEY, operation
from service.api.route import Route
from service.schemas import groups as schemas
from service.schemas.players import Player, PlayerPage
from service.schemas.queries import GroupsQuery, PageQuery
from service.schemas.values import Name
from service.usecases.core.callers import BotUser
from service.usecases.core.paging import Paging
from service.usecases.groups import managing

_PREFIX = "/v1/groups"


class _RouteWithNames(Route):
    """A name may hold a slash, and a server decodes `%2F`. So this matches the path as it came."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        if not path.startswith(_PREFIX):
            return Match.NONE, {}
        raw = (scope.get("raw_path") or quote(path).encode()).decode(errors="surrogateescape")
        # Whether a proxy has left its prefix on or not.
        as_sent = "".join(raw.partition(_PREFIX)[1:])
        match, found = super().matches({**scope, "path": as_sent, "root_path": ""})
        names = found.get("path_params", {})
        names |= {key: unquote(name, errors="surrogateescape") for key, name in names.items()}
        return match, found


router = APIRouter(route_class=_RouteWithNames, prefix=_PREFIX, tags=["Groups"])

GroupName = Annotated[schemas.GroupName, Path(description="The group, as in `Parlour-Player`.")]
UserName = Annotated[Name, Path(description="The user, as in `Parlour-Player`.")]


@router.get("", **operation("List the groups", schemas.GroupPage, "forbidden"))
async def list_groups(
    context: ContextDep, caller: CallerDep, query: Annotated[GroupsQuery, Query()]
) -> schemas.GroupPage:
    """Those that have players or have been changed, in order of name."""
    return await managing.list_groups(context, caller, query.limit, query.cursor)


@router.get("/{group}", **operation("Get a group", schemas.Group, "forbidden"))
async def get_group(context: ContextDep, caller: CallerDep, group: GroupName) -> schemas.Group:
    """Any name has the defaults until it is changed."""
    return await managing.get_group(context, caller, group)


@router.patch("/{group}", **operation("Change a group", schemas.Group, *WITH_BODY, "forbidden"))
async def change_group(
    context: ContextDep, caller: CallerDep, group: GroupName, body: schemas.GroupPatch
) -> schemas.Group:
    """Wallets stay as they are. Sessions and tables take new options once nothing is in play."""
    return await managing.change_group(context, caller, group, body)


@router.delete("/{group}", **operation("Erase a group", None, "forbidden", status=204))
async def erase_group(context: ContextDep, caller: CallerDep, group: GroupName) -> None:
    """Erase its players, tables and settings. This cannot be undone."""
    await managing.erase_group(context, caller, group)


@router.get("/{group}/players", **operation("List a group's players", PlayerPage, "forbidden"))
async def list_group_players(
    context: ContextDep, caller: CallerDep, group: GroupName, query: Annotated[PageQuery, Query()]
) -> PlayerPage:
    """Newest first."""
    return await managing.list_players(context, caller, group, Paging(query.limit, query.cursor))


@router.get(
    "/{group}/players/{user}", **operation("Look a player up", Player, "forbidden", "not_found")
)
async def get_group_player(
    context: ContextDep, caller: CallerDep, group: GroupName, user: UserName
) -> Player:
    """Unlike acting for a user, this does not make them a player."""
    return await managing.find_player(context, caller, BotUser(group, user))


@router.post(
    "/{group}/resets", **operation("Start a new season", schemas.Group, *WITH_KEY, "forbidden")
)
async def reset_group(
    context: ContextDep, caller: CallerDep, key: KeyDep, group: GroupName, body: schemas.Reset
) -> Response:
    """Tables close, sessions end, wallets go to `starting_chips`, and stats and boards restart."""
    return replied(await managing.reset_group(context, caller, group, key))
