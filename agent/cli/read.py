"""`read`: prints what is on the board."""

from typing import TYPE_CHECKING

from agent.cli import options
from agent.cli.given_board import load_board
from agent.cli.output import note, print_json
from agent.planning.given_board import GivenBoard
from agent.reports.gems import position_json, position_line
from agent.reports.views import board_json, board_lines, task_line

if TYPE_CHECKING:
    from solver import GemPosition


def read(
    image: options.Image = None,
    tiles: options.Tiles = None,
    values: options.Values = None,
    tasks: options.Tasks = None,
    profile: options.Profile = None,
    review: options.Review = False,
    as_json: options.Json = False,
    language: options.Language = None,
) -> None:
    """Print what is on the board.

    Example: wordament-agent read --image screenshot.png
    """
    given = load_board(
        image, tiles, values, tasks, profile, language=language, review=review, any_live_board=True
    )
    challenge = given.seen.challenge if given.seen else None
    position = challenge.position if challenge and challenge.is_gem_collector else None
    if challenge and not position:
        from agent.perception.challenge import NOT_SUPPORTED

        note(NOT_SUPPORTED)
    if as_json:
        print_json(
            board_json(given.board, given.tasks, given.seen) | (position_json(position) if position else {})
        )
    else:
        print_board(given, position)


def print_board(given: GivenBoard, position: "GemPosition | None" = None) -> None:
    shown = board_json(given.board, given.tasks, given.seen)
    if given.seen:
        print(f"Mode: {shown['mode']} (profile {shown['profile']}, language {shown['language']})\n")
    print(
        *(f"  {line}".rstrip() for line in board_lines(shown["tiles"], shown["values"], shown["doubtful"])),
        sep="\n",
    )
    details = [task_line(task) for task in given.tasks]
    if position:
        details.append(position_line(position))
    if shown["score"]:
        details.append(
            "Score: {done} / {total}".format(**shown["score"])
            + "   Words: {done} / {total}".format(**shown["words"])
        )
    if shown["banner"]:
        details.append(shown["banner"])
    if details:
        print("", *details, sep="\n")
