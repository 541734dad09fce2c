"""What the game prints in one language, as its file gives it."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, ValidationError

from agent.errors import BadInput
from agent.languages.files import language_files
from agent.profiles.loading import read_yaml
from agent.profiles.model import Section

BoardKind = Literal["digram", "either/or", "prefix", "suffix", "corners", "theme", "long word"]
_Phrase = Annotated[str, Field(pattern=r"\pL{2}")]
_WithNumber = Annotated[str, Field(pattern=r"\{n\}")]
_Spellings = Annotated[
    tuple[_Phrase, ...], BeforeValidator(lambda one: [one] if isinstance(one, str) else one)
]


class TaskLabels(Section):
    length: _WithNumber
    points: _Phrase
    special: Annotated[str, Field(pattern=r"\{tile\}")]
    corner: _Phrase
    theme: _Phrase
    long_word: _WithNumber


class HeaderLabels(Section):
    hint: _Phrase
    score: _Phrase
    words: _Phrase
    hidden: _Phrase
    long: _Phrase
    moves: _Phrase


class Wording(Section):
    code: str
    version: Literal[1] = 1
    name: _Phrase
    letters: str = ""
    folding: dict[str, str] = Field(default_factory=dict)
    tasks: TaskLabels
    header: HeaderLabels
    kinds: dict[BoardKind, _Phrase]
    labels: dict[str, _Spellings]


def wording_of(code: str) -> Wording:
    return load_wording(language_files()[code])


def every_wording(first: str | None = None) -> Iterator[Wording]:
    """Each file is read only when its turn comes."""
    return map(wording_of, sorted(language_files(), key=lambda code: code != first))


def lacking_language() -> str:
    """Why a board with three tasks was not understood."""
    names = ", ".join(wording.name for wording in every_wording())
    return f"the game is probably in a language that this program lacks; set it to one of {names}"


@cache
def load_wording(path: Path) -> Wording:
    try:
        return Wording.model_validate(read_yaml(path, "language file") | {"code": path.stem.lower()})
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].replace("Input", "it").replace("Field required", "it is missing")
        if first["type"] == "literal_error":
            problem += f", not {first['input']!r:.60}"
        elif first["type"] == "string_pattern_mismatch":
            needed = first["ctx"]["pattern"].replace("\\", "")
            problem = f"it needs {needed if needed.startswith('{') else 'a word'} in it"
        place = ".".join(map(str, first["loc"][:2]))
        raise BadInput(f"In the language file {path}, {place} is wrong: {problem}.") from None
