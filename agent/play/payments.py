"""Works out which swipes a change of the Score and Words counters pays for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations

from agent.play.swipe import Lit, Swipe
from solver import Board, InputError, Lexicon, Scoring, Word, score_path

_MOST_SKIPPED = 3  # tiles that the game may have missed in a swipe that still spelt a word
_SHORTEST_WORD = 3


@dataclass(frozen=True)
class Payment:
    """Swipes go by their number on the board."""

    scoring: Scoring
    words: Mapping[int, Word] = field(default_factory=dict)  # what each paid swipe spelt, with its points
    doubted: frozenset[int] = frozenset()  # the payment would fit these as well
    is_exact: bool = False


def explain(board: Board, scoring: Scoring, unpaid: Mapping[int, Swipe], count: int, points: int) -> Payment:
    """The best account of `count` more words and `points` more points. Among equals, the latest swipes."""
    if count <= 0 or points <= 0:
        return Payment(scoring)
    for rule in sorted(Scoring, key=lambda rule: rule is not scoring):
        words = {number: _scored(board, swipe.word, rule) for number, swipe in unpaid.items()}
        ways = [way for way in combinations(words, count) if sum(words[n].points for n in way) == points]
        if ways:
            is_ambiguous = len({frozenset(words[number].word for number in way) for way in ways}) > 1
            doubted = frozenset(number for way in ways for number in way if is_ambiguous)
            return Payment(rule, {number: words[number] for number in ways[-1]}, doubted, is_exact=True)
    everyone = frozenset(unpaid)
    for number, swipe in reversed(list(unpaid.items())) if count == 1 else ():
        if swipe.lit is not Lit.WHOLE and not swipe.was_typed:
            parts = {word.word: word for word in _parts(board, swipe.word, scoring) if word.points == points}
            parts = {
                letters: word for letters, word in parts.items() if letters in Lexicon.builtin()
            } or parts
            if parts:
                return Payment(scoring, {number: parts.popitem()[1]} if len(parts) == 1 else {}, everyone)
    likeliest = [number for number, swipe in unpaid.items() if swipe.was_typed or swipe.lit is not Lit.PART]
    paid = {number: unpaid[number].word for number in likeliest[-count:]}
    others = {swipe.word.word for swipe in unpaid.values()} - {word.word for word in paid.values()}
    return Payment(scoring, paid, everyone if others else frozenset())


def _scored(board: Board, word: Word, scoring: Scoring) -> Word:
    return replace(word, points=score_path(board, word.path, scoring))


def _parts(board: Board, word: Word, scoring: Scoring) -> Iterator[Word]:
    """What the swipe spells if the game missed some of its tiles."""
    for kept in range(max(1, len(word.path) - _MOST_SKIPPED), len(word.path)):
        for path in combinations(word.path, kept):
            letters = "".join(board.tiles[tile].spellings[0] for tile in path)
            special = not board.special_tiles.isdisjoint(path)
            try:
                if len(letters) >= _SHORTEST_WORD:
                    yield _scored(board, replace(word, word=letters, path=path, special=special), scoring)
            except InputError:  # the game takes only neighbours
                continue
