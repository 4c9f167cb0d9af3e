"""For whoever runs the service."""

from typing import Literal

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from service.api.dependencies import ContextDep
from service.api.describing import operation
from service.api.metrics import check_may_read
from service.api.route import new_router
from service.domain.refusal import TRY_AGAIN, Refusal
from service.kit.guard import is_stuck
from service.shapes.values import Answer


class Health(Answer):
    """All is well."""

    status: Literal["ok"]
    """Always `ok`."""


router = new_router("Operations")


@router.get("/healthz", summary="Is the process up?")
async def check_health() -> Health:
    """Answers if the process is running, even when the database is not."""
    return Health(status="ok")


@router.get("/readyz", **operation("Is the database answering?", Health))
async def check_readiness(context: ContextDep) -> Health:
    """Once a write has failed, this fails too until the database takes writes again. It also
    fails while an added game's code is running on and cannot be stopped."""
    if is_stuck():
        detail = "An added game's code cannot be stopped. Restart this process."
        raise Refusal("unavailable", detail, TRY_AGAIN, retry_after=5)
    await context.database.check()
    return Health(status="ok")


_METRICS = operation("Get the metrics", None)
_METRICS["responses"][200] = {"description": "The figures."}


@router.get("/metrics", **_METRICS, response_class=PlainTextResponse)
async def get_metrics(request: Request) -> Response:
    """This process's figures, in Prometheus's text format. They are for the operator key, and for
    a request from the server's own machine that has not come through a proxy."""
    check_may_read(request.scope)
    figures = generate_latest(request.app.state.metrics.registry)
    return Response(figures, media_type=CONTENT_TYPE_PLAIN_0_0_4)
