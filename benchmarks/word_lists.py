"""Times opening each built-in word list, beside the English one."""

from collections.abc import Iterator
from functools import partial

from benchmarks.figures import Figure, warm_medians
from solver import Language, Lexicon
from solver._core.language import DATA_FOLDER
from solver._core.trie_file import map_trie

_MOST_TIMES_ENGLISH = 2  # room for noise, as the times are microseconds


def run() -> Iterator[Figure]:
    codes = sorted(path.stem for path in DATA_FOLDER.glob("*.bin"))
    times = dict(
        zip(codes, warm_medians(*(partial(_open, code) for code in codes), repeats=201), strict=True)
    )
    english_ms = times.pop("en")
    for code, open_ms in times.items():
        yield Figure(
            f"Open the `{code}` list of {len(Lexicon.builtin(code)):,} words and look one up",
            f"{open_ms:.3f} ms",
            f"English: {english_ms:.3f} ms",
            f"under {_MOST_TIMES_ENGLISH} times English",
            open_ms < _MOST_TIMES_ENGLISH * english_ms,
        )


def _open(code: str) -> bool:
    """`Lexicon.builtin` would answer from its cache."""
    return "radio" in Lexicon(map_trie(DATA_FOLDER / f"{code}.bin"), Language.of(code))
