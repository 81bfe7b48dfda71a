"""Setting up a game: home sets, themes, the Writer and the spiral."""

from typing import Annotated

from fastapi import Body, Path, Response

from mashfate.api.problems import BAD_BODY, Problem, documented
from mashfate.api.routing import api_router, json_response
from mashfate.game.counting import COUNTS
from mashfate.game.homes import HOMES
from mashfate.game.spiral import measure
from mashfate.game.themes import themes
from mashfate.schemas.setup import Draft, HomeSetList, Theme, ThemeList, WrittenBoard
from mashfate.schemas.spiral import Drawing, Reading

router = api_router("Set up")


@router.get("/home-sets")
async def list_home_sets() -> HomeSetList:
    """List the sets of homes that `home_set` can name."""
    home_sets = [{"id": name, "options": homes} for name, homes in HOMES.items()]
    return HomeSetList.model_validate({"home_sets": home_sets})


@router.get("/themes")
async def list_themes() -> ThemeList:
    """List the themes that the Writer can deal."""
    return ThemeList.model_validate({"themes": list(themes().values())})


@router.get("/themes/{id}", response_model=Theme, responses=documented(Problem.NOT_FOUND))
async def get_theme(
    theme_id: Annotated[str, Path(alias="id", description="In any case.", examples=["classic"])],
) -> Response:
    """Get all that a theme holds, for suggestions or a Writer of your own."""
    if theme := themes().get(theme_id.lower()):
        return json_response(Theme.model_validate(theme).to_json())
    return Problem.NOT_FOUND.response(f"There is no such theme. Try {', '.join(themes())}.")


@router.post("/boards", response_model=WrittenBoard, responses=documented(*BAD_BODY))
async def write_board(draft: Annotated[Draft, Body(default_factory=Draft)]) -> Response:
    """Have the Writer deal a board, or finish yours.

    Your options keep their places. The rest come from the theme's category of that name or kind,
    and the last one added is awful. A list that the theme does not know needs three options of
    yours, and gets a wildcard as its fourth. The body may be empty.
    """
    return json_response(WrittenBoard.model_validate({"categories": draft.write()}).to_json())


@router.post("/spiral", response_model_exclude_none=True, responses=documented(*BAD_BODY))
def read_spiral(drawing: Drawing) -> Reading:
    """Turn a drawing into a count.

    `rings` counts whole turns, where three quarters of a turn is a ring; `crossings` counts
    half-turns likewise; `tally` counts strokes. Outside 3 to 10 the player draws again.
    """
    strokes = [[(point.x, point.y) for point in stroke] for stroke in drawing.strokes]
    measured = measure(strokes, drawing.method)
    playable = measured in COUNTS
    return Reading(measured=measured, redraw=not playable, count=measured if playable else None)
