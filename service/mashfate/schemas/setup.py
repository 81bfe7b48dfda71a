"""Setting up a game: home sets, themes, and the Writer."""

from random import Random
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from mashfate.game.board import MAX_CATEGORIES, OPTIONS
from mashfate.game.board import Category as GameCategory
from mashfate.game.faults import Code, quote, refusal
from mashfate.game.homes import MAX_HOMES, check_length
from mashfate.game.layout import check_not_house
from mashfate.game.themes import DEFAULT_THEME, themes
from mashfate.game.writer import write_board
from mashfate.schemas.base import Answer, AnyCase, NotBoolean, RequestModel
from mashfate.schemas.board import AnyHomeSet, Heading
from mashfate.schemas.result import ResolvedCategory
from mashfate.schemas.text import Option


class HomeSetOptions(Answer):
    """A home set, and its homes in counting order."""

    id: str
    options: list[str]


class HomeSetList(Answer):
    home_sets: list[HomeSetOptions]


class ThemeSummary(Answer):
    id: str
    name: str
    description: str


class ThemeList(Answer):
    themes: list[ThemeSummary]


class ThemeCategory(Answer):
    """A category of a theme, and the pools that the Writer picks from."""

    name: str
    kind: str
    phrase: str | None = None
    dealt: bool
    """False: not on a dealt board, but there to ask for by name."""
    dream: list[str]
    plain: list[str]
    awful: list[str]


class Theme(ThemeSummary):
    """All that a theme holds."""

    home_options: list[str]
    wildcards: list[str]
    """Absurd options that fit any list."""
    categories: list[ThemeCategory]


class DraftCategory(Heading):
    """A list for the Writer to finish."""

    options: list[Option] = Field(default_factory=list, max_length=MAX_HOMES)
    """Zero to four, which keep their places. Only the homes may have more."""

    @model_validator(mode="after")
    def _at_most_four_options(self) -> Self:
        if len(self.options) > OPTIONS:
            check_length(self.resolve())
        return self


def _known_theme(theme: str) -> str:
    if theme not in themes():
        detail = f"There is no theme {quote(theme)}. The themes are {', '.join(themes())}."
        raise refusal(Code.UNKNOWN_VALUE, detail)
    return theme


class Draft(RequestModel):
    """As much or as little of a board as the players have written."""

    theme: Annotated[str, AnyCase, AfterValidator(_known_theme)] = DEFAULT_THEME
    """An ID from `GET /themes`."""
    seed: Annotated[int, NotBoolean] | None = None
    """The same seed gives the same board, within a release."""
    home_set: AnyHomeSet | None = None
    """Absent: your own homes, or the theme's."""
    categories: list[DraftCategory] = Field(default_factory=list, max_length=MAX_CATEGORIES)
    """Absent, or only the homes: the theme's whole board is dealt."""

    def write(self) -> list[GameCategory]:
        for first in self.categories[:1]:
            check_not_house(first.name, first.kind, first.options)
        given = [category.resolve() for category in self.categories]
        return write_board(themes()[self.theme], given, self.home_set, Random(self.seed))


class WrittenBoard(Answer):
    """A board that `POST /fate` accepts as it is."""

    categories: list[ResolvedCategory]
    """The homes first."""
