"""The way to POST /fate that skips FastAPI's router and dependency solver.

Those two cost more than playing the game. The route needs nothing but its body, so this reads
the body as any route does and calls the same function.
"""

from starlette.types import ASGIApp, Receive, Scope, Send

from mashfate.api import fate
from mashfate.api.routing import read_body
from mashfate.schemas.board import Board


class FateShortcut:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        [self.route] = [each for each in fate.router.routes if getattr(each, "name", "") == "play"]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path") != "/fate" or scope.get("method") != "POST":
            return await self.app(scope, receive, send)
        scope["route"] = self.route
        response = await fate.play(await read_body(Board, scope, receive))
        return await response(scope, receive, send)
