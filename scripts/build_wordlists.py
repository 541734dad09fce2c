"""Rebuilds the word lists from Debian, npm and PyPI packages: `python -m scripts.build_wordlists`."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from scripts.wordlists.debian import missing_packages
from scripts.wordlists.english import english_rarities
from scripts.wordlists.inflected import CODES, inflected_rarities
from scripts.wordlists.languages import configured_language, languages_json
from scripts.wordlists.notices import notices
from scripts.wordlists.packages import Packages
from solver._core.grade import explain_grade, grade_of
from solver._core.language import DATA_FOLDER, LANGUAGES_FILE
from solver._core.trie import lazy_trie
from solver._core.trie_file import pack_trie

BUILT_IN = ("en", *CODES)


def build(code: str, packages: Packages, folder: Path) -> set[str]:
    """Write a list and its notices, and return the words left out as offensive."""
    if code == "en":
        rarities, offensive = english_rarities(packages)
    else:
        rarities, offensive = inflected_rarities(packages, configured_language(code))
    grades = {word: grade_of(rarity) for word, rarity in rarities.items()}
    _replace(folder / f"{code}.bin", pack_trie(lazy_trie(grades)))
    for source, notice in notices(packages, code):
        _replace(folder / f"LICENSE.{source}", notice.encode())
    tiers = Counter(explain_grade(grade)[0] for grade in grades.values())
    counts = ", ".join(f"{count:,} {tier.name}" for tier, count in sorted(tiers.items()))
    print(f"{code}: {len(grades):,} words ({counts}), {len(offensive):,} left out as offensive")
    return offensive


def _replace(path: Path, content: bytes) -> None:
    """Writing in place would crash a running program that has the old list mapped."""
    beside = path.with_name(f"{path.name}.new")
    beside.write_bytes(content)
    beside.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=DATA_FOLDER, help="the folder to write to")
    parser.add_argument("--language", choices=BUILT_IN, help="build only this list")
    parser.add_argument("--downloads", type=Path, help="a folder in which to keep the downloaded packages")
    parser.add_argument(
        "--show-left-out", action="store_true", help="print the offensive words, to check them"
    )
    arguments = parser.parse_args()
    codes = [arguments.language] if arguments.language else BUILT_IN
    if missing := sorted({package for code in codes for package in missing_packages(code)}):
        parser.error(f"Packages of Debian 12 are missing: apt-get install {' '.join(missing)}")
    arguments.output.mkdir(parents=True, exist_ok=True)
    _replace(arguments.output / LANGUAGES_FILE.name, languages_json(BUILT_IN).encode())
    with tempfile.TemporaryDirectory() as scratch:
        packages = Packages(arguments.downloads or Path(scratch))
        for code in codes:
            offensive = build(code, packages, arguments.output)
            if arguments.show_left_out:
                print(*sorted(offensive))


if __name__ == "__main__":
    main()
