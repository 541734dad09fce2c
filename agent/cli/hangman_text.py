"""Hangman's answers as lines for a terminal."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from agent.cli.output import counted
from agent.planning.hangman import Advice
from solver import Clues, RackWord

_WIDTH = 78
_LETTERS_A_LINE = 9


def advice_lines(advice: Advice, top: int) -> Iterator[str]:
    yield _clues_line(advice.clues)
    if advice.counts:
        yield from word_lines(advice, top)
        yield "Words that hold each letter:"
        width = len(str(len(advice.candidates)))
        cells = [f"{letter.upper()} {count:<{width}}" for letter, count in advice.counts.items()]
        for start in range(0, len(cells), _LETTERS_A_LINE):
            yield "  " + "  ".join(cells[start : start + _LETTERS_A_LINE]).rstrip()
    yield advice.summary


def word_lines(advice: Advice, top: int) -> list[str]:
    words = advice.likeliest
    rest = f" and {len(words) - top:,} more" if words[top:] else ""
    listed = wrap(" ".join(words[:top]) + rest, _WIDTH, initial_indent="  ", subsequent_indent="  ")
    return [f"{counted(len(words), 'possible word')}:", *listed]


def rack_lines(ranked: Sequence[RackWord], top: int) -> Iterator[str]:
    if not ranked:
        yield "The rack spells no word of 4 to 8 letters."
        return
    yield "word      points  misses  strikes"
    for word in ranked[:top]:
        verdict = "  wins" if word.beats_guesser else ""
        yield f"{word.word:9} {word.points:6}  {word.misses:6}  {word.strikes:7}{verdict}"
    winners = sum(word.beats_guesser for word in ranked)
    yield f"{counted(len(ranked), 'playable word')}; {winners} would beat a most-frequent-letter guesser."


def _clues_line(clues: Clues) -> str:
    absent = {"missed": clues.missed, "ruled out": clues.ruled_out}
    notes = [f"{how} {' '.join(letters.upper())}" for how, letters in absent.items() if letters]
    notes.append(f"{counted(clues.strikes_left, 'strike')} left")
    return f"{' '.join(clues.pattern.upper().replace('?', '_'))}    {', '.join(notes)}"
