"""Word lists: the built-in ones and the user's own."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from solver._core.errors import InputError, quoted
from solver._core.grade import COMMONEST, grade_of
from solver._core.text import fold, read_text_file
from solver._core.trie import GRADE_SHIFT, MAX_WORD_LENGTH, Trie, descend, lazy_trie, words_in
from solver._core.trie_file import map_trie

DATA_FOLDER = Path(__file__).parents[1] / "data"
MAX_FILE_BYTES = 64_000_000

# A line's first word, unless it runs on as "don't", "e-mail" or "mp3" do: no board can spell those.
_FIRST_WORD = re.compile(
    rf"""^[ \t"'\u2018\u201c]*+([a-z]{{2,{MAX_WORD_LENGTH}}}+)(?!\w|['\u2019.\u2010-]\w)""", re.MULTILINE
)


class Lexicon:
    """A set of lower-case words. Make one with `builtin`, `from_file` or `from_words`."""

    def __init__(self, trie: Trie) -> None:
        self._trie = trie

    @staticmethod
    def builtin(language: str = "en") -> "Lexicon":
        """The list that ships with the package, opened once."""
        return _builtin(language)

    @staticmethod
    def from_file(path: str | os.PathLike[str]) -> "Lexicon":
        """The first word of each line of a text file of up to 64 MB. All count as sure and common."""
        lexicon = _from_lines(read_text_file(path, limit_bytes=MAX_FILE_BYTES, what="word list"))
        if not lexicon:
            raise InputError(f"The word list {path} has no words: each line should begin with one.")
        return lexicon

    @staticmethod
    def from_words(words: Iterable[str]) -> "Lexicon":
        """These words, read as the lines of a file would be."""
        return _from_lines(words if isinstance(words, str) else "\n".join(words))

    def __contains__(self, word: object) -> bool:
        cells, root, _ = self._trie
        node = descend(cells, root, fold(word)) if isinstance(word, str) else None
        return node is not None and cells[node] >> GRADE_SHIFT != 0

    def __iter__(self) -> Iterator[str]:
        return words_in(self._trie)

    def __len__(self) -> int:
        return self._trie.word_count


@cache
def _builtin(language: str) -> Lexicon:
    files = {path.stem: path for path in sorted(DATA_FOLDER.glob("*.bin"))}
    if language not in files:
        raise InputError(f"There is no word list for {quoted(language)}: choose from {', '.join(files)}.")
    return Lexicon(map_trie(files[language]))


def _from_lines(text: str) -> Lexicon:
    return Lexicon(lazy_trie(dict.fromkeys(_FIRST_WORD.findall(fold(text)), grade_of(COMMONEST))))
