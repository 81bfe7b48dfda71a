"""Wires the service together. Nothing happens at import."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from mashfate.api import fate, games, health, links, setup
from mashfate.api.limits import Limiter
from mashfate.api.metrics import Metrics
from mashfate.api.middleware.cors import Cors
from mashfate.api.middleware.errors import AnswerErrors
from mashfate.api.middleware.forgiving import Forgiving
from mashfate.api.middleware.gzip import Gzip
from mashfate.api.middleware.observe import Observe
from mashfate.api.middleware.shortcut import FateShortcut
from mashfate.api.openapi import describe
from mashfate.api.problems import bad_parameter, no_route
from mashfate.settings import OFF, Settings
from mashfate.store.games import GameStore
from mashfate.web import assets, cards, oembed, pages

__all__ = ["create_app"]

_RESOURCES = (fate, games, links, setup, pages, cards, oembed, assets, health)


def create_app(settings: Settings | None = None) -> FastAPI:
    """The service, with these settings or the environment's."""
    settings = settings or Settings()
    metrics = Metrics()
    app = FastAPI(
        lifespan=_lifespan,
        openapi_url=None,  # `web.assets` serves the document, and /docs needs no CDN.
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # It records paths.
        exception_handlers={HTTPException: no_route, RequestValidationError: bad_parameter},
        middleware=[
            Middleware(ProxyHeadersMiddleware, settings.trusted_proxies),
            Middleware(Observe, metrics, settings.access_log),
            Middleware(Cors, settings.cors_origins),
            Middleware(Forgiving),
            Middleware(Gzip),
            Middleware(AnswerErrors),
            Middleware(FateShortcut),
        ],
    )
    # One flat list: `include_router` would match each request twice.
    app.router.routes += [route for each in _RESOURCES for route in each.router.routes]
    app.openapi = cache(partial(describe, app))  # type: ignore[method-assign]

    app.state.settings = settings
    app.state.metrics = metrics
    app.state.limiter = Limiter(settings)
    app.state.cards = cards.CardCache()
    app.state.store = None
    if settings.database_url != OFF:
        app.state.store = GameStore(settings.database_url, settings.retention_days)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    logging.getLogger("uvicorn.access").disabled = True  # It records paths too.
    # Work on threads competes with /fate for the interpreter, so only two run at once.
    current_default_thread_limiter().total_tokens = 2
    gc.freeze()  # Otherwise each full collection stops to look through every imported module.
    store: GameStore | None = app.state.store
    if store is None:
        yield
        return

    purging = asyncio.create_task(store.keep_purging())
    try:
        yield
    finally:
        purging.cancel()
        store.database.close()
