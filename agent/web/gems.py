"""Gem Collector's route. Its pictures go to Wordament's."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from agent.languages.files import ENGLISH, language_code
from agent.web.gems_move import GemMove, next_move, typed_position
from agent.web.headers import CACHEABLE
from agent.web.lane import Lane
from agent.web.queries import Tiles, language_query, words_query

router = APIRouter(prefix="/gems", tags=["Gem Collector"])

_MOVES = Lane("moves", capacity=64)


@router.get("/move", summary="The next word in Gem Collector, and the chance of winning")
async def move(
    request: Request,
    response: Response,
    tiles: Tiles,
    need: Annotated[int, Query(description="The gems that are still needed.")],
    moves: Annotated[int, Query(description="The moves that are left.")],
    gems: Annotated[
        str,
        Query(description="The gems' tiles; x2 marks a Double Gem.", examples=["0 5 7 9x2"], max_length=200),
    ] = "",
    wave: Annotated[int | None, Query(description="The gems in a wave. Without it, the likeliest.")] = None,
    spent: Annotated[str, words_query("Words that were taken or refused")] = "",
    doubtful: Annotated[
        tuple[int, ...], Query(description="A tile that no word may cross. Repeat it for more.")
    ] = (),
    language: Annotated[str, language_query("English")] = "",
) -> GemMove:
    position, code = typed_position(gems, need, moves, wave), language_code(language or ENGLISH)
    response.headers.update(CACHEABLE)
    return await _MOVES.run(lambda: next_move(tiles, code, position, spent, doubtful), request)
