"""Tiles that few words reach, or none: a later wave with a gem on one may never be cleared."""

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
_DOUBLES_A_WAVE = 1.5


def kept_shares(paths: Paths, position: GemPosition) -> NDArray[np.float64]:
    """For each path, the share of the chance in later waves that remains once its word is gone."""
    wave, worth = position.wave_size, position.double_worth
    # The wave on the board can still make one Double Gem.
    later_need = position.need - len(position.gems) - worth * (len(position.doubles) + 1)
    # The last wave need not be cleared.
    waves = min(position.moves - 1, math.ceil(later_need / (wave + _DOUBLES_A_WAVE * worth)) - 1)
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
def crowded_share(unreached: int, doubles: int, wave: int) -> float:
    """How Double Gems change the chance that a wave misses the `unreached` tiles, by leaving it less room."""

    def chance_of_missing(free: int) -> float:
        return math.comb((free & ~unreached).bit_count(), wave) / max(1, math.comb(free.bit_count(), wave))

    every_tile = (1 << WAVE_TILES) - 1
    with_all_free = chance_of_missing(every_tile)
    if not unreached & every_tile or not with_all_free:
        return 1
    return min(1, chance_of_missing(every_tile & ~doubles) / with_all_free)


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
