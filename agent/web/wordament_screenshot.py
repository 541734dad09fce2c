"""Reads an uploaded screenshot."""

from typing import BinaryIO

from agent.errors import NoGame
from agent.reports.views import board_json
from agent.web.wordament_replies import BoardReading

MOST_MEGAPIXELS = 9  # a 4K screen has 8.3


def read_screenshot(file: BinaryIO) -> BoardReading:
    # Imported here, so that a worker that never sees a screenshot never loads OpenCV.
    from agent.geometry import Frame
    from agent.perception.observer import observe
    from agent.profiles.choosing import Profiles
    from agent.storage.pictures import decode_picture

    frame = Frame(decode_picture(file, "The picture", MOST_MEGAPIXELS))
    seen = observe(frame, Profiles.bundled(), ask_tesseract=False)
    if seen is None:
        raise NoGame("No Wordament board was found in the picture.")
    return BoardReading.model_validate(board_json(seen.board, seen.header.tasks, seen))
