"""The full look: finds the board wherever it is, or recognises the screen that stands in its place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from agent.geometry import Box, Frame
from agent.perception.dialogs import Text, read_texts
from agent.perception.header import find_task_bar_near
from agent.perception.observation import Mode, Sighting
from agent.play.controls import Controls
from agent.play.game_search import BoardView, GameSearch
from agent.screens.area import GameArea
from agent.screens.catalogue import BoardState, Catalogue, Screen
from agent.screens.recognising import Page, Showing, recognise

_TEXT_MARGIN = 0.1  # of the game's width: a label's middle is inside the area, but its ends need not be


@dataclass(frozen=True)
class View:
    at: float
    board: BoardView
    showing: Showing | None


class FullLook:
    def __init__(self, controls: Controls, search: GameSearch, catalogue: Catalogue) -> None:
        self._controls, self._search, self._catalogue = controls, search, catalogue
        self._texts: dict[Box, tuple[Frame, list[Text]]] = {}
        self.area: GameArea | None = None

    def look(self, expected: Sequence[Screen], state_of: Callable[[Sighting], BoardState | None]) -> View:
        """`state_of` tells whether play on a board is over."""
        now = self._controls.now()
        if self.area and (showing := self._recognise(expected, None)):
            self._search.forget_stillness()
            return View(now, BoardView(), showing)
        board = self._search.look(now)
        game, area = board.sighting, self.area
        if game and (area is None or not area.grid.holds(game.seen.grid.cells.centre)):
            self.area = _area_of(game) or area
        is_the_game = game and self.area and self.area.grid.holds(game.seen.grid.cells.centre)
        state = None
        if game and self.area and is_the_game:
            is_dimmed = board.is_shaded or self.area.is_blacked_out(game.frame)
            state = BoardState.DIMMED if is_dimmed else state_of(game) if board.plain_game else None
        is_news = state is not None or area is None or area is not self.area
        is_contest = board.mode is Mode.MULTIPLAYER and not is_the_game
        return View(now, board, self._recognise(expected, state) if is_news and not is_contest else None)

    def note_board(self, game: Sighting) -> None:
        self.area = GameArea.of(game)

    def _recognise(self, expected: Sequence[Screen], state: BoardState | None) -> Showing | None:
        if self.area:
            reach = max(screen.reach for screen in expected if screen.board in (None, state))
            regions = [self.area.reaching(reach + _TEXT_MARGIN)]
        else:
            regions = list(map(Box._make, self._controls.devices.screen.monitors()))
        for region in regions:
            frame, texts = self._read(region)
            if showing := recognise(Page(frame, texts, self.area, state), expected, self._catalogue):
                return showing
        return None

    def _read(self, region: Box) -> tuple[Frame, list[Text]]:
        frame, earlier = self._controls.capture(region), self._texts.get(region)
        if earlier is None or not np.array_equal(earlier[0].pixels, frame.pixels):
            if self.area:
                self._texts.clear()
            self._texts[region] = frame, read_texts(frame, region)
        return self._texts[region]


def _area_of(game: Sighting) -> GameArea | None:
    """A dialog may hide the Hint or the task bar. Multiplayer has neither, so one of them will do."""
    if game.seen.hint:
        return GameArea.of(game)
    task_bar = find_task_bar_near(game.frame, game.seen.grid)
    return GameArea.of(game, task_bar.box) if task_bar else None
