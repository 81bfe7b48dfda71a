"""A game that someone shared, whether saved or packed in a link."""

from dataclasses import dataclass

from fastapi import Request
from fastapi.concurrency import run_in_threadpool

from mashfate.api.caching import REVALIDATE
from mashfate.api.dependencies import NOINDEX, Site, get_store
from mashfate.api.links import LINK_LIFE
from mashfate.game.board import Board
from mashfate.game.sentence import tell
from mashfate.links import from_code


@dataclass
class Shared:
    board: Board
    attribute: str  # How <mash-game> names it: "game" or "link".
    key: str  # Its ID or its code.
    page_url: str
    headers: dict[str, str]

    @property
    def sentence(self) -> str:
        return tell(self.board, self.board.winners)


async def saved_game(game_id: str, request: Request, site: Site) -> Shared:
    game = await (await get_store(request)).get(game_id)
    return Shared(game.board, "game", game.id, f"{site.url}/g/{game.id}", REVALIDATE | NOINDEX)


async def linked_game(code: str, site: Site) -> Shared:
    board = await run_in_threadpool(from_code, code)
    return Shared(board, "link", code, f"{site.url}/l/{code}", site.cache_for(LINK_LIFE) | NOINDEX)
