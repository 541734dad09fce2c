"""Shows a run as it happens: a live view on a terminal, plain lines anywhere else."""

import time
from collections.abc import Callable
from typing import TextIO

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from agent.play.account.account import Account
from agent.play.account.swipe import Outcome, Swipe
from agent.play.events import (
    BoardBegun,
    BoardEnded,
    ChallengeBegun,
    Event,
    GemMoved,
    GemPlanned,
    Planned,
    Said,
    Swiped,
)
from agent.reports.gems import move_line, position_line
from agent.reports.printable import printable
from agent.reports.progress import Progress
from agent.reports.results import board_summary, move_text
from agent.reports.views import task_line
from solver import Word

_STYLES = {Outcome.TAKEN: "green", Outcome.REFUSED: "red"}
_WORDS_SHOWN = 24


def swipe_text(swipe: Swipe) -> str:
    if not swipe.is_taken:
        return f"{swipe.word.word} {swipe.outcome}"
    return f"{swipe.word.word} +{swipe.paid or f'{swipe.word.points} (predicted)'}"


class Display:
    def __init__(self, stream: TextIO, boards: int, note: Callable[[str], None]) -> None:
        self._stream, self._progress, self._note = stream, Progress(boards), note
        self._console = Console(file=stream, highlight=False, markup=False)
        self._is_terminal = stream.isatty()
        self._live: Live | None = None
        self._number = 0

    def __call__(self, event: Event) -> None:
        self._progress.note(event, time.monotonic())
        match event:
            case Said(text) if self._live:
                self._console.print(printable(text))
            case Said(text):
                self._note(text)
            case BoardBegun(number, account):
                self._number = number
                self._begin(account)
            case Planned(words, account) if self._live:
                self._live.update(self._view(account, words[0]))
            case Swiped(swipe) if not self._is_terminal:
                self._print(f"  {swipe_text(swipe)}")
            case ChallengeBegun(account):
                self._print(f"Gem Collector: {' '.join(account.board.labels)}")
                self._print(f"  {position_line(account.position)}")
            case GemPlanned(advice):
                self._print(f"  {move_line(advice)}")
            case GemMoved(move):
                self._print(f"    {move_text(move)}")
            case BoardEnded():
                self.close()
                self._print(f"Board {self._number}: {board_summary(event)}")
                if self._is_terminal and self._progress.done < self._progress.boards:
                    self._go_live(self._bar())

    def close(self) -> None:
        if self._live:
            self._live.stop()
            self._live = None

    def _begin(self, account: Account) -> None:
        self.close()
        if self._is_terminal:
            self._go_live(self._bar())
        else:
            self._print(f"Board {self._number}: {' '.join(account.board.labels)}")
            self._print("  " + "   ".join(map(task_line, account.tasks)))

    def _go_live(self, view: RenderableType) -> None:
        # A new one each time: one that is started again erases the lines printed since.
        self._live = Live(view, console=self._console, transient=True, refresh_per_second=8)
        self._live.start(refresh=True)
        self._console.show_cursor()  # after Ctrl+Z the shell would be left without one

    def _bar(self) -> RenderableType:
        progress, row = self._progress, Table.grid(padding=(0, 1))
        bar = [ProgressBar(progress.boards, progress.done, width=20)] * (progress.boards > 1)
        row.add_row(*bar, Text(f"{progress.line}   (Esc stops, F8 pauses)", "dim"))
        return row

    def _print(self, text: str) -> None:
        print(printable(text), file=self._stream, flush=True)

    def _view(self, account: Account, playing: Word) -> RenderableType:
        grid = Table.grid(padding=(0, 1))
        cells = [
            Text(f" {label} ", "reverse bold" if number in playing.path else "")
            for number, label in enumerate(account.board.labels)
        ]
        for start in range(0, len(cells), 4):
            grid.add_row(*cells[start : start + 4])
        tasks = Table.grid(padding=(0, 1))
        for task in account.tasks:
            tasks.add_row(Text(task_line(task)), ProgressBar(task.target, task.done, width=20))
        tasks.add_row(Text(f"Playing {playing.word}", "bold"))
        both = Table.grid(padding=(0, 4))
        both.add_row(grid, tasks)
        played = (
            Text(swipe_text(swipe), _STYLES.get(swipe.outcome, "yellow"))
            for swipe in account.swipes[-_WORDS_SHOWN:]
        )
        return Group(self._bar(), both, Text(", ").join(played))
