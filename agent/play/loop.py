"""The play loop: look, recognise, decide, act."""

from agent.devices.protocols import Devices
from agent.play.board_watch import Glance
from agent.play.controls import Interrupted
from agent.play.deciding import step_off_board, step_on_board
from agent.play.events import Listener
from agent.play.options import Options
from agent.play.player import Player
from agent.play.steps import (
    BeginBoard,
    EndBoard,
    GlanceAgain,
    LookInFull,
    PlayWord,
    ResumeBoard,
    TryAnotherBoard,
)
from agent.profiles.choosing import Profiles
from agent.screens.catalogue import Catalogue, bundled_catalogue
from agent.screens.navigator import Finish, Press, Wait


def play(
    devices: Devices, profiles: Profiles, options: Options, tell: Listener, catalogue: Catalogue | None = None
) -> None:
    with Player(devices, profiles, options, tell, catalogue or bundled_catalogue()) as player:
        run = player.run
        while True:
            try:
                seen = player.look()
                if isinstance(seen, Glance):
                    step = step_on_board(player.take_in_glance(seen), seen)
                else:
                    player.take_in_view(seen)
                    step = step_off_board(run, seen)
                match step:
                    case PlayWord(plan):
                        player.play_word(plan)
                    case GlanceAgain():
                        player.await_frame()
                    case LookInFull():
                        player.lose_sight()
                    case TryAnotherBoard():
                        player.try_another_board()
                    case BeginBoard(sighting):
                        player.begin_board(sighting)
                    case ResumeBoard(sighting):
                        player.resume_board(sighting)
                    case EndBoard():
                        player.end_board()
                    case Press():
                        player.press(step)
                    case Wait():
                        player.wait(step, since=seen.at)
                    case Finish():
                        return player.finish(step)
            except Interrupted:  # by a pause, during which anything may have changed
                player.lose_sight()
