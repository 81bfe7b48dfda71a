"""A drawing, and the count that it gives."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, field_validator

from mashfate.game.faults import Code, refusal
from mashfate.game.spiral import MAX_POINTS, Method
from mashfate.schemas.base import Answer, AnyCase, NotBoolean, RequestModel

# Far past any screen, and far short of where a square would overflow.
Coordinate = Annotated[float, Field(ge=-1e12, le=1e12, allow_inf_nan=False), NotBoolean]


class Point(BaseModel):
    """A point in any unit. Other members, such as time and pressure, are ignored."""

    x: Coordinate
    y: Coordinate


class Drawing(RequestModel):
    """What the player drew."""

    method: Annotated[Method, AnyCase] = Method.RINGS
    strokes: list[list[Point]] = Field(max_length=MAX_POINTS)
    """One array for each time that the pen went down, with up to 5,000 points in all."""

    @field_validator("strokes", mode="before")
    @classmethod
    def _few_enough_points(cls, strokes: Any) -> Any:
        if isinstance(strokes, list):
            points = sum(len(stroke) for stroke in strokes if isinstance(stroke, list))
            if points > MAX_POINTS:
                detail = f"The drawing has {points:,} points. Thin it to {MAX_POINTS:,} or fewer."
                raise refusal(Code.POINT_COUNT, detail)
        return strokes


class Reading(Answer):
    """What a drawing measures."""

    measured: int
    redraw: bool
    """True if `measured` is outside 3 to 10."""
    count: int | None = None
    """The count to play, unless the player must draw again."""
