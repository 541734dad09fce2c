"""Writes files whole or not at all."""

import contextlib
import os
import tempfile
from itertools import count
from pathlib import Path

from agent.errors import BadInput


def write_bytes(path: Path, data: bytes) -> None:
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None


def require_writable(path: Path) -> None:
    if path.is_dir():
        raise BadInput(f"{path} cannot be written: it is a folder.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None


def unused_name(path: Path, ending: str) -> Path:
    """`path` with `.N.ending` added, for the first N that is free."""
    names = (path.with_name(f"{path.name}.{number}.{ending}") for number in count(1))
    return next(name for name in names if not name.exists())
