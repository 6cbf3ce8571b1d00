"""What the log leaves unsaid."""

from game.protocol import events as ev
from game.protocol.view import Result
from game.ui.hud.log_lines import entries
from tests.support.sketch import sketch


def shown(*log):
    view = sketch("impulses", "A B . . b").seat(0).view
    return [line.text for line in entries(log, len(log), view)][::-1]


def test_a_figure_that_is_pinned_down_is_not_also_said_to_be_shaken():
    assert shown(
        ev.NerveChanged(1, "shaken", text="A is shaken."),
        ev.NerveChanged(2, "shaken", text="B is shaken."),
        ev.NerveChanged(1, "pinned", text="A is pinned down."),
    ) == ["B is shaken.", "A is pinned down."]


def test_what_ends_the_battle_is_said_once():
    why = "Withdrawal by Blue."
    ending = ev.Note(text=why), ev.Note(1, text="A flees."), ev.Ended(Result(1, why, 0), text=why)
    assert shown(*ending) == ["A flees.", why]
