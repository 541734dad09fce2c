"""`dry-run`: prints the plan and its paths, and never touches the pointer."""

import shutil
from pathlib import Path
from typing import Annotated

from typer import Option

from agent.cli import options
from agent.cli.output import counted, note, print_json
from agent.cli.read import print_source
from agent.cli.source import Source, load_source, load_vocabulary
from agent.errors import GoalNotReached
from agent.planning.planner import Position, plan_words
from agent.views import board_json, path_lines, plan_json, shortfall_line, tasks_served, tier_name
from solver import Plan, TaskKind, Word

_CARD_GAP = 4


def dry_run(
    image: options.Image = None,
    tiles: options.Tiles = None,
    values: options.Values = None,
    tasks: options.Tasks = None,
    overlay: Annotated[
        Path | None, Option(metavar="OUT.png", help="Draw the paths on the screenshot.")
    ] = None,
    theme: options.Theme = None,
    profile: options.Profile = None,
    dictionary: options.Dictionary = None,
    review: options.Review = False,
    no_learn: options.NoLearn = False,
    as_json: options.Json = False,
) -> None:
    """Print the plan for three stars and its paths. Never moves the pointer.

    Example: wordament-agent dry-run --image screenshot.png --overlay plan.png
    """
    vocabulary = load_vocabulary(dictionary, with_learned=not no_learn)
    source = load_source(image, tiles, values, tasks, profile, theme=theme, review=review)
    pool = source.words(vocabulary)
    found = source.found(pool)
    unfound = [word for word in pool if word.word not in found]
    plan = plan_words(Position(source.board, source.tasks, unfound, source.theme))
    if overlay:
        from agent.overlay import draw_plan
        from agent.pictures import write_picture

        write_picture(overlay, draw_plan(source.board, source.sighting, plan.words))
        note(f"Drew the paths in {overlay}.")
    if not source.tasks:
        note('No tasks are known, so these are just the best words. Add --tasks "3-letter:5, points:150".')
    if _has_open_theme(source):
        note("Only the game knows the theme's words: the plan opens with the likeliest, and play tries more.")
    if as_json:
        print_json(
            board_json(source.board, source.tasks, source.seen) | plan_json(source.board, source.tasks, plan)
        )
    else:
        print_source(source)
        _print_plan(source, plan)
    if plan.shortfalls:
        raise GoalNotReached(" ".join(["Not every star is in reach.", *map(shortfall_line, plan.shortfalls)]))


def _has_open_theme(source: Source) -> bool:
    return any(task.kind is TaskKind.THEME and task.remaining for task in source.tasks)


def _print_plan(source: Source, plan: Plan) -> None:
    if source.tasks and not any(task.remaining for task in source.tasks):
        print("\nEvery star is already earned.")
        return
    stars = f", {counted(plan.stars, 'star')}" if source.tasks else ""
    stars += " and perhaps the theme's" * _has_open_theme(source)
    print(
        f"\nPlan: {counted(len(plan.words), 'word')}, {sum(word.points for word in plan.words)} points{stars}"
    )
    cards = [_card(source, number, word) for number, word in enumerate(plan.words, 1)]
    width = max((len(line) for card in cards for line in card), default=0) + _CARD_GAP
    across = max(1, (shutil.get_terminal_size().columns + _CARD_GAP - 1) // width)
    for start in range(0, len(cards), across):
        print()
        for lines in zip(*cards[start : start + across], strict=True):
            print("".join(line.ljust(width) for line in lines).rstrip())


def _card(source: Source, number: int, word: Word) -> list[str]:
    doubt = f" ({tier_name(word)})" if word.tier else ""
    served = ", ".join(tasks_served(source.board, source.tasks, word))
    lines = (served, *path_lines(source.board, word.path))
    return [f"{number}. {word.word}, {word.points} points{doubt}", *(f"   {line}" for line in lines)]
