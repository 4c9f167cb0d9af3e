"""What the service is measured against: FastAPI with no storage, and with the usual ORM code."""

import json
import os
import secrets
import sqlite3
import sys
from typing import Annotated, Literal

import uvicorn
from fastapi import FastAPI, Header, Response
from pydantic import BaseModel
from pydantic_core import to_json
from sqlalchemy import create_engine, event, select
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column

from service.cli.serving import calm_the_collector

SESSIONS = "/v1/games/simple-roulette/sessions"


class Spin(BaseModel):
    bet: Literal["even", "odd", "zero"]


def like_a_move(id: str, bet: str, number: int, balance: int, version: int) -> bytes:
    """The same fields as the service's answer, serialised in the same quick way."""
    message = f"The wheel comes up {number}. Sorry, you lose. You now have ${balance}."
    now, tally = "2026-01-01T12:00:00Z", {"wins": 0, "losses": version, "pushes": 0}
    chance = {"mode": "fair", "commitment": id * 2, "client_seed": "", "nonce": version}
    session = {
        "id": id,
        "game": "simple-roulette",
        "status": "active",
        "end_reason": None,
        "version": version,
        "balance": balance,
        **tally,
        "message": message,
        "options": {},
        "state": {"last_number": number},
        "actions": ["spins", "quit"],
        "chance": chance | {"server_seed": None},
        "created_at": now,
        "updated_at": now,
    }
    move = {
        "number": version,
        "action": "spins",
        "request": {"bet": bet},
        "nonce": version,
        "client_seed": "",
        "result": {"bet": bet, "number": number},
        "outcome": "lose",
        "stake": 5,
        "payout": 0,
        "net": -5,
        "balance": balance,
        "message": message,
    }
    return to_json(move | {"created_at": now, "session": session})


def floor() -> FastAPI:
    app = FastAPI(openapi_url=None)

    @app.post(SESSIONS + "/{id}/spins")
    async def spin(id: str, body: Spin, idempotency_key: Annotated[str, Header()]) -> Response:
        return Response(like_a_move(id, body.bet, 25, 95, 1), media_type="application/json")

    return app


class Row(DeclarativeBase):
    pass


class Sitting(Row):
    __tablename__ = "sittings"
    id: Mapped[str] = mapped_column(primary_key=True)
    balance: Mapped[int]
    version: Mapped[int]


class Move(Row):
    __tablename__ = "moves"
    id: Mapped[int] = mapped_column(primary_key=True)
    sitting_id: Mapped[str] = mapped_column(index=True)
    key: Mapped[str] = mapped_column(unique=True)
    answer: Mapped[bytes]


def textbook() -> FastAPI:
    app = FastAPI(openapi_url=None)
    engine = create_engine(os.environ["PARLOUR_DATABASE_URL"], connect_args={"timeout": 60})

    @event.listens_for(engine, "connect")
    def be_as_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL")

    Row.metadata.create_all(engine)

    @app.post(SESSIONS)
    def open_session() -> Response:
        with Session(engine) as db, db.begin():
            db.add(Sitting(id=(id := secrets.token_hex(16)), balance=10**9, version=0))
        return Response(json.dumps({"id": id}))

    @app.post(SESSIONS + "/{id}/spins")
    def spin(id: str, body: Spin, idempotency_key: Annotated[str, Header()]) -> Response:
        with Session(engine) as db, db.begin():
            answer = db.scalar(select(Move.answer).where(Move.key == idempotency_key))
            if answer is None:
                sitting, number = db.get_one(Sitting, id), secrets.randbelow(37)
                sitting.balance += 5 if number % 2 else -5
                sitting.version += 1
                answer = like_a_move(id, body.bet, number, sitting.balance, sitting.version)
                db.add(Move(sitting_id=id, key=idempotency_key, answer=answer))
        return Response(answer, media_type="application/json")

    return app


if __name__ == "__main__":
    served = {"floor": floor, "textbook": textbook}[sys.argv[1]]()
    calm_the_collector()
    uvicorn.run(served, port=int(sys.argv[-1]), access_log=False, server_header=False)
