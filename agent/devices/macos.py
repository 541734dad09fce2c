"""macOS: permissions, focus and sleep. Quartz comes with pyautogui there."""

import subprocess

from agent.errors import Obstacle

_SETTINGS = "in System Settings > Privacy & Security, then restart the terminal"


def obstacle() -> Obstacle | None:
    """Without permission, captures show only wallpaper and raise no error."""
    import Quartz

    if Quartz.CGPreflightScreenCaptureAccess():
        return None
    Quartz.CGRequestScreenCaptureAccess()  # a program is listed in the settings only once it has asked
    return Obstacle("macOS hides the screen from this terminal", f"allow Screen Recording {_SETTINGS}")


def input_obstacle() -> Obstacle | None:
    import HIServices

    if HIServices.AXIsProcessTrusted():
        return None
    return Obstacle(
        "macOS drops this terminal's input", f"allow Accessibility and Input Monitoring {_SETTINGS}"
    )


def primary_button() -> str:
    """Posted events are not swapped for a left-handed mouse."""
    return "left"


def focus_is_at(x: int, y: int) -> bool:
    """Windows are listed front to back, and the first on the ordinary layer takes the keys."""
    import Quartz

    windows = Quartz.CGWindowListCopyWindowInfo(
        Quartz.kCGWindowListOptionOnScreenOnly, Quartz.kCGNullWindowID
    )
    ordinary = (each for each in windows if each["kCGWindowLayer"] == 0 and each["kCGWindowAlpha"] > 0)
    front = next((window["kCGWindowBounds"] for window in ordinary), None)
    return (
        front is not None and 0 <= x - front["X"] < front["Width"] and 0 <= y - front["Y"] < front["Height"]
    )


def keep_awake() -> None:
    subprocess.Popen(["/usr/bin/caffeinate", "-u", "-t", "30"])


def prepare_process() -> None:
    """Nothing has to come before the imports here."""
