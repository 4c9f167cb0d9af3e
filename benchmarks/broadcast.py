"""What tables are measured against: a FastAPI broadcast that stores nothing.

Each event is encoded once, and handed to a queue for each watcher.
"""

import asyncio
import sys
from collections.abc import AsyncIterator
from itertools import count

import uvicorn
from fastapi import FastAPI, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel
from pydantic_core import to_json

from service.cli.serving import calm_the_collector


class Bet(BaseModel):
    type: str
    amount: int


class Bets(BaseModel):
    bets: list[Bet]


def broadcast() -> FastAPI:
    app = FastAPI(openapi_url=None)
    queues: set[asyncio.Queue[bytes]] = set()
    numbers = count(1)

    @app.get("/stream")
    async def stream() -> StreamingResponse:
        async def frames() -> AsyncIterator[bytes]:
            queues.add(queue := asyncio.Queue[bytes](100))
            try:
                yield b":\n\n"
                while True:
                    yield await queue.get()
            finally:
                queues.remove(queue)

        return StreamingResponse(frames(), media_type="text/event-stream")

    @app.post("/bets")
    async def bet(body: Bets) -> Response:
        now, number = "2026-01-01T12:00:00Z", next(numbers)
        seat = {"number": 1, "name": "Ann", "user": None, "status": "active", "net": 0}
        event = to_json(
            {
                "number": number,
                "kind": "moved",
                "message": "Ann bets $1 on red.",
                "state": {"last_number": None},
                "draws_at": None,
                "commitment": "0" * 64,
                "seats": [seat | {"wins": 0, "losses": 0, "bets": body.bets}],
                "results": [],
                "proof": None,
                "created_at": now,
            }
        )
        frame = b"id: %d\ndata: %b\n\n" % (number, event)
        for queue in queues:
            queue.put_nowait(frame)
        return Response(event, media_type="application/json")

    return app


if __name__ == "__main__":
    served = broadcast()
    calm_the_collector()
    uvicorn.run(
        served,
        port=int(sys.argv[-1]),
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
