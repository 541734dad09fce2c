"""Dialogs, adverts and the other things that get in a player's way."""

from PIL import Image

from agent.practice.art import colours
from agent.practice.art.pen import Pen, text_width
from agent.practice.box import Size
from agent.practice.languages import GameLanguage


def shade(size: Size) -> Image.Image:
    return Image.new("RGBA", size, "#00000080")


def quick_tip(size: Size, language: GameLanguage) -> Image.Image:
    pen = _dialog(size, 250)
    pen.text((pen.width / 2, 42), language.say("Quick Tip"), 30, colours.GOLD, "bold")
    for words, y in (("Keep the button down and slide", 102), ("across three letters or more.", 132)):
        pen.text((pen.width / 2, y), language.say(words), 21, colours.PARCHMENT)
    return pen.picture()


def puzzle_complete(size: Size, language: GameLanguage) -> Image.Image:
    pen = _dialog(size, 548)
    middle = pen.width / 2
    title = language.say("Puzzle Complete!")
    pen.text(
        (middle, 84), title, min(48, (pen.width - 30) / text_width(title, 1, "bold")), colours.WHITE, "bold"
    )
    for offset, y, radius in ((-132, 246, 56), (0, 222, 74), (132, 246, 56)):
        pen.star(middle + offset, y, radius, "#d99a06")
        pen.star(middle + offset, y - 1, radius * 0.86, colours.GOLD)
    pen.text((middle, 352), language.say("All three stars are yours"), 25, colours.PARCHMENT)
    return pen.picture()


def _dialog(size: Size, height: float) -> Pen:
    pen = Pen(size, height)
    pen.fill(16, "#b48c4e")
    pen.fill(13, "#54463a", "#2c2723", inset=3)
    return pen


def advert_strip(size: Size, lure: str | None, language: GameLanguage) -> Image.Image:
    pen = Pen(size, 90)
    pen.fill(0, "#1f55a6", "#122b5c")
    pen.star(56, 47, 30, colours.WHITE)
    slogan = "Your Advert Could Be Here"
    width = pen.width
    if lure is not None:
        width -= 160
        fill, ink = (colours.GOLD, colours.INK) if lure == "Play" else (colours.ARROW_BLUE, colours.WHITE)
        pen.slab((width, 20, width + 145, 70), 8, fill)
        pen.text((width + 72, 45), language.say(lure), 24, ink, "bold")
    fitted = min(46, (width - 140) / text_width(slogan, 1, "bold"))
    pen.text((width / 2 + 42, 44), slogan, fitted, colours.WHITE, "bold")
    return pen.picture()


def full_advert(size: Size) -> Image.Image:
    pen = Pen(size, 100 * size[1] / min(size))
    x, y = pen.width / 2, pen.height / 2
    pen.fill(0, "#5a22a8", "#d6408f")
    pen.text((x, y - 26), "GEM AVALANCHE", 10, colours.GOLD, "bold", outline="#38106e")
    pen.text((x, y - 16), "Only 1 in 100 can beat level 3", 4.5, colours.WHITE)
    for place, colour in enumerate(("#4fe0c0", "#ffb238", "#6cc4ff", "#a6ee5a")):
        gem = ((-4, -6), (4, -6), (7.5, -1.5), (0, 7), (-7.5, -1.5))
        pen.shape(((x + (place - 1.5) * 19 + across, y - 1 + down) for across, down in gem), colour)
    pen.text((pen.width - 5, 5), "X", 4, colours.WHITE, "bold")
    return pen.picture()


def other_window(size: Size) -> Image.Image:
    pen = Pen(size, 100 * size[1] / min(size))
    pen.fill(0, "#55606e")
    pen.slab((0.6, 13, pen.width - 0.6, pen.height - 0.6), 0, "#f3f5f8")
    pen.text((5, 6.5), "Shopping list", 7, colours.WHITE, centred=False)
    for row, item in enumerate(("Lemons", "Rye bread", "Green tea", "Batteries", "Stamps")):
        pen.text((7, 25 + 14 * row), item, 8, "#39424e", centred=False)
    return pen.picture()
