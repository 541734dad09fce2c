"""Rebuilds the word lists from Debian and npm packages: `python -m scripts.build_wordlists`."""

import argparse
import re
import subprocess
import tarfile
import tempfile
from collections import Counter
from pathlib import Path

from scripts.italian_words import PLAIN_LIST, STEMS, italian_notice, italian_words
from scripts.offensive_words import RESTORED, offensive_among
from solver._core.grade import COMMONEST, explain_grade, grade_of
from solver._core.language import DATA_FOLDER
from solver._core.trie import lazy_trie
from solver._core.trie_file import pack_trie

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_NOTICE = Path("/usr/share/doc/scowl/copyright")
WORD_LIST = "word-list@4.1.0"
CUSS = "cuss@2.2.0"
DEBIAN_SOURCES = {"en": {"scowl": SCOWL}, "it": {"hunspell-it": STEMS, "witalian": PLAIN_LIST}}

AMERICAN = ("english", "american")
OTHER_SPELLINGS = ("british", "british_z", "british_variant_1", "british_variant_2", "variant_[123]")
# Rare words in other spellings would take the counts well past the game's own totals.
SPELLINGS_BY_SIZE = dict.fromkeys((10, 20, 35, 40, 50, 55, 60, 70), AMERICAN + OTHER_SPELLINGS) | {
    80: AMERICAN
}


def scowl_sizes() -> dict[str, int]:
    """Each plain lower-case word, with the smallest SCOWL size that holds it."""
    sizes: dict[str, int] = {}
    for size, spellings in SPELLINGS_BY_SIZE.items():
        for path in (path for spelling in spellings for path in SCOWL.glob(f"{spelling}-words.{size}")):
            for word in re.findall("^[a-z]{2,}$", path.read_text(encoding="utf-8"), re.MULTILINE):
                sizes.setdefault(word, size)
    return sizes


def npm_files(package: str, *names: str) -> list[str]:
    """The text of some files of an npm package. Nothing in the package is run."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["npm", "pack", "--silent", package], cwd=folder, check=True, stdout=subprocess.DEVNULL
        )
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            files = (archive.extractfile(f"package/{name}") for name in names)
            return [file.read().decode() for file in files if file]


def build_english(folder: Path) -> set[str]:
    """Write the list and its notices, and return the words left out as offensive."""
    game_words, word_list_notice = npm_files(WORD_LIST, "words.txt", "license")
    ratings, cuss_notice = npm_files(CUSS, "index.js", "license")
    playable = {*game_words.split(), *RESTORED}
    sizes = {word: size for word, size in scowl_sizes().items() if word in playable}
    offensive = offensive_among(sizes, re.findall(r"^ +'?([a-z]+)'?: 2\b", ratings, re.MULTILINE))
    grades = {word: grade_of(size) for word, size in sizes.items() if word not in offensive}

    (folder / "en.bin").write_bytes(pack_trie(lazy_trie(grades)))
    notices = {"scowl": SCOWL_NOTICE.read_text("utf-8"), "word-list": word_list_notice, "cuss": cuss_notice}
    for source, notice in notices.items():
        (folder / f"LICENSE.{source}").write_text(notice, encoding="utf-8")
    tiers = Counter(explain_grade(grade)[0].name.lower() for grade in grades.values())
    print(f"en: {len(grades):,} words {dict(tiers)}, {len(offensive)} left out as offensive")
    return offensive


def build_italian(folder: Path) -> None:
    """Write the list and its notice. The sources say nothing of rarity, so all words get one grade."""
    grades = dict.fromkeys(italian_words(), grade_of(COMMONEST))
    (folder / "it.bin").write_bytes(pack_trie(lazy_trie(grades)))
    (folder / "LICENSE.italian").write_text(italian_notice(), encoding="utf-8")
    print(f"it: {len(grades):,} words")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=DATA_FOLDER, help="the folder to write to")
    parser.add_argument("--language", choices=DEBIAN_SOURCES, help="build only this list")
    parser.add_argument(
        "--show-left-out", action="store_true", help="print the offensive words, to check them"
    )
    arguments = parser.parse_args()
    languages = [arguments.language] if arguments.language else list(DEBIAN_SOURCES)
    for language in languages:
        for package, path in DEBIAN_SOURCES[language].items():
            if not path.exists():
                parser.error(f"{path} is missing: install Debian's {package} package.")
    arguments.output.mkdir(parents=True, exist_ok=True)
    if "en" in languages:
        offensive = build_english(arguments.output)
        if arguments.show_left_out:
            print(*sorted(offensive))
    if "it" in languages:
        build_italian(arguments.output)


if __name__ == "__main__":
    main()
