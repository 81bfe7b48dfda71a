"""Every future that a board holds: one for each count."""

from collections import defaultdict
from dataclasses import dataclass, replace

from mashfate.game.board import Board, Category, Pick
from mashfate.game.counting import COUNTS, Rules


@dataclass
class CountFate:
    count: int
    fate: list[Pick]


@dataclass
class Chance:
    category: int
    option: int
    text: str
    counts: list[int]
    probability: float


@dataclass
class Odds:
    categories: list[Category]
    rules: Rules
    by_count: list[CountFate]
    chances: list[Chance]


def odds_of(board: Board) -> Odds:
    """Each option's chance under an evenly drawn count, those that never win included."""
    by_count = [CountFate(count, replace(board, count=count).fate) for count in COUNTS]
    wins = defaultdict(list)
    for each in by_count:
        for pick in each.fate:
            wins[pick.category, pick.option].append(each.count)
    chances = [
        Chance(c, o, text, wins[c, o], len(wins[c, o]) / len(COUNTS))
        for c, category in enumerate(board.categories)
        for o, text in enumerate(category.options)
    ]
    return Odds(board.categories, board.rules, by_count, chances)
