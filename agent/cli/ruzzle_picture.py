"""`ruzzle --image`: reads the picture, and tells the user what was read and how to correct it."""

from pathlib import Path

from agent.cli.output import note
from agent.cli.ruzzle_text import dropped_marks_line
from agent.perception.board.grid import SIDE, TILES
from agent.perception.ruzzle.reading import PARTS, RuzzleReading
from agent.perception.stills import observe_ruzzle_picture
from agent.storage.pictures import read_picture
from solver import RuzzleBoard, RuzzleBonus, RuzzleLanguage, RuzzleRules

_ANY_LETTERS = "A" * TILES  # for reading bonuses and values alone
_MOST_NAMED = 4  # tiles, in one doubt
_MOST_ODD_LETTERS = 1  # our tables are unconfirmed for a few letters


def read_board(
    image: Path, bonuses: str | None, values: str | None, chosen: RuzzleLanguage | None, *, show: bool
) -> tuple[RuzzleReading, RuzzleLanguage]:
    """The user's own bonuses, values and language beat what was read."""
    seen = observe_ruzzle_picture(read_picture(image), str(image))
    if seen.is_mirrored:
        note("The picture is a mirror image, so it was flipped to read it.")
    elif seen.turned:
        note(f"Turned the picture {seen.turned} degrees clockwise to read it.")
    typed = RuzzleBoard.parse(_ANY_LETTERS, bonuses, values)
    seen = seen.corrected(None if bonuses is None else typed.bonuses, typed.values)
    fitting = seen.sure_board.closest_languages
    language = chosen or fitting[0]
    if remark := dropped_marks_line("".join(seen.sure_board.letters), language):
        note(remark)
    seen = seen.spelt_in(language)
    if show:
        _note_board(seen)
    _note_language(seen, language, fitting, was_chosen=chosen is not None)
    _note_doubts(seen, language)
    return seen, language


def _note_board(seen: RuzzleReading) -> None:
    cells = [
        f"{_typed_tile(seen, tile)}{'?' * (tile in seen.doubts and tile not in seen.unread)}".ljust(5)
        + f"({seen.values[tile] or '?'})".ljust(7)
        for tile in range(TILES)
    ]
    for start in range(0, TILES, SIDE):
        note("".join(cells[start : start + SIDE]).rstrip())


def _note_doubts(seen: RuzzleReading, language: RuzzleLanguage) -> None:
    if not seen.doubts:
        return
    doubts = [f"the {part} {_where(unclear)}" for part in PARTS if (unclear := seen.unsure_of(part))]
    note(f"Unsure of {'; '.join(doubts)}.")
    if seen.unread:
        note("Words that need an unread tile are left out.")
    tiles = " ".join(_typed_tile(seen, tile) for tile in range(TILES))
    values = " ".join(str(value or "?") for value in seen.values)
    note("To correct the board, edit and run:")
    note(f'  wordament-agent ruzzle --tiles "{tiles}" --values "{values}" --language {language}')


def _note_language(
    seen: RuzzleReading, language: RuzzleLanguage, fitting: tuple[RuzzleLanguage, ...], *, was_chosen: bool
) -> None:
    """A board of another language gets no useful words, and only its values can show that."""
    board, name = seen.sure_board, language.name.title()
    rules = RuzzleRules.of(language)
    tiles = zip(board.letters, board.values, strict=True)
    odd = sorted({letter for letter, value in tiles if value not in (None, rules.letter_values[letter])})
    is_our_fault = was_chosen and rules.values_are_guessed and language in fitting
    if len(odd) > _MOST_ODD_LETTERS and not is_our_fault:
        note(
            f"The words are {name}, but the values of {', '.join(odd)} are not. "
            "If the game is in another language, give --language or --dictionary."
        )
    elif rules.values_are_guessed and not was_chosen:
        looks = " or ".join(each.name.title() for each in fitting)
        note(f"The tiles look {looks}, so the words are {name}. If that is wrong, give --language.")
    elif language is not RuzzleLanguage.ENGLISH and not was_chosen:
        note(f"The values are {name}, so the words are too.")


def _typed_tile(seen: RuzzleReading, tile: int) -> str:
    bonus = seen.bonuses[tile]
    return (seen.letters[tile] or "?") + ("" if bonus is RuzzleBonus.NONE else bonus.lower())


def _where(tiles: set[int]) -> str:
    if len(tiles) > _MOST_NAMED:
        return f"on {len(tiles)} tiles"
    return "in " + ", ".join(f"row {tile // SIDE + 1} column {tile % SIDE + 1}" for tile in sorted(tiles))
