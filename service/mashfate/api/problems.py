"""Every error as application/problem+json. Only here does an error get its status."""

from collections.abc import Mapping
from enum import Enum
from typing import Any
from urllib.parse import quote as percent_encode

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.routing import Match, Route

from mashfate.api.limits import RateLimited
from mashfate.game.faults import Code, Fault, Refused
from mashfate.links import BrokenLink
from mashfate.schemas import problem as schemas
from mashfate.schemas.reading import MalformedJson, TooLarge, explain
from mashfate.store.errors import (
    GameNotFound,
    KeyReused,
    StoreDisabled,
    StoreUnavailable,
    WrongToken,
)

MEDIA_TYPE = "application/problem+json"
_LONGEST_MEMBER = 100  # A pointer stops short of a longer name, rather than echo it.


class Problem(Enum):
    MALFORMED_JSON = 400, "Malformed JSON", "The body is empty, not JSON, or nested too deep."
    BROKEN_LINK = 400, "Broken link", "The share code is cut short or damaged."
    WRONG_TOKEN = 403, "Wrong token", "The delete token is missing or wrong."
    NOT_FOUND = 404, "Not found", "There is nothing here, or there no longer is."
    METHOD_NOT_ALLOWED = 405, "Method not allowed", "The path does not take this method."
    TOO_LARGE = 413, "Too large", "The body is over 1 MiB."
    INVALID_REQUEST = 422, "Invalid request", "The request breaks a rule; see `errors`."
    KEY_REUSED = 422, "Key reused", "The Idempotency-Key already saved another board."
    RATE_LIMITED = 429, "Rate limited", "Too many requests from this address."
    INTERNAL = 500, "Internal error", "The server failed."
    STORE_DISABLED = 501, "Store disabled", "Saving is switched off. Use POST /links."
    UNSUPPORTED_FORMAT = 501, "Unsupported format", "Only JSON is offered."
    STORE_UNAVAILABLE = 503, "Store unavailable", "The database is down or busy. Try again soon."

    def __init__(self, status: int, title: str, meaning: str) -> None:
        self.status, self.title, self.meaning = status, title, meaning
        self.type = f"/problems/{self.name.lower().replace('_', '-')}"

    def body(self, detail: str = "", faults: list[Fault] | None = None) -> schemas.Problem:
        return schemas.Problem(
            type=self.type,
            title=self.title,
            status=self.status,
            detail=detail or self.meaning,
            errors=[_locate(fault) for fault in faults] if faults else None,
        )

    def response(
        self,
        detail: str = "",
        faults: list[Fault] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> Response:
        headers = {"Cache-Control": "no-store", **(headers or {})}
        return Response(self.body(detail, faults).to_json(), self.status, headers, MEDIA_TYPE)


_PLAIN: dict[type[Exception], Problem] = {
    MalformedJson: Problem.MALFORMED_JSON,
    BrokenLink: Problem.BROKEN_LINK,
    WrongToken: Problem.WRONG_TOKEN,
    GameNotFound: Problem.NOT_FOUND,
    TooLarge: Problem.TOO_LARGE,
    StoreDisabled: Problem.STORE_DISABLED,
}
BAD_BODY = (Problem.MALFORMED_JSON, Problem.TOO_LARGE, Problem.INVALID_REQUEST)
NO_STORE = (Problem.STORE_DISABLED, Problem.STORE_UNAVAILABLE)


def problem_for(error: Exception) -> Response | None:
    """The answer to an error that was meant. None for a bug."""
    match error:
        case Refused(faults=faults):
            more = f" See errors for {len(faults) - 1} more." if len(faults) > 1 else ""
            return Problem.INVALID_REQUEST.response(f"{error}{more}", faults)
        case KeyReused():
            fault = Fault(("Idempotency-Key",), Code.KEY_REUSED, str(error), source="header")
            return Problem.KEY_REUSED.response(str(error), [fault])
        case RateLimited(retry_after=seconds):
            return Problem.RATE_LIMITED.response(str(error), headers={"Retry-After": str(seconds)})
        case StoreUnavailable():
            return Problem.STORE_UNAVAILABLE.response(headers={"Retry-After": "5"})
    problem = _PLAIN.get(type(error))
    return problem.response(str(error)) if problem else None


async def bad_parameter(_: Request, error: RequestValidationError) -> Response:
    """FastAPI checks only headers and queries: a body has been read before it looks."""
    faults = (Fault(e["loc"][1:], *explain(e), source=e["loc"][0]) for e in error.errors())
    raise Refused(faults)


async def no_route(request: Request, _: Exception) -> Response:
    allowed = {
        method
        for route in request.app.routes
        if isinstance(route, Route) and route.matches(request.scope)[0] is Match.PARTIAL
        for method in route.methods or ()
    }
    if not allowed:
        return Problem.NOT_FOUND.response("There is no such route. /docs lists them all.")
    allow = ", ".join(sorted(allowed | {"HEAD"} if "GET" in allowed else allowed))
    return Problem.METHOD_NOT_ALLOWED.response(f"This path takes {allow}.", None, {"Allow": allow})


def _locate(fault: Fault) -> schemas.Fault:
    if fault.source != "body":
        where = "header" if fault.source == "header" else "parameter"
        return schemas.Fault(**{where: str(fault.path[0])}, code=fault.code, detail=fault.detail)
    names = [str(part) for part in fault.path if len(str(part)) <= _LONGEST_MEMBER]
    pointer = "".join(f"/{name.replace('~', '~0').replace('/', '~1')}" for name in names)
    return schemas.Fault(
        pointer=f"#{percent_encode(pointer)}", code=fault.code, detail=fault.detail
    )


def documented(*problems: Problem) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`, for the problems that it can answer with."""
    responses: dict[int | str, dict[str, Any]] = {}
    for status in sorted({problem.status for problem in problems}):
        alike = [problem for problem in problems if problem.status == status]
        example = alike[0].body().model_dump(exclude_none=True)
        responses[status] = {
            "description": " ".join(f"`{each.type}`: {each.meaning}" for each in alike),
            "content": {
                MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}, "example": example}
            },
        }
        if status in (429, 503):
            responses[status]["headers"] = {
                "Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}
            }
    return responses
