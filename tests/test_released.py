from pathlib import Path

from tests.support.interface import interface


def test_all_that_was_released_is_still_there():
    released = Path(__file__).with_name("released.txt").read_text("utf-8").splitlines()
    assert len(released) > 400
    assert sorted(set(released) - interface()) == []
