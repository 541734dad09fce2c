"""Copies each language's letters and folding rules from its YAML file to the solver, which reads no YAML."""

import json
from collections.abc import Iterable
from pathlib import Path

import yaml

from solver._core.language import Language

LANGUAGES_FOLDER = Path(__file__).parents[2] / "config" / "languages"


def configured_language(code: str) -> Language:
    settings = yaml.safe_load((LANGUAGES_FOLDER / f"{code}.yaml").read_text("utf-8"))
    return Language(code, settings.get("letters", ""), settings.get("folding", {}))


def languages_json(codes: Iterable[str]) -> str:
    lines = []
    for language in map(configured_language, sorted(codes)):
        rules = {"letters": language.letters, "folding": language.folding}
        lines.append(f' "{language.code}": {json.dumps(rules, ensure_ascii=False)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"
