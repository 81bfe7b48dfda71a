"""A played board. `mashfate.play` writes these bytes itself, and a test holds the two together."""

from pydantic import Field

from mashfate.game.counting import Circled, Order
from mashfate.schemas.base import Answer

_KIND = Field(examples=["home", "pet", "other"])


class AppliedRules(Answer):
    """The house rules that were played."""

    order: Order
    circled: Circled


class ResolvedCategory(Answer):
    """A list as it was counted."""

    name: str
    kind: str = _KIND
    """As sent or inferred. More kinds may be added."""
    options: list[str]
    phrase: str | None = None


class Position(Answer):
    """An option's place in the answer's `categories`, where the homes are list 0."""

    category: int
    option: int


class Mark(Position):
    """An option that was crossed out or circled."""

    text: str


class Pick(Mark):
    """A category's circled option."""

    name: str
    """The category's name."""
    kind: str = _KIND


class Step(Answer):
    """One count."""

    step: int
    """From 1."""
    counted: list[Position]
    """Every option that the finger touches, in order, ending on the one crossed out."""
    crossed_out: Mark
    circled: Mark | None = None
    """The last option of the same list, if only one is now left."""


class Result(Answer):
    """A fate, and every step that led to it."""

    count: int
    rules: AppliedRules
    sentence: str
    """The fate in words. Its wording may improve between releases; `fate` never changes."""
    fate: list[Pick]
    """One for each category, in board order."""
    categories: list[ResolvedCategory]
    """The homes, then your lists."""
    template: str | None = None
    trace: list[Step]
