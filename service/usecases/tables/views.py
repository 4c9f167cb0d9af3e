"""A table as anyone who has its id may see it, as its host does, and as a link to it."""

import io
from collections.abc import Sequence

import segno

from service.domain.chance import commitment
from service.domain.game import Json
from service.domain.refusal import Refusal
from service.domain.together import TableGame
from service.domain.words.lists import without_upload
from service.kit.spec import NO_RULES, Setup
from service.storage.records import Seat, SharedTable
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context, timestamp
from service.usecases.core.lineup import lineup_of, match_view, seen_from
from service.usecases.core.session_views import draws_at, draws_of
from service.usecases.tables import access
from service.usecases.tables.events import figures_of, seat_view


def table_view(
    context: Context, table: SharedTable, message: str, seats: Sequence[Seat], *, for_host: bool
) -> Json:
    listed = [seat_view(figures_of(seat), seat.name, seat.user_name) for seat in seats]
    return summary_view(context, table, message, for_host=for_host) | {"seats": listed}


def summary_view(context: Context, table: SharedTable, message: str, *, for_host: bool) -> Json:
    setup = context.catalog.setup_of_table(table)
    options = (context.catalog[table.game].setup("{}") if setup is NO_RULES else setup).options
    view: Json = {
        "id": table.id,
        "url": link_to(context, table.id),
        "game": table.game,
        "play": table.play,
        "name": table.name,
        "group": table.group_name,
        "status": "closed" if table.is_closed else "open",
        "options": options if for_host else without_upload(options),
        "mode": table.mode,
        "bankroll": table.bankroll,
        "seconds": table.seconds,
        "away_seconds": table.away_seconds,
        "unique_names": table.unique_names,
        "rounds": table.rounds_per_seat,
        "length": table.length,
        "locked": table.locked,
        "started": table.started,
        "version": table.version,
        "draws": draws_of(table),
        "state": state_of(setup, table),
        "draws_at": draws_at(table),
        "commitment": commitment_of(table),
        "message": message,
        "created_at": timestamp(table.created_at),
    }
    if table.lineup is not None:
        view |= {"match": match_view(table), "computers": lineup_of(table).computers}
        if table.stage == "closing":
            view["status"] = "closing"
    return view


def state_of(setup: Setup, table: SharedTable) -> object:
    if setup.match:
        return seen_from(setup, table, None)
    game = setup.game
    return game.table_view(setup.load_state(table.state)) if isinstance(game, TableGame) else None


def commitment_of(table: SharedTable) -> str | None:
    return commitment(table.server_seed) if table.server_seed and table.mode == "fair" else None


def link_to(context: Context, id: str) -> str | None:
    address = context.settings.public_url
    return f"{address}/#table/{id}" if address else None


async def qr_code(context: Context, caller: Caller, id: str) -> bytes:
    """An SVG image, which fills whatever size a page gives it."""
    table = await context.database.read(access.watched, context, caller, id)
    link = link_to(context, table.id)
    if link is None:
        raise Refusal(
            "not_found",
            "This server does not know the address at which others reach it, so its tables have "
            "no link. Start it with `parlour serve --share`, or set PARLOUR_PUBLIC_URL.",
            "This table has no link that other devices can open.",
        )
    image = io.BytesIO()
    # The background is drawn too, because a camera cannot read black squares on a dark page.
    segno.make_qr(link).save(image, kind="svg", omitsize=True, light="white")
    return image.getvalue()
