"""The one way from a board to its result.

A trace is most of a result, and depends only on the board's shape. So its JSON is written once for
each shape, with a slot for each text. No player's text is ever cached.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from json.encoder import encode_basestring as quoted
from operator import itemgetter
from typing import NamedTuple

from mashfate.game.board import Board
from mashfate.game.counting import Position, Rules, count_out
from mashfate.game.sentence import tell


class _Plan(NamedTuple):
    winners: tuple[int, ...]
    trace: tuple[str, ...]  # JSON, and a slot at each odd index.
    slot_texts: Callable[[Sequence[str]], Sequence[str]]  # From all options, in board order.


def play(board: Board, **members: str | None) -> bytes:
    """The JSON of a `schemas.result.Result`, followed by any further members that have values."""
    plan = _plan(board.lengths, board.count, board.rules)

    fate, categories, texts = [], [], []
    for index, category in enumerate(board.categories):
        winner = plan.winners[index]
        options = list(map(quoted, category.options))
        heading = f'"name":{quoted(category.name)},"kind":"{category.kind!s}"'
        phrase = f',"phrase":{quoted(category.phrase)}' if category.phrase else ""
        fate.append(f'{{"category":{index},"option":{winner},"text":{options[winner]},{heading}}}')
        categories.append(f'{{{heading},"options":[{",".join(options)}]{phrase}}}')
        texts += options

    trace = list(plan.trace)
    trace[1::2] = plan.slot_texts(texts)
    template = f',"template":{quoted(board.template)}' if board.template else ""
    more = "".join([f',"{name}":{quoted(value)}' for name, value in members.items() if value])
    return (
        f'{{"count":{board.count},'
        f'"rules":{{"order":"{board.rules.order!s}","circled":"{board.rules.circled!s}"}},'
        f'"sentence":{quoted(tell(board, plan.winners))},'
        f'"fate":[{",".join(fate)}],"categories":[{",".join(categories)}]{template},'
        f'"trace":[{"".join(trace)}]{more}}}'
    ).encode()


@lru_cache(maxsize=256)  # Of 3,968 shapes. The largest plan is about 60 KB.
def _plan(lengths: tuple[int, ...], count: int, rules: Rules) -> _Plan:
    winners, trace = count_out(lengths, count, rules)
    starts = [0, *accumulate(lengths)]
    slots = []

    def place(position: Position) -> str:
        return f'"category":{position.category},"option":{position.option}'

    def mark(name: str, position: Position) -> str:
        slots.append(starts[position.category] + position.option)
        return f',"{name}":{{{place(position)},"text":|*|}}'

    steps = []
    for number, step in enumerate(trace, start=1):
        counted = ",".join(f"{{{place(position)}}}" for position in step.counted)
        marks = mark("crossed_out", step.crossed_out)
        if step.circled:
            marks += mark("circled", step.circled)
        steps.append(f'{{"step":{number},"counted":[{counted}]{marks}}}')
    return _Plan(winners, tuple(",".join(steps).split("|")), itemgetter(*slots))
