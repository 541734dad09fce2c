"""A language's letters and its word list. A built-in one needs no file read."""

from functools import cache
from pathlib import Path

from agent.errors import BadInput
from agent.languages.files import language_files
from solver import InputError, Language, Lexicon


def language_of(code: str) -> Language:
    path = language_files()[code]
    if _own_list(code) is None:
        try:
            return Language.of(code)
        except InputError:
            raise BadInput(
                f"The language file {path} has no word list: put {code}.txt beside it, with one word a line."
            ) from None
    from agent.languages.wording import wording_of

    wording = wording_of(code)
    try:
        return Language(code, wording.letters, wording.folding)
    except InputError as error:
        raise BadInput(f"In the language file {path}, the letters are wrong: {error}") from None


def lexicon_of(language: Language) -> Lexicon:
    own = _own_list(language.code)
    return _read_once(own, language) if own else Lexicon.builtin(language.code)


def _own_list(code: str) -> Path | None:
    path = language_files()[code].with_suffix(".txt")
    return path if path.is_file() else None


_read_once = cache(Lexicon.from_file)
