"""Plans a typed board, within limits that keep any one request cheap. Real boards are far inside them."""

from collections.abc import Sequence
from itertools import count, takewhile
from math import prod
from typing import Any, Literal

from agent.errors import BadInput
from agent.languages.files import ENGLISH
from agent.languages.spelling import language_of, lexicon_of
from agent.planning.familiar import FamiliarPlan, plan_for_person
from agent.planning.following import continued
from agent.planning.hints import hint_at, missing_words
from agent.planning.orders import Theme, first_paths
from agent.planning.planner import Position, plan_words
from agent.planning.situation import Situation
from agent.reports.views import board_json, plan_json, tasks_served, word_json
from agent.web.wordament_progress import Progress
from agent.web.wordament_replies import BoardPlan
from solver import Board, Task, TaskKind, TileKind, Word, find_words, knows_theme, parse_tasks

Style = Literal["shortest", "familiar"]

_MOST_EITHER_OR_TILES = 2  # each can double the search
_MOST_WORDS = 30
_MOST_POINTS = 2000
_MOST_COMBINED = 500_000  # the planner's table has a cell for each combination of counts
_MOST_PATHS = 3000  # the planner compares every pair


def plan_board(
    tiles: str,
    values: str,
    typed_tasks: str,
    theme_name: str,
    progress: Progress,
    style: Style | None,
    language: str = ENGLISH,
) -> BoardPlan:
    board = Board.parse(tiles, values or None, language_of(language))
    tasks = parse_tasks(typed_tasks, board) if typed_tasks else ()
    _check_limits(board, tasks)
    # Outside English no name is understood, but it still shows that the board has a theme.
    is_kept = theme_name and (language != ENGLISH or knows_theme(theme_name))
    theme = Theme(theme_name if is_kept else "", language=language)
    is_ranked = bool(theme.name) and theme.is_understood
    paths = find_words(board, lexicon_of(board.language), every_path=True)
    start = Situation(board, tasks, tuple(_planning_pool(paths)), theme)
    now = progress.applied_to(start, paths)
    planner = plan_for_person if style == "familiar" else _shortest
    offer = continued(now.position(), progress.followed(start, paths), planner)
    listed = theme.ranked(paths) if is_ranked else first_paths(paths)
    guesses = {"values_are_guessed": language != ENGLISH and (not values or "?" in values)}
    return BoardPlan.model_validate(
        board_json(board, now.tasks, None)
        | plan_json(board, now.tasks, offer.plan)
        | {"theme": theme.name if is_ranked else None, "results": [word_json(word) for word in listed]}
        | ({"advice": _advice(start, now, offer) | guesses} if style else {})
    )


def _shortest(position: Position) -> FamiliarPlan:
    return FamiliarPlan(plan_words(position), (), None)


def _advice(start: Situation, now: Situation, offer: FamiliarPlan) -> dict[str, Any]:
    left = {word.word for word in now.pool}
    return {
        "substitutes": [
            word_json(word) | {"tasks": tasks_served(now.board, now.tasks, word)}
            for word in offer.substitutes
        ],
        "spare_points": offer.spare_points,
        "sure_stars": now.sure_stars(offer.plan),
        "words_done": now.words_done,
        "unnamed": now.unnamed,
        "hidden": now.hidden,
        "is_themed": now.is_themed,
        "special": [word_json(word) for word in start.special],
        "spent": sorted({word.word for word in start.every_path} - left),
        "hints": [word_json(word) | {"steps": _steps(now.board, word)} for word in missing_words(now)],
    }


def _steps(board: Board, word: Word) -> list[str]:
    hints = (hint_at(board, word, step) for step in count(1))
    return [hint.shown for hint in takewhile(lambda hint: not hint.is_told, hints)]


def _check_limits(board: Board, tasks: Sequence[Task]) -> None:
    if sum(tile.kind is TileKind.EITHER_OR for tile in board.tiles) > _MOST_EITHER_OR_TILES:
        raise BadInput(f"The board has more than the limit of {_MOST_EITHER_OR_TILES} either/or tiles.")
    for task in tasks:
        most = _MOST_POINTS if task.kind is TaskKind.POINTS else _MOST_WORDS
        if task.remaining > most:
            raise BadInput(
                f"Check the target of {task.label}: it needs {task.remaining:,} more, "
                f"and the limit is {most:,}."
            )
    if prod(task.remaining or 1 for task in tasks) > _MOST_COMBINED:
        raise BadInput(
            f"Check the targets: multiplied together, they are over the limit of {_MOST_COMBINED:,}."
        )


def _planning_pool(paths: list[Word]) -> list[Word]:
    """Every path or, on a freakishly rich board, each word's best path and then the best-known words'."""
    if len(paths) <= _MOST_PATHS:
        return paths
    best = set(first_paths(paths))
    kept = set(sorted(paths, key=lambda word: (word not in best, word.rarity))[:_MOST_PATHS])
    return [word for word in paths if word in kept]
