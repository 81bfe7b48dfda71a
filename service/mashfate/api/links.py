"""Games that live in their own URL."""

from typing import Annotated

from fastapi import Path, Request, Response

from mashfate.api import examples
from mashfate.api.caching import ETAG_RESPONSES, with_etag
from mashfate.api.dependencies import NOINDEX, Site, ThisSite
from mashfate.api.problems import BAD_BODY, Problem, documented
from mashfate.api.routing import api_router, json_response
from mashfate.game import board as game
from mashfate.links import from_code, to_code
from mashfate.play import play
from mashfate.schemas.board import Board
from mashfate.schemas.sharing import Link

router = api_router("Share")

LINK_LIFE = 24 * 3600  # In caches. A link never changes, but its sentence may improve.

ShareCode = Annotated[str, Path(description="From `POST /links`.", examples=[examples.CODE])]


@router.post("/links", response_model=Link, responses=documented(*BAD_BODY))
def make_link(board: Board, site: ThisSite) -> Response:
    """Play a board and pack it into a link. Nothing is stored.

    The link is neither secret nor revocable. A board whose code would pass 4,000 characters is
    refused: save that one with `POST /games`.
    """
    resolved = board.resolve()
    body = link_json(resolved, to_code(resolved), site)
    return json_response(body, headers={"Cache-Control": "private, no-store"} | NOINDEX)


@router.get(
    "/links/{code}",
    response_model=Link,
    responses=ETAG_RESPONSES | documented(Problem.BROKEN_LINK, Problem.NOT_FOUND),
)
def open_link(code: ShareCode, request: Request, site: ThisSite) -> Response:
    """Open a link, made by this instance or any other."""
    body = link_json(from_code(code), code, site)
    return with_etag(request, body, "application/json", site.cache_for(LINK_LIFE) | NOINDEX)


def link_json(board: game.Board, code: str, site: Site) -> bytes:
    return play(board, url=f"{site.url}/links/{code}", page_url=f"{site.url}/l/{code}", code=code)
