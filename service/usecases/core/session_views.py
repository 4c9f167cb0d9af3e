"""A session and a move as their player sees them.

These are the shapes of `schemas.sessions`, as plain dictionaries: a move cannot spare the time to
build models.
"""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict

from service.domain.chance import Mode, commitment
from service.domain.game import EndReason, Json, Outcome
from service.domain.mistakes import Mistake
from service.domain.words.lists import without_upload
from service.kit.spec import NO_RULES, AnySpec
from service.storage.records import SharedTable
from service.usecases.core.context import timestamp
from service.usecases.core.funds import affordable_actions, affordable_choices
from service.usecases.core.lineup import match_view, next_deadline, offered_to, seen_from
from service.usecases.core.sitting import GAME_CHANGED, Played, Sitting


class ChanceView(TypedDict):
    mode: Mode
    commitment: str | None
    client_seed: str
    nonce: int
    server_seed: str | None


class PlaceView(TypedDict):
    id: str
    seat: int
    version: int
    draws_at: str | None
    draws: int | None
    match: NotRequired[Json]


class SessionView(TypedDict):
    id: str
    game: str
    status: Literal["active", "ended"]
    end_reason: EndReason | None
    version: int
    balance: int | None
    wins: int
    losses: int
    pushes: int
    message: str
    options: Json
    state: object
    actions: Sequence[str]
    chance: ChanceView
    created_at: str
    updated_at: str
    table: PlaceView | None
    side: NotRequired[int | None]
    choices: NotRequired[list[Json]]


class MoveView(TypedDict):
    number: int
    action: str
    request: Json
    nonce: int | None
    client_seed: str
    result: object
    outcome: Outcome | None
    stake: int
    payout: int
    net: int
    balance: int | None
    message: str
    created_at: str


def session_view(sitting: Sitting) -> SessionView:
    session, setup, balance = sitting.session, sitting.setup, sitting.account.balance
    options, message, ended = setup.options, session.message, session.end_reason is not None
    state: object = None
    actions: tuple[str, ...] = ()
    if session.play != "against":
        state = setup.game.view_for(sitting.state, balance)
        if not ended and (sitting.table is None or sitting.table.started):
            actions = (*affordable_actions(setup, sitting.state, balance), "quit")
    if setup is NO_RULES:
        options, state = _as_new(sitting.catalog[session.game])
        message = message if ended else GAME_CHANGED
    view: SessionView = {
        "id": session.id,
        "game": session.game,
        "status": "ended" if ended else "active",
        "end_reason": session.end_reason,
        "version": session.version,
        "balance": _balance(sitting),
        "wins": session.wins,
        "losses": session.losses,
        "pushes": session.pushes,
        "message": message,
        "options": without_upload(options) if session.play else options,
        "state": state,
        "actions": actions,
        "chance": _chance(sitting),
        "created_at": timestamp(session.created_at),
        "updated_at": timestamp(session.updated_at),
        "table": _place(sitting.table, session.seat) if sitting.table and session.seat else None,
    }
    if session.play == "against":
        view.update(_in_a_match(sitting))
    elif setup is NO_RULES and sitting.catalog[session.game].is_match:
        view["side"], view["choices"] = None, []
    elif setup.has_choices or (setup is NO_RULES and _lists_choices(sitting)):
        view["choices"] = affordable_choices(setup, sitting.state, balance) if actions else []
    return view


def _in_a_match(sitting: Sitting) -> Any:
    setup, table, seat = sitting.setup, sitting.table, sitting.session.seat
    if table and seat and not sitting.session.end_reason:
        return offered_to(setup, table, seat) | {"state": seen_from(setup, table, seat)}
    return {"state": table and seen_from(setup, table, None), "side": None, "choices": []}


def _lists_choices(sitting: Sitting) -> bool:
    return sitting.catalog[sitting.session.game].setup("{}").has_choices


def move_view(sitting: Sitting, played: Played) -> MoveView:
    """Of a move that has just been paid for."""
    session, step = sitting.session, played.step
    return {
        "number": session.version,
        "action": played.action,
        "request": played.request,
        "nonce": played.nonce,
        "client_seed": session.client_seed,
        "result": sitting.game.report(step),
        "outcome": step.outcome,
        "stake": played.stake,
        "payout": step.payout,
        "net": step.net,
        "balance": _balance(sitting),
        "message": session.message,
        "created_at": timestamp(session.updated_at),
    }


def session_json(sitting: Sitting) -> bytes:
    return sitting.setup.to_json(session_view(sitting))


def with_session(move: bytes, sitting: Sitting) -> bytes:
    """A move's answer. Its JSON was made for the history, and the session is set into that."""
    return b'%b,"session":%b}' % (move[:-1], session_json(sitting))


def move_json(sitting: Sitting, played: Played) -> bytes:
    view = move_view(sitting, played)
    return sitting.setup.to_json({**view, **played.more} if played.more else view)


def draws_at(table: SharedTable) -> str | None:
    if table.lineup is not None:
        return timestamp(due) if (due := next_deadline(table)) else None
    # A closing table's timer is only there to carry on after a crash.
    return timestamp(table.draws_at) if table.draws_at and table.stage == "open" else None


def draws_of(table: SharedTable) -> int | None:
    return table.draws if table.play != "apart" else None


def _as_new(spec: AnySpec) -> tuple[Json, object]:
    """For a session that its game cannot read: options and a state that fit the game's models."""
    setup = spec.setup("{}")
    game, options = setup.game, setup.options
    try:
        return options, game.view(game.start())
    except Mistake:
        return options, None  # It has nothing to show until it has drawn.


def _place(table: SharedTable, seat: int) -> PlaceView:
    place: PlaceView = {
        "id": table.id,
        "seat": seat,
        "version": table.version,
        "draws_at": draws_at(table),
        "draws": draws_of(table),
    }
    if table.lineup is not None:
        place["match"] = match_view(table)
    return place


def _chance(sitting: Sitting) -> ChanceView:
    session, table = sitting.session, sitting.table
    is_over = session.end_reason is not None
    drawer = session if is_over else sitting.shared or session
    seed = drawer.server_seed
    if table and session.mode == "seeded":
        # It is every seat's seed.
        seed, is_over = table.server_seed, table.is_closed
    return {
        "mode": session.mode,
        "commitment": commitment(seed) if seed and session.mode == "fair" else None,
        "client_seed": session.client_seed,
        "nonce": drawer.nonce,
        "server_seed": seed if is_over else None,
    }


def _balance(sitting: Sitting) -> int | None:
    return sitting.account.balance if sitting.game.has_chips else None
