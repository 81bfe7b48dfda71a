"""Whatever is raised becomes a problem. A bug is also logged, without any player's text."""

import logging
import traceback

from fastapi import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from mashfate.api.problems import Problem, problem_for

log = logging.getLogger(__name__)


class AnswerErrors:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            return await self.app(scope, receive, send)
        except Exception as error:
            if scope["type"] != "http":
                raise
            response = problem_for(error) or _report(error, scope["request_id"])
        return await response(scope, receive, send)


def _report(bug: Exception, request_id: str) -> Response:
    # The frames and the type, but not the message, which may quote the board.
    frames = "".join(traceback.format_tb(bug.__traceback__))
    log.error("Request %s failed with %s:\n%s", request_id, type(bug).__name__, frames)
    return Problem.INTERNAL.response(f"The server failed. Its log has the cause, as {request_id}.")
