"""The plain ways to do the same work, for comparison."""

import cv2

from agent.geometry import Box, Frame
from agent.perception.board.grid import TILES, Grid
from agent.perception.text.tesseract import find_tesseract


def tesseract_per_crop(frame: Frame, grid: Grid) -> list[tuple[str, str]]:
    """Each tile's letters and value with one Tesseract call a crop, given where the grid is."""
    import pytesseract  # type: ignore[import-untyped,unused-ignore]

    pytesseract.pytesseract.tesseract_cmd = find_tesseract()

    def read(tile: Box, left: float, top: float, right: float, bottom: float) -> str:
        side = tile.width
        box = Box.from_edges(left * side, top * side, right * side, bottom * side).moved(tile.left, tile.top)
        grey = cv2.cvtColor(frame.padded(box), cv2.COLOR_BGR2GRAY)
        return str(pytesseract.image_to_string(grey, config="--psm 7")).strip()

    tiles = map(grid.tile_box, range(TILES))
    return [(read(tile, 0.02, 0.28, 0.98, 0.85), read(tile, 0.02, 0.04, 0.4, 0.28)) for tile in tiles]
