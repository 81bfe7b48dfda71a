import json
from dataclasses import asdict, replace

from hypothesis import given

from mashfate.game import count_out
from mashfate.game.sentence import tell
from mashfate.play import play
from mashfate.schemas.board import Board
from mashfate.schemas.result import Result
from tests.support.boards import boards, winners


def plainly(board):
    """The result as the declared models write it, with no cached plan."""

    def mark(position):
        if position:
            text = board.categories[position.category].options[position.option]
            return position._asdict() | {"text": text}
        return None

    steps = enumerate(count_out(board.lengths, board.count, board.rules).trace, start=1)
    trace = [
        {"step": n, "counted": counted, "crossed_out": mark(crossed_out), "circled": mark(circled)}
        for n, (counted, crossed_out, circled) in steps
    ]
    told = {"sentence": tell(board, board.winners), "fate": board.fate, "trace": trace}
    return Result.model_validate(asdict(board) | told).to_json()


@given(boards)
def test_the_bytes_are_those_of_the_declared_model(body):
    board = Board.model_validate(body).resolve()
    assert play(board) == plainly(board)


@given(boards)
def test_a_result_posted_back_replays_exactly(body):
    result = play(Board.model_validate(body).resolve())
    assert play(Board.model_validate(json.loads(result)).resolve()) == result


@given(boards)
def test_words_never_change_the_outcome(body):
    board = Board.model_validate(body).resolve()
    alike = [replace(each, options=["x"] * len(each.options)) for each in board.categories]
    result, other = json.loads(play(board)), json.loads(play(replace(board, categories=alike)))
    assert winners(result) == winners(other)
    assert [s["counted"] for s in result["trace"]] == [s["counted"] for s in other["trace"]]
