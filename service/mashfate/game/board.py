"""A board with nothing left to decide: homes first, every kind known, the count drawn."""

from dataclasses import dataclass
from enum import StrEnum

from mashfate.game.counting import Rules, winners_of

OPTIONS = 4
MAX_CATEGORIES = 32  # With the homes. It keeps a trace near 100 steps.


class Kind(StrEnum):
    """What a category is about, which picks its clause in the sentence."""

    HOME = "home"
    PLACE = "place"
    PARTNER = "partner"
    KIDS = "kids"
    JOB = "job"
    CAR = "car"
    PET = "pet"
    SALARY = "salary"
    HOLIDAY = "holiday"
    HONEYMOON = "honeymoon"
    COLLEGE = "college"
    OTHER = "other"


@dataclass(slots=True)
class Category:
    name: str
    kind: Kind
    options: list[str]
    phrase: str | None = None


@dataclass(slots=True)
class Pick:
    """A category's circled option."""

    category: int
    option: int
    text: str
    name: str
    kind: Kind


@dataclass(slots=True)
class Board:
    categories: list[Category]
    count: int
    rules: Rules
    template: str | None = None

    @property
    def lengths(self) -> tuple[int, ...]:
        return tuple([len(category.options) for category in self.categories])

    @property
    def winners(self) -> tuple[int, ...]:
        """The index of each category's circled option."""
        return winners_of(self.lengths, self.count, self.rules)

    @property
    def fate(self) -> list[Pick]:
        return [
            Pick(index, winner, category.options[winner], category.name, category.kind)
            for index, (category, winner) in enumerate(
                zip(self.categories, self.winners, strict=True)
            )
        ]
