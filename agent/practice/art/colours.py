"""The game's colours."""

from PIL import ImageColor

INK = "#33323a"
CREAM = "#f6f3e7"
WHITE = "#ffffff"
PARCHMENT = "#e4d3bd"
DONE = "#f8f838"
BANNER = "#60dfff"
GOLD = "#ffd21e"
WINE = "#64000f"
ARROW_BLUE = "#5286c5"

SELECTED = "#ffa63d"
TAKEN = "#6fd058"
REFUSED = "#ec5f55"
REPEATED = "#f7dd45"
HINTED = "#9fdcf7"
SHIMMER = ("#fbf3d6", "#fff0bd", "#ffeaa0")  # faintest first

LISTED_NEW = "#51ff4d"
LISTED_REPEAT = "#fef65b"
LISTED_LONG = "#ffdc58"


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def lighter(colour: str, share: float) -> str:
    return mixed(colour, WHITE, share)


def darker(colour: str, share: float) -> str:
    return "#" + "".join(f"{round(channel * share):02x}" for channel in ImageColor.getrgb(colour))
