"""A Ruzzle board's words as the terminal shows them."""

from collections.abc import Collection, Mapping, Sequence

from agent.reports.views import counted, path_text
from solver import Language, RuzzleBoard, RuzzleLanguage, RuzzleRules, RuzzleWord, Tier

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


def guessed_values_line(board: RuzzleBoard, language: RuzzleLanguage, unread: Collection[int]) -> str | None:
    rules = RuzzleRules.of(language)
    values = board.values_under(rules)
    assumed = sorted(
        {(board.letters[tile], values[tile]) for tile in board.guessed_under(rules) if tile not in unread}
    )
    if not assumed:
        return None
    return (
        f"Ruzzle's {language.name.title()} values are not known, so the points assume "
        f"{', '.join(f'{letter} {value}' for letter, value in assumed)}. Give the game's own with --values."
    )


def dropped_marks_line(tiles: str, chosen: RuzzleLanguage) -> str | None:
    for language in RuzzleLanguage:
        spelling = Language.of(language)
        kept = set(spelling.fold(tiles)).intersection(spelling.letters)
        if lacking := sorted(kept.difference(Language.of(chosen).letters)):
            remedy = f"For {language.name.title()} words, give --language {language}."
            plain = ", ".join(map(Language.of(chosen).fold, lacking))
            return f"{chosen.name.title()} reads {', '.join(lacking)} as {plain}. {remedy}"
    return None
