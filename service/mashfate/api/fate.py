"""Playing: one board, its odds, or a whole match. None of it is stored."""

from fastapi import Response

from mashfate import play as engine
from mashfate.api.problems import BAD_BODY, documented
from mashfate.api.routing import api_router, json_response
from mashfate.game.odds import odds_of
from mashfate.schemas.board import Board
from mashfate.schemas.match import Match, MatchResult
from mashfate.schemas.odds import Odds
from mashfate.schemas.result import Result

router = api_router("Play")


@router.post("/fate", response_model=Result, responses=documented(*BAD_BODY))
async def play(board: Board) -> Response:
    """Count a board out, and get the fate, its sentence, and a trace to animate.

    The homes come first in the answer, so your first list is usually category 1.
    """
    return json_response(engine.play(board.resolve()))


@router.post("/odds", response_model=Odds, responses=documented(*BAD_BODY))
def work_out_odds(board: Board) -> Response:
    """Get the fate under every count, and each option's chance. The board's count is ignored."""
    return json_response(Odds.model_validate(odds_of(board.resolve())).to_json())


@router.post("/matches", response_model=MatchResult, responses=documented(*BAD_BODY))
def play_match(match: Match) -> Response:
    """Play rounds in which one count serves every player, and tally the wins.

    Equal boards get equal fates. A fate that holds a loss cannot win; among the rest the highest
    score does. With neither `points` nor `losses`, a round has no winners until you send a
    `verdict`.
    """
    return json_response(MatchResult.model_validate(match.play()).to_json())
