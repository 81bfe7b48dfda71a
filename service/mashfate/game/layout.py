"""From the lists that a caller wrote to the lists that are counted."""

from collections.abc import Sequence

from mashfate.game.board import MAX_CATEGORIES, Category, Kind
from mashfate.game.faults import Code, Fault, Refused, quote, refusal
from mashfate.game.homes import HOMES, HomeSet, are_homes, spell_out, standard_homes
from mashfate.game.kinds import infer_kind


def classify(name: str, kind: Kind | None, options: list[str], phrase: str | None) -> Category:
    """A list with its kind: the one it was given, else the homes, else what its name says."""
    if kind is None:
        kind = Kind.HOME if are_homes(name, options) else infer_kind(name)
    return Category(name, kind, spell_out(options) if kind is Kind.HOME else options, phrase)


def check_not_house(name: str, kind: Kind | None, options: list[str]) -> None:
    """Refuse a first list that could as well be the homes as a school house."""
    if kind is None and name.lower() in ("house", "houses") and not are_homes(name, options):
        detail = (
            f'{quote(name)} may or may not be the homes. Send "kind": "home" to count it as the '
            'homes, or "kind": "other" to have the usual homes put before it.'
        )
        raise refusal(Code.HOMES_CONFLICT, detail, "categories", 0)


def lay_out(categories: list[Category], home_set: HomeSet | None) -> list[Category]:
    """The lists to count: the caller's own homes or a set's, then the rest in order."""
    kinds = [category.kind for category in categories]
    if Kind.HOME in kinds[1:]:
        raise Refused(_misplaced_homes(categories))
    if kinds and kinds[0] is Kind.HOME:
        _check_home_set(categories[0], home_set)
    else:
        categories = [standard_homes(HOMES[home_set or HomeSet.MASH]), *categories]

    if not 2 <= len(categories) <= MAX_CATEGORIES:
        detail = (
            f"A board needs 1 to {MAX_CATEGORIES - 1} categories besides the homes; "
            f"this one has {len(categories) - 1}."
        )
        raise refusal(Code.CATEGORY_COUNT, detail, "categories")
    return categories


def _misplaced_homes(categories: Sequence[Category]) -> list[Fault]:
    return [
        Fault(
            ("categories", index),
            Code.HOMES_CONFLICT,
            f"{quote(category.name)} is the homes by its name, kind or options, and only the "
            'first category may be. Move it first, or send "kind": "other" for an ordinary list.',
        )
        for index, category in enumerate(categories)
        if index and category.kind is Kind.HOME
    ]


def _check_home_set(homes: Category, home_set: HomeSet | None) -> None:
    if home_set and len(homes.options) != len(HOMES[home_set]):
        detail = (
            f"{home_set} has {len(HOMES[home_set])} homes, but {quote(homes.name)} has "
            f"{len(homes.options)}. Leave out home_set to play your own homes, or leave out "
            f"that category to play {home_set}."
        )
        raise refusal(Code.HOMES_CONFLICT, detail, "home_set")
