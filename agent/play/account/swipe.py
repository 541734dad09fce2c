"""One word that was entered, and what is known to have become of it."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from solver import Word


class Outcome(StrEnum):
    TAKEN = "taken"
    REFUSED = "refused"  # the game saw the whole word and paid nothing, and it cannot have been found before
    REPEAT = "repeat"  # it was in the found list
    LOST = "lost"  # the tiles did not show the whole word
    UNKNOWN = "unknown"  # the screen never said, or left open whether it was refused or found before


class Lit(Enum):
    """How much of a swipe's path the tiles showed."""

    NOTHING = auto()
    PART = auto()
    WHOLE = auto()


@dataclass(frozen=True)
class Swipe:
    word: Word
    at: float
    was_typed: bool = False
    outcome: Outcome = Outcome.UNKNOWN
    lit: Lit | None = None  # known once the swipe has been seen to end unpaid, or to spell another word
    saw_counters: bool = False  # they were in look, unchanged, when it ended unpaid
    paid: int | None = None  # None for a taken word whose payment the counters have not shown
    is_certain: bool = True  # False when a payment could have been another swipe's
    may_spell: tuple[Word, ...] = ()  # part of it was paid for as one of these
    is_themed: bool | None = None
    is_surprise: bool = False  # no scoring rule explains its payment

    @property
    def is_taken(self) -> bool:
        return self.outcome is Outcome.TAKEN

    @property
    def is_judged(self) -> bool:
        """Whether the game has had its say on this word, so that another swipe would gain nothing."""
        return self.is_taken or self.lit is Lit.WHOLE
