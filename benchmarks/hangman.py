"""Plays every 4-to-8-letter word of the English list under the rules of Hanging with Friends.

Words are equally likely, there are no lifelines, and a round is lost at 12 - length misses. Rounds that
have looked the same so far get the same guess, so each strategy's decision tree is walked once. A branch
ends when the strikes run out, or as won when it has no more words than strikes: both strategies guess only
letters that some word holds, so each miss drops a word. The baseline guesses the letter in the most words,
the first in the alphabet among equals. Ours is `suggest_letter`, called afresh at every turn as for a user.

A suggestion is timed from clues to advice, word look-up included. The tree's turns are timed in CPU time, so
that one interruption among thousands of turns is not taken for the worst case. The whole commands are timed
by the clock in new processes, start-up included, on the largest openings.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from agent.planning.hangman import advise
from benchmarks.figures import Figure, warm_median
from benchmarks.xvfb import AGENT
from solver import Clues, Lexicon, letter_counts
from solver._hangman.rules import LENGTHS, opening_of

Strategy = Callable[[Clues, list[str]], str | None]

_LEAST_GAIN = 2
_MOST_MS = 300
_MOST_MB = 300
# Started from a small process, since a child's peak memory begins at that of its parent.
_PRINT_PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


@dataclass
class LookAhead:
    """Our strategy, noting each turn's time and each position's stated chance."""

    milliseconds: list[float] = field(default_factory=list)
    chances: dict[Clues, float] = field(default_factory=dict)

    def __call__(self, clues: Clues, words: list[str]) -> str | None:
        start = time.process_time()
        advice = advise(clues)
        self.milliseconds.append((time.process_time() - start) * 1000)
        assert advice.candidates == words, "the solver must find the words that the referee has left"
        self.chances[clues] = advice.suggestion.chance
        return advice.suggestion.letter


def most_frequent_letter(clues: Clues, words: list[str]) -> str | None:
    return next(iter(letter_counts(words, clues.guessed)))


def words_won(strategy: Strategy, clues: Clues, words: list[str]) -> int:
    if not clues.strikes_left:
        return 0
    if len(words) <= clues.strikes_left:
        return len(words)
    letter = strategy(clues, words)
    assert letter is not None
    by_places = defaultdict(list)
    for word in words:
        by_places[tuple(place for place, each in enumerate(word, 1) if each == letter)].append(word)
    return sum(words_won(strategy, clues.after(letter, places), part) for places, part in by_places.items())


def run() -> Iterator[Figure]:
    openings: dict[Clues, list[str]] = defaultdict(list)
    for word in Lexicon.builtin():
        if len(word) in LENGTHS:
            openings[Clues.parse(opening_of(word))].append(word)
    ours = LookAhead()
    yield from _win_rates(openings, ours)
    times = ours.milliseconds
    yield Figure(
        f"Hangman suggestion, worst of {len(times):,} turns",
        f"{max(times):.0f} ms; median {statistics.median(times):.1f} ms",
        target=f"{_MOST_MS} ms",
        is_met=max(times) <= _MOST_MS,
    )
    yield from _largest_openings(max(openings, key=lambda clues: len(openings[clues])).pattern)


def _win_rates(openings: dict[Clues, list[str]], ours: LookAhead) -> Iterator[Figure]:
    played, won, won_plainly = Counter[int](), Counter[int](), Counter[int]()
    for clues, words in openings.items():
        length = len(clues.pattern)
        played[length] += len(words)
        won[length] += words_won(ours, clues, words)
        won_plainly[length] += words_won(most_frequent_letter, clues, words)
    for length in LENGTHS:
        yield Figure(
            f"Hangman wins, {played[length]:,} words of {length} letters",
            f"{won[length] / played[length]:.2%}",
            f"{won_plainly[length] / played[length]:.2%}: most frequent letter",
        )
    rate, plain_rate = won.total() / played.total(), won_plainly.total() / played.total()
    gain = 100 * (rate - plain_rate)
    yield Figure(
        f"Hangman wins, all {played.total():,} words",
        f"{rate:.2%}, {gain:+.2f} points",
        f"{plain_rate:.2%}: most frequent letter",
        f"+{_LEAST_GAIN} points",
        gain >= _LEAST_GAIN,
    )
    stated = (
        sum(ours.chances.get(clues, 1) * len(words) for clues, words in openings.items()) / played.total()
    )
    yield Figure(
        "Hangman chance stated at the opening, mean",
        f"{stated:.2%}",
        f"{rate:.2%}: won",
        "no more than won",
        stated <= rate,
    )


def _largest_openings(pattern: str) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        own_list = Path(folder, "words.txt")
        own_list.write_text("\n".join(Lexicon.builtin()))
        own = Lexicon.from_file(own_list)
        for name, clues, lexicon, flags in (
            (pattern.upper(), Clues.parse(pattern), None, []),
            (f"{pattern.upper()} --common", Clues.parse(pattern), None, ["--common"]),
            ("???????? --classic", Clues.parse("????????", classic=True), None, ["--classic"]),
            (f"{pattern.upper()} --dictionary", Clues.parse(pattern), own, ["--dictionary", str(own_list)]),
        ):
            took = _suggestion_ms(clues, lexicon, common="--common" in flags)
            whole, megabytes = _command_ms_and_mb([*AGENT, "hangman", clues.pattern, *flags])
            yield Figure(
                f"Hangman opening `{name}`",
                f"{took:.0f} ms; whole command {whole:.0f} ms, {megabytes:.0f} MB",
                target=f"{_MOST_MS} ms a suggestion, {_MOST_MB} MB",
                is_met=took <= _MOST_MS and megabytes < _MOST_MB,
            )


def _suggestion_ms(clues: Clues, lexicon: Lexicon | None, *, common: bool) -> float:
    return warm_median(lambda: advise(clues, lexicon, common=common), repeats=5)


def _command_ms_and_mb(command: Iterable[str]) -> tuple[float, float]:
    arguments = list(command)
    took = warm_median(lambda: subprocess.run(arguments, capture_output=True, check=True), repeats=5)
    peak = int(subprocess.check_output([sys.executable, "-c", _PRINT_PEAK, *arguments]))
    return took, peak / (1e6 if sys.platform == "darwin" else 1e3)
