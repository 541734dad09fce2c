"""Draws planned paths, and what was found where, on a picture."""

import colorsys
import math
from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from agent.geometry import Box, Frame, Pixels
from agent.perception.board.grid import SIDE, TILES, Grid
from agent.perception.imaging import resize
from agent.perception.observation import Observation
from solver import Board, Word

_Colour = tuple[int, int, int]
_PAPER, _FACE, _INK = (38, 34, 32), (244, 240, 228), (51, 50, 58)
_DRAWN_PITCH, _DRAWN_SIZE = 130, (1400, 720)
_SMALLEST_CARD = 70


def draw_plan(board: Board, seen: Observation | None, words: Sequence[Word]) -> Pixels:
    """Every path on the grid itself and, where the picture has room, each on a small copy of it."""
    frame, grid = (seen.frame, seen.grid) if seen else _drawn_board(board)
    picture = _to_image(frame.pixels)
    for number, word in enumerate(words):
        # Each path is nudged its own way, so that shared steps stay apart.
        angle, reach = math.tau * number / len(words), 0.2 * grid.pitch * (len(words) > 1)
        left, top = (
            grid.left - frame.left + reach * math.cos(angle),
            grid.top - frame.top + reach * math.sin(angle),
        )
        _draw_path(picture, Grid(left, top, grid.pitch, 1), word.path, number, 0.03)
    bar = seen.header.task_bar if seen else None
    in_use = grid.cells.joined(bar.box if bar else grid.cells).moved(-frame.left, -frame.top)
    cards = _card_places(picture.size, in_use, len(words))
    for number, (word, card) in enumerate(zip(words, cards, strict=False)):
        side, margin = card.width * 9 // 10, card.width // 20
        small = _to_image(resize(frame.padded(grid.cells), (side, side)))
        _draw_path(small, Grid(0, 0, side / SIDE, 1), word.path, number, 0.09)
        picture.paste(_PAPER, (card.left, card.top, card.right, card.bottom))
        picture.paste(small, (card.left + margin, card.bottom - side - margin))
        caption_at = card.left + margin, card.bottom - side - 2 * margin
        _text(picture, caption_at, f"{number + 1}. {word.word} +{word.points}", card.width / 10, _FACE, "ls")
    return _to_pixels(picture)


def _card_places(size: tuple[int, int], in_use: Box, count: int) -> list[Box]:
    """The largest cards that fit below, left or right of the part in use; none if all would be tiny."""
    width, height = size
    rooms = (
        Box.from_edges(0, in_use.bottom, width, height),
        Box.from_edges(0, 0, in_use.left, height),
        Box.from_edges(in_use.right, 0, width, height),
    )
    for card_width in range(in_use.width * 2 // 5, _SMALLEST_CARD, -4):
        card = Box(0, 0, card_width, card_width * 9 // 8)
        for room in rooms:
            across = max(0, room.width // card.width)
            if across * (room.height // card.height) >= max(1, count):
                places = (divmod(number, across) for number in range(count))
                return [card.moved(room.left + x * card.width, room.top + y * card.height) for y, x in places]
    return []


def draw_regions(seen: Observation) -> Pixels:
    """Thin boxes show where the profile looks, and thick ones what was found there."""
    frame = seen.frame
    picture, unit = _to_image(frame.pixels), max(1.0, seen.grid.pitch / 80)
    draw, header = ImageDraw.Draw(picture), seen.header

    def outline(box: Box, colour: _Colour, width: float, name: str = "") -> None:
        box = box.moved(-frame.left, -frame.top).grown(width, width)
        draw.rectangle((box.left, box.top, box.right, box.bottom), outline=colour, width=round(width))
        _text(picture, (max(0, box.left) + 3, box.bottom - 3), name, 12 * unit, colour, "ld", outlined=True)

    found = {"tasks": header.task_bar, "counters": header.counters, "banner": header.banner, "found": None}
    for number, (name, part) in enumerate(found.items()):
        if seen.areas:
            outline(getattr(seen.areas, name), _colour(number + 1), unit, name)
        if part:
            outline(part.box, _colour(number + 1), 2.5 * unit)
    if seen.hint:
        outline(seen.hint.box, _colour(5), 2.5 * unit)
    outline(seen.grid.box, _colour(0), 2.5 * unit)
    for number, tile in enumerate(seen.tiles):
        x, y = seen.grid.centre(number)
        x, y = x - frame.left, y - frame.top
        draw.circle((x, y), 4 * unit, _colour(0))
        reading = f"{tile.label or '?'} {tile.value or ''}{' ?' * (number in seen.doubtful)}"
        _text(
            picture, (x, y + 0.36 * seen.grid.pitch), reading, 13 * unit, (255, 255, 255), "mm", outlined=True
        )
    return _to_pixels(picture)


def _draw_path(picture: Image.Image, grid: Grid, path: Sequence[int], number: int, width: float) -> None:
    draw, points = ImageDraw.Draw(picture, "RGBA"), [grid.centre(tile) for tile in path]
    stroke, colour = max(2, round(width * grid.pitch)), _colour(number)
    draw.line(points, (*colour, 200), stroke, joint="curve")
    for (x0, y0), (x1, y1) in pairwise(points):
        turn = -math.degrees(math.atan2(y1 - y0, x1 - x0)) - 90
        draw.regular_polygon((x0 + 0.6 * (x1 - x0), y0 + 0.6 * (y1 - y0), 2.2 * stroke), 3, turn, colour)
    radius = max(8.0, 0.12 * grid.pitch)
    draw.circle(points[0], radius, colour, (255, 255, 255))
    _text(picture, points[0], str(number + 1), 1.3 * radius, (255, 255, 255), "mm")


def _drawn_board(board: Board) -> tuple[Frame, Grid]:
    grid = Grid(_DRAWN_PITCH / 5, _DRAWN_PITCH / 5, _DRAWN_PITCH, 0.94)
    picture = Image.new("RGB", _DRAWN_SIZE, _PAPER)
    for number in range(TILES):
        box, tile = grid.tile_box(number), board.tiles[number]
        ImageDraw.Draw(picture).rounded_rectangle((box.left, box.top, box.right, box.bottom), 10, _FACE)
        _text(picture, box.centre, tile.label, box.height * min(0.55, 1.3 / len(tile.label)), _INK, "mm")
        _text(picture, (box.left + 9, box.top + 5), str(tile.value), box.height * 0.18, _INK, "la")
    return Frame(_to_pixels(picture)), grid


def _text(
    picture: Image.Image,
    at: tuple[float, float],
    text: str,
    size: float,
    colour: _Colour,
    anchor: str,
    *,
    outlined: bool = False,
) -> None:
    font = ImageFont.load_default(max(8, round(size)))
    ImageDraw.Draw(picture).text(
        at, text, colour, font, anchor, stroke_width=2 * outlined, stroke_fill=(0, 0, 0)
    )


def _colour(number: int) -> _Colour:
    red, green, blue = colorsys.hsv_to_rgb(number * 0.382 % 1, 0.9, 0.85)  # the golden angle spreads hues
    return round(255 * red), round(255 * green), round(255 * blue)


def _to_image(pixels: Pixels) -> Image.Image:
    return Image.fromarray(cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB))


def _to_pixels(picture: Image.Image) -> Pixels:
    return cv2.cvtColor(np.asarray(picture), cv2.COLOR_RGB2BGR)
