"""`words`: lists the board's words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Annotated

from typer import Option

from agent.cli import options
from agent.cli.given_board import load_board
from agent.cli.hints import show_hints
from agent.cli.output import note, print_json
from agent.cli.typed import typed_words
from agent.errors import BadInput
from agent.planning.hints import hint_at, missing_words
from agent.planning.orders import first_paths
from agent.planning.situation import Situation
from agent.planning.vocabulary import load_vocabulary
from agent.reports.views import counted, hint_json, path_lines, path_text, tier_name, unnamed_line, word_json
from solver import Board, Word
from solver.text import tidy

_LONGEST = 99


class Order(StrEnum):
    POINTS = "points"
    LENGTH = "length"
    ALPHABET = "alphabet"


_SORT_KEYS: dict[Order, Callable[[Word], tuple[int, str]]] = {
    Order.POINTS: lambda word: (-word.points, word.word),
    Order.LENGTH: lambda word: (-len(word.word), word.word),
    Order.ALPHABET: lambda word: (0, word.word),
}


def words(
    image: options.Image = None,
    tiles: options.Tiles = None,
    values: options.Values = None,
    tasks: options.Tasks = None,
    length: Annotated[
        str | None, Option(metavar="N", help="Only this many letters: 5, 4-6, 8+ or 3,5.")
    ] = None,
    special: Annotated[bool, Option("--special", help="Only words that count for the third star.")] = False,
    common: Annotated[bool, Option("--common", help="Only common words.")] = False,
    through: Annotated[
        str | None,
        Option(
            metavar="TILE",
            help="Only words through this tile: r2c3, 0 to 15, or its letters. Repeat for more.",
        ),
    ] = None,
    sort: Annotated[
        Order | None, Option(case_sensitive=False, help="Default: points, or the theme's fit.")
    ] = None,
    theme: options.Theme = None,
    path: Annotated[str | None, Option(metavar="WORD", help="Draw this word's path.")] = None,
    hints: Annotated[bool, Option("--hints", help="Nudge towards the missing common words.")] = False,
    step: Annotated[
        int | None, Option(min=1, metavar="N", help="With --hints: how much to give away.")
    ] = None,
    profile: options.Profile = None,
    dictionary: options.Dictionary = None,
    no_learn: options.NoLearn = False,
    as_json: options.Json = False,
    found: options.Found = None,
    refused: options.Refused = None,
    language: options.Language = None,
) -> None:
    """List the board's words, leaving out those that are found.

    Example: wordament-agent words --tiles "O CH Y A R S N C E E O T Y E S E" --special --common
    """
    lengths = _lengths(length)
    named = typed_words(found, "--found"), typed_words(refused, "--refused")
    vocabulary = load_vocabulary(dictionary, note, with_learned=not no_learn, language=language)
    given = load_board(image, tiles, values, tasks, profile, language=language, theme=theme)
    situation = given.situation(vocabulary, *named, note)
    if path is not None:
        _show_path(given.board, situation.every_path, path, as_json)
        return
    crossings = _crossings(given.board, through)
    if situation.unnamed:
        note(f"{unnamed_line(situation.unnamed)} Name them with --found, or play along with `coach`.")
        _mention_tesseract()
    if special and situation.is_themed:
        note("Only the game knows the theme's words; these are the likeliest.")
    # Filters act on paths: a word may have one that crosses the tile, and a better one that does not.
    paths = [
        word
        for word in situation.pool
        if len(word.word) in lengths and word.common >= common and (not special or situation.is_special(word))
        if not any(tiles.isdisjoint(word.path) for tiles in crossings)
    ]
    if hints or step:
        _hint(situation, paths, step, as_json)
        return
    ranked = given.theme.ranked(paths) if given.theme.name else first_paths(paths)
    listed = [replace(word, special=situation.is_special(word)) for word in ranked]
    listed = sorted(listed, key=_SORT_KEYS[sort]) if sort else listed
    on_board = len(
        {word.path for word in first_paths(situation.every_path)}
    )  # one either/or path is one word
    counters = given.seen.header.counters if given.seen else None
    if as_json:
        print_json(
            {
                "results": [word_json(word) for word in listed],
                "language": given.board.language.code,
                "count": len(listed),
                "board_total": on_board,
                "game_total": counters.words.total if counters else None,
                "found": sorted(situation.found),
                "unnamed_words": situation.unnamed,
            }
        )
        return
    _print_table(listed)
    in_game = f"; the game counts {counters.words.total}" if counters else ""
    left_out = f" Left out as found: {', '.join(sorted(situation.found))}." if situation.found else ""
    print(f"{counted(len(listed), 'word')} listed, of {on_board} on the board{in_game}.{left_out}")


def _lengths(text: str | None) -> set[int]:
    if text is None:
        return set(range(_LONGEST))
    return {length for part in text.split(",") for length in _length_range(part.strip())}


def _length_range(text: str) -> range:
    match = re.fullmatch(r"([0-9]{1,2}) ?(?:(\+|-|\.\.|to|:) ?([0-9]{1,2})?)?", tidy(text))
    lengths = (
        range(int(match[1]), int(match[3] or (_LONGEST if match[2] else match[1])) + 1) if match else None
    )
    if not lengths:
        raise BadInput(f"--length {text!r} is not a length such as 5, or a range such as 4-6 or 8+.")
    return lengths


def _crossings(board: Board, text: str | None) -> list[set[int]]:
    """A path must use a tile of each set. Letters name every tile that has them."""
    return [] if text is None else [_tiles_named(board, name) for name in re.split(r"[,\s]+", text.strip())]


def _tiles_named(board: Board, text: str) -> set[int]:
    name = board.language.tidy(text)
    named = {
        n
        for n, label in enumerate(board.labels)
        if name in (str(n), path_text([n]), label.lower(), label.lower().strip("-"))
    }
    if not named:
        raise BadInput(
            f"--through {text!r} is neither a tile of this board nor a place such as r2c3 or 0 to 15."
        )
    return named


def _mention_tesseract() -> None:
    from agent.devices.remedies import install_tesseract
    from agent.perception.text import tesseract

    if not tesseract.find_tesseract():
        note(f"The found list is read more fully with Tesseract: {install_tesseract()}")


def _hint(situation: Situation, paths: list[Word], step: int | None, as_json: bool) -> None:
    board, hidden, missing = situation.board, situation.hidden, missing_words(situation, paths)
    hides = "" if hidden is None else f"; its banner says {hidden}"
    if hidden == 0:
        note("The game hides no more common words on this board.")
    elif not as_json:
        common = sum(word.common for word in missing)
        rarer = f", and {len(missing) - common} rarer that the game may count" * (len(missing) > common)
        note(f"{counted(common, 'common word')} may be missing{rarer}{hides}.")
    if as_json:
        results = [hint_json(hint_at(board, word, step or 1)) for word in missing]
        print_json({"results": results, "language": board.language.code, "unnamed_words": situation.unnamed})
    else:
        show_hints(board, missing, step)


def _show_path(board: Board, on_board: Sequence[Word], wanted: str, as_json: bool) -> None:
    word = next((word for word in on_board if word.word in board.language.spellings(wanted.strip())), None)
    if word is None:
        raise BadInput(f"{wanted!r} is not among this board's words.")
    if as_json:
        print_json({"results": [word_json(word)], "language": board.language.code})
    else:
        print(f"{word.word}, {word.points} points", *path_lines(board, word.path), sep="\n")


def _print_table(listed: list[Word]) -> None:
    width = max((len(word.word) for word in listed), default=0) + 1
    rows = [
        f"{word.word:{width}} {word.points:6}  {tier_name(word.tier):9}  {'common' * word.common:6} "
        f"{'special' * word.special:7}  {path_text(word.path)}"
        for word in listed
    ]
    if rows:
        print(f"{'word':{width}} points  {'tier':25}  path (row and column)", *rows, sep="\n")
