"""Chooses what to tell the person next, and keeps to it for as long as it is still good."""

from dataclasses import dataclass, replace

from agent.planning.familiar import plan_for_person
from agent.planning.following import continued
from agent.planning.hints import Hint, hint_at, missing_words
from agent.planning.planner import Goal, Hidden, Position, plan_in_full, wanted_words
from agent.planning.situation import Situation
from solver import Board, GemAdvice, GemPosition, Plan, Shortfall, Task, Word

_WORDS_SHOWN = 3
_NO_PLAN = Plan((), (), 0)


@dataclass(frozen=True)
class GemStanding:
    position: GemPosition
    collected: int
    goal: int
    move: GemAdvice


@dataclass(frozen=True)
class Advice:
    """Tiles are numbered as the board now lies on the screen."""

    number: int  # of the board
    board: Board
    tasks: tuple[Task, ...]
    hidden: Hidden
    found: tuple[str, ...]
    unnamed: int  # found words that were never seen
    doubtful: tuple[int, ...] = ()
    words: tuple[Word, ...] = ()
    hint: Hint | None = None
    shortfalls: tuple[Shortfall, ...] = ()
    gems: GemStanding | None = None  # in a Daily Challenge

    @property
    def is_cleared(self) -> bool:
        """Only the game can say so."""
        return self.hidden == Hidden(0, counts_down=True)


class Adviser:
    """For one board. With `gives_hints` it never names a word that was not asked for."""

    def __init__(self, goal: Goal, *, gives_hints: bool) -> None:
        self._goal, self.gives_hints = goal, gives_hints
        self.offered: tuple[Word, ...] = ()
        self._plan = _NO_PLAN
        self.passed: set[str] = set()
        self._step = 1

    @property
    def told(self) -> object:
        """Changes whenever the same position would get other advice."""
        return len(self.passed), self._step

    def tell_more(self, letters: int = 1) -> None:
        self._step += letters

    def pass_over(self, word: str | None = None) -> None:
        """That word, or else the first one offered."""
        self.passed.update([word] if word else [each.word for each in self.offered[:1]])

    def advise(self, position: Position, known: Advice) -> Advice:
        position = replace(position, pool=[word for word in position.pool if word.word not in self.passed])
        hidden = position.hidden
        # Our own count takes in rare special words too, so it is no guide to what is missing.
        shown = hidden.left if hidden.counts_down else None
        situation = Situation(
            position.board, position.tasks, tuple(position.pool), position.theme, hidden=shown
        )
        missing = missing_words(situation)
        if shown is None and hidden.left is not None and not situation.is_themed:
            known = replace(known, hidden=Hidden(len(missing)))
        if self.gives_hints:
            return replace(known, hint=self._hint(position.board, missing))
        self.offered = self._words(position)[:_WORDS_SHOWN]
        return replace(known, words=self.offered, shortfalls=self._plan.shortfalls)

    def advise_word(self, word: Word | None, known: Advice) -> Advice:
        """A word that was chosen elsewhere."""
        words = [word] if word else []
        if self.gives_hints:
            return replace(known, hint=self._hint(known.board, words))
        self.offered = tuple(words)
        return replace(known, words=self.offered)

    def _hint(self, board: Board, missing: list[Word]) -> Hint | None:
        if not set(self.offered) & set(missing):
            self.offered, self._step = tuple(missing[:1]), 1
        return hint_at(board, self.offered[0], self._step) if self.offered else None

    def _words(self, position: Position) -> tuple[Word, ...]:
        if self._goal is not Goal.STARS and wanted_words(replace(position, goal=self._goal)):
            return plan_in_full(replace(position, goal=self._goal)).words
        if not any(task.remaining for task in position.tasks):  # and the board is still there, as on a phone
            self._plan = _NO_PLAN
            return tuple(wanted_words(replace(position, goal=Goal.COMMON)))
        self._plan = continued(replace(position, goal=Goal.STARS), self._plan.words, plan_for_person).plan
        return self._plan.words
