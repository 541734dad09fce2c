"""`replay`: reads a recording again with today's code."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from agent.cli import options
from agent.cli.output import JsonObject, note, print_json
from agent.errors import BadInput, GoalNotReached
from agent.reports.printable import printable
from agent.reports.views import counted

if TYPE_CHECKING:
    from agent.reports.recording.entries import Reading

_DIFFERENCES_LISTED = 50


def replay(
    file: Annotated[Path, Argument(metavar="FILE.zip", help="From `play --record`, or from a failed run.")],
    page: Annotated[
        Path | None, Option(metavar="OUT.html", help="Write a page that steps through the run.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Read a recording again, and list where today's code reads it differently. Needs no display.

    Example: wordament-agent replay run.zip --page run.html
    """
    from agent.reports.recording import replay as replaying
    from agent.reports.recording.page import replay_page
    from agent.reports.recording.reading import open_recording
    from agent.storage.files import require_writable, write_bytes

    with open_recording(file) as recording:
        if page:
            require_writable(page)
            if page.exists() and page.samefile(file):
                raise BadInput("The page cannot take the recording's place: give it another name.")
        result, versions = replaying.replay(recording), recording.manifest.versions
        if page:
            write_bytes(page, replay_page(recording, result).encode())
            note(f"The page is in {page}")
    if as_json:
        print_json(
            {
                "boards": [_board_json(board) for board in result.boards],
                "frames": len(result.readings),
                "differences": [
                    {"at": each.at, "what": each.what, "recorded": each.recorded, "now": each.now}
                    for each in result.differences
                ],
                "versions": versions,
                "page": page and str(page),
            }
        )
    else:
        made = f"Recorded by version {versions.get('wordament-agent')} on {versions.get('system')}."
        boards = [f"Board {n}: {_written(board.tiles)}" for n, board in enumerate(result.boards, 1)]
        differences = [
            f"At {each.at:.2f} s, {each.what}: was {_written(each.recorded)}; now {_written(each.now)}"
            for each in result.differences[:_DIFFERENCES_LISTED]
        ]
        total = f"Read {counted(len(result.readings), 'frame')} again."
        print(
            *map(printable, (made, *boards, *differences, total + " None differs." * (not differences))),
            sep="\n",
        )
    if result.differences:
        raise GoalNotReached(f"Today's code gives {counted(len(result.differences), 'different reading')}.")


def _board_json(board: "Reading") -> JsonObject:
    counters = {
        name: pair and {"done": pair[0], "total": pair[1]}
        for name, pair in (("score", board.score), ("words", board.words))
    }
    tasks = [{"label": label, "done": done, "target": target} for label, done, target in board.tasks or ()]
    return (
        board.model_dump(include={"mode", "tiles", "values", "doubtful", "grid"})
        | {"tasks": tasks}
        | counters
    )


def _written(value: Any) -> str:
    if isinstance(value, tuple) and value:
        return (", " if isinstance(value[0], tuple) else " ").join(map(_written, value))
    return "none" if value in (None, ()) else str(value)
