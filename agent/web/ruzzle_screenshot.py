"""Reads an uploaded picture of a Ruzzle board."""

from typing import BinaryIO

from pydantic import BaseModel, Field

from agent.web.uploads import MOST_MEGAPIXELS
from solver import RuzzleBonus, RuzzleLanguage


class RuzzleBoardReading(BaseModel):
    tiles: list[str | None] = Field(description="The 16 letters, with null for one that was not read.")
    values: list[int | None] = Field(description="The number at each tile's top right, or null.")
    bonuses: list[RuzzleBonus] = Field(description="Each tile's bonus, with - for none.")
    doubtful: list[int] = Field(description="The tiles whose letter, value or bonus should be checked.")
    language: RuzzleLanguage = Field(description="The one whose values are most like those that were read.")
    languages: list[RuzzleLanguage] = Field(description="That one, and any others that fit as well.")


def read_screenshot(file: BinaryIO) -> RuzzleBoardReading:
    # Imported here, so that a worker that never sees a screenshot never loads OpenCV.
    from agent.perception.stills import observe_ruzzle_picture
    from agent.storage.pictures import decode_picture

    seen = observe_ruzzle_picture(decode_picture(file, "The picture", MOST_MEGAPIXELS), "the picture")
    return RuzzleBoardReading(
        tiles=list(seen.letters),
        values=list(seen.values),
        bonuses=list(seen.bonuses),
        doubtful=seen.doubtful,
        language=seen.sure_board.closest_language,
        languages=list(seen.sure_board.closest_languages),
    )
