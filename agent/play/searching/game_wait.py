"""The wait for a game at the start of any command that reads the screen."""

from collections.abc import Callable

from agent.errors import NoGame
from agent.perception.observation import Mode, Observation
from agent.play.searching.game_search import SearchResult

_REASONS = {
    Mode.MULTIPLAYER: "the board on screen is a multiplayer round, and this is for single-player only",
    Mode.BOARD_ONLY: "a board is showing, but not both the Hint button and the task bar",
    Mode.SINGLE_PLAYER: "the game or the mouse never stood still, or a dialog shades the board",
    None: "open Adventure or Quick Play, with no window over it",
}


class GameWait:
    def __init__(self, limit: float, now: float, say: Callable[[str], None]) -> None:
        self._limit, self._since, self._say = limit, now, say
        self._has_told_user = False

    def restart(self, now: float) -> None:
        self._since = now

    def game_in(self, found: SearchResult, now: float) -> Observation | None:
        """The game once it has settled or, when the time is up, however it reads."""
        if found.settled_game:
            return found.settled_game
        if found.mode is not Mode.SINGLE_PLAYER and not self._has_told_user:
            self._has_told_user = True
            self._say(f"Waiting up to {self._limit:g} s for a single-player game to appear...")
        if found.game and not found.is_shaded and now - self._since >= self._limit:
            return found.game
        self.check_time(found, now)
        return None

    def check_time(self, found: SearchResult, now: float) -> None:
        if now - self._since >= self._limit:
            raise NoGame(f"No single-player game was found in {self._limit:g} s: {_REASONS[found.mode]}.")
