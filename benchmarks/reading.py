"""How often pictures are read exactly. Tesseract gives no second opinion here."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from agent.geometry import Frame
from agent.perception.observer import observe
from agent.perception.text.tesseract import find_tesseract
from agent.profiles.choosing import Profiles
from benchmarks import screens
from benchmarks.baselines import tesseract_per_crop
from benchmarks.figures import Figure
from benchmarks.frames import practice_frame
from benchmarks.screens import Labels

_VARIANTS = range(1000, 1060)  # of each screenshot; the reader was developed on other seeds
_PRACTICE_SEEDS = range(1000, 1200)


def run() -> Iterator[Figure]:
    if screens.real_labels():
        real = _tally(_spoiled_screenshots())
        tiles, boards = real["tiles"] / 16 / real["pictures"], real["boards"] / real["pictures"]
        of_all = f"of {real['pictures']}"
        yield Figure(
            "Real screenshots, spoiled: tiles with their values",
            f"{tiles:.2%}",
            _baseline(),
            "99.5%",
            tiles >= 0.995,
        )
        yield Figure("... whole boards", f"{boards:.1%} {of_all}", "", "98%", boards >= 0.98)
        yield Figure("... wrong tiles not flagged", str(real["unflagged"]), "", "none", not real["unflagged"])
        yield Figure("... right boards with a tile flagged", f"{real['needless doubt']} {of_all}")
        yield Figure(
            "... mode, tasks and counters all right", f"{real['headers'] / real['pictures']:.1%} {of_all}"
        )
    else:
        yield Figure("Real screenshots", f"not run: {screens.MISSING}")
    practice = _tally(map(practice_frame, _PRACTICE_SEEDS))
    count = len(_PRACTICE_SEEDS)
    yield Figure(
        "Practice frames read exactly, none flagged",
        f"{practice['perfect']} of {count}",
        "",
        "all",
        practice["perfect"] == count,
    )


def _spoiled_screenshots() -> Iterator[tuple[Frame, Labels]]:
    for labels in screens.real_labels():
        picture = screens.real_picture(labels)
        for seed in _VARIANTS:
            yield Frame(screens.spoil(Random(f"{labels['file']}{seed}"), picture, labels).pixels), labels


def _tally(pictures: Iterable[tuple[Frame, Labels]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for frame, labels in pictures:
        seen = observe(frame, Profiles.bundled(), ask_tesseract=False)
        wrong, doubtful = set(screens.wrong_tiles(seen, labels)), set(seen.doubtful if seen else range(16))
        has_header = screens.header_is_right(seen, labels)
        counts["pictures"] += 1
        counts["tiles"] += 16 - len(wrong)
        counts["boards"] += not wrong
        counts["unflagged"] += len(wrong - doubtful)
        counts["needless doubt"] += bool(doubtful and not wrong)
        counts["headers"] += has_header
        counts["perfect"] += has_header and not wrong and not doubtful
    return counts


def _baseline() -> str:
    if not find_tesseract():
        return "no Tesseract"
    right = []
    for labels in screens.real_labels()[:3]:
        frame = Frame(screens.real_picture(labels))
        if seen := observe(frame, Profiles.bundled()):
            truth = zip(labels["tiles"], map(str, labels["values"]), strict=True)
            right += [
                read == true for read, true in zip(tesseract_per_crop(frame, seen.grid), truth, strict=True)
            ]
    return f"{sum(right) / len(right):.0%}: Tesseract a crop, on 3 clean ones"
