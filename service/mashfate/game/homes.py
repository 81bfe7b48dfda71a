"""The home sets, and the test for a caller's own homes.

Adding the homes changes every outcome, so nothing here may ever accept more or fewer lists.
"""

from collections.abc import Sequence
from enum import StrEnum

from mashfate.game.board import OPTIONS, Category, Kind
from mashfate.game.faults import Code, quote, refusal


class HomeSet(StrEnum):
    """The homes that open the board, by their initials."""

    MASH = "MASH"
    MASHO = "MASHO"
    MARSH = "MARSH"
    MAPSHC = "MAPSHC"
    MASHID = "MASHID"
    MASHODEP = "MASHODEP"


_MASH = ("Mansion", "Apartment", "Shack", "House")
HOMES: dict[str, tuple[str, ...]] = {
    HomeSet.MASH: _MASH,
    HomeSet.MASHO: (*_MASH, "Outhouse"),
    HomeSet.MARSH: ("Mansion", "Apartment", "Ranch", "Shack", "House"),
    HomeSet.MAPSHC: ("Mansion", "Apartment", "Playhouse", "Shack", "House", "Cardboard box"),
    HomeSet.MASHID: (*_MASH, "Igloo", "Dump"),
    HomeSet.MASHODEP: (*_MASH, "Outhouse", "Dump", "Elevator", "Palace"),
}
MAX_HOMES = max(map(len, HOMES.values()))

_NAMES = {"home", "homes", "housing", "dwelling", "mash"}
_WORDS = {a + word.lower(): word for word in _MASH for a in ("", "a ", "an ")}
_LETTERS = {word[0].lower() + dot: word for word in _MASH for dot in ("", ".")}
_CLUES = frozenset(_WORDS | _LETTERS)
_SETS = {tuple(map(str.lower, homes)) for homes in HOMES.values()}


def standard_homes(options: Sequence[str]) -> Category:
    return Category("Home", Kind.HOME, list(options))


def are_homes(name: str, options: Sequence[str]) -> bool:
    """Whether a list that has no kind is the homes."""
    if name.lower().replace(".", "").replace(" ", "") in _NAMES:
        return True
    clues = _CLUES.intersection(map(str.lower, options))
    if len(clues) < 3:
        return False
    words = {_WORDS[clue] for clue in clues if clue in _WORDS}
    letters = {_LETTERS[clue] for clue in clues if clue in _LETTERS}
    return len(words) >= 3 or len(letters) == len(_MASH)


def spell_out(options: list[str]) -> list[str]:
    """Homes written as initials become the words that they stand for."""
    initials = [option.removesuffix(".").upper() for option in options]
    if any(len(initial) != 1 for initial in initials):
        return options
    if homes := HOMES.get("".join(initials)):
        return list(homes)
    if sorted(initials) == sorted(HomeSet.MASH):
        return [_LETTERS[initial.lower()] for initial in initials]
    return options


def check_length(category: Category) -> None:
    """Refuse a list that has neither four options nor the words of a longer home set."""
    length, is_homes = len(category.options), category.kind is Kind.HOME
    if length == OPTIONS or (is_homes and tuple(map(str.lower, category.options)) in _SETS):
        return
    detail = f"{quote(category.name)} has {length} option{'' if length == 1 else 's'}; "
    if is_homes:
        detail += "homes need exactly 4, or the words of a set from GET /home-sets, in order."
    else:
        detail += "every category needs exactly 4."
    if length == OPTIONS - 1:
        detail += " POST /boards adds the fourth."
    raise refusal(Code.OPTION_COUNT, detail, "options")
