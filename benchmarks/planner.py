"""Times the search and the planner beside baselines, on seeded boards of real size."""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median
from typing import TypeVar

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp  # type: ignore[import-untyped,unused-ignore]

from benchmarks.figures import Figure
from benchmarks.plain_solver import plain_search, prefixes_of
from solver import Board, Lexicon, Task, TaskKind, Tier, Word, find_words, parse_tasks, plan_stars
from solver._core.language import DATA_FOLDER
from solver._core.trie_file import map_trie

LETTERS = "EEEEEAAAAIIIOOOSSSTTTRRRNNLLDDUCMPGHBY"
FEATURES = ("CH", "DE-", "-ER", "A/O", None)  # None makes a corners board
WORDS_PER_BOARD = range(180, 401)  # the game's boards hold about 200 to 300
Result = TypeVar("Result")


def run(boards: int = 50, seed: int = 1) -> Iterator[Figure]:
    rng = random.Random(seed)
    words = set(Lexicon.builtin())
    prefixes, building_ms = _timed(partial(prefixes_of, words))
    times: dict[str, list[float]] = defaultdict(list)
    for number in range(boards):
        board = _deal(rng, FEATURES[number % len(FEATURES)])
        times["Open the English list"].append(_timed(partial(map_trie, DATA_FOLDER / "en.bin"))[1])
        pool, search_ms = _timed(partial(find_words, board, every_path=True))
        times["Find and score every path"].append(search_ms)
        times["plain search, unscored"].append(_timed(partial(plain_search, board, words, prefixes))[1])
        for size, tasks in (("real", _real_tasks(rng, board)), ("huge", _huge_tasks(rng, board, pool))):
            plan_stars(board, tasks[:1], pool[:1])  # the first plan pays for imports
            times[f"Plan, {size} targets"].append(_timed(partial(plan_stars, board, tasks, pool))[1])
            times[f"scipy milp, {size} targets"].append(_timed(partial(_milp_plan, board, tasks, pool))[1])
    times["building a prefix set"].append(building_ms)
    baselines = {
        "Open the English list": "building a prefix set",
        "Find and score every path": "plain search, unscored",
        "Plan, real targets": "scipy milp, real targets",
        "Plan, huge targets": "scipy milp, huge targets",
    }
    for work, baseline in baselines.items():
        measured = f"{median(times[work]):.1f} ms, worst {max(times[work]):.0f}"
        yield Figure(work, measured, f"{median(times[baseline]):.1f} ms: {baseline}")


def _timed(work: Callable[[], Result]) -> tuple[Result, float]:
    start = time.perf_counter()
    result = work()
    return result, (time.perf_counter() - start) * 1000


def _deal(rng: random.Random, feature: str | None) -> Board:
    while True:
        labels = rng.choices(LETTERS, k=16)
        if feature:
            labels[rng.randrange(16)] = feature
        else:
            labels[3] = labels[12] = labels[15] = labels[0]
        board = Board.from_labels(labels)
        if len(find_words(board)) in WORDS_PER_BOARD:
            return board


def _real_tasks(rng: random.Random, board: Board) -> Sequence[Task]:
    special = rng.randint(8, 18) if len(board.special_tiles) > 1 else rng.randint(1, 8)
    text = (
        f"{rng.randint(3, 6)}-letter:{rng.randint(3, 8)}, points:{rng.randint(150, 800)}, special:{special}"
    )
    return parse_tasks(text, board)


def _huge_tasks(rng: random.Random, board: Board, pool: list[Word]) -> Sequence[Task]:
    """Each task asks for 30 to 100% of all that the board holds."""
    tasks = (Task(TaskKind.LENGTH, 1, length=4), Task(TaskKind.POINTS, 1), Task(TaskKind.SPECIAL, 1))
    share = rng.uniform(0.3, 1)
    best = {word.word: word for word in reversed(pool)}.values()
    return [
        Task(task.kind, int(share * sum(task.gain(board, word) for word in best)), length=task.length)
        for task in tasks
    ]


def _milp_plan(board: Board, tasks: Sequence[Task], pool: list[Word]) -> object:
    """An easier problem than the planner's: long shots and word count only, with no tie-breaks."""
    gains = [[task.gain(board, word) for word in pool] for task in tasks]
    spellings = np.array([word.word for word in pool])
    rules = [
        LinearConstraint(gains, lb=[task.remaining for task in tasks]),
        LinearConstraint(np.unique(spellings)[:, None] == spellings, ub=1),
    ]
    costs = [1000 if word.tier is Tier.LONG_SHOT else 1 for word in pool]
    return milp(costs, constraints=rules, integrality=1, bounds=Bounds(0, 1))
