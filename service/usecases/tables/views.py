"""A table as anyone who has its id may see it, and as its host does."""

from collections.abc import Sequence

from service.domain.chance import commitment
from service.domain.game import Json
from service.domain.together import TableGame
from service.domain.words.lists import without_upload
from service.kit.spec import NO_RULES, Setup
from service.storage.records import Seat, SharedTable
from service.usecases.core.context import Context, timestamp
from service.usecases.core.lineup import lineup_of, match_view, seen_from
from service.usecases.core.session_views import draws_at, draws_of
from service.usecases.tables.events import figures_of, seat_view
from service.usecases.tables.invitations import link_to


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
