"""The outcome of a board and of a run, as JSON and as a sentence."""

from collections.abc import Sequence
from typing import Any

from agent.planning.planner import Goal
from agent.play.account.account import Account
from agent.play.account.swipe import Outcome
from agent.play.events import BoardEnded, ChallengeEnded
from agent.play.gems.account import Move
from agent.reports.views import counted, shortfall_json, shortfall_line, task_json


def board_result(ended: BoardEnded) -> dict[str, Any]:
    account = ended.account
    return {
        "stars": account.stars,
        "swipes": len(account.swipes),
        "rejected": len(account.with_outcome(Outcome.REFUSED)),
        "lost": len(account.with_outcome(Outcome.LOST)),
        "seconds": round(ended.seconds, 2),
        "goal": ended.goal.value,
        "goal_reached": ended.goal_reached,
        "cut_short": ended.cut_short,
        "hidden_common": ended.hidden.left if ended.goal is Goal.COMMON else None,
        "hidden_confirmed": _is_hidden_count_shown(ended) if ended.goal is Goal.COMMON else None,
        **_totals(account),
        "confirmed": account.is_confirmed,
        "language": account.board.language.code,
        "tiles": list(account.board.labels),
        "tasks": [task_json(task) for task in account.tasks],
        "shortfalls": [shortfall_json(short) for short in ended.shortfalls],
        "played": [
            {
                "word": swipe.word.word,
                "path": list(swipe.word.path),
                "outcome": swipe.outcome.value,
                "paid": swipe.paid,
            }
            for swipe in account.swipes
        ],
    }


def challenge_result(ended: ChallengeEnded) -> dict[str, Any]:
    account, outcomes = ended.account, [move.outcome for move in ended.account.moves]
    return {
        "mode": "daily",
        "stars": 0,
        "swipes": len(outcomes),
        "rejected": outcomes.count(Outcome.REFUSED),
        "lost": outcomes.count(Outcome.LOST),
        "seconds": round(ended.seconds, 2),
        "won": account.is_won,
        "goal_reached": bool(account.is_won),
        "confirmed": account.is_won is not None,
        "gems": {"done": account.collected, "target": account.goal},
        "moves": account.position.moves,
        "language": account.board.language.code,
        "tiles": list(account.board.labels),
        "played": [
            {
                "word": move.word.word,
                "path": list(move.word.path),
                "outcome": move.outcome.value,
                "gems": move.gain,
            }
            for move in account.moves
        ],
    }


def challenge_summary(result: dict[str, Any]) -> str:
    verdict = {True: "is won", False: "is lost", None: "showed no result"}[result["won"]]
    gems = "{done} of {target} gems".format(**result["gems"])
    swipes = "swipes: {swipes} ({rejected} refused, {lost} lost)".format(**result)
    return f"Gem Collector {verdict}: {gems}, {counted(result['moves'], 'move')} left, {swipes}."


def move_text(move: Move) -> str:
    return f"{move.word.word} +{move.gain}" if move.gain else f"{move.word.word} {move.outcome}"


def board_summary(ended: BoardEnded) -> str:
    result = board_result(ended)
    parts = [
        "{stars} of 3 stars in {seconds:.1f} s, swipes: {swipes} ({rejected} refused, {lost} lost).".format(
            **result
        )
    ]
    if not ended.was_interrupted:
        parts += map(shortfall_line, ended.shortfalls)
    if swipe := ended.account.open_swipe:
        parts.append(f"The game never showed what became of {swipe.word.word}.")
    if result["stars"] == 3 and not result["confirmed"]:
        parts.append("The last star follows from the words paid for; the game did not show it.")
    if ended.goal is Goal.COMMON:
        parts.append(_hidden_line(ended))
    if ended.goal is Goal.ALL and result["score"]:
        words, score = (
            f"{each['done']} of {each['total']} ({each['done'] / max(1, each['total']):.0%})"
            for each in (result["words"], result["score"])
        )
        parts.append(f"Words: {words}. Points: {score}.")
    if ended.cut_short:
        parts.append("The third star ended the puzzle and cut the hunt short.")
    return " ".join(parts)


def _is_hidden_count_shown(ended: BoardEnded) -> bool:
    return ended.hidden.counts_down and ended.hidden.left == ended.account.hidden_shown


def _hidden_line(ended: BoardEnded) -> str:
    left = ended.hidden.left
    if left is None:
        return "The game shows no count of hidden common words, so it cannot confirm that all are found."
    if _is_hidden_count_shown(ended):
        return f"Hidden common words left: {left}."
    return f"Hidden common words left: {left}, counting the special words taken; the game cannot confirm it."


def _totals(account: Account) -> dict[str, Any]:
    """The game's counters, plus the word that ended the puzzle before they showed it."""
    if account.counters is None:
        return {"score": None, "words": None}
    unshown = [swipe.word.points for swipe in account.with_outcome(Outcome.TAKEN) if swipe.paid is None]
    score, words = account.counters.score, account.counters.words
    return {
        "score": {"done": score.done + sum(unshown), "total": score.total},
        "words": {"done": words.done + len(unshown), "total": words.total},
    }


def run_summary(results: Sequence[dict[str, Any]]) -> str:
    if results and results[-1].get("mode") == "daily":
        return challenge_summary(results[-1])
    stars, swipes, rejected, seconds = (
        sum(result[key] for result in results) for key in ("stars", "swipes", "rejected", "seconds")
    )
    inferred = sum(result["stars"] == 3 and not result["confirmed"] for result in results)
    caveat = f" The game did not confirm {inferred} of the stars." if inferred else ""
    return (
        f"Total: {stars} of {3 * len(results)} stars on {counted(len(results), 'board')}, "
        f"swipes: {swipes} ({rejected} refused), {seconds:.1f} s of play.{caveat}"
    )
