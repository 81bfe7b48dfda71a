"""The fate, read as one sentence."""

import re
from collections.abc import Sequence

from mashfate.game import clauses
from mashfate.game.board import Board, Category, Kind
from mashfate.game.english import series
from mashfate.game.names import other
from mashfate.game.template import parse_template

_OPENING = {Kind.PLACE: clauses.place, Kind.PARTNER: clauses.partner, Kind.KIDS: clauses.kids}
_STOPS = (".", "!", "?", "…", "。", "！", "？")
_DOTS = re.compile(r"\.{2,}$")


def tell(board: Board, winners: Sequence[int]) -> str:
    """The sentence. Without a template it tells every category exactly once."""
    fate = [each.options[winner] for each, winner in zip(board.categories, winners, strict=True)]
    if board.template is None:
        return _stop(f"You will {series(_clauses(board.categories, fate))}")

    pieces = parse_template(board.template, board.categories)
    texts = [fate[piece] if isinstance(piece, int) else piece for piece in pieces]
    if texts[-1] == "." and len(texts) > 1:
        return _stop("".join(texts[:-1]))
    return "".join(texts)


def _clauses(categories: Sequence[Category], fate: Sequence[str]) -> list[str]:
    opening: dict[Kind, str] = {}
    told = []
    for category, option in zip(categories, fate, strict=True):
        kind = category.kind
        if category.phrase:
            told.append(category.phrase.removesuffix(".").replace("{}", option))
        elif kind is Kind.HOME:
            told.append(clauses.home(option))
        elif clause := clauses.CLAUSES.get(kind):
            told.append(clause(option))
        elif kind in _OPENING and kind not in opening:
            opening[kind] = _OPENING[kind](option)
        else:
            told.append(other(category.name, option))

    if place := opening.get(Kind.PLACE):
        told[0] += f" {place}"
    if family := [opening[kind] for kind in (Kind.PARTNER, Kind.KIDS) if kind in opening]:
        told[0] += f" with {series(family)}"
    return told


def _stop(sentence: str) -> str:
    """End on one stop, whatever the last option ends on."""
    if sentence.endswith(".."):
        return _DOTS.sub(lambda dots: "." if len(dots[0]) == 2 else "…", sentence)
    return sentence if sentence.rstrip("\"'”’").endswith(_STOPS) else f"{sentence}."
