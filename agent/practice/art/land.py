"""The Adventure map, and what stands on it."""

import random
from functools import lru_cache

from PIL import Image, ImageOps

from agent.practice.art import colours
from agent.practice.art.pen import Pen, arc
from agent.practice.box import Size


@lru_cache(maxsize=1)
def ground(size: Size, colour: str) -> Image.Image:
    noise = Image.frombytes("L", (12, 8), random.Random(colour).randbytes(96))
    heights = noise.resize((240, 160), Image.Resampling.BICUBIC).resize(size, Image.Resampling.BILINEAR)
    return ImageOps.colorize(ImageOps.posterize(heights, 3), colours.darker(colour, 0.72), colour)


def stop(size: Size, number: int, reached: bool, face: str) -> Image.Image:
    pen = Pen(size, 100)
    pen.disc(50, 50, 49, "#f3e6c4")
    pen.disc(50, 50, 42, "#a3202c" if reached else "#6b665e")
    pen.text((50, 50), str(number), 44, colours.WHITE, face)
    return pen.picture()


def marker(size: Size) -> Image.Image:
    pen = Pen(size, 100)
    pen.shape([*arc(50, 36, 34, 140, 400), (50, 99)], colours.GOLD)
    pen.disc(50, 36, 15, colours.WINE)
    return pen.picture()


def gate(size: Size) -> Image.Image:
    pen = Pen(size, 100)
    pen.shape([(4, 98), *arc(50, 48, 46, 180, 360), (96, 98)], "#8d8a84")
    pen.shape([(16, 98), *arc(50, 48, 34, 180, 360), (84, 98)], "#6e421f")
    for x, top in ((33, 21), (50, 15), (67, 21)):
        pen.line([(x, top), (x, 97)], 1.6, "#3d230e")
    pen.disc(50, 60, 15, "#3d230e")
    pen.star(50, 61, 12, colours.GOLD)
    return pen.picture()


def chest(size: Size) -> Image.Image:
    pen = Pen(size, 100)
    right = pen.width - 4
    pen.slab((4, 6, right, 60), 24, "#a9672d", "#7a4419")
    pen.slab((4, 44, right, 96), 4, "#8a5020", "#5c3010")
    pen.slab((4, 41, right, 49), 0, "#e3b341")
    for x in (22, right - 28):
        pen.slab((x, 7, x + 10, 96), 0, "#e3b341", "#a87c1c")
    pen.slab((pen.width / 2 - 10, 36, pen.width / 2 + 10, 62), 4, colours.GOLD)
    pen.disc(pen.width / 2, 48, 3.5, "#3d230e")
    return pen.picture()
