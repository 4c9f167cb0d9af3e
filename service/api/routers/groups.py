"""A bot's groups."""

from typing import Annotated, Any
from urllib.parse import quote, unquote

from fastapi import APIRouter, Path, Query, Response
from starlette.routing import Match
from starlette.types import Scope

from service.api.answers import replied
from service.api.dependencies import CallerDep, ContextDep, KeyDep
from service.api.describing import WITH_BODY, WITH_KEY, operation
from service.api.route import Route
from service.catalog.models import models_of
from service.catalog.served import Catalog
from service.domain.game import Json
from service.shapes import groups as schemas
from service.shapes.players import Player, PlayerPage
from service.shapes.queries import GroupsQuery, PageQuery
from service.shapes.values import Name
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
    """Look up one of the group's players. A user who is not a player yet gets 404, and does not
    become one."""
    return await managing.find_player(context, caller, BotUser(group, user))


@router.delete(
    "/{group}/players/{user}/tokens",
    **operation("Stop a user's tokens", None, "forbidden", "not_found", status=204),
)
async def stop_user_tokens(
    context: ContextDep, caller: CallerDep, group: GroupName, user: UserName
) -> None:
    """Stop all the tokens that this user has been given so far, on every node. They keep their
    wallet and their games, and a token that you ask for afterwards works."""
    await managing.stop_tokens(context, caller, BotUser(group, user))


def router_for(catalog: Catalog) -> APIRouter:
    routes = APIRouter(route_class=_RouteWithNames, prefix=_PREFIX, tags=["Groups"])
    models = models_of(catalog)
    patch: Any = models.group_patch

    @routes.get("", **operation("List the groups", models.group_page, "forbidden"))
    async def list_groups(
        context: ContextDep, caller: CallerDep, query: Annotated[GroupsQuery, Query()]
    ) -> Json:
        """The groups that have players or whose settings have been changed, in order of name."""
        return await managing.list_groups(context, caller, query.limit, query.cursor)

    @routes.get("/{group}", **operation("Get a group", models.group, "forbidden"))
    async def get_group(context: ContextDep, caller: CallerDep, group: GroupName) -> managing.Group:
        """A group's settings. You need not create a group: any name has the default settings until
        you change them."""
        return await managing.get_group(context, caller, group)

    @routes.patch("/{group}", **operation("Change a group", models.group, *WITH_BODY, "forbidden"))
    async def change_group(
        context: ContextDep, caller: CallerDep, group: GroupName, body: patch
    ) -> managing.Group:
        """Change a group's settings. No wallet changes. Sessions and tables take new options once
        they have nothing in play."""
        return await managing.change_group(context, caller, group, body)

    @routes.post(
        "/{group}/resets", **operation("Start a new season", models.group, *WITH_KEY, "forbidden")
    )
    async def reset_group(
        context: ContextDep, caller: CallerDep, key: KeyDep, group: GroupName, body: schemas.Reset
    ) -> Response:
        """Close the group's tables, end its sessions, set every wallet to `starting_chips`, and
        clear its stats and leaderboards."""
        return replied(await managing.reset_group(context, caller, group, key))

    return routes
