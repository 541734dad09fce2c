"""Turns what the loop sees, decides and does into the entries of a recording."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np

from agent.devices.protocols import Devices, Pointer
from agent.geometry import Box, Frame, Point
from agent.perception.imaging import rescale
from agent.perception.observation import Observation
from agent.play.events import (
    BoardBegun,
    BoardEnded,
    ChallengeBegun,
    ChallengeEnded,
    Event,
    GemMoved,
    Observed,
    Said,
    Swiped,
)
from agent.play.searching.screen_search import FullLook
from agent.play.steps import GlanceAgain, PlayGemWord, PlayWord, Step
from agent.play.swiping.board_watch import Glance
from agent.reports.recording.entries import Entry, Kind, Picture, Pictures, Reading, Setting
from agent.reports.recording.privacy import GameFilter
from agent.reports.results import board_summary, challenge_result, challenge_summary, move_text
from agent.reports.terminal import swipe_text
from agent.screens.area import GameArea
from agent.screens.navigator import Finish, Press, Wait
from solver import GemAdvice, Word

Sink = Callable[[Entry, Pictures], None]
UNKNOWN = "unknown"

# Seconds.
_BETWEEN_FRAMES = 0.3
_UNKNOWN_FOR = 1.2  # by when every size and shade of text has been read
_REPEAT = 10.0  # so that any last half minute holds a frame that can be read again
# The longer side in pixels, and the JPEG quality.
_EXACT, _ROUGH = (1800, 90), (640, 60)


@dataclass(frozen=True)
class _RecordedPointer:
    pointer: Pointer
    note: Callable[[Kind, Point | None], None]

    def position(self) -> Point:
        return self.pointer.position()

    def move(self, x: int, y: int) -> None:
        self.pointer.move(x, y)
        self.note("move", (x, y))

    def press(self) -> None:
        self.pointer.press()
        self.note("press", None)

    def release(self) -> None:
        self.pointer.release()
        self.note("release", None)


class Recorder:
    """Play goes through its `devices`. It hears events when called, and looks and steps through `trace`."""

    def __init__(self, devices: Devices, sinks: Sequence[Sink]) -> None:
        self.devices = replace(devices, pointer=_RecordedPointer(devices.pointer, self._note_pointer))
        self._sinks, self._filter = sinks, GameFilter(devices.window_at)
        self._began = devices.clock.now()
        self._area: GameArea | None = None
        self._point: Point | None = None
        self._step, self._pictures = "", 0
        self._look: FullLook | None = None  # that awaits its step
        self._reading, self._reading_since = Reading(), 0.0  # of the latest look or glance
        self._exact, self._exact_at = Reading(), -math.inf
        self._frame: Frame | None = None
        self._frame_at = -math.inf

    def __call__(self, event: Event) -> None:
        match event:
            case Observed(seen):
                self._note_board(seen)
            case BoardBegun(number):
                self._add("begun", text=f"Board {number}")
            case Said(text):
                self.say(text)
            case Swiped(swipe):
                self.say(swipe_text(swipe))
            case BoardEnded():
                self.say(board_summary(event))
            case ChallengeBegun():
                self._add("begun", text="Gem Collector")
            case GemMoved(move):
                self.say(move_text(move))
            case ChallengeEnded():
                self.say(challenge_summary(challenge_result(event)))

    def trace(self, news: Glance | FullLook | Step) -> None:
        if isinstance(news, Glance):
            self._note_glance(news)
        elif isinstance(news, FullLook):
            self._look = news
        else:
            self._note_look(is_acted_on=isinstance(news, Press | PlayGemWord))
            if not isinstance(news, GlanceAgain) and (text := _step_text(news)) != self._step:
                self._step = text
                self._add("step", text=text)

    def say(self, text: str) -> None:
        self._note_look(is_acted_on=False)
        self._add("said", text=text)

    def _note_pointer(self, kind: Kind, point: Point | None) -> None:
        self._point = point or self._point
        self._add(kind, point=self._point)

    def _note_board(self, seen: Observation) -> None:
        self._filter.note_board(seen)
        self._area = area = GameArea.of(seen)
        profile = seen.profile.model_dump(mode="json", exclude={"hint": {"template"}})
        self._exact, self._exact_at = Reading.of_board(seen), self.devices.clock.now()
        frame = self._filter.filtered(seen.frame, area)
        parts = [(frame, _EXACT)] if frame else []
        self._add("board", parts, reading=self._exact, is_exact=bool(parts), profile=profile)

    def _note_glance(self, glance: Glance) -> None:
        counters, parts = glance.header.counters, []
        reading = Reading.of_counters(counters)
        is_news, self._reading = reading != self._reading, reading
        frame = (
            self._fresh(glance.frame, self._area) if glance.at > self._frame_at + _BETWEEN_FRAMES else None
        )
        if frame:
            parts.append((frame, _ROUGH))
        if frame and counters:
            parts.append(
                (frame.crop(counters.box.grown(4 * counters.box.height, counters.box.height)), _EXACT)
            )
        if parts or is_news:
            self._add("glance", parts, glance.at, reading=reading, is_exact=len(parts) == 2)

    def _note_look(self, *, is_acted_on: bool) -> None:
        """A reading is worth repeating once it has held for two looks, or has led to a press."""
        look, self._look = self._look, None
        if look is None:
            return
        seen = look.board.seen if not look.showing else None
        if seen and seen.is_playable and look.area and look.area.is_that_of(seen):
            self._filter.note_board(seen)
        reading = _reading_of(look, seen)
        if is_news := _gist(reading) != _gist(self._reading):
            self._reading_since = look.at
        self._reading = reading
        has_held = look.at - self._reading_since > (_UNKNOWN_FOR if reading.screen == UNKNOWN else 0)
        is_due = _gist(reading) != _gist(self._exact) or look.at > self._exact_at + _REPEAT
        is_exact = is_acted_on or (has_held and is_due)
        source = seen.frame if seen else look.page and look.page.frame
        frame = None
        if source and look.area and is_exact:
            self._exact, self._exact_at = reading, look.at
            frame = self._filter.filtered(source, look.area, look.showing.screen.reach if look.showing else 0)
        elif source and look.at > self._frame_at + _BETWEEN_FRAMES:
            frame = self._fresh(source, look.area)
        if frame or is_news:
            is_exact = is_exact and frame is not None
            parts = [(frame, _EXACT if is_exact else _ROUGH)] if frame else []
            setting = _setting_of(look) if is_exact else None
            self._add("look", parts, look.at, reading=reading, is_exact=is_exact, setting=setting)

    def _fresh(self, frame: Frame, area: GameArea | None) -> Frame | None:
        """The game's part, unless it is as it was."""
        if area is None:
            return None
        part, earlier = frame.crop(area.core), self._frame
        self._frame = sample = replace(part, pixels=part.pixels[::3, ::3].copy())
        self._frame_at = self.devices.clock.now()
        if earlier and np.array_equal(earlier.pixels, sample.pixels):
            return None
        return self._filter.filtered(frame, area)

    def _add(
        self,
        kind: Kind,
        parts: Sequence[tuple[Frame, tuple[int, int]]] = (),
        at: float | None = None,
        **fields: Any,
    ) -> None:
        pictures, files = [], {}
        for frame, (longest, quality) in (part for part in parts if not part[0].box.is_empty):
            self._pictures += 1
            name = f"frames/{self._pictures:06}.jpg"
            pixels = rescale(frame.pixels, min(1.0, longest / max(frame.box[2:])))
            files[name] = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()
            pictures.append(Picture.model_construct(name=name, box=frame.box))
        moment = round((self.devices.clock.now() if at is None else at) - self._began, 3)
        entry = Entry.model_construct(at=moment, kind=kind, pictures=tuple(pictures), **fields)
        for sink in self._sinks:
            sink(entry, files)


def _reading_of(look: FullLook, seen: Observation | None) -> Reading:
    reading, showing = Reading.of_board(seen), look.showing
    if look.page is None or (seen and look.board.plain_game):
        return reading
    target = tuple(showing.spot.box) if showing and showing.spot else None
    return reading.model_copy(
        update={"screen": showing.screen.name if showing else UNKNOWN, "target": target}
    )


def _gist(reading: Reading) -> dict[str, Any]:
    """Without the places, which waver by a pixel."""
    return vars(reading) | {"grid": None, "target": reading.target is not None}


def _setting_of(look: FullLook) -> Setting | None:
    if look.page is None or look.area is None:
        return None
    region: Box = look.page.frame.box
    expected = tuple(screen.name for screen in look.expected)
    return Setting.model_construct(
        region=region, core=look.area.core, grid=look.area.grid, board=look.page.board, expected=expected
    )


def _step_text(step: Step) -> str:
    match step:
        case PlayWord((word, *_)) | PlayGemWord(GemAdvice(word=Word() as word)):
            return f"PlayWord {word.word}, by tiles {' '.join(map(str, word.path))}"
        case Press(screen):
            return f"Press on {screen.name}"
        case Wait(request=text) | Finish(reason=text) if text:
            return f"{type(step).__name__}: {text}"
    return type(step).__name__
