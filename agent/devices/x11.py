"""Linux and other X11 systems: the kind of session, buttons, focus and the screen saver."""

import os
from functools import cache
from pathlib import Path
from typing import Any

from agent.errors import Obstacle


def obstacle() -> Obstacle | None:
    kind, display = os.environ.get("XDG_SESSION_TYPE", "").lower(), os.environ.get("DISPLAY")
    # WSL, and a desktop started from a text console, do not name their kind.
    if kind == "wayland" or (kind != "x11" and display and os.environ.get("WAYLAND_DISPLAY")):
        return Obstacle(
            "Wayland lets no program see the screen or move the pointer",
            "log out, and choose an Xorg (X11) session at the login screen",
        )
    if not display:
        return Obstacle(
            "There is no display (DISPLAY is not set)",
            "run this on a desktop, or use --image or --tiles with dry-run, read or words",
        )
    return None


def prepare_process() -> None:
    from Xlib import xauth

    # Xlib prints warnings on standard output, where they would spoil the JSON.
    xauth.print = lambda *_: None
    # Version 0.15, which pyautogui may have installed, fails when there is no authority file at all.
    if not Path(os.environ.get("XAUTHORITY") or os.path.expanduser("~/.Xauthority")).exists():  # noqa: PTH111
        os.environ["XAUTHORITY"] = os.devnull


@cache
def _display(name: str | None) -> Any:
    from Xlib.display import Display

    return Display(name)


def primary_button() -> str:
    """Injected presses pass through the core mapping, but not through a desktop's left-handed setting."""
    mapping = _display(os.environ.get("DISPLAY")).get_pointer_mapping()
    return "right" if mapping[2] == 1 else "left"


def shows_windows() -> bool:
    from Xlib import X

    windows = _display(os.environ.get("DISPLAY")).screen().root.query_tree().children
    return any(window.get_attributes().map_state == X.IsViewable for window in windows)


def focus_is_at(x: int, y: int) -> bool:
    from Xlib import X
    from Xlib.error import XError

    display = _display(os.environ.get("DISPLAY"))
    root = display.screen().root
    try:
        shown = root.translate_coords(root, x, y).child
        focused = display.get_input_focus().focus
        if focused in (X.PointerRoot, root):  # no window manager: keys go to the window under the pointer
            focused = root.query_pointer().child
        while focused and (parent := focused.query_tree().parent) and parent != root:
            focused = parent
    except XError:  # a window closed while it was being asked about
        return False
    return bool(shown and focused) and bool(shown.id == focused.id)


def keep_awake() -> None:
    from Xlib import X

    display = _display(os.environ.get("DISPLAY"))
    display.force_screen_saver(X.ScreenSaverReset)
    display.flush()
