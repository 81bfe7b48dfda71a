"""A place, with the preposition and the article that it needs."""

import re

from mashfate.game.english import PREPOSITIONS, bare, lower_article, with_article, word_set

NEEDS_NO_PREPOSITION = PREPOSITIONS | word_set(
    "abroad overseas underwater underground here there nowhere somewhere anywhere everywhere "
    "outdoors downtown online far deep high halfway"
)
_TAKES_THE = word_set(
    "us u.s usa u.s.a uk u.k uae netherlands bahamas philippines maldives seychelles caribbean "
    "alps andes himalayas amazon sahara arctic antarctic bronx moon sun beach ocean sea jungle "
    "desert forest rainforest woods mountains countryside suburbs sewers backyard street streets"
) | {"north pole", "south pole", "grand canyon", "white house", "eiffel tower"}
_BEGINS_LIKE_ONE = tuple(
    ["united states", "united kingdom", "united arab"]
    + [f"{word} of " for word in ("isle", "university", "middle", "bottom", "top", "edge")]
)
_ENDS_LIKE_ONE = (" republic", " islands", " ocean")
_TAKES_A = word_set("farm island cruise safari cave swamp sewer volcano dumpster") | {"road trip"}
_STOOD_ON = re.compile(
    r"mercury|venus|mars|jupiter|saturn|uranus|neptune|pluto|earth|(?:planet|mount|mt\.?) \w+"
    r"|the (?:sun|streets?|isle of .+|top of .+|edge of .+)|(?:an?|the) (?:[\w'-]+ )*"
    r"(?:island|beach|planet|moon|asteroid|comet|farm|mountain|cloud|ship|cruise|safari|trip)"
)


def takes_the(plain: str) -> bool:
    """Whether a lower-case name needs "the" before it, and lacks it."""
    if plain in _TAKES_THE or plain.startswith(_BEGINS_LIKE_ONE):
        return True
    return plain.endswith(_ENDS_LIKE_ONE) and not plain.startswith(("the ", "a ", "an "))


def where(option: str, preposition: str = "in") -> str:
    """As in "in Peru", "in the USA", "on Mars" or "under the sea"."""
    first, _, rest = option.partition(" ")
    # A capital further on marks a name, as in "Far Rockaway".
    if first.lower() in NEEDS_NO_PREPOSITION and not (first.istitle() and rest[:1].isupper()):
        return option
    if first.lower() in ("in", "on", "at") and rest:
        return option

    plain = bare(option)
    if plain == "home":
        return f"at {option}"
    if takes_the(plain):
        option, plain = f"the {option}", f"the {plain}"
    elif plain in _TAKES_A:
        option, plain = with_article(option), with_article(plain)
    if preposition == "in" and _STOOD_ON.fullmatch(plain):
        preposition = "on"
    return f"{preposition} {lower_article(option)}"
