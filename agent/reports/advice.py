"""The coach's advice, as lines of text and as JSON."""

from typing import TYPE_CHECKING, Any

from agent.planning.hints import Hint
from agent.reports.gems import gem_advice_json, gem_advice_lines, position_json, position_line
from agent.reports.views import (
    card_lines,
    doubts_line,
    hint_json,
    hint_line,
    path_lines,
    shortfall_json,
    shortfall_line,
    task_json,
    task_line,
    unnamed_line,
    word_json,
)
from solver import Board

if TYPE_CHECKING:
    from agent.coaching.adviser import Advice, GemStanding


def advice_json(advice: "Advice | None") -> dict[str, Any]:
    if advice is None:
        return {"board": None, "plan": [], "hint": None}
    shown = {
        "board": advice.number,
        "language": advice.board.language.code,
        "tiles": list(advice.board.labels),
        "doubtful": list(advice.doubtful),
        "tasks": [task_json(task) for task in advice.tasks],
        "hidden_common": advice.hidden.left,
        "found": list(advice.found),
        "unnamed_words": advice.unnamed,
        "plan": [word_json(word) for word in advice.words],
        "shortfalls": [shortfall_json(short) for short in advice.shortfalls],
        "hint": advice.hint and hint_json(advice.hint),
    }
    if gems := advice.gems:
        shown |= position_json(gems.position) | {"chance": round(gems.move.chance, 3)}
        shown |= gem_advice_json(gems.move) if advice.words else {}
    return shown


def advice_lines(advice: "Advice | None", width: int) -> list[str]:
    if advice is None:
        return ["Waiting for a board."]
    if advice.gems:
        return _challenge_lines(advice, advice.gems)
    left = advice.hidden.left
    hidden = (
        ""
        if left is None
        else f"   Hidden common words: {left}{' by our count' * (not advice.hidden.counts_down)}"
    )
    lines = [
        f"Board {advice.number}   Found: {len(advice.found) + advice.unnamed}{hidden}",
        *map(task_line, advice.tasks),
    ]
    lines += [unnamed_line(advice.unnamed)] * bool(advice.unnamed)
    lines += [doubts_line(advice.doubtful)] * bool(advice.doubtful)
    lines += map(shortfall_line, advice.shortfalls)
    if advice.hint:
        return [*lines, "", *_hint_lines(advice.board, advice.hint)]
    if advice.words:
        return [*lines, *card_lines(advice.board, advice.tasks, advice.words, width)]
    return [
        *lines,
        "",
        "No common word is left." if advice.is_cleared else "We know of no more words that would help.",
    ]


def _challenge_lines(advice: "Advice", gems: "GemStanding") -> list[str]:
    lines = [f"Gem Collector   {gems.collected} of {gems.goal} gems", position_line(gems.position)]
    lines += [doubts_line(advice.doubtful)] * bool(advice.doubtful)
    if advice.hint:
        return [*lines, "", *_hint_lines(advice.board, advice.hint)]
    return [*lines, "", *gem_advice_lines(advice.board, gems.position, gems.move)]


def _hint_lines(board: Board, hint: Hint) -> list[str]:
    return [hint_line(board, hint), *(path_lines(board, hint.word.path) if hint.is_told else [])]
