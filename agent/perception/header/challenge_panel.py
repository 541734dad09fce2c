"""Reads the Daily Challenge's panel: `a / b`, and the moves left beside or over the word for Moves."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import cv2

from agent.geometry import Box, Frame
from agent.languages.wording import Wording, every_wording
from agent.perception.board.grid import Grid
from agent.perception.header.counters import find_counters
from agent.perception.imaging import brightest_channel
from agent.perception.text.lines import Line, joined_rows, read_lines
from agent.perception.text.phrases import DIGIT, as_number, likeness

# In tile spacings. Zoom shrinks the tiles alone, and the panel may lie to either side.
_AREA, _SIZES = (-5.5, -4, 9.5, -0.02), (0.2, 0.13, 0.3, 0.09)
_LIKE_MOVES = 0.78
_FRACTION = re.compile(rf"(?<![^ ])({DIGIT}{{1,3}}) ?/ ?({DIGIT}{{1,3}})(?![^ ])")
_FIGURES = re.compile(r"[0-9Oo/ ]+")
_WORD = re.compile(r"[A-Za-z0]{4,}")
_NUMBER = re.compile(rf"(?<![^ :])(\d{DIGIT}?|{DIGIT}\d|[OoIlSB](?![^ ]))(?![\d/:]| /)")
_CLOCK = re.compile(r"(?<!\d)\d\d? ?: ?\d\d(?!\d)")
# In heights of the fraction.
_PANEL_REACH, _NUMBER_REACH = (18, 3), 2.5
_SHORTEST_NUMBER, _WIDEST_NUMBER = 0.5, 3
_LEGIBLE = 0.5
_NARROWEST = 0.2  # a lone 1


@dataclass(frozen=True)
class Panel:
    collected: int
    goal: int
    moves: int
    language: str
    box: Box = field(compare=False)
    label: Box = field(compare=False)  # of the word for Moves
    confidence: float = field(default=1.0, compare=False)


@dataclass(frozen=True)
class _Part:
    """Some of a line's characters, and about where they lie."""

    line: Line
    match: re.Match[str]

    @property
    def box(self) -> Box:
        box, (start, end) = self.line.box, (each / len(self.line.text) for each in self.match.span())
        return Box.from_edges(box.left + start * box.width, box.top, box.left + end * box.width, box.bottom)

    @cached_property
    def chance(self) -> float:
        return self.line.figures_chance(*self.match.span())


def read_panel(frame: Frame, grid: Grid, least_confidence: float) -> Panel | None:
    """None if a clock or a score is showing too: that is multiplayer."""
    lines: list[Line] = []
    best = None
    for tried, more in enumerate(_looks(frame.crop(grid.area(_AREA)), grid.pitch), 1):
        lines += more
        best = _panel_in(lines)
        if tried > 1 and (best.confidence >= least_confidence if best else not _may_hold_panel(lines)):
            break
    if best is None:
        return None
    # A phone's own clock lies above the game.
    has_clock = any(
        _CLOCK.search(line.text) for line in lines if line.box.bottom > best.box.top - best.label.height
    )
    has_score = any(find_counters(lines, wording) for wording in every_wording())
    return None if has_clock or has_score else best


def _looks(part: Frame, pitch: float) -> Iterator[list[Line]]:
    """Near the end the panel turns red, which is dark in grey. The icon may run into the count."""
    if part.box.is_empty:
        return
    read = partial(read_lines, region=part.box, narrowest=_NARROWEST)
    yield from (read(part, cap_height=size * pitch) for size in _SIZES)
    brightest = replace(part, pixels=cv2.cvtColor(brightest_channel(part.pixels), cv2.COLOR_GRAY2BGR))
    yield from (read(brightest, cap_height=size * pitch) for size in _SIZES)
    yield from (_with_figures_joined(read(part, cap_height=size * pitch, by_word=True)) for size in _SIZES)


def _with_figures_joined(words: list[Line]) -> list[Line]:
    return words + joined_rows([word for word in words if _FIGURES.fullmatch(word.text)], keeps_signs=True)


def _may_hold_panel(lines: Sequence[Line]) -> bool:
    return bool(_parts(lines, _FRACTION) or _moves_label(lines))


def _parts(lines: Sequence[Line], pattern: re.Pattern[str]) -> list[_Part]:
    return [_Part(line, match) for line in lines for match in pattern.finditer(line.text)]


def _panel_in(lines: Sequence[Line]) -> Panel | None:
    panels = []
    fractions = _parts(lines, _FRACTION)
    for fraction in (each for each in fractions if each is _surest_reading(each, fractions)):
        unit = fraction.box.height
        reach = fraction.box.grown(*(unit * each for each in _PANEL_REACH))
        near = [line for line in lines if not line.box.within(reach).is_empty]
        collected, goal = (as_number(fraction.match[group]) for group in (1, 2))
        if goal and (named := _moves_label(near)) and (number := _number_at(named[0], near, fraction)):
            label, wording = named
            box, moves = fraction.box.joined(label.box, number.box), as_number(number.match[1])
            panels.append(
                Panel(collected, goal, moves, wording.code, box, label.box, fraction.chance * number.chance)
            )
    return max(panels, key=lambda panel: panel.confidence, default=None)


def _moves_label(lines: Sequence[Line]) -> tuple[_Part, Wording] | None:
    pairs = [(word, wording) for word in _parts(lines, _WORD) for wording in every_wording()]

    def fit(pair: tuple[_Part, Wording]) -> float:
        return likeness(pair[0].match[0], pair[1].header.moves)

    best = max(pairs, key=fit, default=None)
    return best if best and fit(best) >= _LIKE_MOVES else None


def _number_at(label: _Part, lines: Sequence[Line], fraction: _Part) -> _Part | None:
    """The surest reading of the number that is nearest to the label."""
    unit = fraction.box.height
    numbers = [
        part
        for part in _parts(lines, _NUMBER)
        if part.box.height >= _SHORTEST_NUMBER * unit and part.box.width < _WIDEST_NUMBER * unit
        if _gap(part.box, label.box) < _NUMBER_REACH * unit
        if not (fraction.box.holds(part.box.centre) or label.box.holds(part.box.centre))
    ]
    nearest = min(numbers, key=lambda part: (part.chance < _LEGIBLE, _gap(part.box, label.box)), default=None)
    return nearest and _surest_reading(nearest, numbers)


def _surest_reading(part: _Part, others: Sequence[_Part]) -> _Part:
    """At a size that does not suit it, a number may be cut in two, so a longer reading counts for more."""
    same = (other for other in others if other.box.holds(part.box.centre))
    return max((part, *same), key=lambda other: other.chance * len(other.match[0].replace(" ", "")))


def _gap(first: Box, second: Box) -> float:
    across = max(first.left - second.right, second.left - first.right, 0)
    return math.hypot(across, max(first.top - second.bottom, second.top - first.bottom, 0))
