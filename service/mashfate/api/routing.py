"""How every route reads its body and writes its answer."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute
from pydantic import BaseModel
from starlette.types import Receive, Scope

from mashfate.schemas.reading import MAX_BODY, MalformedJson, Model, TooLarge, read

_QUICK_BODY = 16 * 1024  # A larger one is read on a thread, so that it holds up nobody else.


def api_router(tag: str) -> APIRouter:
    return APIRouter(
        tags=[tag], route_class=JsonRoute, generate_unique_id_function=lambda route: route.name
    )


def json_response(
    body: bytes, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(body, status, headers, "application/json")


class JsonRoute(APIRoute):
    """Reads the body with `schemas.reading`, whatever the Content-Type says."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        stock_handler = super().get_route_handler()
        if self.body_field is None:
            return stock_handler
        model: Any = self.body_field.field_info.annotation
        when_empty = b"" if self.body_field.field_info.is_required() else b"{}"

        async def handler(request: Request) -> Response:
            body = await read_body(model, request.scope, request.receive, when_empty)
            return await stock_handler(_ReadRequest(request.scope, body))

        return handler


async def read_body(
    model: type[Model], scope: Scope, receive: Receive, when_empty: bytes = b""
) -> Model:
    headers = dict(scope["headers"])
    if int(headers.get(b"content-length", 0)) > MAX_BODY:
        raise TooLarge
    chunks = bytearray()
    more = True
    while more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise MalformedJson("The connection closed before the body ended.")
        chunks += message.get("body", b"")
        if len(chunks) > MAX_BODY:
            raise TooLarge
        more = message.get("more_body", False)

    body = bytes(chunks) or when_empty
    if len(body) > _QUICK_BODY:
        return await run_in_threadpool(read, model, body)
    return read(model, body)


class _ReadRequest(Request):
    """Hands FastAPI a body that is a model already, which Pydantic does not check twice."""

    def __init__(self, scope: Scope, model: BaseModel) -> None:
        headers = [header for header in scope["headers"] if header[0] != b"content-type"]
        super().__init__({**scope, "headers": [*headers, (b"content-type", b"application/json")]})
        self.model = model

    async def body(self) -> bytes:
        return b"{}"

    async def json(self) -> BaseModel:
        return self.model
