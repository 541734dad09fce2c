"""The Daily Challenge's changes to a layout. The phone's are a guess."""

from dataclasses import replace

from agent.practice.box import Box
from agent.practice.layout.parts import Design, Layout


def on_canvas(layout: Layout, design: Design, left_handed: bool) -> Layout:
    buttons_x = 794 if left_handed else 744
    places = {"Restart": (1255, 100), "Zoom": (buttons_x, 421), "Rotate": (buttons_x, 646)}
    rise = round(3 * 39 * layout.scale)  # the list takes the room of Score, Words and the banner
    return replace(
        layout,
        task_bar=design.box(536, 42, 486, 125),
        buttons={name: design.around(x, y, 90, 90) for name, (x, y) in places.items()},
        found=tuple(box.shifted(0, -rise) for box in layout.found),
        advert=design.around(design.width / 2, 888, 728, 90),
        goal_bar=design.band(950, 76),
    )


def on_phone(layout: Layout) -> Layout:
    bar = layout.task_bar
    return replace(
        layout,
        task_bar=Box.around(*bar.centre, 460 * layout.scale, bar.height),
        buttons={"Restart": layout.buttons["Hint"], "Rotate": layout.buttons["Rotate"]},
        advert=layout.banner,
        goal_bar=layout.advert._replace(left=0, width=layout.window.width),
    )
