"""A trailing slash is the same path, and HEAD is GET without the body."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send


class Forgiving:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        if scope["path"].endswith("/") and scope["path"] != f"{scope.get('root_path', '')}/":
            scope["path"] = scope["path"][:-1]
        if scope["method"] != "HEAD":
            return await self.app(scope, receive, send)

        async def send_head(message: Message) -> None:
            scope["method"] = "HEAD"  # The server reads this to leave the body out.
            await send(message)

        scope["method"] = "GET"
        return await self.app(scope, receive, send_head)
