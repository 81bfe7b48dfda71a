"""One circled option, worded for its kind."""

import re
from collections.abc import Callable

from mashfate.game.board import Kind
from mashfate.game.english import (
    PREPOSITIONS,
    article_for,
    is_determined,
    is_one_of,
    is_plural,
    lower_article,
    with_article,
    word_set,
)
from mashfate.game.homes import HOMES

_HOME_WORDS = {home.lower() for homes in HOMES.values() for home in homes}
_THINGS = word_set(
    "kid kids child children pet pets job jobs work car cars vehicle money salary partner "
    "holiday holidays vacation vacations honeymoon college school university home house"
)
_NONE = {
    nothing + emphasis
    for nothing in (
        *word_set("none no nope nothing nobody noone no-one nil zero 0 n/a -"),
        "no one",
        *(f"{no} {thing}" for no in ("no", "zero", "0") for thing in _THINGS),
    )
    for emphasis in ("", " at all", " ever")
}
_NEEDS_NO_PREPOSITION = PREPOSITIONS | word_set(
    "abroad overseas underwater underground here there nowhere somewhere anywhere everywhere "
    "outdoors downtown online far deep high halfway"
)
_STOOD_ON = re.compile(
    r"mercury|venus|mars|jupiter|saturn|uranus|neptune|pluto|earth|the (?:moon|sun)|planet \w+"
    r"|(?:an?|the) (?:[\w'-]+ )*"
    r"(?:island|beach|planet|moon|asteroid|comet|farm|mountain|cloud|ship)"
)
_NUMBER = (
    r"(?:[~<>]?\d[\d,./]*(?:\+|k|m)?|½|∞|(?:one|two|three|four|five|six|seven|eight|nine|ten"
    r"|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|[a-z]+illion|dozen)\+?)"
)
_STARTS_WITH_NUMBER = re.compile(rf"(?:{_NUMBER}[ -])+")
_HOW_MANY = re.compile(
    rf"(?:^|[ –-])(?:{_NUMBER}|many|several|few|infinite|infinity|countless|or more|and a half)$"
)
_A_HEAP = re.compile(
    r"(?:^| )(?:lots?|loads|tons?|heaps|couple|dozens|hundreds|\w+(?:sand|llion)s)$"
)
_CANNOT_WORK = word_set("retired famous rich broke homeless self-employed fired")


def _plain(option: str) -> str:
    return option.lower().rstrip("!.") or option


def home(option: str) -> str:
    plain = _plain(option)
    if plain in _HOME_WORDS:
        return f"live in {article_for(plain)} {option.lower()}"
    if plain in _NONE or plain == "homeless":
        return "live without a home"
    first, _, rest = plain.partition(" ")
    if first in _NEEDS_NO_PREPOSITION:
        return f"live {_where(option, 'in')}"
    if first in ("a", "an") and rest in _HOME_WORDS:
        return home(rest)
    return f"live in {with_article(option)}"


def place(option: str) -> str:
    return "nowhere in particular" if _plain(option) in _NONE else _where(option, "in")


def partner(option: str) -> str:
    plain = _plain(option)
    if plain in _NONE or plain in ("single", "alone", "unmarried", "forever alone"):
        return "no partner"
    return lower_article(option)


def kids(option: str) -> str:
    plain = _plain(option)
    if plain in _NONE:
        return "no kids"
    number = lower_article(option.rstrip("!."))
    if plain in ("1", "one", "just one", "only one", "just 1", "only 1"):
        return f"{number} kid"
    if plain in ("1 kids", "one kids"):
        return number[:-1]
    if _HOW_MANY.search(plain):
        return f"{number} kids"
    if _A_HEAP.search(plain):
        return f"{number} of kids"
    if plain in ("boy", "girl", "son", "daughter", "baby", "baby boy", "baby girl", "only child"):
        return with_article(option)
    return lower_article(option)


def job(option: str) -> str:
    plain = _plain(option)
    if plain in _NONE or plain in ("unemployed", "jobless"):
        return "have no job"
    if plain in _CANNOT_WORK:
        return f"be {option}"
    if plain.partition(" ")[0] in ("as", "at", "in", "on", "for", "from", "with"):
        return f"work {option}"
    return f"work as {with_article(option)}"


def car(option: str) -> str:
    plain = _plain(option)
    if plain in _NONE:
        return "have no car"
    if plain in ("walk", "walking", "on foot"):
        return "walk everywhere"
    return f"drive {with_article(option)}"


def pet(option: str) -> str:
    plain = _plain(option)
    if plain in _NONE:
        return "have no pet"
    words = option.lower().split()
    if len(words) > 1 and words[0] in ("a", "an") and words[1] not in ("few", "lot", "couple"):
        option, words = option.partition(" ")[2], words[1:]
        if words[0] in ("dozen", "hundred", "thousand", "million"):
            return f"have a {_counted_pets(option, words) or option + ' pets'}"
    if "pet" in words or "pets" in words:
        return f"have {with_article(option)}"
    if _HOW_MANY.fullmatch(plain):
        return f"have {option} pet{'' if plain in ('1', 'one') else 's'}"
    if is_determined(option):
        return f"have {lower_article(option)} as your pet{'s' if words[-1][-1] == 's' else ''}"
    if counted := _counted_pets(option, words):
        return f"have {counted}"
    return f"have pet {option}" if is_plural(words) else f"have a pet {option}"


def _counted_pets(option: str, words: list[str]) -> str | None:
    """Three cats are "three pet cats", but a three legged cat is only one."""
    number = _STARTS_WITH_NUMBER.match(option.lower())
    if not number or not number[0].endswith(" "):
        return None
    if is_plural(words) or is_one_of(words) or words[-1].endswith(("fish", "sheep", "deer")):
        return f"{option[: number.end()]}pet {option[number.end() :]}"
    return None


def salary(option: str) -> str:
    return "earn nothing" if _plain(option) in _NONE else f"earn {lower_article(option)}"


def _outing(verb: str, preposition: str, without: str) -> Callable[[str], str]:
    def clause(option: str) -> str:
        return without if _plain(option) in _NONE else f"{verb} {_where(option, preposition)}"

    return clause


def _where(option: str, preposition: str) -> str:
    """A place with the preposition it needs: "in Peru", "on Mars", "under the sea"."""
    plain = _plain(option)
    first, _, rest = option.partition(" ")
    # A capital further on marks a name, as in "Far Rockaway".
    if first.lower() in _NEEDS_NO_PREPOSITION and not (first.istitle() and rest[:1].isupper()):
        return option
    if first.lower() in ("in", "on", "at") and rest:
        return option
    if plain == "home":
        return f"at {option}"
    if preposition == "in" and _STOOD_ON.fullmatch(plain):
        preposition = "on"
    return f"{preposition} {lower_article(option)}"


CLAUSES: dict[Kind, Callable[[str], str]] = {
    Kind.JOB: job,
    Kind.CAR: car,
    Kind.PET: pet,
    Kind.SALARY: salary,
    Kind.HOLIDAY: _outing("vacation", "in", "have no vacation"),
    Kind.HONEYMOON: _outing("honeymoon", "in", "have no honeymoon"),
    Kind.COLLEGE: _outing("study", "at", "skip college"),
}
