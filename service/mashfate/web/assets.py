"""Scripts, styles and the font. All come from this service, so no page calls anyone else."""

import json
from functools import cache
from importlib.resources import files

import fontpkg
from fastapi import APIRouter, Request, Response

from mashfate.api.caching import with_etag
from mashfate.api.problems import Problem

router = APIRouter(include_in_schema=False)

_JS = "text/javascript"
_OWN, _WIDGET = files("mashfate.web") / "static", files("mashfate.web") / "widget"
_SWAGGER = files("fastapi_swagger.resources")
_STATIC = {
    "page.css": (_OWN / "page.css", "text/css"),
    "icon.svg": (_OWN / "icon.svg", "image/svg+xml"),
    "docs.js": (_OWN / "docs.js", _JS),
    "swagger-ui.js": (_SWAGGER / "swagger-ui-bundle.js", _JS),
    "swagger-ui.css": (_SWAGGER / "swagger-ui.css", "text/css"),
    "handwriting.ttf": (fontpkg.path("Delius"), "font/ttf"),
}
_FOR_AN_HOUR = {"Cache-Control": "public, max-age=3600"}


@router.get("/embed.js")
async def embed_js(request: Request) -> Response:
    return with_etag(request, _widget(), _JS, _FOR_AN_HOUR)


@router.get("/static/{name}")
def static_file(name: str, request: Request) -> Response:
    if name not in _STATIC:
        return Problem.NOT_FOUND.response()
    file, media_type = _STATIC[name]
    return with_etag(request, file.read_bytes(), media_type, _FOR_AN_HOUR)


@router.get("/openapi.json")
def openapi_json(request: Request) -> Response:
    document = request.app.openapi()
    if base := request.app.state.settings.public_url or request.scope.get("root_path"):
        document = document | {"servers": [{"url": base}]}
    return with_etag(request, json.dumps(document).encode(), "application/json", {})


@cache
def _widget() -> bytes:
    """The widget's files in one scope, so that a host page gains one element and no globals."""
    parts = ("dom", "api", "history", "editor", "spiral", "replay", "share", "element")
    code = "\n".join((_WIDGET / f"{name}.js").read_text("utf-8") for name in parts)
    style = json.dumps((_WIDGET / "notebook.css").read_text("utf-8"))
    return f'(() => {{\n"use strict";\nconst STYLE = {style};\n\n{code}}})();\n'.encode()
