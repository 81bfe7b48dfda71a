"""The floor: a stock FastAPI route that parses a board and answers constant bytes."""

from fastapi import FastAPI, Response
from pydantic import BaseModel

ANSWER = b" " * 7300  # About as long as the result of the board that load.lua sends.


class Category(BaseModel):
    name: str
    options: list[str]


class Board(BaseModel):
    categories: list[Category]
    count: int


app = FastAPI()


@app.post("/fate")
async def fate(board: Board) -> Response:
    return Response(ANSWER, media_type="application/json")
