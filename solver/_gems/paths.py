"""The swipes that can be played, as arrays, each with its chance of being taken."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from solver._gems.masks import SET_COUNT, Floats, Indices, Masks, mask_of, over_supersets
from solver._wordament.words import Word

USUAL_REFUSALS = (0.01, 0.06, 0.44)  # the practice game's, by tier; nobody has measured the real game's
ONCE_REFUSED_RARITY = 100
_ONCE_REFUSED_CHANCE = 0.02


@dataclass(frozen=True)
class Paths:
    """One entry a path, surest and most familiar first. Paths that are one word share a number."""

    words: Sequence[Word]
    numbers: Indices
    tiles: Masks
    last_tile: Masks
    chances: NDArray[np.float64]

    @classmethod
    def of(cls, words: Sequence[Word], refusals: Sequence[float], taken: Collection[str]) -> Self:
        def chance(word: Word) -> float:
            if word.word in taken:
                return 1
            return _ONCE_REFUSED_CHANCE if word.rarity >= ONCE_REFUSED_RARITY else 1 - refusals[word.tier]

        ranked = sorted(words, key=lambda word: (-chance(word), word.rarity, word.word, word.path))
        surest: dict[tuple[int, ...], Word] = {}
        numbers: dict[str, int] = {}
        for word in ranked:
            # Both readings of an either/or path are one word.
            first = surest.setdefault(word.path, word)
            numbers.setdefault(word.word, numbers.get(first.word, len(numbers)))
        kept = list(surest.values())
        return cls(
            kept,
            np.array([numbers[word.word] for word in kept], np.intp),
            np.array([mask_of(path) for path in surest], np.uint16),
            np.array([1 << int(path[-1]) for path in surest], np.uint16),
            np.array([chance(word) for word in kept], np.float64),
        )

    def __len__(self) -> int:
        return len(self.words)

    def hardest_to_replace(self, count: int) -> Indices:
        """The places of at most so many paths: the sure ones whose tiles few other sure paths cover."""
        if len(self) <= count:
            return np.arange(len(self))
        weights = self.chances**3
        own: Floats = np.bincount(self.tiles, weights, SET_COUNT).astype(np.float32)
        covering = over_supersets(own, np.add)[self.tiles]
        return np.sort(np.argsort(-weights / (1 + covering), kind="stable")[:count])

    def only(self, places: Indices) -> Self:
        words = [self.words[place] for place in places.tolist()]
        return type(self)(
            words, self.numbers[places], self.tiles[places], self.last_tile[places], self.chances[places]
        )
