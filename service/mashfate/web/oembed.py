"""oEmbed for share pages. A URL is only ever parsed, never fetched."""

import re
from html import escape
from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import BeforeValidator, Field

from mashfate.api import examples
from mashfate.api.dependencies import Site, ThisSite
from mashfate.api.problems import Problem, documented
from mashfate.api.routing import api_router, json_response
from mashfate.links import BrokenLink
from mashfate.schemas.oembed import OEmbed
from mashfate.store.errors import GameNotFound, StoreDisabled
from mashfate.web import card
from mashfate.web.shared import Shared, linked_game, saved_game

router = api_router("Embed")

_WIDTH, _HEIGHT = 720, 800

PageUrl = Annotated[
    str,
    Query(description="A `page_url` of this service.", examples=[f"/l/{examples.CODE}"]),
]
Bound = Annotated[
    Annotated[int, Field(ge=1)] | None,
    BeforeValidator(lambda value: value or None),  # Consumers send "maxwidth=" for no bound.
    Query(description="In pixels."),
]


@router.get(
    "/oembed",
    response_model=OEmbed,
    responses=documented(
        Problem.NOT_FOUND,
        Problem.INVALID_REQUEST,
        Problem.UNSUPPORTED_FORMAT,
        Problem.STORE_UNAVAILABLE,
    ),
)
async def get_oembed(
    request: Request,
    site: ThisSite,
    url: PageUrl,
    maxwidth: Bound = None,
    maxheight: Bound = None,
    format: Annotated[str, Query(description="Only `json`, the default, is offered.")] = "json",
) -> Response:
    """Get the HTML that embeds a share page."""
    if format.lower() not in ("json", ""):
        return Problem.UNSUPPORTED_FORMAT.response("Only JSON is offered. Send format=json.")
    try:
        shared = await _shared_at(url, request, site)
    except (GameNotFound, BrokenLink, StoreDisabled):
        return Problem.NOT_FOUND.response("There is no game at that URL. Send a page_url.")

    width, height = min(maxwidth or _WIDTH, _WIDTH), min(maxheight or _HEIGHT, _HEIGHT)
    answer = OEmbed(
        version="1.0",
        type="rich",
        title=shared.sentence,
        provider_name="mashfate",
        provider_url=f"{site.url}/",
        html=f'<iframe src="{escape(shared.page_url)}" width="{width}" height="{height}" '
        'title="A game of MASH" style="border:0" loading="lazy"></iframe>',
        width=width,
        height=height,
    )
    if (maxwidth or card.WIDTH) >= card.WIDTH and (maxheight or card.HEIGHT) >= card.HEIGHT:
        answer.thumbnail_url = f"{shared.page_url}/card.png"
        answer.thumbnail_width, answer.thumbnail_height = card.WIDTH, card.HEIGHT
    return json_response(answer.to_json(), headers=shared.headers)


async def _shared_at(url: str, request: Request, site: Site) -> Shared:
    """The game whose page is at this URL, by either scheme, or at this path."""
    base = re.escape(site.url.partition("://")[2])
    found = re.fullmatch(rf"(?i:https?://{base})?/([gl])/([\w-]+)/?(?:[?#].*)?", url.strip())
    if not found:
        raise GameNotFound
    if found[1] == "g":
        return await saved_game(found[2], request, site)
    return await linked_game(found[2], site)
