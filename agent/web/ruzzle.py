"""Ruzzle's routes. The browser does the scoring, so that a change of bonus shows at once."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from agent.reports.views import TierName, tier_name
from agent.web import uploads
from agent.web.headers import CACHEABLE
from agent.web.lane import Lane
from agent.web.ruzzle_screenshot import RuzzleBoardReading, read_screenshot
from solver import RuzzleBoard, RuzzleLanguage, RuzzleRules, spell_ruzzle_words

router = APIRouter(prefix="/ruzzle", tags=["Ruzzle"])

_SEARCHES = Lane("boards", capacity=1000)


class RuzzleWords(BaseModel):
    words: list[str] = Field(description="Every word that can be swiped, in alphabetical order.")
    tiers: list[TierName] = Field(description="How likely the game is to accept each of the words.")
    values: list[int] = Field(
        description="What each tile is worth before bonuses: as given, or the language's."
    )
    guessed: list[int] = Field(description="The tiles whose value was not given, and is only a guess.")
    language: RuzzleLanguage
    length_bonuses: list[int] = Field(description="The bonus for a word of 0, 1, 2 ... 16 letters.")


@router.get("/words", summary="The words on a Ruzzle board")
async def words(
    request: Request,
    response: Response,
    tiles: Annotated[str, Query(description="The 16 letters, row by row.", examples=["TRSNOHEICINVEADE"])],
    language: RuzzleLanguage = RuzzleLanguage.ENGLISH,
    values: Annotated[
        str | None,
        Query(description="The 16 values, parted by commas or spaces, with ? for the language's own."),
    ] = None,
) -> RuzzleWords:
    board = RuzzleBoard.parse(tiles, None, values, language)
    response.headers.update(CACHEABLE)
    return await _SEARCHES.run(lambda: _words_on(board, language), request)


@router.post(
    "/read", summary="The Ruzzle board in a picture", openapi_extra={"requestBody": uploads.PICTURE_BODY}
)
async def read(request: Request) -> RuzzleBoardReading:
    async with uploads.uploaded_file(request) as picture:
        return await uploads.PICTURES.run(lambda: read_screenshot(picture), request)


def _words_on(board: RuzzleBoard, language: RuzzleLanguage) -> RuzzleWords:
    rules = RuzzleRules.of(language)
    tiers = spell_ruzzle_words(board, language, tiers=True)
    return RuzzleWords(
        words=list(tiers),
        tiers=[tier_name(tier) for tier in tiers.values()],
        values=list(board.values_under(rules)),
        guessed=list(board.guessed_under(rules)),
        language=language,
        length_bonuses=list(rules.length_bonuses),
    )
