"""Saved games, by short ID."""

import re
from dataclasses import replace
from datetime import datetime
from typing import Annotated

from fastapi import Depends, Header, Path, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from mashfate.api import examples
from mashfate.api.caching import ETAG_RESPONSES, REVALIDATE, with_etag
from mashfate.api.dependencies import NOINDEX, Site, Store, ThisSite, rate_limit
from mashfate.api.limits import RateLimited
from mashfate.api.problems import BAD_BODY, NO_STORE, Problem, documented
from mashfate.api.routing import api_router, json_response
from mashfate.game.faults import Code, Fault, Refused
from mashfate.play import play
from mashfate.record import to_record
from mashfate.schemas.sharing import CreatedGame, Game, NewGame
from mashfate.store.games import Idempotency, SavedGame

router = api_router("Share")

_KEY = r'^(?:"([ !#-~]{16,200})"|([!#-~][ !#-~]{14,198}[!#-~]))$'
_LOCATION = {"Location": {"description": "The game's `url`.", "schema": {"type": "string"}}}

GameId = Annotated[
    str,
    Path(
        alias="id",
        description="In any case; `o` is read as `0`, and `i` and `l` as `1`.",
        examples=[examples.GAME_ID],
    ),
]
Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        description="16 to 200 characters, quoted or bare. A retry with the same key and board "
        "gets the same game and token, so make it random and keep it secret.",
        json_schema_extra={"pattern": _KEY},
    ),
]
_bearer = HTTPBearer(
    scheme_name="DeleteToken", description="The game's `delete_token`.", auto_error=False
)


@router.post(
    "/games",
    status_code=201,
    response_model=CreatedGame,
    responses={201: {"headers": _LOCATION}}
    | documented(*BAD_BODY, Problem.KEY_REUSED, Problem.RATE_LIMITED, *NO_STORE),
)
async def save_game(
    new: NewGame, request: Request, store: Store, site: ThisSite, key: Key = None
) -> Response:
    """Play a board and save it under a short ID. Anyone who has the ID can read the game."""
    board = new.resolve()
    retry = None
    if key is not None:
        as_asked = to_record(replace(board, count=new.count or 0))  # Before the count is drawn.
        retry = Idempotency(_read_key(key), f"{as_asked}{new.expires_in_days}")
    try:
        await rate_limit("save", request)
    except RateLimited:
        if not (retry and await store.knows(retry.key)):  # A retry saves nothing new.
            raise
    game, token = await store.save(board, new.expires_in_days, retry)
    headers = {"Location": f"{site.url}/games/{game.id}", "Cache-Control": "private, no-store"}
    return json_response(game_json(game, site, token), 201, headers | NOINDEX)


@router.get(
    "/games/{id}",
    response_model=Game,
    responses=ETAG_RESPONSES | documented(Problem.NOT_FOUND, *NO_STORE),
)
async def get_game(game_id: GameId, request: Request, store: Store, site: ThisSite) -> Response:
    """Open a saved game. Unknown, deleted and expired games look the same."""
    body = game_json(await store.get(game_id), site)
    return with_etag(request, body, "application/json", REVALIDATE | NOINDEX)


@router.delete(
    "/games/{id}",
    status_code=204,
    response_class=Response,
    responses=documented(Problem.WRONG_TOKEN, Problem.NOT_FOUND, *NO_STORE),
)
async def delete_game(
    game_id: GameId,
    store: Store,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> None:
    """Delete a saved game, with its page and its picture, for good."""
    await store.delete(game_id, bearer.credentials if bearer else "")


def game_json(game: SavedGame, site: Site, delete_token: str | None = None) -> bytes:
    return play(
        game.board,
        url=f"{site.url}/games/{game.id}",
        page_url=f"{site.url}/g/{game.id}",
        id=game.id,
        created_at=_rfc3339(game.created_at),
        expires_at=_rfc3339(game.expires_at) if game.expires_at else None,
        delete_token=delete_token,
    )


def _rfc3339(time: datetime) -> str:
    return time.isoformat(timespec="seconds").replace("+00:00", "Z")


def _read_key(header: str) -> str:
    if found := re.match(_KEY, header.strip()):
        return found[1] or found[2]
    detail = "Idempotency-Key must be 16 to 200 printable ASCII characters. A random UUID will do."
    raise Refused([Fault(("Idempotency-Key",), Code.BAD_KEY, detail, source="header")])
