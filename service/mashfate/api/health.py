"""For those who run the service."""

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse

from mashfate.api.metrics import MEDIA_TYPE
from mashfate.api.problems import Problem, documented
from mashfate.api.routing import api_router
from mashfate.schemas.health import Health, Readiness

router = api_router("Operate")


@router.get("/healthz")
async def check_health() -> Health:
    """Say that the process is up. It never touches the database."""
    return Health(status="ok")


@router.get("/readyz", responses=documented(Problem.STORE_UNAVAILABLE))
async def check_readiness(request: Request) -> Readiness:
    """Say that the store is reachable, or switched off."""
    if store := request.app.state.store:
        await store.check()
    return Readiness(status="ok", store="ok" if store else "off")


@router.get("/metrics", response_class=PlainTextResponse)
def get_metrics(request: Request) -> Response:
    """Get request counts and durations for Prometheus, summed over this instance's workers."""
    return Response(request.app.state.metrics.export(), media_type=MEDIA_TYPE)
