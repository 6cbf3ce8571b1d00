"""The ToHit roll, and the Meta-d12 that a 12 earns."""

import math

from msgspec.structs import replace

from game.engine.checks import Check, total
from game.engine.dice import D12, Die, Faces
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import CheckStep, LookupStep, Question
from game.protocol.decision import Command, Decision, FigureId, Option
from game.protocol.forecast import Forecast
from game.protocol.view import Standing
from game.rulesets.action_points import aiming, figures, knockback, resolution
from game.rulesets.action_points.aiming import AttackMade, AttackTerms
from game.rulesets.action_points.components import Knock
from game.rulesets.action_points.numbers import NUMBERS, card
from game.rulesets.action_points.odds import EXPLODES, BlowNumbers, landing, meta_spent
from game.tactics.standing_orders import wants_asking, when_to_ask

_CERTAIN = 1 - 1e-9
META = Standing(
    "meta",
    "Meta-d12",
    when_to_ask(
        best="Never ask: spend it where it does most harm.",
        matters="Unless the target is sure to go down.",
    ),
    "matters",
    card("meta"),
)


class RollToHit(CheckStep, frozen=True, tag="action-points.roll_to_hit"):
    strike: AttackMade
    advantage: bool

    decides = "whether {0} makes contact with {1}"

    def figures(self) -> tuple[FigureId, ...]:
        return self.strike.attacker, self.strike.target

    def check(self, state: BattleState) -> Check:
        return self._terms(state).check(self.advantage)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        terms = self._terms(state)
        to_hit = max(faces) + total(self.as_made(state, self.check(state)).modifiers)
        if max(faces) == EXPLODES:
            state.push(RollMeta(self.strike, to_hit, terms.blow))
        else:
            resolution.land(state, self.strike, to_hit, terms.blow)

    def _terms(self, state: BattleState) -> AttackTerms:
        return aiming.terms(state.known_to(self.strike.attacker), self.strike)


class RollMeta(LookupStep, frozen=True, tag="action-points.roll_meta"):
    strike: AttackMade
    to_hit: int
    blow: BlowNumbers

    decides = "how much {0} can spend on a bonus"
    reads = "Higher is better"

    def figures(self) -> tuple[FigureId, ...]:
        return self.strike.attacker, self.strike.target

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]]:
        return "Meta-d12", card("meta_once"), (D12,)

    def reading(self, state: BattleState, faces: Faces) -> str:
        return f"{faces[0]} to spend"

    def resolve(self, state: BattleState, faces: Faces) -> None:
        question = AskMeta(self.strike, self.to_hit, self.blow, faces[0])
        known, usual = state.known_to(self.strike.attacker), question.usual()
        in_doubt = question.forecast(known, usual).down < _CERTAIN
        if self.blow.contact(self.to_hit) != "evaded" and wants_asking(
            known, self.strike.attacker, META, lambda: in_doubt
        ):
            state.push(question)
        else:
            question.answer(state, usual)


class AskMeta(Question, frozen=True, tag="action-points.ask_meta"):
    """Only for an attack that has made contact: a miss has no use but for more ToHit."""

    strike: AttackMade
    to_hit: int
    blow: BlowNumbers
    face: int

    def side(self, scene: Scene) -> int:
        return scene.side_of(self.strike.attacker)

    def usual(self) -> Command:
        if self.blow.contact(self.to_hit) == "evaded":
            return Command("to_hit")
        ends = meta_spent(self.blow, self.to_hit, self.face)
        return Command(max(ends, key=lambda use: ends[use].worth))

    def ask(self, scene: Scene) -> Decision:
        contact, attacker = self.blow.contact(self.to_hit), self.strike.attacker
        useless = None
        if self.blow.contact(self.to_hit + self.face) == contact:
            useless = "It is a full hit already." if contact == "full" else "Still deflected."
        options = (
            self._option("damage", "sword", "d", "Add it to the damage."),
            self._option("to_hit", "target", "t", "Beat Deflection for full damage.", useless),
            self._option("knockback", "arrow_expand_right", "k", "Drive the target straight back."),
        )
        why = f"{scene.name(attacker)} rolls a 12 against {scene.name(self.strike.target)}."
        prompt, side = f"Spend the Meta-d12 of {self.face} on:", self.side(scene)
        return Decision(
            side, attacker, "reaction", prompt, options, why, self.strike.target, self.usual()
        )

    def forecast(self, scene: Scene, command: Command) -> Forecast:
        to_hit, blow = self._spent(scene, command.option)
        end = landing(blow, blow.contact(to_hit))
        summary = f"{self._label(command.option)} against {scene.name(self.strike.target)}"
        return Forecast(summary=summary, done_at=scene.tick, harm=end.harm, down=end.down)

    def answer(self, state: BattleState, command: Command) -> None:
        phrase = f"rolls a 12, and spends the Meta-d12 on {self._label(command.option)}"
        figures.say(state, self.strike.attacker, phrase, "meta")
        resolution.land(state, self.strike, *self._spent(state, command.option))

    @property
    def _cells(self) -> int:
        return math.ceil(self.face / NUMBERS.bonus.meta_per_cell)

    def _label(self, use: str) -> str:
        if use == "knockback":
            return f"+{self._cells} knockback"
        return f"+{self.face} {'ToHit' if use == 'to_hit' else use}"

    def _option(self, use: str, icon: str, key: str, hint: str, why: str | None = None) -> Option:
        return Option(use, self._label(use), "attack", icon, key, card("meta"), "", hint, (), why)

    def _spent(self, scene: Scene, use: str) -> tuple[int, BlowNumbers]:
        if use == "to_hit":
            return self.to_hit + self.face, self.blow
        if use == "damage":
            return self.to_hit, self.blow.harder(self.face)
        target = self.strike.target
        knock = Knock(scene.cell(self.strike.attacker), self.blow.knockback + self._cells)
        slam = knockback.slam(scene, target, scene.cell(target), knock)
        return self.to_hit, replace(self.blow, knockback=knock.cells, slam=slam)
