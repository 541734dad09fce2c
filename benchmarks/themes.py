"""Counts the swipes that theme ranking saves on practice boards."""

import statistics
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from agent.practice.headless import HeadlessDesk
from agent.practice.settings import Settings
from benchmarks.figures import Figure, milliseconds
from solver import Board, Word, find_words, rank_by_theme
from solver._themes.table import TABLE_FILE, read_table

NextWord = Callable[[list[Word], list[str], list[str]], Word]  # from the unplayed words, hits and misses


class ThemeBoard(NamedTuple):
    theme: str
    words: list[Word]
    theme_words: frozenset[str]
    target: int


def deal(seed: int) -> ThemeBoard:
    truth = HeadlessDesk(Settings(seed=seed, kinds=("theme",), intro_seconds=0)).game.truth()
    theme = truth["banner"].removeprefix("Theme:").rpartition(" - ")[0].strip()
    words = find_words(Board.from_labels(truth["tiles"], truth["values"]))
    return ThemeBoard(theme, words, frozenset(truth["theme_words"]), truth["tasks"][2]["target"])


def swipes_by_commonness(board: ThemeBoard) -> int:
    return _swipes(board, lambda words, *_: min(words, key=lambda w: (w.tier, w.rarity, -w.points)))


def swipes_by_ranking(board: ThemeBoard, *, named: bool = True, learning: bool = True) -> int:
    def best(words: list[Word], hits: list[str], misses: list[str]) -> Word:
        verdicts = {"hits": hits, "misses": misses} if learning else {}
        return rank_by_theme(words, board.theme if named else "", **verdicts)[0][0]

    return _swipes(board, best)


def _swipes(board: ThemeBoard, next_word: NextWord) -> int:
    unplayed = list(board.words)
    hits: list[str] = []
    misses: list[str] = []
    while unplayed and len(hits) < board.target:
        word = next_word(unplayed, hits, misses)
        unplayed.remove(word)
        (hits if word.word in board.theme_words else misses).append(word.word)
    return len(hits) + len(misses)


def run(board_count: int = 40) -> Iterator[Figure]:
    boards = [deal(seed) for seed in range(board_count)]
    yield from _timings(boards)
    plain = sum(map(swipes_by_commonness, boards))

    def figure(how: str, swipes: int) -> Figure:
        work = f"Swipes for the theme task on {board_count} boards, {how}"
        return Figure(work, f"{swipes} ({swipes / plain:.0%})", f"commonness order: {plain}")

    ranked = sum(map(swipes_by_ranking, boards))
    best = figure("ranked and re-ranked", ranked)
    yield Figure(best.work, best.measured, best.baseline, "at most half", is_met=2 * ranked <= plain)
    yield figure("ranked once", sum(swipes_by_ranking(board, learning=False) for board in boards))
    yield figure("theme name unread", sum(swipes_by_ranking(board, named=False) for board in boards))
    yield figure("with no miss", sum(board.target for board in boards))


def _timings(boards: list[ThemeBoard]) -> Iterator[Figure]:
    loading = statistics.median(milliseconds(partial(read_table, TABLE_FILE)) for _ in range(5))
    yield Figure("Load the theme table", f"{loading:.0f} ms", target="50 ms", is_met=loading <= 50)
    first, again = [], []
    for board in boards:
        rank = partial(rank_by_theme, board.words, board.theme)
        first.append(milliseconds(rank))
        again.append(milliseconds(partial(rank, hits=sorted(board.theme_words)[:2])))
    for work, times in (("Rank a new board", first), ("Re-rank it after its first hits", again)):
        median = statistics.median(times)
        yield Figure(f"{work}, median", f"{median:.1f} ms", target="10 ms", is_met=median <= 10)
