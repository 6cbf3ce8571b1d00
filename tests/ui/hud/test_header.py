import pytest

from tests.support.sketch import sketch
from tests.ui.input_driver import Hands
from tests.ui.proofreader import Proofreader


@pytest.mark.parametrize(("on_time", "holds_out"), [(1, True), (2, False), ("strength", False)])
def test_a_side_that_wins_on_time_is_told_so_before_it_is_told_to_kill(on_time, holds_out):
    hands = Hands.at(sketch("impulses", "A . . # . . a", on_time=on_time, time_limit=8))
    header = [each.text for each in Proofreader.read(hands.window).words if each.rect.bottom < 42]
    assert any(text.startswith("After phase 2") for text in header) == holds_out
    assert ("Put every enemy out of the fight" in header) != holds_out
