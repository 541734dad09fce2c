"""A move of Gem Collector. Each word comes with the position that follows it, so the page needs no rule."""

from collections.abc import Collection
from typing import Any, Literal

from pydantic import Field

from agent.languages.spelling import language_of, lexicon_of
from agent.planning.gems import next_gem_word
from agent.planning.situation import spelt_on
from agent.planning.vocabulary import Vocabulary
from agent.reports.gems import chance_text, gem_advice_json
from agent.web.wordament_limits import check_limits, planning_pool
from agent.web.wordament_progress import names_in
from agent.web.wordament_replies import Position, Word
from solver import Board, GemAdvice, GemPosition, find_words

Status = Literal["open", "needs-gems", "won", "lost"]


class GemWord(Word):
    gems: int = Field(description="What it adds to the count if it is taken.")
    chance: float = Field(description="Of winning the challenge by playing it, from 0 to 1.")
    chance_text: str = Field(description="The same in per cent, and never 0% or 100% unless certain.")
    if_taken: Position
    if_refused: Position


class GemMove(Position):
    language: str
    tiles: list[str]
    status: Status = Field(description="`needs-gems` while there is no ordinary gem, as before a new wave.")
    chance: float = Field(description="Of winning the challenge; 0 while gems are needed.")
    plan: list[GemWord] = Field(description="The word to play, if any. An early loss still gets one.")
    substitutes: list[GemWord] = Field(description="Other words, best first.")


def typed_position(gems: str, need: int, moves: int, wave: int | None) -> GemPosition:
    """Between two waves, a board may have no gem at all."""
    if gems.strip():
        return GemPosition.parse(gems, need, moves, wave)
    return GemPosition(frozenset(), frozenset(), need, moves, wave)


def next_move(
    tiles: str, language: str, position: GemPosition, spent: str, doubtful: Collection[int]
) -> GemMove:
    board = Board.parse(tiles, None, language_of(language))
    check_limits(board)
    advice = GemAdvice(None, float(position.is_won))
    if position.gems and position.moves:
        paths = planning_pool(find_words(board, lexicon_of(board.language), every_path=True))
        left_out = spelt_on(board, names_in(spent))
        advice = next_gem_word(board, paths, position, Vocabulary(), left_out, doubtful)
    return GemMove.model_validate(
        {"language": board.language.code, "tiles": board.labels, "status": _status(position)}
        | Position.of(position).model_dump()
        | _advice_json(advice, position)
    )


def _status(position: GemPosition) -> Status:
    if position.is_won or position.is_lost:
        return "won" if position.is_won else "lost"
    return "open" if position.gems else "needs-gems"


def _advice_json(advice: GemAdvice, position: GemPosition) -> dict[str, Any]:
    shown = gem_advice_json(advice)
    moves = [move for move in (advice, *advice.alternatives) if move.word]
    for word, move in zip([*shown["plan"], *shown["substitutes"]], moves, strict=True):
        word["chance_text"] = chance_text(move.chance)
        word["if_taken"] = Position.of(position.after(word["path"]))
        word["if_refused"] = Position.of(position.after_refusal())
    return shown
