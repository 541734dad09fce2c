"""One run of the play loop, wired together once for every face: its report, its lessons and its outcome."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from agent.devices.protocols import Devices
from agent.errors import AgentError, BadInput, GoalNotReached, Stopped
from agent.planning.learned import LearnedWords
from agent.planning.vocabulary import load_vocabulary
from agent.play.account.lessons import lessons
from agent.play.events import BoardEnded, Event, Listener
from agent.play.loop import play
from agent.play.options import Options
from agent.profiles.choosing import Profiles
from agent.reports.recorder import Recorder
from agent.reports.results import board_result, run_summary
from agent.storage.files import require_writable


@dataclass(frozen=True)
class Request:
    """What the user asked for. The run fills in the `options`' vocabulary."""

    options: Options
    dictionary: Path | None = None
    learns: bool = False
    report: Path | None = None


@dataclass(frozen=True)
class RunResult:
    boards: tuple[dict[str, Any], ...]
    error: AgentError | None
    report: Path | None


class Run:
    """Checks the request at once, and may be played from any thread. `warn` hears of its files."""

    def __init__(self, request: Request, listeners: Sequence[Listener], warn: Callable[[str], None]) -> None:
        if request.report:
            require_writable(request.report)  # now, and not after eighty boards
        vocabulary = load_vocabulary(request.dictionary, warn, with_learned=request.learns)
        # A list of the user's own is taken as it is, though what the game says of it is still saved.
        uses_lessons = request.learns and request.dictionary is None
        self._options = replace(request.options, vocabulary=vocabulary, uses_lessons=uses_lessons)
        self._report, self._warn = request.report, warn
        self._recorder = Recorder(keeps_all=request.report is not None)
        self._store = LearnedWords(warn) if request.learns else None
        self._listeners: list[Listener] = [*listeners, self._recorder]
        self._boards: list[dict[str, Any]] = []

    def play_on_desktop(self, profiles: Profiles) -> RunResult:
        from agent.devices.desktop import open_desktop

        with open_desktop(inject_moves=profiles.first.input.moves == "injected") as devices:
            return self.play(devices, profiles)

    def play(self, devices: Devices, profiles: Profiles) -> RunResult:
        """Only a fault of the program itself is raised."""
        error: AgentError | None = None
        try:
            play(devices, profiles, self._options, self._tell)
        except AgentError as stop:
            error = stop
        except KeyboardInterrupt:
            error = Stopped("Stopped.")
        except Exception as fault:
            self._write_report(f"The program failed: {fault!r}")
            raise
        short = [str(number) for number, each in enumerate(self._boards, 1) if not each["goal_reached"]]
        if short and not error:
            error = GoalNotReached(f"The goal was not reached on board {', '.join(short)}.")
        failure = str(error) if error and not isinstance(error, Stopped) else None
        return RunResult(tuple(self._boards), error, self._write_report(failure))

    def _write_report(self, failure: str | None) -> Path | None:
        path, verdict = self._report, f"{failure or ''} {run_summary(self._boards)}".strip()
        try:
            if path:
                self._recorder.write(path, verdict, is_failure=failure is not None)
            elif failure and self._recorder.has_seen_a_board:
                path = self._recorder.write_failure(verdict)
        except BadInput as error:  # the run's own outcome matters more
            self._warn(str(error))
            return None
        if path:
            self._warn(f"The report is in {path}")
        return path

    def _save(self, verdicts: dict[str, bool]) -> None:
        try:
            if self._store:
                self._store.add(verdicts)
        except BadInput as error:  # a full disk must not end an unattended run
            self._store = None
            self._warn(f"{error} Play goes on without saving them.")

    def _tell(self, event: Event) -> None:
        if isinstance(event, BoardEnded):
            self._boards.append(board_result(event))
            self._save(lessons(event.account))
        for listener in self._listeners:
            listener(event)
