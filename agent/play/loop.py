"""The play loop: look, recognise, decide, act."""

from collections.abc import Callable

from agent.devices.protocols import Devices
from agent.play.controls import Interrupted
from agent.play.deciding import step_off_board, step_on_board
from agent.play.events import Listener
from agent.play.options import Options
from agent.play.player import Player
from agent.play.searching.screen_search import FullLook
from agent.play.steps import (
    BeginBoard,
    BeginChallenge,
    EndBoard,
    EndChallenge,
    GlanceAgain,
    LookInFull,
    PlayGemWord,
    PlayWord,
    ResumeBoard,
    Step,
    TryAnotherBoard,
)
from agent.play.swiping.board_watch import Glance
from agent.profiles.choosing import Profiles
from agent.screens.catalogue import Catalogue, bundled_catalogue
from agent.screens.navigator import Finish, Press, Wait


def play(
    devices: Devices,
    profiles: Profiles,
    options: Options,
    tell: Listener,
    catalogue: Catalogue | None = None,
    trace: Callable[[Glance | FullLook | Step], None] = lambda _: None,
) -> None:
    """`trace` is shown every look, and the step that follows from it."""
    with Player(devices, profiles, options, tell, catalogue or bundled_catalogue()) as player:
        run = player.run
        while True:
            try:
                look = player.look()
                trace(look)
                if isinstance(look, Glance):
                    step = step_on_board(player.take_in_glance(look), look)
                else:
                    player.take_in_full_look(look)
                    step = step_off_board(run, look)
                trace(step)
                match step:
                    case PlayWord(plan):
                        player.play_word(plan)
                    case GlanceAgain():
                        player.await_frame()
                    case LookInFull():
                        player.lose_sight()
                    case TryAnotherBoard():
                        player.try_another_board()
                    case BeginBoard(seen):
                        player.begin_board(seen)
                    case ResumeBoard(seen):
                        player.resume_board(seen)
                    case EndBoard():
                        player.end_board()
                    case BeginChallenge(seen):
                        player.begin_challenge(seen)
                    case PlayGemWord():
                        player.play_gem_word(step)
                    case EndChallenge(is_won):
                        return player.end_challenge(is_won)
                    case Press():
                        player.press(step)
                    case Wait():
                        player.wait(step, since=look.at)
                    case Finish():
                        return player.finish(step)
            except Interrupted:  # by a pause, during which anything may have changed
                player.lose_sight()
