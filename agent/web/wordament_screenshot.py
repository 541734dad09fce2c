"""Reads an uploaded screenshot."""

from typing import TYPE_CHECKING, BinaryIO

from agent.languages.spelling import lexicon_of
from agent.reports.views import board_json
from agent.web.uploads import MOST_MEGAPIXELS
from agent.web.wordament_replies import BoardReading, Challenge, Position
from solver import find_words

if TYPE_CHECKING:
    from agent.perception.challenge import Challenge as SeenChallenge


def read_screenshot(file: BinaryIO, language: str | None) -> BoardReading:
    # Imported here, so that a worker that never sees a screenshot never loads OpenCV.
    from agent.languages.wording import lacking_language
    from agent.perception.header.found_list import read_found_list
    from agent.perception.stills import observe_picture
    from agent.profiles.choosing import Profiles
    from agent.storage.pictures import decode_picture

    pixels = decode_picture(file, "The picture", MOST_MEGAPIXELS)
    seen = observe_picture(
        pixels, Profiles.bundled().in_language(language), "the picture", ask_tesseract=False
    )
    words = {word.word for word in find_words(seen.board, lexicon_of(seen.language))}
    found = read_found_list(seen.frame, seen.header, seen.areas, words, ask_tesseract=False)
    cause = f"The tasks cannot be read: {lacking_language()}." if seen.header.is_foreign else None
    return BoardReading.model_validate(
        board_json(seen.board, seen.header.tasks, seen)
        | {"found": sorted(found), "labels_language": seen.header.language, "unread_tasks": cause}
        | {"challenge": seen.challenge and _challenge(seen.challenge)}
    )


def _challenge(seen: "SeenChallenge") -> Challenge:
    from agent.perception.challenge import NOT_SUPPORTED

    if seen.is_other_kind:
        return Challenge(position=None, unclear=[], problem=NOT_SUPPORTED)
    doubt = f"{NOT_SUPPORTED} If this is that, its gems could not be made out: mark them on the Gems tab."
    return Challenge(
        position=Position.of(seen.position),
        unclear=sorted(seen.gems.unclear),
        problem=None if seen.is_gem_collector else doubt,
    )
