"""The stop and pause keys, through pynput, and the signals that also mean stop."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from agent.devices.system import starting

_PATIENCE = 5
_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


class KeyListener:
    """Only sets flags: the playing thread lets go of the button, never in the middle of a system call."""

    def __init__(self) -> None:
        self.stop = threading.Event()
        self._pause = threading.Event()
        self._pause_is_held = False
        with starting("The stop key"):
            from pynput import keyboard

            self._stop_key, self._pause_key = keyboard.Key.esc, keyboard.Key.f8
            self._listener = keyboard.Listener(on_press=self._on_press, on_release=self._on_release)
            self._listener.start()
            if not self._is_listening():
                raise RuntimeError("Esc cannot be heard, so play is not safe")

    def stop_requested(self) -> bool:
        return self.stop.is_set()

    def take_pause_request(self) -> bool:
        requested = self._pause.is_set()
        if requested:
            self._pause.clear()
        return requested

    def close(self) -> None:
        self._listener.stop()

    def _is_listening(self) -> bool:
        # pynput's own wait never returns when the listener has died.
        ready = threading.Thread(target=self._listener.wait, daemon=True)
        ready.start()
        ready.join(_PATIENCE)
        self._listener.join(0.02)  # on macOS, a listener that was refused says it is ready and then ends
        return not ready.is_alive() and self._listener.is_alive()

    def _on_press(self, key: object) -> None:
        if key == self._stop_key:
            self.stop.set()
        elif key == self._pause_key and not self._pause_is_held:  # a held key repeats
            self._pause_is_held = True
            self._pause.set()

    def _on_release(self, key: object) -> None:
        if key == self._pause_key:
            self._pause_is_held = False


@contextmanager
def signals_handled_by(handler: Any) -> Iterator[None]:
    """Only the main thread can take signals, so on any other this leaves them as they are."""
    numbers = _SIGNALS if threading.current_thread() is threading.main_thread() else []
    before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, previous in before.items():
            signal.signal(number, previous)
