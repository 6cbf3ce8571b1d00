"""How soon each event could fire, or why it never can. In doubt, it can."""

from collections.abc import Iterator
from itertools import chain, product
from typing import NamedTuple

from game.engine.components import Health
from game.engine.scene import Scene
from game.engine.script import conditions
from game.engine.script.played import played
from game.engine.setup import ScriptEvent, ScriptTest, ScriptTrigger
from game.wording import plural


class Need(NamedTuple):
    """A test that must come out this way."""

    test: ScriptTest
    passing: bool


class Never(Exception):
    """The problem and its cure, in words."""


_CLASH = "Its conditions cannot all hold at once. Remove one, or put them in `any`."


def label(script: tuple[ScriptEvent, ...], number: int) -> str:
    return repr(script[number].name) if script[number].name else f"event {number + 1}"


def ways(trigger: ScriptTrigger, holding: bool = True) -> list[tuple[Need, ...]]:
    """It comes out this way if all the needs of any one of these are met."""
    parts: list[list[tuple[Need, ...]]] = [[(Need(test, holding),)] for test in trigger.tests]
    parts += [ways(each, holding) for each in trigger.all]
    if trigger.any:
        parts.append(_joined([ways(each, holding) for each in trigger.any], not holding))
    if trigger.unless:
        parts.append(ways(trigger.unless, not holding))
    return _joined(parts, holding)


def _joined(parts: list[list[tuple[Need, ...]]], together: bool) -> list[tuple[Need, ...]]:
    return [tuple(chain(*each)) for each in product(*parts)] if together else [*chain(*parts)]


class ScriptOutlook:
    """From the battle as it stands. `soonest` has a tick for each event that has fired or may."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._script, self._fired = scene, scene.setup.script, played(scene).fired
        self.soonest, self.why_never = dict(self._fired), dict[int, str]()
        self._ways = {n: ways(e.when) for n, e in enumerate(self._script) if n not in self._fired}
        self._sure = self._sure_ticks()
        wins = (
            (tick, f"{label(self._script, number)} ends the battle in tick {tick}")
            for number, tick in self._sure.items()
            if self._script[number].win is not None
        )
        limit = scene.setup.time_limit
        self._end = min([(limit, f"the `time_limit` is {limit}"), *wins], key=lambda end: end[0])
        # Those that have no tick yet go first, so that the rest are seldom worked out twice.
        stale = set(self._ways)
        while stale:
            stale.remove(number := min(stale, key=lambda each: (each in self.soonest, each)))
            if self._bring_forward(number):
                stale.update(self._helped_by(number))

    def coming(self) -> Iterator[tuple[int, ScriptEvent]]:
        """Each that may yet fire, with the first tick in which it could."""
        return ((tick, self._script[n]) for n, tick in self.soonest.items() if n in self._ways)

    def _helped_by(self, number: int) -> Iterator[int]:
        """The events that might fire the sooner for this one."""
        event = self._script[number]
        supplies = event.arrive or event.change_side or event.add_objectives
        for other in self._ways:
            tests = self._script[other].when.every_test()
            if any(
                t.event == number if t.kind == "after" else supplies and t.kind != "tick"
                for t in tests
            ):
                yield other

    def _sure_ticks(self) -> dict[int, int]:
        """When those that wait only for the clock will have fired."""
        sure, changed = dict(self._fired), True
        while changed:
            changed = False
            for number, way in ((n, way) for n, each in self._ways.items() for way in each):
                times = [conditions.time_of(t, sure) if passing else None for t, passing in way]
                if None not in times:
                    tick = max(filter(None, times), default=0)
                    if tick < sure.get(number, tick + 1):
                        sure[number], changed = tick, True
        return sure

    def _bring_forward(self, number: int) -> bool:
        """Whether it can fire sooner than was known."""
        ticks, reasons = [], []
        for way in self._ways[number]:
            try:
                ticks.append(self._first_tick(way))
            except Never as why:
                reasons.append(str(why))
        if not ticks:
            self.why_never[number] = reasons[0]
            return False
        self.why_never.pop(number, None)
        before, self.soonest[number] = self.soonest.get(number), min(ticks)
        return before != min(ticks)

    def _first_tick(self, way: tuple[Need, ...]) -> int:
        wanted, barred = ([t for t, passing in way if passing == side] for side in (True, False))
        tick = max([self._scene.tick, *map(self._first_pass, wanted)])
        last, why = self._end
        if tick > last:
            problem = f"It cannot fire before tick {tick}, and {why}"
            raise Never(f"{problem}. Make it sooner, or the battle longer.")
        if (
            any(self._always_passes(test, tick) for test in barred)
            or any(_implies(a, b) for a, b in product(wanted, barred))
            or any(self._excludes(a, b) for a, b in product(wanted, wanted))
        ):
            raise Never(_CLASH)
        return tick

    def _first_pass(self, test: ScriptTest) -> int:
        match test.kind:
            case "tick":
                return test.count
            case "after" if test.event in self.soonest:
                return self.soonest[test.event] + test.count
            case "after":
                problem = f"It waits for {label(self._script, test.event)}, which never fires first"
                raise Never(f"{problem}. Mend that event, or change `after`.")
            case "progress":
                return self._first_progress(test)
        ticks = self._figures_for(test)
        if test.kind == "losses" and len(ticks) < test.count:
            problem = f"It waits for {test.count} losses among {plural(len(ticks), 'figure')}"
            raise Never(f"{problem}. Lower `losses`, or add figures.")
        if not ticks:
            problem = (
                f"{test.figure or 'Nobody of that side'} is {'never' if test.figure else 'ever'}"
            )
            raise Never(f"{problem} on the board before it. Name another, or bring one in sooner.")
        return ticks[max(0, test.count - 1)]

    def _figures_for(self, test: ScriptTest) -> list[int]:
        """The first tick of each figure that could pass it, in order."""
        scene = self._scene
        here = conditions.meant(scene, test)
        if test.kind == "enters":
            here = list(filter(scene.in_play, here))
        else:
            gone = (f for f in here if conditions.has_left(scene, f))
            away = {f for f in gone if test.kind == "seen" or not conditions.is_lost(scene, f)}
            here = [each for each in here if each not in away]
        ticks = [0] * len(here)
        for tick, event in self.coming():
            joining = [(each.recruit.name, each.recruit.side) for each in event.arrive]
            for name, side in joining + [*event.change_side] * (test.side is not None):
                ticks += [tick] * (test.figure in ("", name) and test.side in (None, side))
        return sorted(ticks)

    def _first_progress(self, test: ScriptTest) -> int:
        aims = set(test.objectives)
        ticks = [0] * (not aims.isdisjoint(self._scene.objectives))
        ticks += [tick for tick, event in self.coming() if aims & {*event.add_objectives}]
        if not ticks:
            raise Never("Its objective is never in force before it. Name another objective.")
        return max(min(ticks), test.count * (test.objectives[0].kind == "hold"))

    def _always_passes(self, test: ScriptTest, tick: int) -> bool:
        """From this tick on. Another event of the same tick may yet come later."""
        if (time := conditions.time_of(test, self._sure)) is not None:
            return time < tick or (time == tick and (test.kind == "tick" or test.count > 0))
        states = [self._scene.get(f, Health).state for f in conditions.meant(self._scene, test)]
        return test.kind in ("falls", "losses") and states.count("dead") >= max(1, test.count)

    def _excludes(self, a: ScriptTest, b: ScriptTest) -> bool:
        """Nobody is in two places, or both standing and fallen."""
        if a.kind != "enters" or not a.figure or a.figure != b.figure:
            return False
        here, there = map(self._scene.setup.board.zone, (a.zone, b.zone))
        if b.kind == "enters" and here and there:
            return set(here.cells).isdisjoint(there.cells)
        return b.kind == "falls"


def _implies(a: ScriptTest, b: ScriptTest) -> bool:
    """Whether the second passes whenever the first does."""
    same = (a.kind, a.zone, a.objectives, a.event) == (b.kind, b.zone, b.objectives, b.event)
    wider = b.side in (None, a.side) and b.figure in ("", a.figure) and b.by == a.by
    return same and wider and b.count <= a.count


def is_awaited(scene: Scene, side: int) -> bool:
    """Whether a side with nobody in the fight has figures to come.

    One that has been beaten is waited for only if the clock alone will bring them.
    """
    if not any(event.brings(side) for event in scene.setup.script):
        return False
    if has_taken_the_field(scene, side):
        return any(event.brings(side) for event in conditions.due(scene))
    return any(event.brings(side) for _, event in ScriptOutlook(scene).coming())


def has_taken_the_field(scene: Scene, side: int) -> bool:
    return bool(scene.figures(side)) or side in (left for _, left in played(scene).turncoats)
