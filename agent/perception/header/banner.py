"""Picks the banner out of lines of text: the kind of board, and how many common words are hidden."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agent.geometry import Box
from agent.perception.text.lines import Line, joined_rows
from agent.perception.text.phrases import DIGIT, as_capitals, as_number, resembles

_KINDS = ("digram", "either/or", "prefix", "suffix", "corners", "theme", "long word")
_HIDDEN = re.compile(rf"(?:^|[ \-\"])({DIGIT}{{1,3}}) ?h[il1]d")
_LONG = re.compile(rf"({DIGIT}{{1,2}}) ?\+ ?[lI1]et")
_QUOTED = re.compile(r"[\"'] ?-?([A-Za-z0/ ]{1,7}?)-? ?[\"']")
_THEME = re.compile(r"\w+ ?[:\-]? (.+?)[ \-]*(?:\b\d+(?: ?h.*)?)?$")
_MOST_LINES = 3


@dataclass(frozen=True)
class Banner:
    text: str
    box: Box
    kind: str | None
    letters: str | None  # the quoted tile
    hidden: int | None
    theme: str | None
    long_length: int | None = None


def find_banner(lines: Sequence[Line]) -> Banner | None:
    rows = joined_rows(lines)
    first = next((row for row in rows if _kind(row.text) or _HIDDEN.search(row.text)), None)
    if first is None:
        return None
    block = [first]
    for row in rows:
        last = block[-1].box
        below = Box(first.box.left, last.bottom - last.height // 4, first.box.width, 2 * first.box.height)
        is_finished = re.search(r"(?i)comm\w+ ?w|ters ?long", " ".join(each.text for each in block))
        if below.holds(row.box.centre) and len(block) < _MOST_LINES and not is_finished:
            block.append(row)
    text = _tidied(" ".join(line.text for line in block))
    kind, hidden, quoted = _kind(text), _HIDDEN.search(text), _QUOTED.search(text)
    theme = _THEME.match(text[: hidden.start(1)] if hidden else text) if kind == "theme" else None
    return Banner(
        text,
        first.box.joined(*(line.box for line in block)),
        kind,
        quoted[1] if quoted else None,
        as_number(hidden[1]) if hidden else None,
        theme[1].strip(" \"'") if theme else None,
        as_number(long[1]) if (long := _LONG.search(text)) else None,
    )


def _tidied(text: str) -> str:
    """Settle by the wording what shape cannot: small or capital, letter or digit."""
    text = re.sub(r"(?i)(common) ?w+(ords?)", r"\1 w\2", text)
    text = re.sub(r"\b0(?=[a-gi-z]{2})", "O", re.sub("[\"']{2,}", '"', text))
    return _QUOTED.sub(lambda quoted: f'"{as_capitals(quoted[1])}"', text)


def _kind(text: str) -> str | None:
    if re.match(r"\w+ [Ww]ords$", text):  # a task's label, such as "Corner words"
        return None
    return next((kind for kind in _KINDS if resembles(text[: len(kind)], kind)), None)
