"""A Ruzzle board's words as the terminal shows them."""

from collections.abc import Mapping, Sequence

from agent.reports.views import counted, path_text
from solver import RuzzleWord, Tier

_MARKS = {Tier.SURE: "", Tier.LIKELY: "?", Tier.LONG_SHOT: "??"}


def _marked(word: RuzzleWord, tiers: Mapping[RuzzleWord, Tier]) -> str:
    return word.word + _MARKS[tiers[word]]


def table_lines(words: Sequence[RuzzleWord], tiers: Mapping[RuzzleWord, Tier]) -> list[str]:
    """A line for each group of words that share a swipe, led by its best."""
    groups = RuzzleWord.grouped(words)
    if not groups:
        return []
    rows = [("word", "points", "path", "same start" if len(groups) < len(words) else "")]
    for best, *others in groups:
        more = ", ".join(f"{_marked(word, tiers)} {word.points}" for word in others)
        rows.append((_marked(best, tiers), str(best.points), path_text(best.path), more))
    word_width, path_width = (max(len(row[column]) for row in rows) for column in (0, 2))
    return [
        f"{word:{word_width}}  {points:>6}  {path:{path_width}}  {more}".rstrip()
        for word, points, path, more in rows
    ]


def total_line(words: Sequence[RuzzleWord], tiers: Mapping[RuzzleWord, Tier], *, only_sure: bool) -> str:
    count = counted(len(words), "sure word" if only_sure else "word")
    total = f"{count} on the board, worth {counted(sum(word.points for word in words), 'point')}."
    if unsure := sum(tiers[word] is not Tier.SURE for word in words):
        return f"{total} --sure leaves out {unsure:,}: ? is likely, ?? a long shot."
    return total
