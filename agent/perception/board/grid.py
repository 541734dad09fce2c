"""Finds 4x4 grids from the tiles themselves: flat squares of any colour that sit on a lattice."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

import cv2
import numpy as np

from agent.geometry import Box, Frame, Pixels, Point
from agent.perception.imaging import blobs, brightest_channel, kernel, rescale
from agent.profiles.model import Edges, GridSearch

SIDE = 4
TILES = SIDE * SIDE
_WORKING_TILE = 36  # pixels: enough to see the gaps between tiles, and no more
_CLOSE_UP_TILE = 80
_SMALLEST_FACE = 12
_MOST_OUTSIDE = 4  # a lattice that goes on beyond this is a spreadsheet or a keyboard
_MOST_SQUARES = 1500
_FEWEST_SPARSE, _SMALLEST_SPARSE = 5, 24  # squares, and their side in working pixels
_USUAL_FACE, _WIDEST_FACE = 0.94, 0.98  # of the pitch
_SAME_PITCH = 0.1  # a closer look at the same grid, and not another one
_COARSEST_WORKING = 0.7  # of the working tile; below it the gaps between tiles vanish
# Shares of a square's side.
_SQUARENESS = 0.14  # between its width and height: a tile, and not a key or a button
_LEAST_FLAT = 0.3  # of its area; the rest may be lettering
_SAME_SIDE, _IN_LINE = 0.12, 0.12  # between tiles of one grid, in size and across their row
_FARTHEST_NEIGHBOUR = 1.6
_ON_LATTICE = 0.16  # of the pitch
_EDGE = 3.0  # working pixels that the edge filter takes off a tile's width

_Lattice = tuple[float, float, float, float]  # the first tile's centre, the pitch and a tile's side


@dataclass(frozen=True)
class Grid:
    """`left` and `top` are those of the first cell; a cell is a tile and half the gap round it."""

    left: float
    top: float
    pitch: float
    face: float  # a tile's side, as a share of the pitch
    is_sparse: bool = field(default=False, compare=False)  # placed from a few tiles, as gems may leave

    @classmethod
    def around(cls, box: Box, face: float = _USUAL_FACE) -> "Grid":
        pitch = (box.width + box.height) / 2 / (SIDE - 1 + face)
        x, y = box.left + box.width / 2, box.top + box.height / 2
        return cls(x - pitch * SIDE / 2, y - pitch * SIDE / 2, pitch, face)

    @property
    def cells(self) -> Box:
        return Box.from_edges(
            self.left, self.top, self.left + SIDE * self.pitch, self.top + SIDE * self.pitch
        )

    @property
    def box(self) -> Box:
        half_gap = self.pitch * (1 - self.face) / 2
        return self.cells.grown(-half_gap, -half_gap)

    def area(self, edges: Edges) -> Box:
        """The box whose edges are given in tile spacings from the grid's top-left corner."""
        return Box.from_edges(*(edge * self.pitch for edge in edges)).moved(self.cells.left, self.cells.top)

    def centre(self, tile: int) -> Point:
        row, column = divmod(tile, SIDE)
        return round(self.left + (column + 0.5) * self.pitch), round(self.top + (row + 0.5) * self.pitch)

    def tile_box(self, tile: int) -> Box:
        return Box.centred(*self.centre(tile), self.pitch * self.face, self.pitch * self.face)


def find_grids(frame: Frame, search: GridSearch) -> Iterator[Grid]:
    """Candidates, cheapest search first. Reading the tiles tells which one is a board."""
    sparse = []
    for shrink in _shrink_factors(frame, search):
        for rough in _grids_at(frame, 1 / shrink, search):
            if rough.is_sparse:
                sparse.append(rough)
            else:
                yield refined(frame, rough, search) if shrink > 1 else rough
    yield from sparse


def refined(frame: Frame, rough: Grid, search: GridSearch) -> Grid:
    """Measure again, close up: a value can sit within a pixel of the tile's edge."""
    near = frame.crop(rough.cells.grown(rough.pitch / 5, rough.pitch / 5))
    if near.box.is_empty:
        return rough
    grids = _grids_at(near, min(1.0, _CLOSE_UP_TILE / rough.pitch), search)
    alike = (grid for grid in grids if not grid.is_sparse and abs(grid.pitch / rough.pitch - 1) < _SAME_PITCH)
    return next(alike, rough)


def _grids_at(frame: Frame, scale: float, search: GridSearch) -> Iterator[Grid]:
    small = rescale(frame.pixels, scale)
    across, down = frame.box.width / small.shape[1], frame.box.height / small.shape[0]
    edges = brightest_channel(cv2.morphologyEx(small, cv2.MORPH_GRADIENT, kernel(3, 3)))
    for contrast in search.edge_contrasts:
        for (x, y, pitch, side), is_sparse in _lattices(_squares(edges < contrast), search.fewest_tiles):
            left, top = frame.left + (x - pitch / 2) * across, frame.top + (y - pitch / 2) * down
            face = min(_WIDEST_FACE, (side + _EDGE) / pitch)
            yield Grid(left, top, pitch * (across + down) / 2, face, is_sparse)


def _shrink_factors(frame: Frame, search: GridSearch) -> list[int]:
    """Powers of two: the one that suits the expected tile, then finer ones, then coarser."""
    shortest = min(frame.box.width, frame.box.height)
    expected = min(search.tile_px, shortest / SIDE)
    factors = [factor for factor in (8, 4, 2, 1) if shortest / factor >= SIDE * _SMALLEST_FACE]
    if frame.box.width * frame.box.height > 4_000_000:
        factors = [factor for factor in factors if factor > 1]
    return sorted(factors, key=lambda factor: expected / factor < _COARSEST_WORKING * _WORKING_TILE)


def _squares(flat: Pixels) -> Pixels:
    """Rows of centre x, centre y and side for each flat, roughly square patch."""
    _, stats = blobs(flat, connectivity=4)
    left, top, width, height, area = stats[1:].T
    side = (width + height) / 2
    is_square = (side >= _SMALLEST_FACE) & (abs(width - height) <= _SQUARENESS * side + 1)
    is_square &= area > _LEAST_FLAT * side**2
    squares: Pixels = np.column_stack((left + width / 2, top + height / 2, side))[is_square]
    return squares[np.argsort(-squares[:, 2], kind="stable")[:_MOST_SQUARES]]


def _lattices(squares: Pixels, fewest: int) -> Iterator[tuple[_Lattice, bool]]:
    """Each lattice, largest tiles first, and whether it is sparse."""
    unused, is_in_sparse = np.ones(len(squares), bool), np.zeros(len(squares), bool)
    for seed in range(len(squares)):
        if not unused[seed]:
            continue
        side = squares[seed, 2]
        alike = np.flatnonzero(unused & (abs(squares[:, 2] - side) <= _SAME_SIDE * side + 1))
        may_be_sparse = side >= _SMALLEST_SPARSE and not is_in_sparse[seed]
        if len(alike) < (min(fewest, _FEWEST_SPARSE) if may_be_sparse else fewest):
            continue
        offsets = squares[alike, :2] - squares[seed, :2]
        along, aside = abs(offsets).max(axis=1), abs(offsets).min(axis=1)
        neighbours = along[(along > side) & (along < _FARTHEST_NEIGHBOUR * side) & (aside < _IN_LINE * side)]
        if not len(neighbours):
            continue
        steps = offsets / np.median(neighbours)
        cells = np.round(steps)
        on_lattice = (abs(steps - cells).max(axis=1) < _ON_LATTICE) & (abs(cells).max(axis=1) <= SIDE)
        members, cells = alike[on_lattice], cells[on_lattice]
        inside = _fullest_window(cells)
        if inside.sum() >= fewest and (np.ptp(cells[inside], axis=0) == SIDE - 1).all():
            cells -= cells[inside].min(axis=0)
            adjoining = ((cells >= -1) & (cells <= SIDE)).all(axis=1)
            unused[members[adjoining]] = False
            if adjoining.sum() - inside.sum() < _MOST_OUTSIDE:
                yield _fit(squares[members[inside]], cells[inside]), False
        elif may_be_sparse and inside.sum() >= _FEWEST_SPARSE and (~inside).sum() < _MOST_OUTSIDE:
            is_in_sparse[members] = True
            cells = cells[inside] - cells[inside].min(axis=0)
            spare = SIDE - cells.max(axis=0).astype(int)  # a whole row or column may be missing
            for shift in product(*map(range, spare)) if spare.max() <= 2 else ():
                yield _fit(squares[members[inside]], cells + shift), True


def _fullest_window(cells: Pixels) -> Pixels:
    starts = np.array([(x, y) for x in range(1 - SIDE, 1) for y in range(1 - SIDE, 1)])
    relative = cells[None] - starts[:, None]
    inside = ((relative >= 0) & (relative < SIDE)).all(axis=2)
    fullest: Pixels = inside[inside.sum(axis=1).argmax()]
    return fullest


def _fit(squares: Pixels, cells: Pixels) -> _Lattice:
    spread = cells - cells.mean(axis=0)
    pitch = float((spread * squares[:, :2]).sum() / (spread**2).sum())
    x, y = (squares[:, :2] - cells * pitch).mean(axis=0)
    return float(x), float(y), pitch, float(np.median(squares[:, 2]))
