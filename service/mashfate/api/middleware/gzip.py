"""Gzip for clients that ask, with ISA-L: zlib would take longer than the rest of /fate."""

import re

from fastapi.concurrency import run_in_threadpool
from isal import isal_zlib
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_WANTS_GZIP = re.compile(rb"gzip(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))", re.IGNORECASE)
_SMALLEST = 1000  # Anything smaller fits one packet anyway.
_SMALL = 16 * 1024  # Up to here the fastest level costs only a few hundred bytes.
_QUICK = 256 * 1024  # Anything larger is packed on a thread.
_GZIP = 31  # As zlib's `wbits`.


class Gzip:
    """Every answer of this service is sent in one piece, so nothing here streams."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        wanted = _WANTS_GZIP.search(dict(scope["headers"]).get(b"accept-encoding", b""))
        start: Message = {}

        async def send_packed(message: Message) -> None:
            nonlocal start
            if message["type"] == "http.response.start":
                start = message
                return
            if wanted and len(message["body"]) >= _SMALLEST:
                await _pack(start, message)
            start["headers"].append((b"vary", b"Accept-Encoding"))
            await send(start)
            await send(message)

        return await self.app(scope, receive, send_packed)


async def _pack(start: Message, message: Message) -> None:
    headers, body = dict(start["headers"]), message["body"]
    if headers[b"content-type"].startswith(b"image/png"):
        return
    if len(body) <= _SMALL:
        message["body"] = isal_zlib.compress(body, 0, _GZIP)
    elif len(body) <= _QUICK:
        message["body"] = isal_zlib.compress(body, 2, _GZIP)
    else:
        message["body"] = await run_in_threadpool(isal_zlib.compress, body, 2, _GZIP)
    headers |= {b"content-encoding": b"gzip", b"content-length": b"%d" % len(message["body"])}
    start["headers"] = list(headers.items())
