"""`dry-run`: prints the plan and its paths, and never touches the pointer."""

import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from agent.cli import options
from agent.cli.given_board import load_board
from agent.cli.output import note, print_json
from agent.cli.read import print_board
from agent.cli.typed import typed_words
from agent.errors import BadInput, GoalNotReached
from agent.planning.familiar import plan_for_person
from agent.planning.given_board import GivenBoard
from agent.planning.planner import Goal, plan_in_full
from agent.planning.situation import Situation
from agent.planning.vocabulary import load_vocabulary
from agent.reports.views import (
    board_json,
    card_lines,
    counted,
    doubt_mark,
    path_text,
    plan_json,
    shortfall_line,
    unnamed_line,
    word_json,
)
from solver import Plan, TaskKind, Word

if TYPE_CHECKING:
    from solver import GemPosition


def dry_run(
    image: options.Image = None,
    tiles: options.Tiles = None,
    values: options.Values = None,
    tasks: options.Tasks = None,
    overlay: Annotated[
        Path | None, Option(metavar="OUT.png", help="Draw a card for each word, beside the screenshot.")
    ] = None,
    theme: options.Theme = None,
    profile: options.Profile = None,
    dictionary: options.Dictionary = None,
    review: options.Review = False,
    no_learn: options.NoLearn = False,
    as_json: options.Json = False,
    goal: options.PlayGoal = Goal.STARS,
    found: options.Found = None,
    refused: options.Refused = None,
    familiar: Annotated[
        bool, Option("--familiar", help="Plan with well-known words and some to spare, to play by hand.")
    ] = False,
    language: options.Language = None,
    gems: Annotated[
        str | None,
        Option(metavar="TILES", help='Gem Collector: the gems, as in "0 5 7 9x2"; x2 is a Double Gem.'),
    ] = None,
    need: Annotated[int | None, Option(metavar="N", help="Gem Collector: the gems still needed.")] = None,
    moves: Annotated[int | None, Option(metavar="N", help="Gem Collector: the moves left.")] = None,
) -> None:
    """Print the plan for three stars and its paths, or Gem Collector's next word. Never moves the pointer.

    Example: wordament-agent dry-run --image screenshot.png --overlay plan.png
    """
    if overlay:
        from agent.storage.pictures import require_picture_writable

        require_picture_writable(overlay)  # before any wait for a game
    if familiar and goal is not Goal.STARS:
        raise BadInput("--familiar plans for the stars; the other goals already put familiar words first.")
    named = typed_words(found, "--found"), typed_words(refused, "--refused")
    vocabulary = load_vocabulary(dictionary, note, with_learned=not no_learn, language=language)
    has_gems = (gems, need, moves) != (None, None, None)
    if has_gems and tasks is not None:
        raise BadInput("Gem Collector has no tasks: give either --gems or --tasks.")
    given = load_board(
        image,
        tiles,
        values,
        tasks,
        profile,
        language=language,
        theme=theme,
        review=review,
        needs_values=not has_gems,
    )
    situation = given.situation(vocabulary, *named, note)
    if has_gems or (given.seen and given.seen.challenge):
        from agent.cli.gems import advise, gem_position

        position = gem_position(given, gems, need, moves)
        advise(
            given,
            situation,
            position,
            vocabulary,
            partial(_draw, overlay, given, gems=position),
            as_json=as_json,
        )
        return
    for_person = plan_for_person(situation.position()) if familiar else None
    plan = for_person.plan if for_person else plan_in_full(situation.position(goal))
    substitutes = for_person.substitutes if for_person else ()
    _draw(overlay, given, plan.words)
    if not given.tasks and goal is Goal.STARS:
        note('No tasks are known, so these are just the best words. Add --tasks "3-letter:5, points:150".')
    if _has_open_theme(situation):
        note("Only the game knows the theme's words: the plan opens with the likeliest, and play tries more.")
    if situation.unnamed and plan.words:
        note(f"{unnamed_line(situation.unnamed)} Name them with --found, or play along with `coach`.")
    if as_json:
        print_json(
            board_json(given.board, given.tasks, given.seen)
            | plan_json(given.board, given.tasks, plan)
            | {
                "stars": situation.sure_stars(plan),
                "stars_at_best": plan.stars,
                "found": sorted(situation.found),
                "unnamed_words": situation.unnamed,
                "substitutes": [word_json(word) for word in substitutes],
            }
        )
    else:
        print_board(given)
        _print_plan(situation, plan, substitutes)
    if plan.shortfalls:
        raise GoalNotReached(" ".join(["Not every star is in reach.", *map(shortfall_line, plan.shortfalls)]))


def _draw(
    path: Path | None, given: GivenBoard, words: Sequence[Word], gems: "GemPosition | None" = None
) -> None:
    if path is None:
        return
    from agent.reports.plan_picture import draw_plan
    from agent.storage.pictures import write_picture

    write_picture(path, draw_plan(given.board, given.seen.frame.pixels if given.seen else None, words, gems))
    note(f"Drew the paths in {path}.")


def _has_open_theme(situation: Situation) -> bool:
    return any(task.kind is TaskKind.THEME and task.remaining for task in situation.tasks)


def _print_plan(situation: Situation, plan: Plan, substitutes: Sequence[Word]) -> None:
    board, tasks = situation.board, situation.tasks
    if tasks and not plan.words and not any(task.remaining for task in tasks):
        print("\nEvery star is already earned.")
        return
    stars = f", {counted(plan.stars, 'star')}" if tasks else ""
    stars += " and perhaps the theme's" * _has_open_theme(situation)
    if situation.sure_stars(plan) < plan.stars:
        stars = "; no star is promised while found words are unnamed"
    points = sum(word.points for word in plan.words)
    print(f"\nPlan: {counted(len(plan.words), 'word')}, {points} points{stars}")
    for line in card_lines(board, tasks, plan.words, shutil.get_terminal_size().columns):
        print(line)
    if substitutes:
        print("\nIf one is refused:")
    for word in substitutes:
        notes = ", ".join(filter(None, (f"{word.points} points", doubt_mark(word.tier))))
        print(f"  {word.word} ({notes}): {path_text(word.path)}")
