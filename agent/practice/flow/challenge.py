"""The Daily Challenge's flow. A fair player stops at its results."""

from agent.practice.flow.dealer import Dealer
from agent.practice.flow.full import ADVERTS, ENDING_SECONDS
from agent.practice.flow.playing import play_puzzle
from agent.practice.flow.screen import Backdrop, ChallengeSummary, Screen, Showing, Steps

_MENU = Screen(Showing.MENU, Backdrop.TABLE, live_after=0, note="Daily Challenge")


def challenge_flow(dealer: Dealer) -> Steps:
    if dealer.settings.start == "goal":
        yield from _introduction(dealer)
    while True:
        pressed = yield from play_puzzle(dealer)
        if pressed != "Restart":
            yield Screen(Showing.ENDING, seconds=ENDING_SECONDS)
            pressed = yield _card(Showing.RESULTS, dealer)
        if pressed == "More Challenges":
            yield _MENU
            dealer.next_puzzle()
            yield from _introduction(dealer)
        else:
            dealer.restart_challenge()


def _introduction(dealer: Dealer) -> Steps:
    while (yield _card(Showing.GOAL, dealer)) != "Play":
        yield _MENU
    if seconds := dealer.faults.advert_seconds():
        yield Screen(Showing.ADVERT, Backdrop.NONE, seconds, variant=1 + dealer.settings.seed % ADVERTS)


def _card(showing: Showing, dealer: Dealer) -> Screen:
    challenge = dealer.round.challenge
    assert challenge is not None
    record = challenge.record
    summary = ChallengeSummary(
        challenge.title,
        challenge.sentence,
        record.won,
        record.collected,
        record.goal,
        record.moves_used,
        record.words,
    )
    return Screen(showing, Backdrop.TABLE, live_after=0, challenge=summary)
