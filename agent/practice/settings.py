"""Everything that can be chosen about a practice game."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from agent.practice.languages import ENGLISH, GameLanguage, load_language

KINDS = ("digram", "prefix", "suffix", "either-or", "corners", "theme", "long-word")
FAULTS = (
    "slow",
    "dropped-input",
    "late-counters",
    "pop-up",
    "cover",
    "move",
    "rotate",
    "shimmer",
    "advert",
    "refuse",
    "lag",
    "stall",
    "pause",
)
CHALLENGES = ("easy", "medium", "hard", "expert", "master", "other")
EDITIONS = ("app", "browser")
FLOWS = ("short", "full", "wordless")
STARTS_ON_A_BOARD = ("board", "tip", "paused")
STARTS_IN_ADVENTURE = ("objectives", "chest", "gate", "map-complete")
STARTS_IN_A_CHALLENGE = ("board", "goal", "paused")
STARTS = (*STARTS_ON_A_BOARD, "goal", "results", "level-up", *STARTS_IN_ADVENTURE)
LONGEST_LAG = 10
ZOOMS = (0.9, 0.8, 0.6)
SCORINGS = ("apps", "browser")
WOODS = range(5)
SHORTEST_SIDE, LONGEST_SIDE = 240, 8192
TILE_LABEL = re.compile(r"\w{1,2}|\w{1,5}-|-\w{1,5}|(\w)/(?!\1)\w")


@dataclass(frozen=True)
class Settings:
    """Where a field is None, the edition or the seed decides."""

    seed: int = 0
    size: tuple[int, int] = (1366, 768)
    kinds: tuple[str, ...] = KINDS
    zoom: float | None = None
    left_handed: bool = False
    wood: int = 0
    scoring: str | None = None
    fps: float = 60
    faults: frozenset[str] = frozenset()
    quick_play: bool = False
    theme: str | None = None
    edition: str = "app"
    flow: str | None = None
    tutorial: bool = False
    language: str = ENGLISH  # a code, or the path of a language file
    challenge: str | None = None  # played in the browser edition, whatever `edition` says

    # For tests.
    refusals: tuple[float, float, float] = (0.01, 0.06, 0.44)  # of sure words, likely words, long shots
    refused_words: frozenset[str] = frozenset()
    multiplayer: bool = False
    multiplayer_after: int | None = None
    deaf: bool = False
    ends_at_third_star: bool | None = None
    intro_seconds: float | None = None
    start: str = "board"
    map_size: int = 80
    first_puzzle: int = 1
    lag: float = 0
    bare_task: bool | None = None
    replayed: bool | None = None
    optional_letters: bool | None = None  # whether German has a tile for ß
    accented_tiles: bool | None = None
    zoom_drops_accents: bool | None = None

    # For tests of a challenge.
    goal: int | None = None  # the gems needed
    moves: int | None = None
    gems: tuple[int, ...] | None = None  # the tiles of the first wave, numbered from 0
    double_gems: tuple[int, ...] = ()
    double_pays: int | None = None
    lagging_count: bool | None = None
    lagging_tests: bool | None = None  # whether winning and losing go by the lagging count

    # For tests, and for the first board only.
    already_found: int = 0
    tiles: tuple[str, ...] | None = None
    values: tuple[int, ...] | None = None
    tasks: tuple[int, int, int, int] | None = None  # word length, such words, points, special words

    @property
    def game_language(self) -> GameLanguage:
        return load_language(str(self.language))

    @property
    def browser(self) -> bool:
        return self.edition == "browser" or self.challenge is not None

    @property
    def full_flow(self) -> bool:
        return self.browser if self.flow is None else self.flow == "full"

    @property
    def first_zoom(self) -> float:
        return (0.9 if self.browser else 0.8) if self.zoom is None else self.zoom

    @property
    def way_of_scoring(self) -> str:
        return ("browser" if self.browser else "apps") if self.scoring is None else self.scoring

    @property
    def dealing_seconds(self) -> float:
        return (2.24 if self.browser else 2.2) if self.intro_seconds is None else self.intro_seconds

    def __post_init__(self) -> None:
        _require_among("known edition", [self.edition], EDITIONS)
        _require_among("kind of board", self.kinds, KINDS)
        _require_among("fault", sorted(self.faults), FAULTS)
        _require_among("zoom", [self.first_zoom], ZOOMS)
        _require_among("wood", [self.wood], WOODS)
        _require_among("way of scoring", [self.way_of_scoring], SCORINGS)
        _require_among("theme", [] if self.theme is None else [self.theme], self.game_language.themes)
        _require(bool(self.kinds), "At least one kind of board is needed.")
        _require(
            len(self.size) == 2 and all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in self.size),
            f"The size must be a width and a height of {SHORTEST_SIDE} to {LONGEST_SIDE} pixels.",
        )
        _require(1 <= self.fps <= 240, "The frame rate must be from 1 to 240.")
        _require(
            len(self.refusals) == 3 and all(0 <= share <= 0.5 for share in self.refusals),
            "The refusals must be three shares from 0 to 0.5.",
        )
        _require(self.dealing_seconds >= 0, "The time that tiles take to appear cannot be negative.")
        _require(self.already_found >= 0, "The number of words already found cannot be negative.")
        _require(
            self.multiplayer_after is None or self.multiplayer_after >= 1,
            "The game can turn multiplayer only after one swipe or more.",
        )
        _require(0 <= self.lag <= LONGEST_LAG, f"The lag must be from 0 to {LONGEST_LAG} seconds.")
        self._check_challenge()
        self._check_flow()
        self._check_fixed_board()

    def _check_challenge(self) -> None:
        fixed = (self.goal, self.moves, self.gems, self.double_pays, self.lagging_count, self.lagging_tests)
        if self.challenge is None:
            _require(
                not self.double_gems and all(each is None for each in fixed),
                "A goal, moves and gems can be given only together with a challenge.",
            )
            return
        _require_among("challenge", [self.challenge], CHALLENGES)
        _require_among("screen that a challenge starts on", [self.start], STARTS_IN_A_CHALLENGE)
        _require(
            not (self.quick_play or self.tutorial or self.flow or self.replayed),
            "A challenge has no Quick Play, tutorial, replayed puzzle or other flow.",
        )
        _require(self.goal is None or 1 <= self.goal <= 999, "The goal must be from 1 to 999.")
        _require(self.moves is None or 1 <= self.moves <= 99, "The moves must be from 1 to 99.")
        _require(self.double_pays in (None, 2, 3), "A Double Gem pays 2 or 3.")
        places = (*(self.gems or ()), *self.double_gems)
        _require(
            self.gems != () and len(set(places) & set(range(16))) == len(places),
            "The gems must be on different tiles, numbered from 0 to 15.",
        )

    def _check_flow(self) -> None:
        if self.flow is not None:
            _require_among("flow", [self.flow], FLOWS)
        _require_among("screen to start on", [self.start], STARTS)
        _require(
            self.full_flow or self.start in STARTS_ON_A_BOARD,
            f"Only the full flow has the {self.start} screen.",
        )
        _require(
            not self.quick_play or self.start not in STARTS_IN_ADVENTURE,
            f"Quick Play has no {self.start} screen.",
        )
        _require(self.browser or self.start != "paused", "Only the browser edition has the paused screen.")
        _require(self.map_size >= 1, "A map needs at least one puzzle.")
        _require(
            1 <= self.first_puzzle <= self.map_size, f"The first puzzle must be from 1 to {self.map_size}."
        )

    def _check_fixed_board(self) -> None:
        if self.tiles is not None:
            _require(len(self.tiles) == 16, f"A board has 16 tiles, not {len(self.tiles)}.")
            language = self.game_language
            signs = {*language.tile_letters, *"".join(language.accents.values()), "-", "/"}
            for label in self.tiles:
                _require(
                    TILE_LABEL.fullmatch(language.counted_as(label)) is not None and set(label) <= signs,
                    f"{label!r} is not a tile such as A, CH, DE-, -ER or U/M.",
                )
        if self.values is not None:
            _require(self.tiles is not None, "Values can be given only together with tiles.")
            _require(
                len(self.values) == 16 and all(1 <= value <= 99 for value in self.values),
                "The values must be 16 numbers from 1 to 99.",
            )
        if self.tasks is not None:
            _require(
                len(self.tasks) == 4 and 3 <= self.tasks[0] <= 6 and min(self.tasks) >= 1,
                "The tasks must be a word length from 3 to 6 and three targets of 1 or more.",
            )


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise ValueError(message)


def _require_among(what: str, chosen: Iterable[object], known: Collection[object]) -> None:
    for choice in chosen:
        _require(choice in known, f"{choice!r} is not a {what}: choose from {', '.join(map(str, known))}.")
