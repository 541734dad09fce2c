"""Where a command gets its board: typed tiles, a picture, or the screen."""

import os
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from agent.cli.output import note
from agent.errors import BadInput
from agent.planning.orders import Theme
from agent.planning.vocabulary import Vocabulary
from solver import Board, Scoring, Task, Word, knows_theme, parse_tasks
from solver.text import decode_text, read_text_file

if TYPE_CHECKING:
    from agent.perception.observation import Observation

_LIMIT_BYTES = 10_000


@dataclass(frozen=True)
class GivenBoard:
    """`seen` is None for typed tiles."""

    board: Board
    tasks: tuple[Task, ...] = ()
    scoring: Scoring = Scoring.APPS
    seen: "Observation | None" = None
    theme: Theme = field(default_factory=Theme)

    def words(self, vocabulary: Vocabulary) -> list[Word]:
        unread = self.seen.unread if self.seen else frozenset()
        found = vocabulary.words_on(self.board, self.scoring)
        return [word for word in found if unread.isdisjoint(word.path)]

    def found(self, words: list[Word]) -> frozenset[str]:
        """Those of the words that are visible in the game's found list."""
        if self.seen is None:
            return frozenset()
        from agent.perception.header.found_list import read_found_list

        return read_found_list(
            self.seen.frame, self.seen.header, self.seen.areas, {word.word for word in words}
        )


def load_board(
    image: Path | None,
    tiles: str | None,
    values: str | None,
    tasks: str | None,
    profile: str | None,
    *,
    theme: str | None = None,
    review: bool = False,
    any_live_board: bool = False,
) -> GivenBoard:
    if image and tiles is not None:
        raise BadInput("Give either --image or --tiles, not both.")
    if tiles is not None:
        board = GivenBoard(Board.parse(typed_text(tiles), values), scoring=_scoring_of(profile))
    else:
        from agent.cli.observing import corrected, observe_board
        from agent.profiles.choosing import Profiles

        seen = corrected(
            observe_board(image, Profiles.load(profile), any_live_board=any_live_board), values, review=review
        )
        board = GivenBoard(seen.board, seen.header.tasks, seen.profile.scoring, seen)
        theme = theme or (seen.header.banner.theme if seen.header.banner else None)
    if theme:
        board = replace(board, theme=Theme(theme))
        if not knows_theme(theme):
            note(f"The theme {theme!r} is unknown, so common words come first.")
    return board if tasks is None else replace(board, tasks=parse_tasks(tasks, board.board))


def typed_text(given: str) -> str:
    """The text itself, or what is in the file or standard input that it names."""
    if given == "-":
        data = sys.stdin.buffer.read(_LIMIT_BYTES + 1) if sys.stdin else b""
        if len(data) > _LIMIT_BYTES:
            raise BadInput(f"Standard input is larger than the limit of {_LIMIT_BYTES:,} bytes for a board.")
        return decode_text(data)
    # Path.is_file raises on text that no file could be named.
    if os.path.isfile(given) or given.lower().endswith((".txt", ".csv")):  # noqa: PTH113
        return read_text_file(given, limit_bytes=_LIMIT_BYTES, what="board file")
    return given


def _scoring_of(profile: str | None) -> Scoring:
    if profile is None:
        return Scoring.APPS
    from agent.profiles.choosing import Profiles

    return Profiles.load(profile).own[0].scoring
