"""The words of a Wordament board."""

from dataclasses import dataclass

from solver._core.grade import Tier, explain_grade
from solver._core.lexicon import Lexicon
from solver._core.search import search
from solver._wordament.board import Board
from solver._wordament.scoring import Scoring, scorer

MIN_LENGTH = 3


@dataclass(frozen=True, slots=True)
class Word:
    """A word on one path. `rarity` runs from 10 (everyday) to 80; `special` paths use a special tile."""

    word: str
    path: tuple[int, ...]
    points: int
    tier: Tier
    common: bool
    rarity: int
    special: bool


def find_words(
    board: Board, lexicon: Lexicon | None = None, *, scoring: Scoring = Scoring.APPS, every_path: bool = False
) -> list[Word]:
    """The board's words, most points first: each on its best path, or once for each of its paths."""
    score = scorer(board, scoring)
    is_plain = board.special_tiles.isdisjoint
    lexicon = Lexicon.builtin(board.language) if lexicon is None else lexicon
    matches = search(board.tiles, lexicon, MIN_LENGTH)
    ranked = sorted(
        (-score(path, len(word)), word, is_plain(path), len(path), path, grade)
        for word, path, grade in matches
    )
    words: list[Word] = []
    seen: set[str] = set()
    for minus_points, word, plain, _, path, grade in ranked:
        if every_path or word not in seen:
            seen.add(word)
            words.append(Word(word, path, -minus_points, *explain_grade(grade), special=not plain))
    return words
