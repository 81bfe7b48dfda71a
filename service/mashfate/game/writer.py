"""The Writer, who fills the lists from a theme and always slips in something awful."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from mashfate.game.board import OPTIONS, Category, Kind
from mashfate.game.english import without_article
from mashfate.game.faults import Code, Fault, Refused, collect, quote, refusal
from mashfate.game.homes import HOMES, HomeSet, standard_homes
from mashfate.game.layout import lay_out
from mashfate.game.themes import Pools, Theme

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(n) for n, word in enumerate(_NUMBERS.split())} | {"none": "0", "no": "0"}


def write_board(
    theme: Theme, given: Sequence[Category], home_set: HomeSet | None, rng: Random
) -> list[Category]:
    """Finish the given lists or, with only the homes or nothing given, deal the whole theme."""
    homes = HOMES[home_set] if home_set else theme.home_options
    faults: list[Fault] = []
    categories = []
    for index, category in enumerate(given):
        with collect(faults, "categories", index):
            if category.kind is Kind.HOME:
                categories.append(_finish_homes(category, homes))
            else:
                categories.append(_finish(category, theme, rng))
    if faults:
        raise Refused(faults)

    if all(category.kind is Kind.HOME for category in categories):
        categories += [_deal(pools, rng) for pools in theme.categories if pools.dealt]
    if all(category.kind is not Kind.HOME for category in categories):
        categories.insert(0, standard_homes(homes))
    return lay_out(categories, home_set)


def _deal(pools: Pools, rng: Random) -> Category:
    options = _fill([], pools, rng)
    rng.shuffle(options)
    return Category(pools.name, pools.kind, options, pools.phrase)


def _finish_homes(category: Category, homes: Sequence[str]) -> Category:
    if not category.options:
        return replace(category, options=list(homes))
    if len(category.options) >= OPTIONS:
        return category
    initials = {home[0]: home for home in homes}
    given = [initials.get(each.removesuffix(".").upper(), each) for each in category.options]
    awful = "Shack" if "Shack" in homes else homes[2]
    spare = _unused(sorted(homes, key=lambda home: home == awful), given)
    return replace(category, options=given + spare[len(given) - OPTIONS :])


def _finish(category: Category, theme: Theme, rng: Random) -> Category:
    options = category.options
    if len(options) == OPTIONS:
        return category

    name = category.name.casefold()
    named = [pools for pools in theme.categories if pools.name.casefold() == name]
    akin = [pools for pools in theme.categories if pools.kind is category.kind is not Kind.OTHER]
    if found := named or akin:
        pools = found[0]
        filled = replace(category, options=_fill(options, pools, rng))
        # The theme's wording suits the theme's list, not a caller's list that is only like it.
        if not (named or not options) or category.kind not in (pools.kind, Kind.OTHER):
            return filled
        return replace(filled, kind=pools.kind, phrase=category.phrase or pools.phrase)

    if len(options) == OPTIONS - 1:
        return replace(category, options=[*options, rng.choice(_unused(theme.wildcards, options))])
    names = ", ".join(pools.name for pools in theme.categories)
    detail = (
        f"The {theme.id} theme has nothing for {quote(category.name)}. "
        f"Write three options for it, or ask for one of: {names}."
    )
    raise refusal(Code.UNKNOWN_CATEGORY, detail, "name")


def _fill(options: list[str], pools: Pools, rng: Random) -> list[str]:
    """The options topped up to four, the last of them awful."""
    options = list(options)
    for pool in (pools.plain, pools.dream, pools.plain, pools.awful)[len(options) :]:
        options.append(rng.choice(_unused(pool, options)))
    return options


def _unused(pool: Sequence[str], options: Sequence[str]) -> list[str]:
    used = set(map(_gist, options))
    return [option for option in pool if _gist(option) not in used]


def _gist(option: str) -> str:
    """The same for "An owl" and "owl", and for "two", "2" and "2 kids"."""
    gist = without_article(option.casefold()).replace(",", "")
    gist = gist.removesuffix(" kids").removesuffix(" kid")
    return _DIGITS.get(gist, gist)
