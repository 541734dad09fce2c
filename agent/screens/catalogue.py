"""What is known of the game's screens: config/game/screens.yaml, with the labels of one language."""

from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import PositiveFloat, ValidationError, model_validator

from agent.errors import BadInput
from agent.profiles.loading import read_yaml
from agent.profiles.model import Section
from agent.storage.folders import bundled


class BoardState(StrEnum):
    """How a board can be the mark of a screen that has no title."""

    DIMMED = "dimmed"
    FINISHED = "finished"  # played, with a star that has had time to unlock the way on
    STARLESS = "starless"


class Button(Section):
    label: str
    face: tuple[str, ...] = ()  # its colours when it is live; with none, any will do
    at: Literal["label", "between"] = "label"  # between: halfway to the title, where a picture lies
    then: tuple[str, ...] = ()  # in place of its screen's


Target = Button | Literal["title", "cross"]


class Screen(Section):
    name: str
    title: tuple[str, ...] = ()
    board: BoardState | None = None
    press: tuple[Target, ...] = ()
    needs_target: bool = False
    after: float = 0
    reach: float = 0.08
    ask: str | None = None
    finish: str | None = None
    fail: str | None = None
    then: tuple[str, ...] = ()
    meanwhile: tuple[str, ...] = ()
    interrupts: bool = False
    only_in_order: bool = False
    completes_puzzle: bool = False
    opens_board: bool = False

    @model_validator(mode="after")
    def _is_more_than_a_button(self) -> Self:
        if bool(self.title) == bool(self.board):
            raise ValueError("it needs either a title or a board to be known by")
        if self.board and not all(isinstance(target, Button) for target in self.press):
            raise ValueError("without a title, only a label can be pressed")
        return self

    @property
    def leaves_by_itself(self) -> bool:
        return not (self.press or self.ask or self.finish or self.fail)


class Timings(Section):
    deal: PositiveFloat
    unchain: PositiveFloat
    star_banner: PositiveFloat
    floating_points: PositiveFloat
    press_again: PositiveFloat


class Catalogue(Section):
    version: Literal[1]
    timings: Timings
    colours: dict[str, tuple[float, float]]
    after_board: tuple[str, ...]
    after_third_star: tuple[str, ...]
    screens: dict[str, Screen]
    labels: dict[str, tuple[str, ...]]

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        screens = self.screens.values()
        buttons = [target for screen in screens for target in screen.press if isinstance(target, Button)]
        followers = [*(each.then + each.meanwhile for each in screens), *(each.then for each in buttons)]
        uses = (
            ("screen", self.screens, [self.after_board, self.after_third_star, *followers]),
            ("label", self.labels, [*(each.title for each in screens), *((each.label,) for each in buttons)]),
            ("colour", self.colours, [button.face for button in buttons]),
        )
        for what, known, groups in uses:
            if unknown := {name for group in groups for name in group}.difference(known):
                raise ValueError(f"there is no {what} {min(unknown)!r}")
        return self


@cache
def bundled_catalogue() -> Catalogue:
    config = bundled("config")
    return load_catalogue(config / "game" / "screens.yaml", config / "languages" / "en.yaml")


def load_catalogue(screens_file: Path, language_file: Path) -> Catalogue:
    content: dict[str, Any] = read_yaml(screens_file, "list of screens")
    content["labels"] = read_yaml(language_file, "language file").get("labels")
    if isinstance(screens := content.get("screens"), dict):
        content["screens"] = {
            name: each | {"name": name} if isinstance(each, dict) else each for name, each in screens.items()
        }
    try:
        return Catalogue.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        file = language_file if first["loc"][:1] == ("labels",) else screens_file
        place = ".".join(map(str, first["loc"][:3])) or "a name"
        raise BadInput(
            f"In {file}, {place} is wrong: {first['msg'].removeprefix('Value error, ')}."
        ) from None
