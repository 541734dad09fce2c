"""Finds the language files, and a language's letters and word list, without reading more than it must."""

from functools import cache
from pathlib import Path

from agent.errors import BadInput
from agent.storage.folders import bundled, user_config_folder
from solver.text import quoted, tidy

ENGLISH = "en"


def language_files() -> dict[str, Path]:
    """By code, with English first. A user's own file takes the place of a bundled one."""
    return _files_in(user_config_folder() / "languages")


@cache
def _files_in(own_folder: Path) -> dict[str, Path]:
    paths = (path for folder in (bundled("config") / "languages", own_folder) for path in _listed(folder))
    files = {path.stem.lower(): path for path in paths}
    return {code: files[code] for code in sorted(files, key=lambda code: (code != ENGLISH, code))}


def _listed(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.glob("*.yaml")) if not path.name.startswith(".")]


def language_code(typed: str) -> str:
    """For `de`, `DE` or `de-AT`."""
    code, files = tidy(typed).replace("_", "-"), language_files()
    for candidate in (code, code.partition("-")[0]):
        if candidate in files:
            return candidate
    raise BadInput(f"There is no language {quoted(typed)}: choose from {', '.join(files)}.")
