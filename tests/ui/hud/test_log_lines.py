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


def test_a_run_of_suppressive_fire_is_one_line_until_it_hits():
    def volley(tick, text, hit=False):
        return ev.Attacked(
            "burst", 1, (0, 0), None, (4, 0), hit, suppression=20, tick=tick, text=text
        )

    misses = (volley(tick, "A fires to suppress.") for tick in (1, 2, 3))
    assert shown(*misses, volley(4, "A hits b.", hit=True)) == [
        "A fires 3 times to suppress.",
        "A hits b.",
    ]
