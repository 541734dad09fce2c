"""Italian word forms, from Debian's `hunspell-it` and `witalian`.

Expanding every Hunspell rule gives tens of millions of forms, nearly all elisions or verbs with stacked
pronouns. So prefix rules are ignored, and the suffix rules that attach pronouns are cut down.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from solver._core.text import fold

STEMS = Path("/usr/share/hunspell/it_IT.dic")
AFFIXES = Path("/usr/share/hunspell/it_IT.aff")
PLAIN_LIST = Path("/usr/share/dict/italian")
_PLAIN_LIST_NOTICE = Path("/usr/share/doc/witalian/copyright")
_GPL = Path("/usr/share/common-licenses/GPL-3")

_PRONOUNS = frozenset({"lo", "la", "li", "le", "mi", "ti", "ci", "vi", "si", "ne", "gli"})
# For these flags, only these endings are kept.
_KEPT_ENDINGS = {
    "I": _PRONOUNS | {""},  # infinitives: mangiarlo, mangiar
    "D": _PRONOUNS,  # gerunds: mangiandolo
    "E": frozenset("aei"),  # participles: mangiata
    **dict.fromkeys("hLKvjl", frozenset[str]()),  # imperatives and others with pronouns
    "£": frozenset[str](),  # Roman numerals
}
# What fits a board. The vowel keeps out abbreviations such as "cm".
_PLAYABLE = re.compile("(?=.*[aeiouy])[a-z]{2,16}")


class _Suffix(NamedTuple):
    removed: str
    added: str
    condition: re.Pattern[str]


def italian_words() -> set[str]:
    """Lower-case forms with their accents folded. Names, which have a capital, are left out."""
    forms = {*_inflected_forms(), *PLAIN_LIST.read_text("utf-8").split()}
    return {word for form in forms if form.islower() and _PLAYABLE.fullmatch(word := fold(form))}


def italian_notice() -> str:
    header = takewhile(lambda line: line.startswith("#"), AFFIXES.read_text("utf-8").splitlines())
    parts = (
        "it.bin is a modified form of the two works below, and is distributed under the GNU General Public\n"
        "License, version 3. Its source is Debian's hunspell-it and witalian packages, with\n"
        "scripts/build_wordlists.py and scripts/italian_words.py, which expand, filter and merge them.",
        "\n".join(line.removeprefix("#").strip() for line in header),
        _PLAIN_LIST_NOTICE.read_text("utf-8"),
        _GPL.read_text("utf-8"),
    )
    return f"\n\n{'-' * 79}\n\n".join(part.strip("\n") for part in parts) + "\n"


def _inflected_forms() -> Iterator[str]:
    suffixes = _suffixes_by_flag()
    for line in STEMS.read_text("utf-8").splitlines():
        stem, _, flags = line.strip().partition("/")
        if not stem.islower():
            continue
        yield stem
        for flag in flags:
            for removed, added, condition in suffixes[flag]:
                if stem.endswith(removed) and condition.search(stem):
                    yield stem.removesuffix(removed) + added


def _suffixes_by_flag() -> dict[str, list[_Suffix]]:
    suffixes = defaultdict(list)
    for line in AFFIXES.read_text("utf-8").splitlines():
        match line.split():
            case ["SFX", flag, removed, added, condition, *_]:
                removed, added = removed.replace("0", ""), added.replace("0", "")
                if flag not in _KEPT_ENDINGS or added in _KEPT_ENDINGS[flag]:
                    suffixes[flag].append(_Suffix(removed, added, re.compile(condition + "$")))
    return suffixes
