"""What it costs to use up a word whose tile few other words reach: a later wave may never be cleared."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from solver._gems.masks import TILE_BITS
from solver._gems.paths import Paths
from solver._gems.position import GemPosition
from solver._gems.rules import WAVE_TILES

_MANY_WORDS = 12


def kept_shares(paths: Paths, position: GemPosition) -> NDArray[np.float64]:
    """For each path, the share of the chance in later waves that remains once its word is gone."""
    wave, worth = position.wave_size, position.double_worth
    later_need = position.need - len(position.gems) - worth * len(position.doubles)
    # The last wave need not be cleared, and each brings about one Double Gem.
    waves = min(position.moves - 1, math.ceil(later_need / (wave + worth)) - 1)
    chances = np.zeros(paths.numbers.max() + 1)
    np.maximum.at(chances, paths.numbers, paths.chances)
    reached = np.zeros(len(chances), np.uint16)
    np.bitwise_or.at(reached, paths.numbers, paths.tiles)
    shares = np.ones(len(chances))
    for bit in TILE_BITS[:WAVE_TILES] if waves > 0 else ():
        numbers = np.flatnonzero(reached & bit)
        if len(numbers) < _MANY_WORDS:
            supply = tuple(chances[numbers].tolist())
            with_all = _chance_of_enough(supply, waves, wave)
            for place, number in enumerate(numbers if with_all else ()):
                others = supply[:place] + supply[place + 1 :]
                shares[number] *= _chance_of_enough(others, waves, wave) / with_all
    return shares[paths.numbers]


@lru_cache(maxsize=1024)
def _chance_of_enough(supply: tuple[float, ...], waves: int, wave: int) -> float:
    """The chance that the game takes as many of a tile's words as the waves put gems on it."""
    gems = _count_chances([wave / WAVE_TILES] * waves)
    return sum(chance * sum(gems[: words + 1]) for words, chance in enumerate(_count_chances(supply)))


def _count_chances(events: Sequence[float]) -> list[float]:
    """The chance that none, one, two and so on of these events happen."""
    counts = [1.0]
    for chance in events:
        counts = [
            same * (1 - chance) + fewer * chance
            for same, fewer in zip([*counts, 0], [0, *counts], strict=True)
        ]
    return counts
