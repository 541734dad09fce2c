"""Rebuilds the theme table from Debian's `wordnet-base`: `python -m scripts.build_themes`."""

import argparse
import re
from itertools import takewhile
from pathlib import Path

from scripts.themes.contents import choose_contents
from scripts.themes.wordnet import WordNet
from solver import Lexicon
from solver._core.grade import Tier, explain_grade
from solver._core.language import DATA_FOLDER
from solver._core.trie import GRADE_SHIFT, descend
from solver._core.trie_file import map_trie
from solver._themes.table import TABLE_FILE, pack_table

WORDNET = Path("/usr/share/wordnet")
# The table numbers its concepts in 16 bits, so it cannot hold them all.
LONGEST_BY_TIER = {Tier.SURE: 16, Tier.LIKELY: 8, Tier.LONG_SHOT: 0}


def theme_worthy_words() -> set[str]:
    """The built-in list without the words that no theme is likely to hold, or no board to spell."""
    cells, root, _ = map_trie(DATA_FOLDER / "en.bin")
    return {
        word
        for word in Lexicon.builtin()
        if (node := descend(cells, root, word)) is not None
        and len(word) <= LONGEST_BY_TIER[explain_grade(cells[node] >> GRADE_SHIFT)[0]]
    }


def licence_notice(folder: Path) -> str:
    """The notice that heads each of WordNet's files, without its line numbers."""
    with (folder / "data.noun").open(encoding="latin-1") as file:
        lines = takewhile(lambda line: line.startswith(" "), file)
        return "".join(re.sub(r"^ +\d+ ", "", line).rstrip() + "\n" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=WORDNET, help="the folder with WordNet 3.0's files")
    parser.add_argument("--output", type=Path, default=DATA_FOLDER, help="the folder to write to")
    arguments = parser.parse_args()
    if not (arguments.wordnet / "data.noun").is_file():
        parser.error("WordNet is missing: install Debian's wordnet-base package.")
    contents = choose_contents(WordNet(arguments.wordnet), theme_worthy_words())
    arguments.output.mkdir(parents=True, exist_ok=True)
    size = (arguments.output / TABLE_FILE.name).write_bytes(pack_table(contents))
    (arguments.output / "LICENSE.wordnet").write_text(licence_notice(arguments.wordnet), encoding="utf-8")
    print(f"{len(contents.senses):,} entries, {len(contents.links):,} concepts, {size:,} bytes")


if __name__ == "__main__":
    main()
