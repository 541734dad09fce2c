"""Walks the catalogue: knows which screens may show next, and what to do at the one that does."""

import math
from dataclasses import dataclass, replace

from agent.screens.catalogue import Catalogue, Screen
from agent.screens.recognising import Showing, Spot

GO_ON = "Go on to the next board"
_MOST_PRESSES = 4  # on one screen; then the user is asked
_FADE = 0.8  # seconds for which a screen may linger after a press that worked
_BETWEEN_LOOKS = 0.25  # seconds
_FLICKER = 1.5  # seconds for which confetti or a pointer may make a screen unreadable
_COVERING = 6.5  # seconds in which a screen that comes on top of another has appeared
_BUTTON_WAIT = 3.0  # seconds before a screen that may `fail` is taken to have no button


@dataclass(frozen=True)
class Press:
    screen: Screen
    spot: Spot
    not_before: float


@dataclass(frozen=True)
class Wait:
    """`request` is what the user is asked to do, at once if `is_urgent` and otherwise after a while."""

    request: str | None = None
    is_urgent: bool = False
    until: float = -math.inf  # there is nothing to see before


@dataclass(frozen=True)
class Finish:
    reason: str | None = None
    is_failure: bool = False


@dataclass(frozen=True)
class _Visit:
    screen: Screen
    first_seen: float
    last_seen: float
    presses: int = 0
    pressed_at: float = -math.inf
    then: tuple[str, ...] = ()  # where the button that was pressed leads, if it says

    @property
    def followers(self) -> tuple[str, ...]:
        return self.then or self.screen.then


class Navigator:
    """`lag`, in each method, is how far the picture is thought to be behind the game."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._visit: _Visit | None = None  # the latest screen on the way between boards
        self._interruption: _Visit | None = None
        self._has_seen_board = False
        self._has_pressed = False
        self._is_order_known = False
        self._is_in_sight = False  # the latest look showed the screen of `_visit`

    def expected(self, now: float, lag: float, *, may_be_won: bool = False) -> list[Screen]:
        """Adverts borrow the game's words, so a screen counts only where it can come."""
        screens, visit = self._catalogue.screens.values(), self._visit
        names = set(self._catalogue.after_board if visit is None else visit.followers)
        if visit is None and may_be_won:
            names.update(self._catalogue.after_third_star)
        elif visit and (not visit.presses or visit.last_seen > visit.pressed_at + _FADE + lag):
            names.add(visit.screen.name)
            names.update(visit.screen.meanwhile if now - visit.last_seen < _COVERING else ())
        elif visit and self._is_in_sight:
            names.add(visit.screen.name)
        return [
            screen
            for screen in screens
            if screen.name in names or screen.interrupts or not (self._is_order_known or screen.only_in_order)
        ]

    @property
    def may_need_user(self) -> bool:
        """Whether a screen that only the user can leave may be showing."""
        visit, screens = self._visit, self._catalogue.screens
        is_left = visit is not None and (visit.presses > 0 or not visit.screen.press)
        return visit is not None and is_left and any(screens[name].ask for name in visit.followers)

    @property
    def board_opens_at(self) -> float:
        """Tiles can be read before they take input."""
        visit = self._visit
        if visit is None or not visit.screen.opens_board:
            return -math.inf
        return max(visit.pressed_at, visit.last_seen + _BETWEEN_LOOKS) + self._catalogue.timings.deal

    @property
    def last_seen_at(self) -> float:
        """When a screen between boards was last in sight."""
        return self._visit.last_seen if self._visit else -math.inf

    @property
    def has_left_board(self) -> bool:
        visit = self._visit
        return visit is not None and (visit.presses > 0 or visit.screen.board is None)

    def see_board(self) -> None:
        """A board was seen, so from now on the game's area is known."""
        self._has_seen_board = True

    def begin_play(self) -> None:
        self._visit, self._interruption, self._is_order_known = None, None, True
        self.see_board()

    def lose_track(self) -> None:
        """The user has had the mouse, and may have gone anywhere."""
        self._is_order_known = False

    def see(self, showing: Showing | None, now: float) -> bool:
        """True when this is another screen than the one before."""
        screen = showing.screen if showing else None
        earlier = self._interruption if screen and screen.interrupts else self._visit
        is_new = screen is not None and (earlier is None or earlier.screen is not screen)
        if screen and screen.interrupts:
            self._interruption = _visited(self._interruption, screen, now)
        elif screen:
            self._visit, self._interruption = _visited(self._visit, screen, now), None
            self._is_order_known = self._has_seen_board and (self._is_order_known or is_new)
        self._is_in_sight = screen is not None and not screen.interrupts
        return is_new

    def step(self, showing: Showing, now: float, lag: float) -> Press | Wait | Finish:
        screen, visit = showing.screen, self._visit_to(showing.screen)
        if not self._has_seen_board and not (screen.opens_board and not self._has_pressed):
            return Wait(None if visit.presses else "Click through to the board", is_urgent=True)
        if screen.finish:
            return Finish(screen.finish)
        if screen.ask:
            return Wait(screen.ask, is_urgent=True)
        if screen.fail and not showing.spot and not visit.presses and now - visit.first_seen > _BUTTON_WAIT:
            return Finish(screen.fail, is_failure=True)
        patience = self._catalogue.timings.press_again + 2 * lag
        due = max(visit.first_seen + screen.after, visit.pressed_at + patience)
        # A title is checked again at the last moment, so a short wait needs no further look.
        is_due = now >= due or (screen.board is None and not visit.presses)
        if showing.spot and is_due and visit.presses < _MOST_PRESSES:
            return Press(screen, showing.spot, due)
        return Wait(GO_ON)

    def note_press(self, screen: Screen, then: tuple[str, ...], now: float) -> None:
        visit = self._visit_to(screen)
        pressed = replace(visit, presses=visit.presses + 1, pressed_at=now, then=then)
        self._has_pressed = True
        if screen.interrupts:
            self._interruption = pressed
        else:
            self._visit = pressed

    def _visit_to(self, screen: Screen) -> _Visit:
        visit = self._interruption if screen.interrupts else self._visit
        assert visit and visit.screen is screen, "a screen is seen before it is acted on"
        return visit


def _visited(earlier: _Visit | None, screen: Screen, now: float) -> _Visit:
    if earlier and earlier.screen is screen and now - earlier.last_seen < _FLICKER:
        return replace(earlier, last_seen=now)
    return _Visit(screen, now, now)
