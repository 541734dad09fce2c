"""The command line: a flag for each setting, and a few for the window."""

import argparse
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from agent.practice.box import Point
from agent.practice.languages import BUILT_IN, capitals
from agent.practice.settings import CHALLENGES, FAULTS, KINDS, STARTS, Settings


@dataclass(frozen=True)
class Launch:
    settings: Settings
    at: Point | None
    record: Path | None
    topmost: bool
    exit_with_stdin: bool


def parse(arguments: list[str]) -> Launch:
    """Raises ValueError, with one sentence, for a bad flag or value."""
    given = vars(_parser().parse_args(arguments))
    at, record = given.pop("at", None), given.pop("record", None)
    topmost, exit_with_stdin = given.pop("topmost", False), given.pop("exit_with_stdin", False)
    if at is not None and len(at) != 2:
        raise ValueError("The window's place must be two numbers, such as 100,50.")
    return Launch(Settings(**given), at, record, topmost, exit_with_stdin)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message[0].upper()}{message[1:]}.")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="wordament-agent practice",
        epilog="Example: wordament-agent practice --kinds theme",
        description="Open the practice game in a window.",
        argument_default=argparse.SUPPRESS,  # leaves the defaults to Settings
    )
    game = parser.add_argument_group("game").add_argument
    game("--seed", type=int, help="decides the boards, the refused words and the faults")
    game("--edition", help="app or browser")
    game("--language", help=f"{', '.join(BUILT_IN)}, or the path of a language file")
    game("--challenge", help=f"play a Daily Challenge: {', '.join(CHALLENGES)}")
    game("--flow", help="the screens between boards: short, full or wordless; by default as in the edition")
    game("--tutorial", action="store_true", help="open the first puzzle with the tutorial")
    game("--size", type=numbers, metavar="WxH", help="portrait when taller than wide")
    game("--kinds", type=names, metavar="A,B", help=f"dealt in turn: {', '.join(KINDS)}")
    game("--theme", help="the theme of every theme board")
    game("--zoom", type=float, help="0.9, 0.8 or 0.6")
    game("--left-handed", action="store_true", help="put the board left of the buttons")
    game("--wood", type=int, help="the table, 0 to 4")
    game("--scoring", help="apps or browser")
    game("--fps", type=float, help="frames a second")
    game("--faults", type=_faults, metavar="A,B", help=f"all, or any of: {', '.join(FAULTS)}")
    game("--quick-play", action="store_true", help="End Puzzle in place of Next Puzzle")

    window = parser.add_argument_group("window").add_argument
    window("--at", type=numbers, metavar="X,Y", help="the top left corner; write --at=-900,0 if negative")
    window("--record", type=Path, metavar="FILE", help="keep the game's record in this JSON file")
    window("--topmost", action="store_true", help="stay above other windows")
    window("--exit-with-stdin", action="store_true", help="exit when standard input closes")

    test = parser.add_argument_group("for tests").add_argument
    test("--refusals", type=shares, metavar="A,B,C", help="shares of sure, likely and long-shot words")
    test("--refused-words", type=_words, metavar="A,B", help="refuse these words as well")
    test("--multiplayer", action="store_true", help="a countdown, and no Hint or task bar")
    test("--multiplayer-after", type=int, metavar="N", help="turn multiplayer after N swipes")
    test("--deaf", action="store_true", help="ignore all input")
    test("--ends-at-third-star", action=argparse.BooleanOptionalAction, help="the phone app does not")
    test("--intro-seconds", type=float, metavar="S", help="how long the tiles take to appear")
    test("--start", metavar="SCREEN", help=f"the first screen: {', '.join(STARTS)}")
    test("--map-size", type=int, metavar="N", help="puzzles on a map, in four sections")
    test("--first-puzzle", type=int, metavar="N", help="where on the map the first board is")
    test("--lag", type=float, metavar="SECONDS", help="keep the picture this far behind the input")
    test("--bare-task", action=argparse.BooleanOptionalAction, help="label task 3 with the board's kind")
    test("--replayed", action=argparse.BooleanOptionalAction, help="puzzles already have three stars")
    test("--optional-letters", action=argparse.BooleanOptionalAction, help="German has a tile for sharp s")
    test("--accented-tiles", action=argparse.BooleanOptionalAction, help="some tiles show an accent")
    test("--zoom-drops-accents", action=argparse.BooleanOptionalAction, help="Zoom redraws tiles bare")
    test("--already-found", type=int, metavar="N", help="start the first board with N words found")
    test("--tiles", type=_tiles, help="the first board's 16 tiles")
    test("--values", type=numbers, help="their 16 values")
    test("--tasks", type=numbers, metavar="L,N,P,S", help="N words of L letters, P points, S special words")

    challenge = parser.add_argument_group("for tests of a challenge").add_argument
    challenge("--goal", type=int, metavar="N", help="the gems needed")
    challenge("--moves", type=int, metavar="N", help="the moves allowed")
    challenge("--gems", type=numbers, metavar="A,B", help="the first wave's tiles, numbered from 0")
    challenge("--double-gems", type=numbers, metavar="A,B", help="tiles that start with a Double Gem")
    challenge("--double-pays", type=int, metavar="N", help="2 or 3")
    challenge("--lagging-count", action=argparse.BooleanOptionalAction, help="each +1 flies to the count")
    challenge("--lagging-tests", action=argparse.BooleanOptionalAction, help="the lagging count decides")
    return parser


# argparse quotes the names of these three in its messages.
def names(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, names(re.sub("[xX]", ",", text))))


def shares(text: str) -> tuple[float, ...]:
    return tuple(map(float, names(text)))


def _tiles(text: str) -> tuple[str, ...]:
    return names(capitals(text))


def _words(text: str) -> frozenset[str]:
    return frozenset(names(text.lower()))


def _faults(text: str) -> frozenset[str]:
    return frozenset(FAULTS) if text == "all" else _words(text)
