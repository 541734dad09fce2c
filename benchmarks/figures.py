"""A measured figure beside its baseline and target, and the timers that make one."""

import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    work: str
    measured: str
    baseline: str = ""
    target: str = ""
    is_met: bool | None = None


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def warm_median(work: Callable[[], object], repeats: int = 9) -> float:
    return warm_medians(work, repeats=repeats)[0]


def warm_medians(*works: Callable[[], object], repeats: int = 21) -> list[float]:
    """The works take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [[milliseconds(work) for work in works] for _ in range(repeats + 1)]
    return [statistics.median(times) for times in zip(*rounds[1:], strict=True)]


def print_figures(figures: Iterable[Figure]) -> bool:
    """Prints a Markdown table as the figures come, and returns whether every target was met."""
    print("| Work | Measured | Baseline | Target |\n|---|---|---|---|", flush=True)
    all_met = True
    for figure in figures:
        verdict = {None: "", True: ": met", False: ": **missed**"}[figure.is_met]
        print(
            f"| {figure.work} | {figure.measured} | {figure.baseline} | {figure.target}{verdict} |",
            flush=True,
        )
        all_met &= figure.is_met is not False
    return all_met
