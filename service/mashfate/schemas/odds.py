"""Every future that a board holds."""

from mashfate.schemas.base import Answer
from mashfate.schemas.result import AppliedRules, Mark, Pick, ResolvedCategory


class CountFate(Answer):
    """The fate under one count."""

    count: int
    fate: list[Pick]


class Chance(Mark):
    """How likely an option is to be circled."""

    counts: list[int]
    """The counts under which it wins. Empty if it never does."""
    probability: float
    """With the count drawn evenly."""


class Odds(Answer):
    """The winners under each count, and each option's chance."""

    categories: list[ResolvedCategory]
    rules: AppliedRules
    by_count: list[CountFate]
    chances: list[Chance]
    """Every option, in board order."""
