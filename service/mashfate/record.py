"""A resolved board as rows and share codes keep it.

Records of every released format must open in every later release. To change what is written, add
a format, and keep reading the old ones.
"""

import json

from mashfate.game.board import Board
from mashfate.game.faults import Code, refusal
from mashfate.schemas import board as schemas
from mashfate.schemas.reading import read

FORMAT = 1


class NewerFormat(Exception):
    pass


def to_record(board: Board) -> str:
    """Format 1: a body for POST /fate that leaves nothing to infer or draw."""
    categories = [
        {"name": each.name, "kind": each.kind, "options": each.options}
        | ({"phrase": each.phrase} if each.phrase else {})
        for each in board.categories
    ]
    record = {"count": board.count, "rules": board.rules._asdict(), "categories": categories}
    if board.template:
        record["template"] = board.template
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def from_record(format_: int, record: str | bytes) -> Board:
    """The board again, checked like any other."""
    if format_ != FORMAT:
        raise NewerFormat
    board = read(schemas.Board, record)
    if board.count is None:
        raise refusal(Code.MISSING, "A record must hold its count.", "count")
    return board.resolve()
