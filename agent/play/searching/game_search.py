"""Searches the whole screen for the game, and says how long the view has been still."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from agent.devices.protocols import Region, Screen
from agent.geometry import Box, Frame
from agent.perception.board.tile_watch import is_at_rest, is_shaded
from agent.perception.observation import Mode, Observation
from agent.perception.observer import observe, rank
from agent.play.swiping.board_watch import UNTURNED, places_of
from agent.profiles.choosing import Profiles

# Seconds.
_STILL = 0.2  # tiles that are still flying in move farther than this allows
_STILL_CHALLENGE = 1.3  # longer than a tint, which looks like a gem, and than a gem takes to be counted
_STILL_BUT_ODD = 3.0  # longer than the tiles take to appear, and than any tint lasts
_STILL_WITHOUT_A_WAVE = 6.5  # longer than the game freezes, be it in a shimmer or between two waves
_STILL_BUT_DOUBTFUL = 10.0  # whatever lay on the tile is not going to move
_STILL_MULTIPLAYER = 12.0  # nothing is pressed meanwhile, so a frozen dialog may as well be outwaited
_MOST_BOARDS = 5  # on one monitor
_MOST_TRIES = 2  # of a board that does not answer, while there are others


@dataclass(frozen=True)
class SearchResult:
    seen: Observation | None = None
    still_for: float = 0.0

    @property
    def mode(self) -> Mode | None:
        return self.seen.mode if self.seen else None

    @property
    def game(self) -> Observation | None:
        """A single-player board that has stopped moving."""
        return self.seen if self.mode is Mode.SINGLE_PLAYER and self.still_for >= _STILL else None

    @property
    def is_surely_multiplayer(self) -> bool:
        """A window over the Hint and the tasks also looks like multiplayer, but seldom for long."""
        return self.mode is Mode.MULTIPLAYER and self.still_for >= _STILL_MULTIPLAYER

    @property
    def challenge(self) -> Observation | None:
        """A Daily Challenge of any kind, whose reading will get no better by waiting."""
        seen = self.seen
        if not (seen and seen.challenge) or self.is_shaded:
            return None
        if seen.challenge.is_gem_collector:
            is_doubtful = seen.doubtful or seen.doubtful_counters or seen.challenge.gems.unclear
            needed = _STILL_BUT_ODD if is_doubtful else _STILL_CHALLENGE
        else:
            needed = _STILL_CHALLENGE if seen.challenge.is_other_kind else _STILL_WITHOUT_A_WAVE
        return seen if self.still_for >= needed else None

    def lasting_board(self, *, of_any_mode: bool) -> Observation | None:
        """A board that is good enough to show, doubts and all, though it may not be to play."""
        if self.mode is Mode.DAILY:
            return self.challenge
        if self.seen is None or not (of_any_mode or self.mode is Mode.SINGLE_PLAYER):
            return None
        is_clear = self.mode is not Mode.BOARD_ONLY and not self.seen.doubtful
        return self.seen if is_clear or self.still_for >= _STILL_BUT_ODD else None

    @cached_property
    def is_shaded(self) -> bool:
        seen = self.seen
        return seen is not None and is_shaded(seen.frame, seen.grid, seen.profile.reading.darkest_tile)

    @cached_property
    def plain_game(self) -> Observation | None:
        """A single-player board with no tile tinted, shaded or covered."""
        seen = self.seen if self.mode is Mode.SINGLE_PLAYER and not self.is_shaded else None
        return seen if seen and is_at_rest(seen.frame, seen.grid) else None

    @property
    def settled_game(self) -> Observation | None:
        """A game whose reading will get no better by waiting."""
        if self.game is None or self.is_shaded:
            return None
        if self.game.doubtful:
            return self.game if self.plain_game and self.still_for >= _STILL_BUT_DOUBTFUL else None
        return self.game if self.plain_game or self.still_for >= _STILL_BUT_ODD else None


class GameSearch:
    """Looks at every monitor, and does not read again one that has not changed."""

    def __init__(self, screen: Screen, profiles: Profiles) -> None:
        self._screen, self._profiles = screen, profiles
        self._latest: dict[Region, tuple[Frame, bool, Observation | None]] = {}
        self._still: tuple[Observation | None, float] | None = None
        self._chosen: Box | None = None
        self._frames_when_chosen: list[Frame] = []
        self._tries: Counter[Box] = Counter()

    def look(self, now: float) -> SearchResult:
        """The single-player game on any monitor, else any other board."""
        earlier, since = self._still or (None, now)
        # Tesseract is slow, and most doubts pass with the next frame.
        is_lasting = earlier is not None and now - since > _STILL_BUT_ODD / 2
        best = None
        for monitor in self._screen.monitors():
            frame = self._grab(monitor)
            seen = self._read_if_changed(
                monitor, frame, is_lasting and earlier is not None and bool(earlier.doubtful)
            )
            if seen and (best is None or rank(seen) > rank(best)):
                best = seen
            if best and best.is_playable:
                break
        if self._still is None or not _is_alike(earlier, best):
            self._still = best, now
        return SearchResult(best, now - self._still[1])

    def forget_stillness(self) -> None:
        self._still = None

    def choose(self, game: Observation) -> None:
        """From now on, a board that stays just as it is beside this one is taken for a picture."""
        self._chosen = game.grid.cells
        self._frames_when_chosen = [self._grab(monitor) for monitor in self._screen.monitors()]
        self._latest.clear()

    def other_game(self) -> Observation | None:
        """For when the chosen board does not answer."""
        assert self._chosen, "a board has been chosen"
        self._tries[self._chosen] += 1
        passed_over = [self._chosen, *(box for box, tries in self._tries.items() if tries >= _MOST_TRIES)]
        for frame in map(self._grab, self._screen.monitors()):
            seen = observe(_without(frame, passed_over), self._profiles)
            if seen and seen.mode is Mode.SINGLE_PLAYER and not seen.doubtful:
                return seen
        return None

    def _grab(self, monitor: Region) -> Frame:
        return Frame(self._screen.grab(monitor), *monitor[:2])

    def _read_if_changed(self, monitor: Region, frame: Frame, ask_tesseract: bool) -> Observation | None:
        earlier, asked, seen = self._latest.get(monitor, (None, False, None))
        if earlier is None or asked < ask_tesseract or not np.array_equal(earlier.pixels, frame.pixels):
            seen = self._read(frame, ask_tesseract)
            self._latest[monitor] = frame, ask_tesseract, seen
        return seen

    def _read(self, frame: Frame, ask_tesseract: bool) -> Observation | None:
        for _ in range(_MOST_BOARDS):
            seen = observe(frame, self._profiles, ask_tesseract=ask_tesseract)
            if seen is None or not self._is_picture(frame, seen.grid.cells):
                return seen
            frame = _without(frame, [seen.grid.cells])
        return None

    def _is_picture(self, frame: Frame, grid: Box) -> bool:
        is_beside = self._chosen is not None and not self._chosen.holds(grid.centre)
        return is_beside and any(
            np.array_equal(frame.padded(grid), before.padded(grid)) for before in self._frames_when_chosen
        )


def _without(frame: Frame, boxes: list[Box]) -> Frame:
    copy = Frame(frame.pixels.copy(), frame.left, frame.top)
    for box in boxes:
        copy.crop(box).pixels[:] = 0
    return copy


def _is_alike(first: Observation | None, second: Observation | None) -> bool:
    if first is None or second is None:
        return first is second
    if not (first.is_playable and second.is_playable):
        return first.mode is second.mode
    shift = max(abs(a - b) for a, b in zip(first.grid.box, second.grid.box, strict=True))
    is_in_place = shift <= 2 + first.grid.pitch / 25
    reads_alike = first.doubtful == second.doubtful and places_of(first, second) == UNTURNED
    return (
        is_in_place
        and reads_alike
        and (first.header.tasks, first.challenge) == (second.header.tasks, second.challenge)
    )
