"""Ways of stopping a real run. The game's record says whether the button was left up."""

import signal
import sys

import pytest

from benchmarks.xvfb import AGENT
from tests.support.hand import hand, wait_for

DECOY = """
import tkinter
root = tkinter.Tk()
root.geometry("150x150+1400+20")
root.bind("<Key>", lambda event: print(event.keysym, flush=True))
root.update()
root.focus_force()
root.update()
print("ready", flush=True)
root.mainloop()
"""


def is_button_down(screen):
    from Xlib import X
    from Xlib.display import Display

    display = Display(screen.name)
    try:
        return bool(display.screen().root.query_pointer().mask & X.Button1Mask)
    finally:
        display.close()


@pytest.fixture
def slow_hand(tmp_path):
    """Long rests, so that a stop comes while the button is down."""
    (tmp_path / "slow.yaml").write_text("timing: {shortest_rest: 0.4}")
    return ["--profile", str(tmp_path / "slow.yaml")]


@pytest.mark.parametrize("way", ["Esc", "corner", "SIGINT", "SIGTERM", "SIGHUP"])
def test_the_button_is_left_up_after(virtual_screen, slow_hand, way):
    screen = virtual_screen()
    with screen.practice("--intro-seconds=0") as game, screen.start([*AGENT, "play", *slow_hand]) as agent:
        wait_for(lambda: is_button_down(screen))
        if way.startswith("SIG"):
            agent.send_signal(getattr(signal, way))
        else:
            hand(screen, *{"Esc": ("key", "Escape"), "corner": ("mousemove", 0, 0)}[way])
        assert agent.wait(30) == 130
        assert not is_button_down(screen)
    assert game.record()["presses"] == 1


def test_a_hand_pauses_and_f8_resumes(virtual_screen):
    screen = virtual_screen()
    with screen.practice("--intro-seconds=0", "--fps=15") as game, screen.start([*AGENT, "play"]) as agent:
        wait_for(lambda: is_button_down(screen))
        hand(screen, *("mousemove", 300, 740, "sleep", 0.02) * 5)
        while "Paused" not in (line := agent.stderr.readline()):
            assert line, "it ended without pausing"
        assert not is_button_down(screen)
        hand(screen, "key", "F8")
        assert agent.wait(90) == 0
    assert (game.record()["boards"][0]["stars"], game.record()["stray_presses"]) == (3, [])


def test_a_decoy_window_receives_no_key(virtual_screen):
    screen = virtual_screen("1600x900")
    with (
        screen.practice("--intro-seconds=0", "--at=0,40") as game,
        screen.start([sys.executable, "-c", DECOY]) as decoy,
    ):
        assert decoy.stdout.readline() == "ready\n"
        done = screen.agent("play", "--input", "type")
        decoy.terminate()
        assert decoy.stdout.read() == ""
    assert done.returncode == 0, done.stderr
    assert game.record()["boards"][0]["stars"] == 3
    assert game.record()["keys"] > 10
