"""Deals seeded puzzles: a grid rich in words, and three tasks that its fair words can meet."""

import random
from dataclasses import dataclass

from agent.practice import grids
from agent.practice.answers import Answers
from agent.practice.rules import Grid
from agent.practice.settings import Settings

ENOUGH_WORDS = 140
CHANGES_TO_A_SKETCH = 25
SKETCHES = 6
# For each kind, how many special words a board should hold, and the most that its task asks for.
SPECIAL_WORDS = {
    "digram": (8, 5),
    "prefix": (4, 5),
    "suffix": (5, 5),
    "either-or": (22, 11),
    "corners": (30, 15),
    "theme": (7, 5),
    "long-word": (1, 1),
}
BARE_TASK_CHANCE = 0.15
BARE_TASKS = {
    "digram": "Digram",
    "prefix": "Prefix",
    "suffix": "Suffix",
    "either-or": "Either/Or",
    "long-word": "Long Word",
}


@dataclass(frozen=True)
class Puzzle:
    grid: Grid
    answers: Answers
    word_length: int
    targets: tuple[int, int, int]
    special_label: str

    @property
    def task_labels(self) -> tuple[str, str, str]:
        return f"{self.word_length}-letter words", "Points", self.special_label


def deal(settings: Settings, number: int) -> Puzzle:
    """The puzzle with this number, counted from 0. It does not depend on how earlier ones were played."""
    rng = random.Random(f"{settings.seed} board {number}")
    if number == 0 and settings.tiles is not None:
        grid = grids.given(settings.tiles, settings)
    else:
        grid = _rich_grid(settings.kinds[number % len(settings.kinds)], settings, rng)
    answers = Answers(grid, settings)
    fixed = settings.tasks if number == 0 else None
    length, words, points, special = fixed or _choose_tasks(grid, answers, rng)
    return Puzzle(grid, answers, length, (words, points, special), _special_label(grid, settings, rng))


def _special_label(grid: Grid, settings: Settings, rng: random.Random) -> str:
    label = grid.headings()[1]
    bare = settings.bare_task
    if bare is None:
        bare = settings.browser and rng.random() < BARE_TASK_CHANCE
    if bare and grid.kind in BARE_TASKS:
        return BARE_TASKS[grid.kind]
    return label.replace(" words", " Words") if settings.browser else label


def _rich_grid(kind: str, settings: Settings, rng: random.Random) -> Grid:
    """Improve sketches a letter at a time, until one is good enough or the best so far must do."""
    tried: list[tuple[float, Grid]] = []
    while len(tried) < SKETCHES or not any(richness for richness, _ in tried):
        grid, free = grids.sketch(kind, rng, settings.theme)
        richness = _richness(grid, settings)
        for _ in range(CHANGES_TO_A_SKETCH if free else 0):
            if richness == 1:
                break
            changed = grids.with_new_letter(grid, rng.choice(free), rng)
            if (changed_richness := _richness(changed, settings)) > richness:
                grid, richness = changed, changed_richness
        if richness == 1:
            return grid
        tried.append((richness, grid))
    return max(tried, key=lambda attempt: attempt[0])[1]


def _richness(grid: Grid, settings: Settings) -> float:
    """From 0, when no special word can be made, to 1, when there are enough words of both sorts."""
    fair = Answers(grid, settings).fair
    special = sum(answer.special for answer in fair)
    return min(1, len(fair) / ENOUGH_WORDS) * min(1, special / SPECIAL_WORDS[grid.kind][0])


def _choose_tasks(grid: Grid, answers: Answers, rng: random.Random) -> tuple[int, int, int, int]:
    fair = answers.fair
    supply = {length: sum(len(answer.word) == length for answer in fair) for length in range(3, 7)}
    plentiful = [length for length in (3, 3, 3, 4, 4, 5, 5, 6) if supply[length] >= 8]
    length = rng.choice(plentiful) if plentiful else max(supply, key=lambda length: supply[length])
    words = min(rng.choice([3, 4, 4, 4, 5, 6, 8]), supply[length] // 2)
    points = min(5 * round(rng.triangular(26, 145, 45)), sum(answer.points for answer in fair) // 15 * 5)
    most_special = min(SPECIAL_WORDS[grid.kind][1], sum(answer.special for answer in fair) // 2)
    special = rng.randint((most_special + 2) // 3, most_special)
    return length, max(1, words), max(1, points), max(1, special)
