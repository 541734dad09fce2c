"""English words and their rarities: SCOWL's sizes, for the words that npm's `word-list` holds too."""

import re
from pathlib import Path

from scripts.wordlists.english_offensive import RESTORED, indelicate_among, offensive_among
from scripts.wordlists.frequencies import zipf_frequencies
from scripts.wordlists.grading import AT_BEST_LIKELY, RAREST
from scripts.wordlists.packages import Packages
from scripts.wordlists.ratings import cuss_words, naughty_words

SCOWL = Path("/usr/share/dict/scowl")
WORD_LIST = "word-list@4.1.0"

_AMERICAN = ("english", "american")
_OTHER_SPELLINGS = ("british", "british_z", "british_variant_1", "british_variant_2", "variant_[123]")
# Rare words in other spellings would take the counts well past the game's own totals.
_SPELLINGS_BY_SIZE = dict.fromkeys((10, 20, 35, 40, 50, 55, 60, 70), _AMERICAN + _OTHER_SPELLINGS) | {
    RAREST: _AMERICAN
}
_SPELL_CHECKER_SIZE = 60  # the largest that SCOWL recommends for spell checking
_IN_USE = 2.0  # once in ten million words
_SHORT = 5
# SCOWL lists these for the sake of "in situ" and the like.
_PARTS_OF_PHRASES = frozenset({"initio", "multi", "nauseam", "situ", "versa"})


def english_rarities(packages: Packages) -> tuple[dict[str, int], set[str]]:
    """Each word's rarity, and the words left out as offensive."""
    playable = {*packages.npm_text(WORD_LIST, "words.txt").split(), *RESTORED}
    frequencies = zipf_frequencies(packages, "en")
    sizes = scowl_sizes("words")
    rarities = {
        word: size
        for word, size in sizes.items()
        # Short words that nobody writes are on every board, and take the counts past the game's.
        if word in playable and (size < RAREST or len(word) > _SHORT or word in frequencies)
    }
    # Where the two sources disagree, the game may side with either.
    for word, size in (_clipped_words(playable) | _new_words(packages, sizes, playable)).items():
        rarities.setdefault(word, max(size, AT_BEST_LIKELY))
    offensive = offensive_among(rarities, cuss_words(packages, least_rating=2))
    return {word: rarity for word, rarity in rarities.items() if word not in offensive}, offensive


def scowl_sizes(kind: str, shape: str = "[a-z]{2,}") -> dict[str, int]:
    """The entries of one kind, such as "words", each with the smallest SCOWL size that holds it."""
    sizes: dict[str, int] = {}
    for size, spellings in _SPELLINGS_BY_SIZE.items():
        for path in (path for spelling in spellings for path in SCOWL.glob(f"{spelling}-{kind}.{size}")):
            for word in re.findall(f"^{shape}$", path.read_text(encoding="utf-8"), re.MULTILINE):
                sizes.setdefault(word, size)
    return sizes


def _clipped_words(playable: set[str]) -> dict[str, int]:
    """SCOWL files a spelling once, so a word such as "tech" is only among its abbreviations."""
    sizes = scowl_sizes("abbreviations", "[a-z]{3,}")
    return {word: size for word, size in sizes.items() if word in playable and size <= _SPELL_CHECKER_SIZE}


def _new_words(packages: Packages, sizes: dict[str, int], playable: set[str]) -> dict[str, int]:
    """Words in use that `word-list` is too old for. It also lacks rude ones, which stay out."""
    frequencies = zipf_frequencies(packages, "en")
    lacking = {
        word
        for word in sizes.keys() - playable - _PARTS_OF_PHRASES
        if sizes[word] <= _SPELL_CHECKER_SIZE and len(word) > 3 and frequencies.get(word, 0) >= _IN_USE
    }
    rude = cuss_words(packages, least_rating=0) | naughty_words(packages)
    return {word: sizes[word] for word in lacking - indelicate_among(lacking, rude)}
