"""Draw docs/demo.png, a moment of play on the practice game: python -m scripts.draw_readme_picture"""

from pathlib import Path

from PIL import Image

from agent.devices.protocols import Devices
from agent.play.loop import play
from agent.play.options import Options
from agent.practice.headless import HeadlessDesk
from agent.practice.settings import Settings
from agent.profiles.choosing import Profiles

OUTPUT = Path(__file__).parents[1] / "docs" / "demo.png"
SWIPE_SHOWN = 3


class _Photographer(HeadlessDesk):
    def release(self) -> None:
        if self.game.log.presses == SWIPE_SHOWN and self.game.log.button_down:
            self.sleep(1.2)  # lets the last word's tint and points fade
            self.picture().resize((1024, 576), Image.Resampling.LANCZOS).quantize(
                dither=Image.Dither.NONE
            ).save(OUTPUT, optimize=True)
        super().release()


if __name__ == "__main__":
    desk = _Photographer(Settings(size=(1920, 1080), edition="browser"))
    play(Devices(desk, desk, desk, desk, desk), Profiles.bundled(), Options(), lambda _event: None)
