"""The HTML pages: the game, a shared game, and the API's docs."""

from collections.abc import Awaitable, Mapping
from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from mashfate.api import examples
from mashfate.api.dependencies import NOINDEX, ThisSite
from mashfate.links import BrokenLink
from mashfate.record import to_record
from mashfate.store.errors import GameNotFound, StoreDisabled, StoreUnavailable
from mashfate.web.shared import Shared, linked_game, saved_game

router = APIRouter(include_in_schema=False)

_FRAMEABLE = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'"
)
# Where a game can be deleted, another site must not be able to steer the player's click.
_UNFRAMEABLE = f"{_FRAMEABLE}; frame-ancestors 'self'"
_SWAGGER = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "connect-src *"
)

_APOLOGIES: dict[type[Exception], tuple[int, str, str]] = {
    GameNotFound: (404, "This game is gone", "It was rubbed out, or its time ran out."),
    BrokenLink: (400, "This link is torn", "Part of it is missing. Ask your friend for it again."),
    StoreDisabled: (501, "No games are kept here", "Saving is switched off on this site."),
    StoreUnavailable: (503, "The notebook is stuck shut", "The game is safe. Try again soon."),
}


@router.get("/")
async def home(request: Request) -> Response:
    return _render(request, "play.html", _UNFRAMEABLE, board=None)


@router.get("/g/{id}")
async def game_page(id: str, request: Request, site: ThisSite) -> Response:
    return await _share_page(request, saved_game(id, request, site), site.url)


@router.get("/l/{code}")
async def link_page(code: str, request: Request, site: ThisSite) -> Response:
    return await _share_page(request, linked_game(code, site), site.url)


@router.get("/g/{id}/play")
async def play_from_game(id: str, request: Request, site: ThisSite) -> Response:
    return await _share_page(request, saved_game(id, request, site), site.url, to_play=True)


@router.get("/l/{code}/play")
async def play_from_link(code: str, request: Request, site: ThisSite) -> Response:
    return await _share_page(request, linked_game(code, site), site.url, to_play=True)


@router.get("/docs")
async def docs(request: Request) -> Response:
    return _render(request, "docs.html", _SWAGGER, examples=examples)


async def _share_page(
    request: Request, opening: Awaitable[Shared], site_url: str, to_play: bool = False
) -> Response:
    try:
        shared = await opening
    except tuple(_APOLOGIES) as error:
        status, title, advice = _APOLOGIES[type(error)]
        headers = {"Cache-Control": "no-store", **NOINDEX}
        page = _render(request, "gone.html", _FRAMEABLE, headers, title=title, advice=advice)
        page.status_code = status
        return page
    if to_play:
        board = to_record(shared.board)
        return _render(request, "play.html", _UNFRAMEABLE, shared.headers, board=board)
    return _render(request, "share.html", _FRAMEABLE, shared.headers, shared=shared, site=site_url)


def _render(
    request: Request, name: str, policy: str, headers: Mapping[str, str] = {}, **values: Any
) -> Response:
    # Relative addresses work under any path prefix, whether or not the service knows of it.
    path = request.scope["path"].removeprefix(request.scope.get("root_path", ""))
    slashed = path != "/" and request.scope["raw_path"].endswith(b"/")
    root = "../" * (path.count("/") - 1 + slashed) or "./"
    return HTMLResponse(
        _templates().get_template(name).render(root=root, **values),
        headers={"Content-Security-Policy": policy, "Referrer-Policy": "no-referrer", **headers},
    )


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("mashfate.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
