"""Does the looking and carries out the steps that the loop decides on."""

import math
from typing import Self

from agent.devices.protocols import Devices
from agent.errors import NeedsPerson, NoGame
from agent.perception.observation import Mode, Observation, Sighting
from agent.play.board_watch import Glance
from agent.play.controls import Controls
from agent.play.events import BoardBegun, Listener, Planned, Said, Sighted, Swiped
from agent.play.game_search import GameSearch
from agent.play.game_wait import GameWait
from agent.play.gestures import click, drag, has_focus, type_word
from agent.play.looking import FullLook, View
from agent.play.options import Options
from agent.play.pace import Pace
from agent.play.puzzle import Puzzle
from agent.play.run_state import RunState
from agent.profiles.choosing import Profiles
from agent.screens.catalogue import Catalogue
from agent.screens.navigator import Finish, Navigator, Press, Wait
from solver import Word

# Seconds.
_LOOK_EVERY, _LAZY_LOOK_EVERY, _EAGER_FOR = 0.2, 0.5, 20.0
_USER_MAY_HELP_AFTER, _TELL_USER_AFTER = 3.0, 5.5  # the game itself never takes longer over a screen
_HAND_AT_REST = 0.3  # taking the pointer from a moving hand would only cause a pause
_HOVER = 1.0  # no verdict's tint lasts so long


class Player:
    def __init__(
        self, devices: Devices, profiles: Profiles, options: Options, tell: Listener, catalogue: Catalogue
    ) -> None:
        self._tell, self._timing = tell, profiles.timing
        self._controls = controls = Controls(devices, self._say)
        self._search = GameSearch(devices.screen, profiles)
        self._full_look = FullLook(controls, self._search, catalogue)
        now = controls.now()
        game_wait = GameWait(self._timing.game_wait, now, self._say)
        self.run = RunState(
            options, catalogue.timings, Pace(self._timing), Navigator(catalogue), game_wait, now
        )
        self._latest_sighting: Sighting | None = None
        self._request: str | None = None  # what the user was last asked to do
        self._hand_noted_at = -math.inf
        self._swipes_told = 0

    def __enter__(self) -> Self:
        self._controls.lend_pointer()
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if self.run.puzzle:
            self.end_board(was_interrupted=True)
        elif isinstance(error, NoGame) and self._latest_sighting and not self.run.has_begun:
            self._tell(Sighted(self._latest_sighting))  # for the report

    # Looking

    def look(self) -> Glance | View:
        run, controls = self.run, self._controls
        if run.puzzle and (watch := run.puzzle.watch):
            frame, now = controls.capture(watch.box), controls.now()
            with_tasks = run.puzzle.account.has_secret_task
            return watch.glance(frame, now, run.puzzle.floating_from(now), with_tasks=with_tasks)
        controls.check()
        if controls.hand_moved_at > self._hand_noted_at:
            self._hand_noted_at = controls.hand_moved_at
            run.navigator.lose_track()
        now = controls.now()
        expected = run.navigator.expected(now, run.pace.lag)
        latest = run.puzzle and run.puzzle.account.latest
        is_wary = bool(latest and not latest.is_judged)
        return self._full_look.look(expected, lambda game: run.state_of(game, now), is_wary=is_wary)

    def take_in_glance(self, glance: Glance) -> Puzzle:
        self._puzzle.see_glance(glance)
        return self._puzzle

    def take_in_view(self, view: View) -> None:
        run, showing = self.run, view.showing
        self._latest_sighting = view.board.sighting
        if self._full_look.area:
            run.navigator.see_board()
        if run.navigator.see(showing, view.at):
            self._note_progress()
        if run.puzzle and showing and showing.screen.completes_puzzle:
            if run.puzzle.account.is_won or not showing.screen.leaves_by_itself:
                run.puzzle.see_completion(showing.fractions, self._controls.hand_moved_at)
        elif run.puzzle and not showing and run.puzzle.recognises(view.board):
            run.puzzle.see_board(view.board, view.at)

    # Acting on a board

    def play_word(self, plan: tuple[Word, ...]) -> None:
        puzzle, controls, word = self._puzzle, self._controls, plan[0]
        watch, latest = puzzle.watch, puzzle.account.latest
        assert watch, "a word is played only just after a glance"
        self._tell_swipes()
        self._tell(Planned(plan, puzzle.account))
        controls.move(watch.point(word.path[0]))
        frame, now = controls.capture(watch.tiles_box), controls.now()
        if not watch.is_in_place(frame, puzzle.floating_from(now), word.path[0]):
            return self._bear_with_covered_tile()
        # A drag gives the game the focus, and also stands in for a typed word that was lost.
        is_typed = (
            self.run.options.types_words and bool(latest and latest.is_judged) and has_focus(controls, watch)
        )
        feedback = puzzle.enter(word, now, is_typed=is_typed)
        if is_typed:
            type_word(controls, watch, word)
        else:
            drag(controls, self.run.pace, watch, word, feedback, frame)
        feedback.released_at = controls.now()
        return self._note_progress()

    def await_frame(self) -> None:
        puzzle = self._puzzle
        waited = self._controls.now() - self.run.progress_at
        if waited > _HOVER and puzzle.watch:
            self._step_off_tiles(puzzle.watch.seen)
        self._controls.rest(
            min(max(0.002, waited / 12), 0.05)
        )  # what is already slow is looked at less often

    def lose_sight(self) -> None:
        if self.run.puzzle:
            self.run.puzzle.lose_sight()
        self._search.forget_stillness()
        self._note_progress()

    def try_another_board(self) -> None:
        if other := self._search.other_game():
            self._say("That board does not answer, and may be a picture. Trying the other one.")
            self.begin_board(other)
        else:
            self.lose_sight()

    def begin_board(self, sighting: Sighting) -> None:
        run, seen = self.run, sighting.seen
        if self._gives_way_to_hand():
            return
        self._take_up(sighting)
        if not run.has_begun:
            run.pace = Pace(seen.profile.timing)
        self._controls.lend_pointer()  # the user may be asked about the reading
        board = run.options.approve(seen)
        scoring = run.previous.account.scoring if run.previous else seen.profile.scoring
        run.puzzle = Puzzle(
            sighting, board, scoring, run.options, run.pace, run.timings, self._controls.now()
        )
        self._swipes_told = 0
        self._tell(BoardBegun(run.boards_played + 1, run.puzzle.account, sighting))

    def resume_board(self, sighting: Sighting) -> None:
        if self._gives_way_to_hand():
            return
        self._take_up(sighting)
        if self._puzzle.resume(sighting, self._controls.now()):
            self._say("The board reads differently now; going on with the new reading.")

    def end_board(self, *, was_interrupted: bool = False) -> None:
        run, puzzle = self.run, self._puzzle
        self._tell_swipes()
        run.puzzle, run.previous, run.boards_played = None, puzzle, run.boards_played + 1
        self._tell(puzzle.ending(self._controls.now(), was_interrupted=was_interrupted))
        self._note_progress()

    # Acting between boards

    def press(self, step: Press) -> None:
        if self._gives_way_to_hand():
            return
        self._controls.rest(step.not_before - self._controls.now())
        if click(self._controls, step.spot):
            self.run.navigator.note_press(step.screen, step.spot.then, self._controls.now())
            self._note_progress()
        else:
            self.wait(Wait("Go on to the next board"), since=self._controls.now() - _LOOK_EVERY)

    def wait(self, step: Wait, *, since: float) -> None:
        """Until the next look, `since` the latest began."""
        run, controls, limit = self.run, self._controls, self._timing.screen_wait
        quiet, sighting = controls.now() - run.progress_at, self._latest_sighting
        if sighting and sighting.seen.mode is Mode.SINGLE_PLAYER:
            self._step_off_tiles(sighting.seen)
        if step.is_urgent or run.navigator.may_need_user or quiet > _USER_MAY_HELP_AFTER or not run.has_begun:
            controls.lend_pointer()
        if not run.has_begun:
            limit = self._timing.game_wait
        if step.request and step.request != self._request and (step.is_urgent or quiet > _TELL_USER_AFTER):
            self._request = step.request
            self._say(f"{step.request}; play resumes by itself. Waiting up to {limit:g} s.")
        if run.has_begun and quiet > limit:
            raise NeedsPerson(f"Stopped: no playable board came back within {limit:g} s.")
        gap = _LOOK_EVERY if quiet < _EAGER_FOR else _LAZY_LOOK_EVERY
        controls.rest(max(gap - (controls.now() - since), step.until - controls.now(), _LOOK_EVERY / 8))

    def finish(self, step: Finish) -> None:
        if step.is_failure:
            raise NeedsPerson(step.reason)
        if step.reason:
            self._say(step.reason)

    @property
    def _puzzle(self) -> Puzzle:
        assert self.run.puzzle, "a board is being played"
        return self.run.puzzle

    def _take_up(self, sighting: Sighting) -> None:
        self._tell(Sighted(sighting))
        self._search.choose(sighting)
        self._full_look.note_board(sighting)
        self.run.navigator.begin_play()
        self._note_progress()

    def _gives_way_to_hand(self) -> bool:
        self._controls.check()
        if is_moving := self._controls.now() - self._controls.hand_moved_at < _HAND_AT_REST:
            self._controls.rest(_HAND_AT_REST)
        return is_moving

    def _bear_with_covered_tile(self) -> None:
        if self._controls.now() - self.run.progress_at > _HOVER:
            self.lose_sight()
        else:
            self._controls.rest(0.02)

    def _step_off_tiles(self, seen: Observation) -> None:
        """A game may light the tile under the pointer, which then never comes to rest."""
        grid = seen.grid
        self._controls.step_off(grid.cells, (grid.cells.centre[0], round(grid.top - grid.pitch / 5)))

    def _note_progress(self) -> None:
        self.run.progress_at, self._request = self._controls.now(), None
        self.run.game_wait.restart(self.run.progress_at)

    def _tell_swipes(self) -> None:
        """A swipe is told only when the next begins, since the ending may yet settle it."""
        swipes = self._puzzle.account.swipes
        for swipe in swipes[self._swipes_told :]:
            self._tell(Swiped(swipe))
        self._swipes_told = len(swipes)

    def _say(self, text: str) -> None:
        self._tell(Said(text))
