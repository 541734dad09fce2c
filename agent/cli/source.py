"""Where a command gets its board: typed tiles, a picture, or the screen."""

import os
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from agent.cli.output import note
from agent.errors import BadInput
from agent.planning.learned import LearnedWords
from agent.planning.orders import Theme
from agent.planning.vocabulary import Vocabulary
from solver import Board, Lexicon, Scoring, Task, Word, knows_theme, parse_tasks
from solver._text import decode_text, read_text_file

if TYPE_CHECKING:
    from agent.perception.observation import Observation, Sighting

_LIMIT_BYTES = 10_000


@dataclass(frozen=True)
class Source:
    board: Board
    tasks: tuple[Task, ...] = ()
    scoring: Scoring = Scoring.APPS
    sighting: "Sighting | None" = None
    theme: Theme = field(default_factory=Theme)

    @property
    def seen(self) -> "Observation | None":
        return self.sighting.seen if self.sighting else None

    def words(self, vocabulary: Vocabulary) -> list[Word]:
        unread = self.seen.unread if self.seen else frozenset()
        found = vocabulary.words_on(self.board, self.scoring)
        return [word for word in found if unread.isdisjoint(word.path)]

    def found(self, words: list[Word]) -> frozenset[str]:
        """Those of the words that are visible in the game's found list."""
        if self.sighting is None:
            return frozenset()
        from agent.perception.found_list import read_found_list

        return read_found_list(self.sighting, {word.word for word in words})


def load_source(
    image: Path | None,
    tiles: str | None,
    values: str | None,
    tasks: str | None,
    profile: str | None,
    *,
    theme: str | None = None,
    review: bool = False,
    any_live_board: bool = False,
) -> Source:
    if image and tiles is not None:
        raise BadInput("Give either --image or --tiles, not both.")
    if tiles is not None:
        source = Source(Board.parse(typed_text(tiles), values), scoring=_scoring_of(profile))
    else:
        from agent.cli.sighting import corrected, sight
        from agent.profiles.choosing import Profiles

        sighting = corrected(
            sight(image, Profiles.load(profile), any_live_board=any_live_board), values, review=review
        )
        seen = sighting.seen
        source = Source(seen.board, seen.header.tasks, seen.profile.scoring, sighting)
        theme = theme or (seen.header.banner.theme if seen.header.banner else None)
    if theme:
        source = replace(source, theme=Theme(theme))
        if not knows_theme(theme):
            note(f"The theme {theme!r} is unknown, so common words come first.")
    return source if tasks is None else replace(source, tasks=parse_tasks(tasks, source.board))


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


def load_vocabulary(dictionary: Path | None, *, with_learned: bool) -> Vocabulary:
    """A list of the user's own is taken as it is."""
    if dictionary:
        return Vocabulary(Lexicon.from_file(dictionary))
    try:
        return Vocabulary(verdicts=LearnedWords(note).load() if with_learned else {})
    except BadInput as error:
        note(str(error))
        return Vocabulary()


def _scoring_of(profile: str | None) -> Scoring:
    if profile is None:
        return Scoring.APPS
    from agent.profiles.choosing import Profiles

    return Profiles.load(profile).own[0].scoring
