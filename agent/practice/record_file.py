"""Keeps a file up to date with the game's record, for another process to read at any time."""

from contextlib import suppress
from pathlib import Path

from agent.practice.record import Record


class RecordFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._written: tuple[int, ...] = ()

    def refresh(self, record: Record) -> None:
        """Write if anything was played or the screen changed, and once a second for the frame count."""
        played = (
            record.presses,
            record.button_down,
            record.keys,
            len(record.boards),
            len(record.screens),
            record.boards[-1].swipes,
        )
        state = (*played, int(record.seconds))
        if state != self._written:
            # Windows will not replace a file that is being read; the next frame tries again.
            with suppress(PermissionError):
                self.write(record)
                self._written = state

    def write(self, record: Record) -> None:
        draft = self._path.with_name(f"{self._path.name}.draft")
        draft.write_text(record.as_json(), encoding="utf-8")
        draft.replace(self._path)
