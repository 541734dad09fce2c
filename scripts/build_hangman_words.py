"""Shelves the English list by length and rarity for hangman: `python -m scripts.build_hangman_words`.

Run it after every change to the list. A test fails until then.
"""

import zipfile
from collections import defaultdict

from solver import Lexicon
from solver._core.grade import explain_grade
from solver._core.trie import GRADE_SHIFT, descend
from solver._hangman.shelves import SHELVES_FILE


def shelved_words() -> dict[str, str]:
    """The archive's contents: the member "5/20" holds the 5-letter words of rarity 20."""
    lexicon = Lexicon.builtin()
    cells, root, _ = lexicon._trie
    shelves = defaultdict(list)
    for word in lexicon:
        node = descend(cells, root, word)
        assert node is not None
        _, _, rarity = explain_grade(cells[node] >> GRADE_SHIFT)
        shelves[len(word), rarity].append(f" {word}")
    return {f"{length}/{rarity}": "".join(words) for (length, rarity), words in sorted(shelves.items())}


def main() -> None:
    with zipfile.ZipFile(SHELVES_FILE, "w") as archive:
        for name, text in shelved_words().items():
            # A ZipInfo carries a fixed date, so the same words give the same file.
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED, compresslevel=9)
    print(f"Wrote {SHELVES_FILE}: {SHELVES_FILE.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
