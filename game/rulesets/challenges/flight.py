"""Running away: who is in the way, who gives chase, and the challenges against them."""

from typing import Literal

from msgspec import Struct

from game.engine import objectives
from game.engine.components import Order, Turn
from game.engine.dice import Faces
from game.engine.scene import Scene, remembered
from game.engine.state import BattleState
from game.engine.steps import CheckStep
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.protocol.forecast import Modifier
from game.rulesets.challenges import character
from game.rulesets.challenges.components import Casting, Commitment, Flight
from game.rulesets.challenges.contest import Challenge, challenge
from game.rulesets.challenges.numbers import NUMBERS
from game.rulesets.challenges.wording import names

LEAVE = "leave"  # The phase of a `Turn`.


class Hurdle(Struct, frozen=True):
    """What stands between a figure and escape just now."""

    kind: Literal["leave", "force", "outrun", "chase"]
    against: tuple[FigureId, ...] = ()

    @property
    def rule(self) -> str:
        if self.kind == "chase":
            return "challenges.chase" if len(self.against) == 1 else "challenges.pack"
        return "challenges.leaving" if self.kind == "leave" else "challenges.breaking_out"


def has_way_out(scene: Scene, side: int) -> bool:
    """Whether getting away is among its objectives."""
    offered = objectives.offered(scene)
    return any(each.kind in ("exit", "carry") and whose == side for _, each, whose in offered)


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
    focus = scene.get(enemy, Commitment)
    return focus.manner == "block" or focus.target == runner or enemy in _locked_with(scene, runner)


def _is_free(scene: Scene, enemy: FigureId, runner: FigureId) -> bool:
    if scene.find(enemy, Casting) or scene.find(enemy, Flight):
        return False
    pinned = any(each != runner for each in _locked_with(scene, enemy))
    return not pinned and scene.get(enemy, Commitment).manner != "work"


@remembered
def _locked_with(scene: Scene, figure: FigureId) -> list[FigureId]:
    """The opponents who are in close combat with it, whichever of them began it."""
    close = (
        (one, focus.target) for one, focus in scene.each(Commitment) if focus.manner == "close"
    )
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


def attempt(state: BattleState, runner: FigureId) -> None:
    faced = hurdle(state, runner)
    if state.get(runner, Commitment).manner != "close":
        state.drop(runner, Commitment)
    if faced.against:
        state.push(Bolt(runner, faced))
    else:
        state.take_next(Turn(runner, LEAVE))


def stop(state: BattleState, runner: FigureId, why: str) -> None:
    """All that a runner had gained is lost."""
    running, name = state.find(runner, Flight), state.name(runner)
    if running is None:
        return
    state.drop(runner, Flight)
    if running.passed:
        text, rule = f"{name} {why}, and must start the escape over.", "challenges.breaking_out"
    else:
        text, rule = f"{name} {why}, and the pursuit catches up.", "challenges.pack"
    state.tell(Note(runner, text=text, rule=rule))


class Bolt(CheckStep, frozen=True, tag="challenges.bolt"):
    runner: FigureId
    faced: Hurdle

    decides = "whether {0} gets clear"

    def figures(self) -> tuple[FigureId, ...]:
        return self.runner, *self.faced.against

    def owners(self, state: BattleState) -> tuple[str, ...]:
        return tuple(map(state.name, self.figures()))

    def check(self, state: BattleState) -> Challenge:
        return check(state, self.runner, self.faced)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        runner, against = self.runner, self.faced.against
        before = state.find(runner, Flight)
        trial = self.as_made(state, self.check(state)).trial
        margins = zip(against, trial.margins(faces), strict=True)
        unbeaten = tuple(each for each, margin in margins if margin <= 0)
        if self.faced.kind == "force":
            phrase = "forces a way past" if success else "cannot get past"
        else:
            phrase = "outruns" if success else "cannot shake off"
        whom = names(state, unbeaten or against)
        text = f"{state.name(runner)} {phrase} {whom}, {trial.score(faces)}."
        state.tell(Note(runner, text=text, rule=self.faced.rule))
        if self.faced.kind == "force":
            if success:
                _run_on(state, runner, Flight(passed=against))
        elif success:
            state.take_next(Turn(runner, LEAVE))
        else:
            self._fall_short(state, unbeaten)
        # A chase that goes on just as it was is no news.
        if not success and (before is None or state.find(runner, Flight) != before):
            state.alert(runner, text)

    def _fall_short(self, state: BattleState, unbeaten: tuple[FigureId, ...]) -> None:
        runner, running = self.runner, state.get(self.runner, Flight)
        if caught_by := [each for each in unbeaten if each in running.passed]:
            stop(state, runner, "is caught")
            state.put(runner, Commitment("close", caught_by[0]))
            return
        beaten = [each for each in self.faced.against if each not in unbeaten]
        if beaten:
            text = f"{state.name(runner)} leaves {names(state, beaten)} behind."
            state.tell(Note(runner, text=text, rule="challenges.pack"))
        _run_on(state, runner, Flight(behind=(*running.behind, *beaten)))


def _run_on(state: BattleState, runner: FigureId, running: Flight) -> None:
    if state.find(runner, Flight) is None:
        for enemy in character.opponents(state, runner):
            if state.find(enemy, Order):
                state.alert(enemy, f"{state.name(runner)} is getting away.", runner)
    state.drop(runner, Commitment)
    state.put(runner, running)
