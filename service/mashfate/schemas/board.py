"""A board as callers send it."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from mashfate.game import board as game
from mashfate.game import counting
from mashfate.game.board import MAX_CATEGORIES, OPTIONS, Kind
from mashfate.game.counting import MAX_COUNT, MIN_COUNT, Circled, Order, draw_count
from mashfate.game.homes import MAX_HOMES, HomeSet, check_length
from mashfate.game.layout import check_not_house, classify, lay_out
from mashfate.game.template import parse_template
from mashfate.schemas.base import AnyCase, NotBoolean, RequestModel, fold_case
from mashfate.schemas.text import Name, Option, Phrase, Template


def _initials(value: object) -> str:
    return "".join(fold_case(value).replace(".", "").split()).upper()


Count = Annotated[int, Field(ge=MIN_COUNT, le=MAX_COUNT), NotBoolean]
AnyHomeSet = Annotated[HomeSet, BeforeValidator(_initials)]


class Rules(RequestModel):
    """The two points on which published guides disagree."""

    order: Annotated[Order, AnyCase] = Order.COLUMNS
    circled: Annotated[Circled, AnyCase] = Circled.SKIPPED

    def resolve(self) -> counting.Rules:
        return counting.Rules(self.order, self.circled)


class Heading(RequestModel):
    name: Name
    """The heading of the list, such as "Pet" or "Who will I marry?"."""
    kind: Annotated[Kind, AnyCase] | None = None
    """Picks the clause in the sentence. Absent: inferred from the name."""
    phrase: Phrase | None = None
    """Your own clause, with exactly one `{}` for the circled option: `fight with {}`."""
    options: list[str]

    def resolve(self) -> game.Category:
        return classify(self.name, self.kind, self.options, self.phrase)


class Category(Heading):
    """One list on the board."""

    options: list[Option] = Field(max_length=MAX_HOMES, json_schema_extra={"minItems": OPTIONS})
    """Exactly four. Only the homes may have more: the words of a longer home set, in order."""

    @model_validator(mode="after")
    def _four_options(self) -> Self:
        if len(self.options) != OPTIONS:
            check_length(self.resolve())
        return self


class Lists(RequestModel):
    categories: list[Category] = Field(min_length=1, max_length=MAX_CATEGORIES)
    """1 to 31 lists besides the homes. The homes are put first unless the first list is the
    homes: its `kind` is `home`; or it has no `kind` and is named Home, Homes, Housing, Dwelling
    or MASH, or holds three of Mansion, Apartment, Shack and House, or the letters M, A, S, H."""
    home_set: AnyHomeSet | None = None
    """Absent: `MASH`, or your own homes. Case, dots and spaces are ignored."""
    template: Template | None = None
    """Your own sentence, in any language. Each `{name}` is that category's circled option;
    `{{` and `}}` are braces. Filled with the longest options, it may have 5,000 characters."""

    def resolve_with(self, count: int, rules: counting.Rules) -> game.Board:
        first = self.categories[0]
        check_not_house(first.name, first.kind, first.options)
        categories = lay_out([each.resolve() for each in self.categories], self.home_set)
        if self.template is not None:
            parse_template(self.template, categories)
        return game.Board(categories, count, rules, self.template)


class Board(Lists):
    """The lists, and how to count them. Any result may be posted back whole as a board."""

    ignored = frozenset(
        {"sentence", "fate", "trace", "by_count", "chances", "code", "url", "page_url"}
        | {"id", "created_at", "expires_at", "delete_token"}
    )

    count: Count | None = None
    """The magic number. Absent: drawn evenly, and returned."""
    rules: Rules | None = None

    def resolve(self) -> game.Board:
        """The board as it is played: homes first, kinds inferred, the count drawn."""
        rules = self.rules.resolve() if self.rules else counting.DEFAULT_RULES
        return self.resolve_with(self.count or draw_count(), rules)
