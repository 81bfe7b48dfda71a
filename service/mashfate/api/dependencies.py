"""What routes ask for. All are async, since FastAPI would give each plain function a thread."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from mashfate.api.limits import Limiter
from mashfate.store.errors import StoreDisabled
from mashfate.store.games import GameStore

NOINDEX = {"X-Robots-Tag": "noindex"}


@dataclass
class Site:
    """Where this service's links point."""

    url: str
    fixed: bool  # False: the URL came from the request's Host, which anyone can forge.

    def cache_for(self, seconds: int) -> dict[str, str]:
        return {"Cache-Control": f"{'public' if self.fixed else 'private'}, max-age={seconds}"}


async def get_site(request: Request) -> Site:
    public_url = request.app.state.settings.public_url
    return Site(public_url or str(request.base_url).rstrip("/"), fixed=bool(public_url))


async def get_store(request: Request) -> GameStore:
    store: GameStore | None = request.app.state.store
    if store is None:
        raise StoreDisabled
    return store


async def rate_limit(name: str, request: Request) -> None:
    limiter: Limiter = request.app.state.limiter
    await limiter.hit(name, request)


ThisSite = Annotated[Site, Depends(get_site)]
Store = Annotated[GameStore, Depends(get_store)]
