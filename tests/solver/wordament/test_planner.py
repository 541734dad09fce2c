import random
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from scipy.optimize import Bounds, LinearConstraint, milp

from solver import (
    Board,
    InputError,
    Lexicon,
    Plan,
    Shortfall,
    Task,
    TaskKind,
    Tier,
    find_words,
    parse_tasks,
    plan_stars,
)

BOARD = Board.parse("TEAS RINO LDEA STRE")


def counted_once(pool):
    """The pool's entries, in sets joined by a shared spelling or a shared path."""
    sets = []
    for word in pool:
        joined = [s for s in sets if any(word.word == w.word or word.path == w.path for w in s)]
        sets = [s for s in sets if not any(s is j for j in joined)] + [
            [word, *(w for s in joined for w in s)]
        ]
    return sets


def costs(word):
    return (word.tier is Tier.LONG_SHOT, 1, word.tier is Tier.LIKELY, len(word.path))


def rank(board, tasks, words):
    """What the planner promises to minimise, most important first."""
    stars = sum(sum(task.gain(board, word) for word in words) >= task.remaining for task in tasks)
    return (-stars, *(sum(costs(word)[level] for word in words) for level in range(4)))


def best_by_integer_programming(board, tasks, pool):
    """One variable for each entry and each star. Each level of `rank` is solved, then held."""
    stars = np.eye(len(tasks))
    rules = [
        LinearConstraint([task.gain(board, w) for w in pool] + list(-task.remaining * star), lb=0)
        for task, star in zip(tasks, stars, strict=True)
    ]
    once = [{id(word) for word in words} for words in counted_once(pool)]
    rules.append(LinearConstraint([[id(w) in ids for w in pool] + [0] * len(tasks) for ids in once], ub=1))
    levels = np.array([(0, *costs(word)) for word in pool] + [(-1, 0, 0, 0, 0)] * len(tasks)).T
    best = []
    for level in levels:
        result = milp(
            level, constraints=rules, integrality=1, bounds=Bounds(0, 1), options={"mip_rel_gap": 0}
        )
        best.append(round(result.fun))
        rules.append(LinearConstraint(level, ub=best[-1]))
    return tuple(best)


def random_tasks(rng, board, pool, share):
    """Three tasks, each asking for up to `share` of what the pool holds."""
    third = rng.choice(
        [Task(TaskKind.SPECIAL, 1, tile=board.labels[min(board.special_tiles)])] * 3
        + [Task(TaskKind.CORNER, 1), Task(TaskKind.LONG_WORD, 1, length=rng.randint(5, 8))]
    )
    tasks = []
    for task in (Task(TaskKind.LENGTH, 1, length=rng.randint(3, 6)), Task(TaskKind.POINTS, 1), third):
        supply = sum({word.word: task.gain(board, word) for word in pool}.values())
        done = rng.randint(0, 3)
        tasks.append(replace(task, done=done, target=done + rng.randint(1, int(supply * share) + 1)))
    return tasks


def checked_rank(board, tasks, pool):
    plan = plan_stars(board, tasks, pool)
    assert set(plan.words) <= set(pool)
    assert all(len(set(plan.words).intersection(words)) <= 1 for words in counted_once(pool))
    assert [word.tier for word in plan.words] == sorted((word.tier for word in plan.words), reverse=True)
    assert plan.stars == -rank(board, tasks, plan.words)[0] == len(tasks) - len(plan.shortfalls)
    assert all(shortfall.missing > 0 for shortfall in plan.shortfalls)
    return rank(board, tasks, plan.words)


@pytest.mark.parametrize(("seed", "share"), [(0, 0.1), (1, 0.2), (2, 0.3), (3, 0.7), (4, 1.2)])
def test_plans_match_integer_programming(deal, seed, share):
    board = deal(seed)
    pool = find_words(board, every_path=True)
    tasks = random_tasks(random.Random(str(board)), board, pool, share)
    assert checked_rank(board, tasks, pool) == best_by_integer_programming(board, tasks, pool)


def test_plans_match_brute_force(deal):
    for seed in range(5):
        board = deal(seed)
        rng = random.Random(str(board))
        sets = counted_once(find_words(board, every_path=True)[:150])
        tangled = sorted(sets, key=len)[-12:]
        for _ in range(8):
            # Scrambled points and tiers set a word's paths against each other.
            pool = [
                replace(word, points=rng.randint(0, 30), tier=rng.choice(list(Tier)))
                for words in rng.sample(tangled, 5)
                for word in words[:3]
            ]
            tasks = random_tasks(rng, board, pool, share=rng.choice([0.5, 1.2]))
            choices = product(*([None, *words] for words in counted_once(pool)))
            best = min(rank(board, tasks, [word for word in choice if word]) for choice in choices)
            assert checked_rank(board, tasks, pool) == best


def test_real_boards_get_the_best_three_star_plan(real_screens):
    playable = [(board, screen["tasks"]) for board, screen in real_screens if screen["tasks"]]
    assert playable
    for board, shown in playable:
        tasks = parse_tasks(", ".join(f"{task['label']}:{task['target']}" for task in shown), board)
        pool = find_words(board, every_path=True)
        best = best_by_integer_programming(board, tasks, pool)
        assert checked_rank(board, tasks, pool) == best
        assert best[:2] == (-3, 0)


def test_a_long_shot_is_played_only_when_a_star_needs_it():
    longest, *short = find_words(BOARD, Lexicon.from_words(["strained", "tea", "tin", "sea", "lines"]))
    pool = [replace(longest, tier=Tier.LONG_SHOT, points=100), *short]
    total = sum(word.points for word in short)
    assert set(plan_stars(BOARD, [Task(TaskKind.POINTS, total)], pool).words) == set(short)
    assert plan_stars(BOARD, [Task(TaskKind.POINTS, total + 1)], pool).words == (pool[0],)


def test_both_readings_of_a_path_count_as_one_word():
    board = Board.parse("C A/U T" + " X" * 13)
    pool = find_words(board, Lexicon.from_words(["cat", "cut"]), every_path=True)
    task = Task(TaskKind.LENGTH, 2, length=3)
    assert len(pool) == 2
    assert plan_stars(board, [task], pool) == Plan((), (Shortfall(task, 1),), stars=0)


def test_stars_in_reach_are_earned_and_the_rest_reported():
    tasks = parse_tasks("3-letter:2, points:999999999, 16+:1", BOARD)
    plan = plan_stars(BOARD, tasks)
    all_points = sum(word.points for word in find_words(BOARD))
    assert (plan.stars, len(plan.words)) == (1, 2)
    assert plan.shortfalls == (Shortfall(tasks[1], 999_999_999 - all_points), Shortfall(tasks[2], 1))


def test_stars_that_need_different_paths_of_one_word_cannot_both_be_earned():
    board = Board.parse("CAXX CTXX XXXX XXXX", "1 1 1 1 9" + " 1" * 11)
    pool = find_words(board, Lexicon.from_words(["cat"]), every_path=True)
    plan = plan_stars(board, parse_tasks("points:11, corner:1", board), pool)
    assert (plan.stars, len(plan.words), len(plan.shortfalls)) == (1, 1, 1)


def test_finished_and_theme_tasks_need_no_words():
    assert plan_stars(BOARD, parse_tasks("3-letter:4/4, points:9/9, theme:3", BOARD)) == Plan((), (), stars=2)


def test_an_empty_pool_is_not_mistaken_for_the_default():
    task = Task(TaskKind.POINTS, 5)
    assert plan_stars(BOARD, [task], []) == Plan((), (Shortfall(task, 5),), stars=0)


def test_every_point_on_the_board_can_be_planned():
    words = find_words(BOARD)
    plan = plan_stars(BOARD, [Task(TaskKind.POINTS, sum(word.points for word in words))])
    assert len(plan.words) == len(words)


def test_a_problem_too_large_to_solve_is_refused_at_once():
    board = Board.from_labels(BOARD.labels, [99] * 16)
    with pytest.raises(InputError, match="too large"):
        plan_stars(board, parse_tasks("4-letter:60, points:120000, corner:120", board))
