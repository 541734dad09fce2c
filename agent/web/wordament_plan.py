"""Plans a typed board, within limits that keep any one request cheap. Real boards are far inside them."""

from collections.abc import Sequence
from math import prod

from agent.errors import BadInput
from agent.planning.orders import Theme, first_paths
from agent.planning.planner import Position, plan_words
from agent.reports.views import board_json, plan_json, word_json
from agent.web.wordament_replies import BoardPlan
from solver import Board, Task, TaskKind, TileKind, Word, find_words, knows_theme, parse_tasks

_MOST_EITHER_OR_TILES = 2  # each can double the search
_MOST_WORDS = 30
_MOST_POINTS = 2000
_MOST_COMBINED = 500_000  # the planner's table has a cell for each combination of counts
_MOST_PATHS = 3000  # the planner compares every pair


def plan_board(tiles: str, values: str, typed_tasks: str, theme_name: str) -> BoardPlan:
    board = Board.parse(tiles, values or None)
    tasks = parse_tasks(typed_tasks, board) if typed_tasks else ()
    _check_limits(board, tasks)
    theme = Theme(theme_name if theme_name and knows_theme(theme_name) else "")
    paths = find_words(board, every_path=True)
    plan = plan_words(Position(board, tasks, _planning_pool(paths), theme))
    listed = theme.ranked(paths) if theme.name else first_paths(paths)
    return BoardPlan.model_validate(
        board_json(board, tasks, None)
        | plan_json(board, tasks, plan)
        | {"theme": theme.name or None, "results": [word_json(word) for word in listed]}
    )


def _check_limits(board: Board, tasks: Sequence[Task]) -> None:
    if sum(tile.kind is TileKind.EITHER_OR for tile in board.tiles) > _MOST_EITHER_OR_TILES:
        raise BadInput(f"The board has more than the limit of {_MOST_EITHER_OR_TILES} either/or tiles.")
    for task in tasks:
        most = _MOST_POINTS if task.kind is TaskKind.POINTS else _MOST_WORDS
        if task.remaining > most:
            raise BadInput(f"The task {task.label!r} needs {task.remaining:,} more; the limit is {most:,}.")
    if prod(task.remaining or 1 for task in tasks) > _MOST_COMBINED:
        raise BadInput(f"The targets, multiplied together, are over the limit of {_MOST_COMBINED:,}.")


def _planning_pool(paths: list[Word]) -> list[Word]:
    """Every path or, on a freakishly rich board, each word's best path and then the best-known words'."""
    if len(paths) <= _MOST_PATHS:
        return paths
    best = set(first_paths(paths))
    kept = set(sorted(paths, key=lambda word: (word not in best, word.rarity))[:_MOST_PATHS])
    return [word for word in paths if word in kept]
