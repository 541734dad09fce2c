"""Turns what was found, or what the user pointed at, into a profile."""

from dataclasses import dataclass
from pathlib import Path

from agent.errors import BadInput, NoGame
from agent.geometry import Box, Frame
from agent.perception.board.grid import Grid, refined
from agent.perception.board.hint import Hint, find_hint
from agent.perception.header.regions import Ruler
from agent.perception.observation import Mode, Observation
from agent.perception.observer import observe
from agent.profiles.choosing import Profiles
from agent.profiles.loading import layout_profile
from agent.profiles.model import Edges, Profile

NOT_FOR_CALIBRATION = "The Daily Challenge has no Hint button to measure: open Adventure or Quick Play."
_ICON_SHARE = 0.68  # of the round button: the square inside it that holds no background
_TEXT_ROWS = 4.8  # the task bar's height in text heights
_SMALLEST_GRID, _SMALLEST_PART = 100, 12


@dataclass(frozen=True)
class Pointed:
    """Boxes that the user marked."""

    grid: Box
    hint: Box
    tasks: Box | None = None
    counters: Box | None = None

    def __post_init__(self) -> None:
        grid = self.grid
        if min(grid.width, grid.height) < _SMALLEST_GRID or not 0.85 < grid.width / grid.height < 1.18:
            raise BadInput(
                f"Those corners make a {grid.width}x{grid.height} box, but the grid is a large square."
            )
        for name, box in (("Hint button", self.hint), ("task bar", self.tasks), ("counters", self.counters)):
            if box and min(box.width, box.height) < _SMALLEST_PART:
                raise BadInput(
                    f"Those corners make a {box.width}x{box.height} box, too small for the {name}."
                )

    @property
    def icon(self) -> Box:
        return Box.centred(*self.hint.centre, _ICON_SHARE * self.hint.width, _ICON_SHARE * self.hint.height)


def measured_profile(frame: Frame, seen: Observation) -> Profile:
    """The regions shrink to what is on screen, with room for longer labels and larger numbers."""
    assert seen.hint and seen.areas, "only a single-player game is measured"
    ruler, unit = Ruler.of(seen.profile.regions, seen.grid, seen.hint), seen.areas.text_height
    parts = {"tasks": seen.header.task_bar, "counters": seen.header.counters, "banner": seen.header.banner}
    regions = {name: ruler.edges(part.box.grown(8 * unit, 3 * unit)) for name, part in parts.items() if part}
    if seen.profile.regions.anchor == "hint":
        regions["tasks"] = _either_hand(regions["tasks"])
    return _fitted(seen.profile, frame, seen.grid).changed(regions=regions)


def pointed_profile(frame: Frame, pointed: Pointed, template: Path | None) -> Profile:
    """The grid is pinned to the Hint, so the profile needs no grid search and follows a moved window."""
    layout = "portrait" if pointed.hint.top > pointed.grid.bottom else "landscape"
    base = layout_profile(layout).changed(hint={"template": template})
    grid = refined(frame, Grid.around(pointed.grid), base.grid)
    hint = hint_inside(frame, pointed, base)
    if hint is None:
        raise NoGame("There is no Hint button between those corners.")
    ruler = Ruler.of(base.regions, grid, hint)
    regions: dict[str, object] = {}
    if pointed.tasks:
        margin = pointed.tasks.height / 3
        regions["text_height"] = pointed.tasks.height / _TEXT_ROWS / ruler.unit
        regions["tasks"] = ruler.edges(pointed.tasks.grown(margin, margin))
        regions["counters"] = ruler.edges((pointed.counters or pointed.tasks).grown(2 * margin, margin))
    return _fitted(base, frame, grid).changed(
        grid={"from_hint": Ruler(hint.box.centre, hint.box.height).edges(grid.box)},
        hint={"height_px": hint.box.height},
        regions=regions,
    )


def hint_inside(frame: Frame, pointed: Pointed, profile: Profile) -> Hint | None:
    height = pointed.icon.height
    heights = (height, height) if profile.hint.template else (0.6 * height, 1.5 * height)
    return find_hint(frame.crop(pointed.hint.grown(height / 2, height / 2)), frame, heights, profile.hint)


def _fitted(base: Profile, frame: Frame, grid: Grid) -> Profile:
    return base.changed(screen=(frame.box.width, frame.box.height), grid={"tile_px": round(grid.pitch)})


def _either_hand(edges: Edges) -> Edges:
    """Left Handed mirrors the regions, but need not move the task bar."""
    reach = max(abs(edges[0]), abs(edges[2]))
    return -reach, edges[1], reach, edges[3]


def measured_again(found: Observation) -> Observation | None:
    """The game as a profile measured on it sees it, if that finds it."""
    again = observe(
        found.frame, Profiles((measured_profile(found.frame, found),), language=found.language.code)
    )
    return again if again and again.mode is Mode.SINGLE_PLAYER else None
