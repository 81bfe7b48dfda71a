"""A bug becomes a 500 like any other problem, and a log entry that holds no player's text."""

import logging
import traceback

from starlette.types import ASGIApp, Receive, Scope, Send

from mashfate.api.problems import Problem

log = logging.getLogger(__name__)


class CatchCrashes:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self.app(scope, receive, send)
        except Exception as error:
            if scope["type"] != "http":
                raise
            # The frames and the type, but not the message, which may quote the board.
            frames = "".join(traceback.format_tb(error.__traceback__))
            request_id = scope["request_id"]
            log.error("Request %s failed with %s:\n%s", request_id, type(error).__name__, frames)
            detail = f"The server failed. Its log has the cause under request ID {request_id}."
            await Problem.INTERNAL.response(detail)(scope, receive, send)
