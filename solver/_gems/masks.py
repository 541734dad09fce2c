"""Sets of tiles as 16-bit masks, and tables with an entry for each such set."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from solver._core.grid import TILE_COUNT

Masks = NDArray[np.uint16]
Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

SET_COUNT = 1 << TILE_COUNT
TILE_BITS: Masks = (1 << np.arange(TILE_COUNT)).astype(np.uint16)
_HALF = TILE_COUNT // 2


@lru_cache(maxsize=1 << 14)
def mask_of(tiles: tuple[int, ...] | frozenset[int]) -> int:
    return sum(1 << int(tile) for tile in set(tiles))


def sums_over_tiles(values: Iterable[float]) -> Floats:
    """For each set, the sum of its tiles' values."""
    table = np.zeros(1, np.float32)
    for value in values:
        table = np.concatenate([table, table + np.float32(value)])
    return table


def over_supersets(table: Floats, combine: np.ufunc) -> Floats:
    """For each set, its entry combined with those of all the sets that hold it."""
    square = table.reshape(1 << _HALF, 1 << _HALF)
    for _ in range(2):
        square = square.T.copy()  # numpy is quick only on long runs, so each half of the bits leads in turn
        for bit in range(_HALF):
            pairs = square.reshape(1 << bit, 2, -1)
            combine(pairs[:, 0], pairs[:, 1], out=pairs[:, 0])
    return square.reshape(-1)


SIZES = sums_over_tiles([1] * TILE_COUNT)
