"""A session and a move as their player sees them.

These are the shapes of `schemas.sessions`, as plain dictionaries: a move cannot spare the time to
build models.
"""

from collections.abc import Sequence
from typing import Literal, TypedDict

from pydantic_core import to_json

from service.domain.chance import Mode, commitment
from service.domain.game import EndReason, Json, Outcome
from service.usecases.context import timestamp
from service.usecases.sessions.sitting import Played, Sitting


class ChanceView(TypedDict):
    mode: Mode
    commitment: str | None
    client_seed: str
    nonce: int
    server_seed: str | None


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
    state: Json
    actions: Sequence[str]
    chance: ChanceView
    created_at: str
    updated_at: str


class MoveView(TypedDict):
    number: int
    action: str
    request: Json
    nonce: int | None
    client_seed: str
    result: Json | None
    outcome: Outcome | None
    stake: int
    payout: int
    net: int
    balance: int | None
    message: str
    created_at: str


def session_view(sitting: Sitting) -> SessionView:
    session, game = sitting.session, sitting.game
    ended, seed = session.end_reason is not None, session.server_seed
    return {
        "id": session.id,
        "game": session.game,
        "status": "ended" if ended else "active",
        "end_reason": session.end_reason,
        "version": session.version,
        "balance": _balance(sitting),
        "wins": session.wins,
        "losses": session.losses,
        "pushes": session.pushes,
        "message": session.message,
        "options": sitting.options,
        "state": game.view(sitting.state),
        "actions": () if ended else (*game.actions(sitting.state), "quit"),
        "chance": {
            "mode": session.mode,
            "commitment": commitment(seed) if seed and session.mode == "fair" else None,
            "client_seed": session.client_seed,
            "nonce": session.nonce,
            "server_seed": seed if ended else None,
        },
        "created_at": timestamp(session.created_at),
        "updated_at": timestamp(session.updated_at),
    }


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


def move_json(sitting: Sitting, played: Played) -> bytes:
    view = move_view(sitting, played)
    return to_json({**view, **played.more} if played.more else view)


def _balance(sitting: Sitting) -> int | None:
    return None if sitting.game.smallest_stake is None else sitting.account.balance
