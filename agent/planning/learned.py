"""The words that the real game took or refused, by language, in one JSON file in the user's data folder."""

import json
import unicodedata
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from agent.errors import BadInput
from agent.languages.files import ENGLISH
from agent.storage.files import locked, unused_name, write_bytes
from agent.storage.folders import user_data_folder
from solver.text import decode_text

FORMAT_VERSION = 2
Verdicts = Mapping[str, bool]  # whether the game took each word
_CONTENTS = "learned words"
_LISTS = {"taken": True, "refused": False}


class LearnedWords:
    """`warn` hears of a file that was set aside."""

    def __init__(self, warn: Callable[[str], None], path: Path | None = None) -> None:
        self.path = path or user_data_folder() / "learned-words.json"
        self._warn = warn

    def load(self, language: str = ENGLISH) -> Verdicts:
        return self.by_language().get(language, {})

    def by_language(self) -> dict[str, Verdicts]:
        if not self.path.exists():
            return {}
        with locked(self.path, _CONTENTS):
            return self._read()

    def add(self, verdicts: Verdicts, forget: Collection[str] = (), language: str = ENGLISH) -> None:
        """Merged under the lock with whatever another run has written meanwhile."""
        if not (verdicts or forget):
            return
        with locked(self.path, _CONTENTS):
            stored = self._read()
            kept = {word: taken for word, taken in stored.get(language, {}).items() if word not in forget}
            self._write(stored | {language: kept | dict(verdicts)})

    def clear(self, language: str | None = None) -> None:
        """Those of one language, or all."""
        with locked(self.path, _CONTENTS):
            if language:
                self._write(self._read() | {language: {}})
            else:
                self.path.unlink(missing_ok=True)

    def _write(self, stored: Mapping[str, Verdicts]) -> None:
        languages = {code: as_lists(stored[code]) for code in sorted(stored) if stored[code]}
        text = json.dumps({"version": FORMAT_VERSION, "languages": languages}, indent=1, ensure_ascii=False)
        write_bytes(self.path, text.encode(errors="backslashreplace"))

    def _read(self) -> dict[str, Verdicts]:
        if not self.path.exists():
            return {}
        try:
            stored = json.loads(decode_text(self.path.read_bytes()))
            if stored["version"] > FORMAT_VERSION:
                raise BadInput(
                    f"The learned words in {self.path} are from a later release, and are left alone."
                )
            languages = stored["languages"] if stored["version"] == FORMAT_VERSION else {ENGLISH: stored}
            return {code: _verdicts(lists) for code, lists in languages.items()}
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            aside = self.path.rename(unused_name(self.path, "damaged"))
            self._warn(f"The file of learned words was damaged; it is set aside as {aside}.")
            return {}


def as_lists(verdicts: Verdicts) -> dict[str, list[str]]:
    return {
        name: sorted(word for word in verdicts if verdicts[word] is taken) for name, taken in _LISTS.items()
    }


def _verdicts(lists: Mapping[str, Any]) -> Verdicts:
    if not all(isinstance(lists[name], list) for name in _LISTS):
        raise TypeError
    return {
        unicodedata.normalize("NFC", word).strip().lower(): taken
        for name, taken in _LISTS.items()
        for word in lists[name]
    }
