"""Running away: who is in the way, who gives chase, and the challenges against them."""

from typing import Literal

from msgspec import Struct

from game.engine.components import Order, Turn
from game.engine.dice import Faces
from game.engine.scene import Scene, remembered
from game.engine.steps import CheckThrow
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.protocol.forecast import Modifier
from game.rulesets.challenges import character, stage
from game.rulesets.challenges.components import Casting, Flight, Focus
from game.rulesets.challenges.contest import Challenge, challenge
from game.rulesets.challenges.numbers import NUMBERS
from game.rulesets.challenges.wording import names

# The phases of a `Turn` in which a figure leaves, and in which a pursuer is shown keeping up.
LEAVE, FOLLOW = "leave", "follow"


class Hurdle(Struct, frozen=True):
    """What stands between a figure and escape just now."""

    kind: Literal["leave", "force", "outrun", "chase"]
    against: tuple[FigureId, ...] = ()

    @property
    def rule(self) -> str:
        if self.kind == "chase":
            return "challenges.chase" if len(self.against) == 1 else "challenges.pack"
        return "challenges.leaving" if self.kind == "leave" else "challenges.breaking_out"


def hurdle(scene: Scene, runner: FigureId) -> Hurdle:
    running = scene.find(runner, Flight)
    if running is None:
        if close := tuple(each for each in _near(scene, runner) if _hems_in(scene, each, runner)):
            return Hurdle("force", close)
        running = Flight()
    return pursuit(scene, runner, running)


def pursuit(scene: Scene, runner: FigureId, running: Flight) -> Hurdle:
    chasers = tuple(
        each
        for each in _near(scene, runner)
        if each not in running.behind and (each in running.passed or _is_free(scene, each, runner))
    )
    if not chasers:
        return Hurdle("leave")
    return Hurdle("outrun" if set(chasers) & set(running.passed) else "chase", chasers)


def _near(scene: Scene, runner: FigureId) -> list[FigureId]:
    if not character.is_in(scene, runner) or character.distance(scene, runner):
        return []
    enemies = character.opponents(scene, runner)
    return [each for each in enemies if not character.distance(scene, each)]


def _hems_in(scene: Scene, enemy: FigureId, runner: FigureId) -> bool:
    focus = scene.get(enemy, Focus)
    return focus.manner == "block" or focus.target == runner or enemy in _locked_with(scene, runner)


def _is_free(scene: Scene, enemy: FigureId, runner: FigureId) -> bool:
    if scene.find(enemy, Casting) or scene.find(enemy, Flight):
        return False
    pinned = any(each != runner for each in _locked_with(scene, enemy))
    return not pinned and scene.get(enemy, Focus).manner != "work"


@remembered
def _locked_with(scene: Scene, figure: FigureId) -> list[FigureId]:
    """The opponents who are in close combat with it, whichever of them began it."""
    close = ((one, focus.target) for one, focus in scene.each(Focus) if focus.manner == "close")
    others = {b if a == figure else a for a, b in close if figure in (a, b)}
    return [each for each in character.opponents(scene, figure) if each in others]


def check(scene: Scene, runner: FigureId, faced: Hurdle) -> Challenge:
    pool = NUMBERS.escape.force if faced.kind == "force" else NUMBERS.escape.run
    against = [
        Modifier(f"{scene.name(each)}'s total", character.rating(scene, each, pool), faced.rule)
        for each in faced.against
    ]
    title = "Force a way" if faced.kind == "force" else "Outrun"
    return challenge(title, faced.rule, character.terms(scene, runner, pool), against)


def chance_to_escape(scene: Scene, runner: FigureId) -> float:
    """At the earliest, and if nobody lands a blow meanwhile."""
    faced = hurdle(scene, runner)
    chance = check(scene, runner, faced).chance if faced.against else 1.0
    if faced.kind == "force":
        chance *= check(scene, runner, pursuit(scene, runner, Flight(faced.against))).chance
    return chance


def attempt(table: Table, runner: FigureId) -> None:
    faced = hurdle(table, runner)
    if table.get(runner, Focus).manner != "close":
        table.drop(runner, Focus)
    if faced.against:
        table.push(Bolt(runner, faced))
    else:
        _get_away(table, runner)


def stop(table: Table, runner: FigureId, why: str) -> None:
    """All that a runner had gained is lost."""
    running, name = table.find(runner, Flight), table.name(runner)
    if running is None:
        return
    table.drop(runner, Flight)
    if running.passed:
        text, rule = f"{name} {why}, and must start the escape over.", "challenges.breaking_out"
    else:
        text, rule = f"{name} {why}, and the pursuit catches up.", "challenges.pack"
    table.tell(Note(runner, text=text, rule=rule))


class Bolt(CheckThrow, frozen=True, tag="challenges.bolt"):
    runner: FigureId
    faced: Hurdle

    decides = "whether {0} gets clear"

    def figures(self) -> tuple[FigureId, ...]:
        return self.runner, *self.faced.against

    def owners(self, table: Table) -> tuple[str, ...]:
        return tuple(map(table.name, self.figures()))

    def check(self, table: Table) -> Challenge:
        return check(table, self.runner, self.faced)

    def resolve(self, table: Table, faces: Faces, success: bool) -> None:
        runner, against, trial = self.runner, self.faced.against, self.check(table).trial
        margins = zip(against, trial.margins(faces), strict=True)
        unbeaten = tuple(each for each, margin in margins if margin <= 0)
        if self.faced.kind == "force":
            deed = "forces a way past" if success else "cannot get past"
        else:
            deed = "outruns" if success else "cannot shake off"
        whom = names(table, unbeaten or against)
        text = f"{table.name(runner)} {deed} {whom}, {trial.score(faces)}."
        table.tell(Note(runner, text=text, rule=self.faced.rule))
        if self.faced.kind == "force":
            if success:
                _run_on(table, runner, Flight(passed=against), ())
        elif success:
            _get_away(table, runner)
        else:
            self._fall_short(table, unbeaten)
        if not success:
            table.alert(runner, text)

    def _fall_short(self, table: Table, unbeaten: tuple[FigureId, ...]) -> None:
        runner, running = self.runner, table.get(self.runner, Flight)
        if caught_by := [each for each in unbeaten if each in running.passed]:
            stop(table, runner, "is caught")
            table.put(runner, Focus("close", caught_by[0]))
            return
        beaten = [each for each in self.faced.against if each not in unbeaten]
        if beaten:
            text = f"{table.name(runner)} leaves {names(table, beaten)} behind."
            table.tell(Note(runner, text=text, rule="challenges.pack"))
        _run_on(table, runner, Flight(behind=(*running.behind, *beaten)), unbeaten)


def _run_on(table: Table, runner: FigureId, running: Flight, close: tuple[FigureId, ...]) -> None:
    if table.find(runner, Flight) is None:
        for enemy in character.opponents(table, runner):
            if table.find(enemy, Order):
                table.alert(enemy, f"{table.name(runner)} is getting away.", runner)
    table.drop(runner, Focus)
    table.put(runner, running)
    stage.run_off(table, runner)
    table.take_next(*(Turn(each, f"{FOLLOW} {runner}") for each in close))


def _get_away(table: Table, runner: FigureId) -> None:
    stage.run_off(table, runner, all_the_way=True)
    table.take_next(Turn(runner, LEAVE))
