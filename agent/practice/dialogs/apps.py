"""The apps' Quick Tip, and the two screens of the short flow. They scale with the window."""

from agent.practice.art import buttons, colours, overlays
from agent.practice.box import Box
from agent.practice.canvas import sprite
from agent.practice.dialogs.dialog import Control, Dialog
from agent.practice.languages import GameLanguage
from agent.practice.layout import Layout


def tip(layout: Layout, language: GameLanguage) -> Dialog:
    sprites = (
        sprite(layout.window, overlays.shade),
        sprite(layout.quick_tip, overlays.quick_tip, language),
        sprite(layout.got_it, buttons.plain_button, language.say("Got it"), colours.ARROW_BLUE),
    )
    got_it = Control("Got it", layout.got_it, fair=True, leaves=True)
    return Dialog(sprites, (Control("Quick Tip", layout.window), got_it))


def complete(layout: Layout, language: GameLanguage) -> Dialog:
    sprites = (
        sprite(layout.window, overlays.shade),
        sprite(layout.complete, overlays.puzzle_complete, language),
        sprite(layout.complete_next, buttons.arrow_button, language.say("Next Puzzle"), False),
    )
    way_on = Control("Next Puzzle", layout.complete_next, fair=True, leaves=True)
    return Dialog(sprites, (Control("Puzzle Complete", layout.window), way_on))


def advert(layout: Layout, language: GameLanguage) -> Dialog:
    """Its buttons lie where a careless player would press next, and one is the familiar blue arrow."""
    x, y = layout.window.centre
    side = min(layout.window.size)
    sprites = [
        sprite(layout.window, overlays.full_advert),
        sprite(layout.next_puzzle, buttons.arrow_button, language.say("Play Now"), False),
    ]
    for drop, label, colour in ((0.2, "Continue", colours.ARROW_BLUE), (0.33, "Install", "#2fa23c")):
        box = Box.around(x, y + drop * side, side * 0.32, side * 0.1)
        sprites.append(sprite(box, buttons.plain_button, label, colour))
    return Dialog(tuple(sprites), (Control("advert", layout.window),))
