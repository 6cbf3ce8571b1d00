"""An event's `when`, read into a `ScriptTrigger` and written back."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from game.content.places import Fault, within
from game.content.scenario import DEEPEST_CONDITION, MOST_ALTERNATIVES, MOST_TESTS, WrittenCondition
from game.content.sides import no_such_side
from game.content.spelling import same_as, spelt
from game.engine.script.outlook import ways
from game.engine.setup import Objective, ScriptTest, ScriptTrigger, Setup
from game.errors import BadInput
from game.wording import listed

_TESTS = "tick", "enters", "seen", "falls", "losses", "objective", "after"
# The keys that only narrow a test, with the tests that they go with.
NARROWING = {
    "side": ("enters", "losses", "objective"),
    "figure": ("enters",),
    "by": ("seen",),
    "progress": ("objective",),
    "delay": ("after",),
}
_UNCOUNTED = "leader", "protect"


class Vocabulary(Struct, frozen=True):
    """All that a script can name. Its lookups raise `BadInput`."""

    setup: Setup
    figures: Sequence[str]
    events: Sequence[str]
    aims: Sequence[tuple[Objective, ...]]  # What each objective in the file has become.
    has_positions: bool

    def side(self, written: int) -> int:
        if written > len(self.setup.sides):
            raise BadInput(no_such_side(written, len(self.setup.sides)))
        return written - 1

    def figure(self, written: str) -> str:
        return spelt("figure", written, self.figures)

    def objectives(self, number: int) -> tuple[Objective, ...]:
        if number > len(self.aims):
            problem = f"There is no objective {number}: the file has {len(self.aims)}"
            raise BadInput(f"{problem}. Count its own from 1, and then those that events add.")
        return self.aims[number - 1]

    def need_positions(self) -> None:
        if not self.has_positions:
            raise BadInput(f"The {self.setup.ruleset} ruleset has no places. Remove this.")


def read_trigger(written: WrittenCondition, words: Vocabulary) -> ScriptTrigger:
    trigger = _trigger(written, words, 1)
    if (count := len([*trigger.every_test()])) > MOST_TESTS:
        problem = f"It has {count} tests, and the limit is {MOST_TESTS}"
        raise BadInput(f"{problem}. Split it between events, joined by `after`.")
    if (count := len(ways(trigger))) > MOST_ALTERNATIVES:
        problem = f"It can hold in {count} ways, and the limit is {MOST_ALTERNATIVES}"
        raise BadInput(f"{problem}. Split it between events, joined by `after`.")
    return trigger


def _trigger(written: WrittenCondition, words: Vocabulary, depth: int) -> ScriptTrigger:
    if depth > DEEPEST_CONDITION:
        problem = f"Conditions go more than {DEEPEST_CONDITION} deep here"
        raise BadInput(f"{problem}. Split it between events, joined by `after`.")
    for key, owners in NARROWING.items():
        if getattr(written, key) and not any(getattr(written, each) for each in owners):
            choices = " or ".join(f"`{each}`" for each in owners)
            raise Fault(f"It goes with {choices}. Add that, or remove it.", (key,))

    def part(each: WrittenCondition, *place: str | int) -> ScriptTrigger:
        with within(*place):
            return _trigger(each, words, depth + 1)

    trigger = ScriptTrigger(
        tuple(_test(key, written, words) for key in _TESTS if getattr(written, key)),
        tuple(part(each, "all", number) for number, each in enumerate(written.all)),
        tuple(part(each, "any", number) for number, each in enumerate(written.any)),
        part(written.not_, "not") if written.not_ else None,
    )
    if trigger == ScriptTrigger():
        raise BadInput(f"It waits for nothing. Give it {listed(_TESTS).replace(' and ', ' or ')}.")
    return trigger


def _test(key: str, written: WrittenCondition, words: Vocabulary) -> ScriptTest:
    with within("side"):
        side = None if written.side is None else words.side(written.side)
    with within("by"):
        by = None if written.by is None else words.side(written.by)
    with within("figure"):
        figure = written.figure and words.figure(written.figure)
    value = getattr(written, key)
    with within(key):
        match key:
            case "tick":
                return ScriptTest("tick", value)
            case "enters":
                words.need_positions()
                zones = {each.name for each in words.setup.board.zones} - {""}
                return ScriptTest("enters", 0, side, figure, spelt("zone on the map", value, zones))
            case "seen":
                return _seen(str(value), by, words)
            case "falls":
                return ScriptTest("falls", figure=words.figure(value))
            case "losses":
                return ScriptTest("losses", value, side)
            case "objective":
                return _progress(words.objectives(value), written.progress or 1, side, words)
        name = spelt("event", value, [each for each in words.events if each])
        return ScriptTest("after", written.delay or 0, event=words.events.index(name))


def _seen(who: str, by: int | None, words: Vocabulary) -> ScriptTest:
    """A figure's name, or a side's name or number."""
    words.need_positions()
    sides, is_figure = words.setup.sides, same_as(who, words.figures)
    if not is_figure and who.isdecimal() and 0 < len(who) < 3 and int(who):
        return ScriptTest("seen", side=words.side(int(who)), by=by)
    if not is_figure and (name := same_as(who, sides)):
        return ScriptTest("seen", side=sides.index(name), by=by)
    return ScriptTest("seen", figure=words.figure(who), by=by)


def _progress(
    aims: tuple[Objective, ...], count: int, side: int | None, words: Vocabulary
) -> ScriptTest:
    if aims[0].kind in _UNCOUNTED:
        problem = f"An objective of kind {aims[0].kind!r} keeps no count"
        raise BadInput(f"{problem}. Wait for `falls` instead.")
    if count > aims[0].count:
        raise BadInput(f"That objective is gained at {aims[0].count}. Lower `progress`.")
    if side is not None and not any(side in words.setup.offered_to(each) for each in aims):
        raise BadInput(f"That is no objective of {words.setup.sides[side]}. Change `side`.")
    return ScriptTest("progress", count, side, objectives=aims)


def written_condition(
    trigger: ScriptTrigger, setup: Setup, aims: Sequence[Objective]
) -> WrittenCondition:
    """`aims` are the objectives in the order in which the file will have them."""
    tests = [_written_test(each, setup, aims) for each in trigger.tests]
    keys = tests.pop() if len(tests) == 1 and not (trigger.any and "any" in tests[0]) else {}
    either = keys.pop("any", [])
    return WrittenCondition(
        **keys,
        all=[
            *(WrittenCondition(**each) for each in tests),
            *(written_condition(each, setup, aims) for each in trigger.all),
        ],
        any=[written_condition(each, setup, aims) for each in trigger.any] or either,
        not_=written_condition(trigger.unless, setup, aims) if trigger.unless else None,
    )


def _written_test(test: ScriptTest, setup: Setup, aims: Sequence[Objective]) -> dict[str, Any]:
    side, by = (None if each is None else each + 1 for each in (test.side, test.by))
    match test.kind:
        case "tick":
            return {"tick": test.count}
        case "enters":
            return {"enters": test.zone, "side": side, "figure": test.figure}
        case "seen":
            return {"seen": test.figure or side, "by": by}
        case "falls":
            return {"falls": test.figure}
        case "losses":
            return {"losses": test.count, "side": side}
        case "progress":
            # One that named no side has become an objective for each of several.
            own = [e for e in test.objectives if test.side in (None, *setup.offered_to(e))]
            progress = test.count if test.count > 1 else None
            ways: list[dict[str, Any]] = [
                {"objective": n, "progress": progress, "side": side}
                for n in numbers_of(own or test.objectives, aims)
            ]
            return ways[0] if len(ways) == 1 else {"any": [WrittenCondition(**e) for e in ways]}
        case "after":
            return {"after": setup.script[test.event].name, "delay": test.count or None}


def numbers_of(wanted: Sequence[Objective], aims: Sequence[Objective]) -> list[int]:
    """One that is no longer among them gets a number that the file will be refused for."""
    return [aims.index(each) + 1 if each in aims else len(aims) + 1 for each in wanted]
