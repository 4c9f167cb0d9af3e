"""For whoever runs the service."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from service.api.answers import ok
from service.api.call import Call
from service.api.describing import operation
from service.api.route import Route
from service.schemas.operations import Health

router = APIRouter(route_class=Route, tags=["Operations"])


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", summary="Is the process up?", response_model=Health)
async def check_health(call: Call) -> Response:
    """Answers whatever state the database is in."""
    return ok({"status": "ok"})


@router.head("/readyz", include_in_schema=False)
@router.get("/readyz", **operation("Is the database answering?", Health))
async def check_readiness(call: Call) -> Response:
    """Once a write has failed, this fails too until the database takes writes again."""
    await call.house.database.check()
    return ok({"status": "ok"})


@router.get("/metrics", summary="Get the metrics", response_class=PlainTextResponse)
async def get_metrics(call: Call) -> Response:
    """This process's figures, in Prometheus's text format."""
    figures = generate_latest(call.app.state.metrics.registry)
    return Response(figures, media_type=CONTENT_TYPE_PLAIN_0_0_4)
