"""The short flow: one dialog between boards. It stands in for the apps', which has never been seen."""

from agent.practice.flow.dealer import Dealer
from agent.practice.flow.playing import play_puzzle
from agent.practice.flow.screen import Backdrop, Event, Screen, Showing, Steps


def short_flow(dealer: Dealer) -> Steps:
    while True:
        if (yield from play_puzzle(dealer)) == Event.THIRD_STAR:
            yield Screen(Showing.COMPLETE, live_after=0)
        if seconds := dealer.faults.advert_seconds():
            yield Screen(Showing.ADVERT, Backdrop.NONE, seconds)
        dealer.next_puzzle()
