"""Where a run stands: all that the next decision depends on, besides the latest look."""

from dataclasses import dataclass

from agent.perception.observation import Observation
from agent.play.gems.game import GemGame
from agent.play.options import Options
from agent.play.puzzle import Puzzle
from agent.play.searching.game_wait import GameWait
from agent.play.swiping.pace import Pace
from agent.screens.catalogue import BoardState, Timings
from agent.screens.navigator import Navigator


@dataclass
class RunState:
    options: Options
    timings: Timings
    pace: Pace
    navigator: Navigator
    game_wait: GameWait
    progress_at: float  # when a board or a screen last came or was acted on
    puzzle: Puzzle | None = None  # being played
    previous: Puzzle | None = None
    boards_played: int = 0
    challenge: GemGame | None = None  # being played, in place of any puzzle

    @property
    def has_begun(self) -> bool:
        return self.puzzle is not None or self.previous is not None or self.challenge is not None

    @property
    def is_last_board(self) -> bool:
        return self.boards_played + 1 == self.options.boards

    def state_of(self, game: Observation, now: float) -> BoardState | None:
        """Whether this is the board whose play is over, and may be left."""
        if self.puzzle or self.previous is None or not self.previous.is_shown_by(game):
            return None
        account = self.previous.account
        if not account.stars:
            return BoardState.STARLESS
        is_unchained = all(now > first + self.timings.unchain for first in account.star_times[:1])
        return BoardState.FINISHED if is_unchained else None
