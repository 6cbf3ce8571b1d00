"""Pulling the trigger: the roll to hit, and who takes the rounds."""

from msgspec.structs import replace

from game.engine.checks import AtOrUnder, Check
from game.engine.components import Attack
from game.engine.dice import Faces
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import AutomaticStep, CheckStep
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.rulesets.impulses import gunnery, volley
from game.rulesets.impulses.accuracy import BURST, SHOT, Shot, check_of
from game.rulesets.impulses.numbers import PERCENTILE, nearest
from game.rulesets.impulses.report import Discharge, ReportShot
from game.rulesets.impulses.soldier import Soldier
from game.rulesets.impulses.volley import HitRisk


class RollToHit(CheckStep, frozen=True, tag="impulses.fire"):
    """Its terms were fixed as the impulse began, so nothing done meanwhile can spoil it."""

    discharge: Discharge
    title: str
    modifiers: tuple[Modifier, ...]
    odds: int
    risks: tuple[HitRisk, ...]

    decides = "whether {0}'s fire is on the mark"

    def figures(self) -> tuple[FigureId, ...]:
        """Not the target, who may have ducked out of sight as the trigger was pulled."""
        return (self.discharge.shooter,)

    def check(self, state: BattleState) -> Check:
        rule = BURST if self.discharge.burst else SHOT
        return Check(self.title, rule, self.modifiers, AtOrUnder(self.odds, PERCENTILE))

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        report = ReportShot(self.discharge, success, state.world.next_entity)
        risks = self.risks if success else ()
        state.push(Share(self.discharge, risks, self.discharge.rounds), report)


class Share(AutomaticStep, frozen=True, tag="impulses.share"):
    """Deals the rounds that are left to those at risk, one soldier after another."""

    discharge: Discharge
    risks: tuple[HitRisk, ...]
    rounds: int

    def run(self, state: BattleState) -> None:
        if not self.risks or not self.rounds:
            return
        if self.risks[0].rounds < 1:
            state.push(StrayRound(self))
        else:
            self.deal(state, min(self.rounds, int(self.risks[0].rounds)))

    def deal(self, state: BattleState, hits: int) -> None:
        shooter, risk = self.discharge.shooter, self.risks[0]
        # One shell's pattern can catch several people, but a round in a burst hits only one.
        left = self.rounds - hits * self.discharge.burst
        state.push(replace(self, risks=self.risks[1:], rounds=left))
        if risk.pellets < 1:
            state.push(*[StrayPellet(shooter, risk)] * hits)
        else:
            _launch(state, shooter, risk, hits * int(risk.pellets))


class StrayRound(CheckStep, frozen=True, tag="impulses.stray_round"):
    share: Share

    decides = "whether a round of the burst hits {0}"

    def figures(self) -> tuple[FigureId, ...]:
        """The victim's side rolls, since the shooter's may not know that anyone is there."""
        return self.share.risks[0].victim, self.share.discharge.shooter

    def check(self, state: BattleState) -> Check:
        return chance_of_one("round", "impulses.hits", self.share.risks[0].rounds)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        self.share.deal(state, int(success))


class StrayPellet(CheckStep, frozen=True, tag="impulses.stray_pellet"):
    shooter: FigureId
    risk: HitRisk

    decides = "whether a pellet hits {0}"

    def figures(self) -> tuple[FigureId, ...]:
        return self.risk.victim, self.shooter

    def check(self, state: BattleState) -> Check:
        return chance_of_one("pellet", "impulses.pellets", self.risk.pellets)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        _launch(state, self.shooter, self.risk, int(success))


def pull_trigger(scene: Scene, shot: Shot, soldiers: list[Soldier]) -> RollToHit:
    """`shot` is as the shooter's side knows it. The scene and the soldiers are the truth."""
    check, real = check_of(shot), replace(shot, board=scene.board)
    assert isinstance(check.trial, AtOrUnder)
    discharge = Discharge(
        shot.shooter.id,
        shot.target.id if shot.target else None,
        shot.cell,
        shot.gun.name,
        shot.burst,
        volley.rounds_fired(shot),
        volley.area_of(shot),
        suppression=shot.suppression,
    )
    risks = tuple(gunnery.risks_of(scene, real, soldiers))
    return RollToHit(discharge, check.title, check.modifiers, check.trial.target, risks)


def _launch(state: BattleState, shooter: FigureId, risk: HitRisk, count: int) -> None:
    for _ in range(count):
        state.spawn(Attack(shooter, risk.victim, None, risk.flight), risk.bullet)


def chance_of_one(thing: str, rule: str, chance: float) -> Check:
    odds = nearest(100 * chance)
    modifiers = (Modifier(f"Chance of one {thing}", odds, rule),)
    return Check(f"Does a {thing} hit", rule, modifiers, AtOrUnder(odds - 1, PERCENTILE))
