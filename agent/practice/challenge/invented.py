"""Two challenges that share Gem Collector's panel and have no gems. Only their numbers are known."""

import random

from agent.practice.answers import Answer
from agent.practice.challenge.moves import Challenge
from agent.practice.rules import Grid
from agent.practice.settings import Settings

BRONZE, GOLD = "#d9a066", "#ffd75a"
GOLD_RUSHES = ((250, 8, 25), (350, 6, 25), (450, 5, 25), (550, 4, 30))  # points, tinted tiles, moves


class GoldRush(Challenge):
    kind, title = "gold-rush", "Gold Rush"
    shows_values = True

    def __init__(self, grid: Grid, settings: Settings, rng: random.Random) -> None:
        points, tinted, moves = rng.choice(GOLD_RUSHES)
        super().__init__(grid, settings, points, moves)
        self.tints = {tile: rng.choice((BRONZE, BRONZE, GOLD)) for tile in rng.sample(range(16), tinted)}

    @property
    def sentence(self) -> str:
        return self.language.say("Score {n} points in {moves} moves", n=self.goal, moves=self.moves)

    def _collect(self, taken: Answer, now: float) -> list[tuple[int, int]]:
        return [(taken.points, taken.path[-1])]


class LetterParty(Challenge):
    kind, title = "letter-party", "Letter Party"

    def __init__(self, grid: Grid, settings: Settings, rng: random.Random) -> None:
        super().__init__(grid, settings, rng.randint(8, 30), rng.randint(9, 15))
        self.letter = rng.choice(grid.tiles)
        self.shows_values = rng.random() < 0.5
        self._tiles = grid.tiles

    @property
    def sentence(self) -> str:
        english = "Use {tile} {n} times in {moves} moves"
        return self.language.say(english, tile=self.letter, n=self.goal, moves=self.moves)

    def _collect(self, taken: Answer, now: float) -> list[tuple[int, int]]:
        return [(1, tile) for tile in taken.path if self._tiles[tile] == self.letter]
