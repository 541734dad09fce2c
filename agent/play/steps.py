"""What the loop can decide to do next, besides the navigator's `Press`, `Wait` and `Finish`."""

from dataclasses import dataclass

from agent.perception.observation import Observation
from agent.screens.navigator import Finish, Press, Wait
from solver import Word


@dataclass(frozen=True)
class PlayWord:
    plan: tuple[Word, ...]


@dataclass(frozen=True)
class GlanceAgain:
    pass


@dataclass(frozen=True)
class LookInFull:
    pass


@dataclass(frozen=True)
class TryAnotherBoard:
    pass


@dataclass(frozen=True)
class BeginBoard:
    seen: Observation


@dataclass(frozen=True)
class ResumeBoard:
    seen: Observation


@dataclass(frozen=True)
class EndBoard:
    pass


Step = (
    PlayWord
    | GlanceAgain
    | LookInFull
    | TryAnotherBoard
    | BeginBoard
    | ResumeBoard
    | EndBoard
    | Press
    | Wait
    | Finish
)
