"""Reading a scenario's events, and finding those that can never fire."""

import re

import pytest

from game.content.catalogue import prepare
from game.errors import BadInput
from game.lab.events import event_statuses
from game.lab.figures import reset_clock
from game.lab.opening import open_lab
from game.lab.scenario_export import save_scenario

HEAD = """
title = "Rooms"
ruleset = "moments"
time_limit = 30
sketch = '''
. . . . . # . # .
. A . . . + . # .
. . . . . # a # .
'''
zones = [
    { name = "mat", cells = [[3, 1]] },
    { name = "hall", cells = [[6, 0]] },
    { name = "vault", cells = [[8, 0]] },
]
objectives = [{ kind = "hold", zone = "mat", count = 5 }]
sides = [{ figures = [{ name = "Ann", at = "A" }] }, { figures = [{ name = "Bo", at = "a" }] }]
"""
WHOLE = """
[[events]]
name = "car"
when = { tick = 2 }
say = "A car pulls up."
foretell = "Car"
arrive = [{ side = 2, name = "Vic", zone = "hall" }, { side = 1, at = [0, 0] }]
[[events]]
when = { after = "car", delay = 1, not = { any = [{ falls = "Vic" }, { losses = 2, side = 1 }] } }
change_side = [{ figure = "Bo", side = 1 }]
leave = ["Ann"]
paint = { open = [[7, 0]] }
add_objectives = [{ kind = "exit", zone = "vault", side = 1 }]
drop_objectives = [1]
tell = [1]
[[events]]
when = { any = [{ objective = 2 }, { seen = "Ann", by = 2 }, { enters = "vault", figure = "Bo" }] }
open_doors = [[5, 1]]
smoke = [[1, 0]]
fire = [[2, 0]]
win = "draw"
"""


@pytest.fixture
def written(tmp_path, monkeypatch):
    monkeypatch.setenv("HALFSECOND_HOME", str(tmp_path))

    def write(*events, head=HEAD):
        text = (each if "[[events]]" in each else f"[[events]]\n{each}" for each in events)
        (path := tmp_path / "rooms.toml").write_text("\n".join((head, *text)))
        return path

    return write


def when(condition, more=""):
    return f'when = {condition}\nsay = "Now."\n{more}'


@pytest.mark.parametrize(
    ("events", "message"),
    [
        ([when("{ tick = 31 }")], "event 1, when: .*before tick 31, and the `time_limit` is 30"),
        ([when("{ tick = 5, not = { tick = 3 } }")], "cannot all hold at once"),
        ([when('{ falls = "Bo", not = { falls = "Bo" } }')], "cannot all hold"),
        ([when("{ losses = 2, not = { losses = 1 } }")], "cannot all hold"),
        ([when('{ falls = "Bo", enters = "mat", figure = "Bo" }')], "cannot all hold"),
        ([when('{ enters = "matt" }')], "when.enters: .*'matt'.*'mat'"),
        ([when('{ enters = "vault" }')], "never fire.*can reach 'vault'. Open a way"),
        ([when('{ falls = "Cy" }')], "when.falls: .*'Cy'"),
        ([when("{ losses = 2, side = 1 }")], "2 losses among 1 figure. Lower `losses`"),
        ([when("{ objective = 2 }")], "no objective 2"),
        ([when("{ objective = 1, progress = 6 }")], "gained at 5"),
        ([when('{ falls = "Vic" }', 'arrive = [{ side = 1, name = "Vic" }]')], "Vic is never on"),
        ([when('{ after = "x" }', 'name = "x"')], "waits for 'x', which never fires"),
        ([when('{ after = "x" }'), when("{ tick = 40 }", 'name = "x"')], "event 2, when"),
        ([when("{ tick = 20 }", 'name = "x"'), when('{ after = "x", delay = 11 }')], "tick 31"),
        ([when("{ tick = 9 }", "win = 1"), when("{ tick = 10 }")], "event 1 ends the battle"),
        ([when("{}")], "waits for nothing"),
        ([when("{ tick = 2, by = 1 }")], "when.by: It goes with `seen`"),
        ([when("{ not = " * 5 + "{ tick = 2 }" + " }" * 5)], "more than 4 deep"),
        ([when("{ any = [" + "{ tick = 2 }," * 21 + "] }")], "the limit is 20"),
        ([when("{ all = [" + "{ any = [{ tick = 2 }, { tick = 3 }] }," * 6 + "] }")], "64 ways"),
        ([when("{ tick = 2 }")] * 101, "at most 100"),
        (["when = { tick = 2 }"], "does nothing"),
        ([f'when = {{ tick = 2 }}\nsay = "{"x" * 301}"'], "Shorten it to 300"),
        ([when("{ tick = 2 }", "tell = [3]")], "tell: There is no side 3"),
        ([when("{ tick = 2 }", "arrive = [{}]")], "arrive, item 1: The key 'side' is missing"),
        ([when("{ tick = 2 }", "open_doors = [[0, 0]]")], "is no door"),
        ([when('{ falls = "Bo" }', 'foretell = "Soon"')], "foretell: Only an event"),
    ],
)
def test_a_fault_names_its_file_its_event_and_its_cure(written, events, message):
    with pytest.raises(BadInput) as refusal:
        prepare(written(*events))
    assert re.search(f"rooms.toml, line .*{message}", str(refusal.value))


@pytest.mark.parametrize(
    "events",
    [
        [when("{ any = [{ tick = 31 }, { tick = 30 }] }")],
        [when("{ tick = 3, not = { tick = 4 } }")],
        [when("{ losses = 1, not = { losses = 2 } }")],
        [when("{ losses = 2, side = 1 }"), when("{ tick = 2 }", "arrive = [{ side = 1 }]")],
        [when('{ enters = "vault" }'), when("{ tick = 2 }", "paint.open = [[7, 0]]")],
        [when('{ falls = "Bo" }', "win = 1"), when("{ tick = 30 }")],
    ],
)
def test_an_event_that_could_fire_is_let_be(written, events):
    assert len(prepare(written(*events)).setup.script) == len(events)


def test_rules_with_no_places_refuse_a_zone(written):
    head = re.sub("objectives.*", "", HEAD.replace("moments", "challenges"))
    with pytest.raises(BadInput, match="has no places"):
        prepare(written(when('{ enters = "mat" }'), head=head))


def test_names_are_forgiven_their_spelling(written):
    typed = 'Name = "Bell"\nWhen = { Enters = "MAT ", Figure = "ann" }\nLeave = "bo"\nTell = 1'
    clean = 'name = "Bell"\nwhen = { enters = "mat", figure = "Ann" }\nleave = ["Bo"]\ntell = [1]'
    assert prepare(written(typed)).setup.script == prepare(written(clean)).setup.script


def test_the_lab_plays_events_and_steps_back_over_them(written):
    lab = open_lab(written(WHOLE))
    while lab.state.tick < 3:
        lab.step_forward()
    assert [bool(each.fired) for each in event_statuses(lab.state)] == [True, True, False]
    lab.step_back()
    lab.step_back()
    assert not any(each.fired for each in event_statuses(lab.state))
    assert [each.name for each in lab.view.figures] == ["Ann", "Bo"]


@pytest.mark.parametrize("reset", [False, True])
def test_the_lab_saves_a_script_whole_however_far_it_has_been_played(written, reset):
    before = prepare(path := written(WHOLE)).setup
    lab = open_lab(path)
    while lab.state.tick < 3:
        lab.step_forward()
    if reset:
        reset_clock(lab)
    after = prepare(save_scenario(lab, "Again")).setup
    assert after.script == before.script
    assert [(each.name, each.side) for each in after.recruits] == [("Ann", 0), ("Bo", 1)]
