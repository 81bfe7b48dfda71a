"""Wires the service together. Nothing happens at import."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache, partial

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI
from starlette.middleware import Middleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from mashfate.api import fate, games, health, links, setup
from mashfate.api.limits import Limiter
from mashfate.api.metrics import Metrics
from mashfate.api.middleware.cors import Cors
from mashfate.api.middleware.crashes import CatchCrashes
from mashfate.api.middleware.forgiving import Forgiving
from mashfate.api.middleware.gzip import Gzip
from mashfate.api.middleware.observe import Observe
from mashfate.api.openapi import describe
from mashfate.api.problems import handle_problems
from mashfate.settings import OFF, Settings
from mashfate.store.database import Database
from mashfate.store.errors import StoreUnavailable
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
        middleware=[
            Middleware(ProxyHeadersMiddleware, settings.trusted_proxies),
            Middleware(Observe, metrics, settings.access_log),
            Middleware(Cors, settings.cors_origins),
            Middleware(Forgiving),
            Middleware(Gzip),
            Middleware(CatchCrashes),
        ],
    )
    # One flat list: `include_router` would match each request twice.
    app.router.routes += [route for each in _RESOURCES for route in each.router.routes]
    app.openapi = cache(partial(describe, app))  # type: ignore[method-assign]
    handle_problems(app)

    app.state.settings = settings
    app.state.metrics = metrics
    app.state.limiter = Limiter(settings)
    app.state.cards = cards.CardCache()
    app.state.store = None
    if settings.database_url != OFF:
        app.state.store = GameStore(Database(settings.database_url), settings.retention_days)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    logging.getLogger("uvicorn.access").disabled = True  # It records paths too.
    # Matches, spirals and cards compete with /fate for the interpreter, so only two run at once.
    current_default_thread_limiter().total_tokens = 2
    store: GameStore | None = app.state.store
    if store is None:
        yield
        return

    # Migrate now if the database is there, but start without it if it is not.
    with suppress(StoreUnavailable, TimeoutError):
        await asyncio.wait_for(store.check(), timeout=0.7)
    purging = asyncio.create_task(store.keep_purging())
    try:
        yield
    finally:
        purging.cancel()
        store.database.close()
