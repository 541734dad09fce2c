"""What the loop can decide to do next, besides the navigator's `Press`, `Wait` and `Finish`."""

from dataclasses import dataclass

from agent.perception.observation import Observation
from agent.screens.navigator import Finish, Press, Wait
from solver import GemAdvice, Word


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


@dataclass(frozen=True)
class BeginChallenge:
    seen: Observation


@dataclass(frozen=True)
class PlayGemWord:
    advice: GemAdvice
    seen: Observation


@dataclass(frozen=True)
class EndChallenge:
    is_won: bool | None  # None if the game never said


Step = (
    PlayWord
    | GlanceAgain
    | LookInFull
    | TryAnotherBoard
    | BeginBoard
    | ResumeBoard
    | EndBoard
    | BeginChallenge
    | PlayGemWord
    | EndChallenge
    | Press
    | Wait
    | Finish
)
