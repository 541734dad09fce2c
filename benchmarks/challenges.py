"""Reading and playing the practice game's Daily Challenge through its pixels."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from random import Random

from agent.devices.protocols import Devices
from agent.errors import AgentError
from agent.geometry import Frame
from agent.perception.observation import Observation
from agent.perception.observer import observe
from agent.play.events import ChallengeEnded, Event
from agent.play.loop import play
from agent.play.options import Options
from agent.practice.headless import HeadlessDesk
from agent.practice.settings import CHALLENGES, Settings
from agent.profiles.choosing import Profiles
from benchmarks.figures import Figure
from benchmarks.frames import SIZES
from benchmarks.screens import Labels

_FRAME_SEEDS, _RUN_SEEDS = range(7000, 7200), range(7000, 7030)
_DISTURBED_RUNS = 15
_DIFFICULTIES = CHALLENGES[:5]
_LANGUAGES = ("en", "en", "en", "de", "es", "fr", "it")
_FAULTS = frozenset({"slow", "dropped-input", "lag", "stall", "pause", "cover", "move", "rotate", "shimmer"})


def run() -> Iterator[Figure]:
    with ProcessPoolExecutor(2) as pool:
        read = sum(pool.map(read_frame, _FRAME_SEEDS), Counter[str]())
        yield Figure(
            "Gem Collector: frames read exactly",
            f"{read['exact']} of {len(_FRAME_SEEDS)}, {read['unflagged']} wrong and not flagged",
            f"{read['flagged']} with a flag",
            "none wrong and not flagged",
            not read["unflagged"],
        )
        calm = list(map(challenge_settings, _RUN_SEEDS))
        disturbed = [replace(each, faults=_FAULTS, size=(1280, 720)) for each in calm[:_DISTURBED_RUNS]]
        for name, games in (("no faults", calm), ("with faults", disturbed)):
            played = sum(pool.map(play_challenge, games), Counter[str]())
            yield Figure(
                f"Gem Collector, {name}: won",
                f"{played['won']} of {len(games)}; {played['stopped']} stopped, {played['mistold']} told "
                f"wrongly, {played['stray']} stray presses",
                f"{played['refused']} of {played['moves']} moves refused",
                "none stray or told wrongly",
                not (played["stray"] or played["mistold"]),
            )


def challenge_settings(seed: int) -> Settings:
    """Difficulties, languages, sizes, zooms, hands and woods take turns. The seed varies the gems' look."""
    random = Random(seed)
    return Settings(
        seed=seed,
        challenge=_DIFFICULTIES[seed % len(_DIFFICULTIES)],
        language=_LANGUAGES[seed % len(_LANGUAGES)],
        size=random.choice(SIZES),
        zoom=random.choice((0.9, 0.9, 0.8, 0.6)),
        zoom_drops_accents=False,
        left_handed=random.random() < 0.5,
        wood=random.randrange(5),
        start=random.choice(("board", "goal")),
    )


def challenge_frame(seed: int) -> tuple[Frame, Labels]:
    """Any number of gems and moves, with or without Double Gems, at any moment of the panel's pulse."""
    random = Random(seed)
    tiles = random.sample(range(15), 8)
    settings = replace(
        challenge_settings(seed),
        start="board",
        intro_seconds=0,
        gems=tuple(tiles[: random.randint(1, 6)]),
        double_gems=tuple(tiles[6 : random.randint(6, 8)]),
        moves=random.randint(1, 15),
    )
    desk = HeadlessDesk(settings)
    desk.sleep(random.uniform(0.5, 1.5))
    return Frame(desk.grab(desk.window)), desk.game.truth()


def misreadings(seen: Observation | None, truth: Labels) -> list[str]:
    if seen is None or seen.challenge is None:
        return ["board"]
    panel, gems = seen.challenge.panel, seen.challenge.gems
    is_right = {
        "language": seen.language.code == truth["language"],
        "tiles": [tile.label for tile in seen.tiles] == truth["tiles"],
        "gems": (sorted(gems.single), sorted(gems.double)) == (truth["gems"], truth["doubles"]),
        "panel": (panel.collected, panel.goal, panel.moves)
        == (truth["count"], truth["goal"], truth["moves_left"]),
    }
    return [name for name in is_right if not is_right[name]]


def flags(seen: Observation | None) -> list[str]:
    if seen is None or seen.challenge is None:
        return ["board"]
    doubts = {"tiles": seen.doubtful, "gems": seen.challenge.gems.unclear, "panel": seen.doubtful_counters}
    return [name for name in doubts if doubts[name]]


def read_frame(seed: int) -> Counter[str]:
    frame, truth = challenge_frame(seed)
    seen = observe(frame, Profiles.bundled(), ask_tesseract=False)
    wrong, flagged = misreadings(seen, truth), flags(seen)
    if wrong or flagged:
        print(f"seed {seed}: wrong {wrong}, flagged {flagged}")
    return Counter(
        exact=int(not wrong), flagged=len(flagged[:1]), unflagged=int(not set(wrong) <= set(flagged))
    )


def play_challenge(settings: Settings) -> Counter[str]:
    desk, events = HeadlessDesk(settings), list[Event]()
    desk.stop_at = 600
    has_stopped = False
    try:
        play(Devices(desk, desk, desk, desk, desk), Profiles.bundled(), Options(), events.append)
    except AgentError as error:
        has_stopped = True
        print(f"seed {settings.seed}: {error}")
    record = desk.game.record()
    board = record["boards"][0]
    told = next((event.account.is_won for event in events if isinstance(event, ChallengeEnded)), None)
    if not board["won"] or not told:
        print(f"seed {settings.seed}: ended {board['ended']}, and told as won: {told}")
    return Counter(
        won=int(bool(board["won"])),
        stopped=int(has_stopped),
        mistold=int(told is not None and told != bool(board["won"])),
        stray=len(record["stray_presses"]) + record["restarts"],
        refused=len(board["refused"]),
        moves=board["moves_used"],
    )
