"""Reads a recording's frames again with today's code, and says where the readings differ."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from pydantic import ValidationError

from agent.geometry import Box, Frame
from agent.perception.header.watch import HeaderWatch
from agent.perception.observation import Mode
from agent.perception.observer import observe
from agent.perception.text.region_reader import TextReader
from agent.profiles.choosing import Profiles, bundled_profiles
from agent.profiles.model import Profile
from agent.reports.recording.entries import Entry, Reading, Setting
from agent.reports.recording.reading import Recording
from agent.reports.recording.recorder import UNKNOWN
from agent.screens.area import GameArea
from agent.screens.catalogue import bundled_catalogue
from agent.screens.recognising import Page, recognise


@dataclass(frozen=True)
class Difference:
    entry: int
    at: float
    what: str
    recorded: Any
    now: Any


@dataclass(frozen=True)
class Replay:
    readings: dict[int, Reading]  # today's, by the number of the entry
    boards: list[Reading]
    differences: list[Difference]


def replay(recording: Recording) -> Replay:
    reader, result = _Reader(recording), Replay({}, [], [])
    board = Reading()
    for number, entry in enumerate(recording.entries):
        if entry.kind == "begun":
            result.boards.append(board)
        if not (entry.is_exact and entry.pictures and entry.reading):
            board = Reading() if entry.kind == "board" else board
            continue
        if (reading := reader.read(entry, entry.reading)) is not None:
            board = reading if entry.kind == "board" else board
            result.readings[number] = reading
            result.differences.extend(
                Difference(number, entry.at, *each) for each in _differences(entry.reading, reading)
            )
    return result


class _Reader:
    def __init__(self, recording: Recording) -> None:
        self._recording, self._profiles = recording, Profiles.bundled()
        self._header: HeaderWatch | None = None
        self._backdrop = Frame(np.zeros((1, 1, 3), np.uint8))

    def read(self, entry: Entry, recorded: Reading) -> Reading | None:
        """None for counters whose board is not found, which is a difference already."""
        frame = self._recording.frame(entry)
        if entry.kind == "glance":
            return Reading.of_counters(self._header.counters(frame)) if self._header else None
        if entry.profile:
            self._profiles = _profiles_with(entry.profile)
        seen = observe(frame, self._profiles, ask_tesseract=False) if recorded.tiles else None
        if entry.kind == "board":
            self._backdrop, self._header = frame, None
            if seen and seen.areas and seen.mode is Mode.SINGLE_PLAYER:
                self._header = HeaderWatch(frame, seen.header, seen.areas)
        reading = Reading.of_board(seen)
        if recorded.screen is None or entry.setting is None:
            return reading
        return reading.model_copy(update=self._screen(frame, entry.setting, recorded))

    def _screen(self, frame: Frame, setting: Setting, recorded: Reading) -> dict[str, Any]:
        catalogue, known_then = bundled_catalogue(), self._recording.manifest.screens
        if recorded.screen not in (UNKNOWN, *known_then):  # a taught one, whose picture is the user's
            return {"screen": recorded.screen, "target": recorded.target}
        expected = [
            screen
            for screen in catalogue.screens.values()
            if screen.name in setting.expected or screen.name not in known_then
        ]
        region, core = Box(*setting.region), Box(*setting.core)
        whole = Frame(frame.padded(region), region.left, region.top)
        area, reader = GameArea(core, Box(*setting.grid), self._backdrop, core), TextReader(region)
        texts = reader.usual(whole)
        showing = recognise(Page(whole, texts, area, setting.board), expected, catalogue)
        if not showing or (showing.screen.press and not showing.spot):
            showing = recognise(
                Page(whole, texts + reader.unusual(whole), area, setting.board), expected, catalogue
            )
        target = tuple(showing.spot.box) if showing and showing.spot else None
        return {"screen": showing.screen.name if showing else UNKNOWN, "target": target}


def _profiles_with(recorded: dict[str, Any]) -> Profiles:
    """A bundled profile is today's. The user's own comes first, without the path of its Hint picture."""
    shipped = bundled_profiles()
    if any(profile.name == recorded.get("name") for profile in shipped):
        return Profiles((), shipped)
    with suppress(ValidationError, TypeError):
        settings = recorded | {"hint": recorded.get("hint", {}) | {"template": None}}
        own: Profile = shipped[0].changed(**settings)
        return Profiles((own,), shipped)
    return Profiles((), shipped)


def _differences(recorded: Reading, now: Reading) -> Iterator[tuple[str, Any, Any]]:
    if recorded.screen != now.screen:
        yield "screen", recorded.screen, now.screen
    elif not _is_same_target(recorded, now):
        yield "button", recorded.target, now.target
    if recorded.tiles and not now.tiles:
        yield "board", recorded.mode, None
        return
    # The best guess at a tile that is doubtful both times is no reading.
    unsure = set(recorded.doubtful or ()) & set(now.doubtful or ())
    for what in ("tiles", "values"):
        old, new = (getattr(each, what) or () for each in (recorded, now))
        if any(a != b and tile not in unsure for tile, (a, b) in enumerate(zip(old, new, strict=False))):
            yield what, old, new
    for what in ("mode", "doubtful", "tasks", "score", "words", "challenge", "gems"):
        if getattr(recorded, what) != getattr(now, what):
            yield what, getattr(recorded, what), getattr(now, what)


def _is_same_target(recorded: Reading, now: Reading) -> bool:
    if recorded.target is None or now.target is None:
        return recorded.target == now.target
    return Box(*recorded.target).holds(Box(*now.target).centre)
