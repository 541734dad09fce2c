"""Gives a word away a step at a time: its length and first tile, then its letters."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from agent.cli.output import JsonObject, ask, has_terminal, note
from agent.errors import Stopped
from agent.reports.views import path_lines
from solver import Board, Word


def likeliest_missing(commonest_first: Sequence[Word], hidden: int) -> list[Word]:
    """A player finds short words first, so a long common word is the likeliest to be left.

    If the game hides more words than we call common, the next commonest make up the number.
    """
    common = sorted((word for word in commonest_first if word.common), key=lambda word: -len(word.word))
    return [*common, *(word for word in commonest_first if not word.common)][: max(len(common), hidden)]


def hint_json(board: Board, word: Word, step: int) -> JsonObject:
    """Step 1 shows the first tile, and each further step one more letter."""
    letters = len(board.tiles[word.path[0]].spellings[0]) + step - 1
    is_told = letters >= len(word.word)
    return {
        "word": word.word if is_told else None,
        "path": list(word.path) if is_told else None,
        "points": word.points,
        "hint": word.word[:letters].ljust(len(word.word), "_"),
        "length": len(word.word),
        "start": word.path[0],
    }


def show_hints(board: Board, words: Sequence[Word], step: int | None) -> None:
    if step is None and has_terminal():
        with suppress(Stopped):
            converse(board, words, ask)
        return
    for word in words:
        print(_line(board, word, step or 1))
    if words:
        note(f"For another letter, add --step {(step or 1) + 1}.")


def converse(board: Board, words: Sequence[Word], ask: Callable[[str], str]) -> None:
    note("Enter gives another letter, n the next word, and q quits.")
    for word in words:
        for step in range(1, len(word.word) + 1):
            print(_line(board, word, step), flush=True)
            is_told = hint_json(board, word, step)["word"] is not None
            if is_told:
                print(*(f"  {line}" for line in path_lines(board, word.path)), sep="\n", flush=True)
            if ask("> ").lower().startswith("n") or is_told:
                break


def _line(board: Board, word: Word, step: int) -> str:
    row, column = divmod(word.path[0], 4)
    start = f"{board.labels[word.path[0]]} in row {row + 1}, column {column + 1}"
    return f"{' '.join(hint_json(board, word, step)['hint'])}   {len(word.word)} letters, from {start}"
