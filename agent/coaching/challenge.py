"""Follows a person's play of Gem Collector, and advises one move at a time."""

from dataclasses import replace

from agent.coaching.adviser import Advice, Adviser, GemStanding
from agent.perception.observation import Observation
from agent.planning.planner import Goal, Hidden
from agent.planning.vocabulary import Vocabulary
from agent.play.account.swipe import Outcome
from agent.play.gems.game import GemGame
from agent.play.searching.game_search import SearchResult
from agent.screens.catalogue import bundled_catalogue


class ChallengeCoach:
    """`vouched` is `seen` with the person's corrections."""

    def __init__(
        self,
        seen: Observation,
        vouched: Observation,
        vocabulary: Vocabulary,
        now: float,
        *,
        gives_hints: bool,
    ) -> None:
        timings = bundled_catalogue().timings
        self.game = GemGame(seen, vouched.board, frozenset(vouched.doubtful), vocabulary, timings, now)
        self.adviser = Adviser(Goal.STARS, gives_hints=gives_hints)

    def see(self, found: SearchResult, now: float) -> None:
        offered = self.adviser.offered
        self.game.see(None if found.is_shaded else found.seen, now, offered[0] if offered else None)

    def advice(self, number: int) -> Advice:
        game, account = self.game, self.game.account
        game.passed |= self.adviser.passed
        taken = sorted(move.word.word for move in account.moves if move.outcome is Outcome.TAKEN)
        known = Advice(number, account.board, (), Hidden(), tuple(taken), 0, tuple(sorted(game.doubtful)))
        move = game.advice()
        standing = GemStanding(account.position, account.collected, account.goal, move)
        word = move.word if account.position.moves else None
        return self.adviser.advise_word(word, replace(known, gems=standing))
