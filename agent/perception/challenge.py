"""What the Daily Challenge shows besides its letters."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from agent.perception.board.gems import Gems
from agent.perception.header.challenge_panel import Panel

if TYPE_CHECKING:
    from solver import GemPosition

NOT_SUPPORTED = "This kind of Daily Challenge is not supported: only Gem Collector is."
_MOST_GEMS_NEEDED = 99  # more is a count of points
_LARGEST_WAVE = 8


@dataclass(frozen=True)
class Challenge:
    panel: Panel
    gems: Gems
    has_values: bool

    @property
    def is_other_kind(self) -> bool:
        """Without doubt. A board with no gem may be one too, or be between two waves."""
        return self.has_values or self.panel.goal > _MOST_GEMS_NEEDED

    @property
    def is_gem_collector(self) -> bool:
        return not self.is_other_kind and 0 < len(self.gems.single) <= _LARGEST_WAVE

    @property
    def position(self) -> "GemPosition":
        from solver import GemPosition

        panel, gems = self.panel, self.gems
        wave = len(gems.single) if self.is_gem_collector and not panel.collected else None
        return GemPosition(gems.single, gems.double, max(0, panel.goal - panel.collected), panel.moves, wave)
