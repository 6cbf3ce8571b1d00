"""The defender's choice, and the standing order that usually makes it."""

from functools import partial

from msgspec.structs import replace

from game.board.arcs import aspect
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import Question
from game.protocol.decision import Command, Decision, Option
from game.protocol.forecast import Forecast, percent
from game.protocol.view import Pose, Standing
from game.rulesets.moments import blows, defence, fighter
from game.rulesets.moments.armoury import Method
from game.rulesets.moments.defence import Defence
from game.rulesets.moments.resolution import Defend, Hit, Locate
from game.tactics.standing_orders import wants_asking, when_to_ask

TAKE_IT = "take"
_UNSEEN = -1  # In place of a figure.
_BUTTONS: dict[Method, tuple[str, str]] = {
    "dodge": ("run_fast", "d"),
    "parry": ("sword_cross", "p"),
    "shield": ("shield", "s"),
    "bracers": ("arm_flex", "b"),
}
STANDING = Standing(
    "defence",
    "Defence",
    when_to_ask(
        best="Never ask: use whatever lets least through.",
        matters="When a life, or a last try, is at stake.",
    ),
    "matters",
    "moments.defence",
)


def meet(state: BattleState, hit: Hit) -> None:
    """Have the target answer a blow."""
    known, question = state.known_to(hit.target), AskDefence(hit)
    matters = partial(question.matters, known)
    if question.choices(known) and wants_asking(known, hit.target, STANDING, matters):
        state.push(question)
    else:
        question.answer(state, question.usual(known))


class AskDefence(Question, frozen=True, tag="moments.ask_defence"):
    hit: Hit

    def side(self, scene: Scene) -> int:
        return scene.side_of(self.hit.target)

    def as_known(self, scene: Scene) -> Question:
        """Of an unseen attacker, the side knows only which quarter the blow comes from."""
        hit, grid, at = self.hit, scene.grid, scene.pose(self.hit.target)
        if scene.in_sight(hit.attacker):
            return self
        quarter = partial(aspect, grid, at.cell, at.facing)
        beside = (grid.neighbour(at.cell, way) for way in range(grid.facings))
        origin = next(cell for cell in beside if quarter(cell) == quarter(hit.origin))
        return AskDefence(replace(hit, attacker=_UNSEEN, origin=origin))

    def choices(self, scene: Scene) -> tuple[Defence, ...]:
        hit = self.hit
        against = fighter.kind_of(scene, hit.weapon)
        poses = scene.pose(hit.target), Pose(hit.origin, 0)
        return defence.defences(scene, hit.target, (against,), *poses, scene.tick)

    def usual(self, scene: Scene) -> Command:
        best = self._best(scene)
        return Command(best.method if best else TAKE_IT)

    def matters(self, scene: Scene) -> bool:
        """Another method is likelier to keep the figure up, or the best is needed again."""
        choices, best = self.choices(scene), self._best(scene)
        if len(choices) < 2 or best is None:
            return False
        if any(self._risk(scene, each)[1] < self._risk(scene, best)[1] for each in choices):
            return True
        return best.tries == 1 and self._another_blow_is_due(scene)

    def ask(self, scene: Scene) -> Decision | None:
        hit = self.hit
        against = fighter.kind_of(scene, hit.weapon)
        poses = scene.pose(hit.target), Pose(hit.origin, 0)
        options = [
            _option(method, defence.defence(scene, hit.target, method, against, *poses))
            for method in defence.known_methods(scene, hit.target)
        ]
        hint = "Trust to armour, and keep every try."
        options.append(
            Option(TAKE_IT, "Take it", "defend", "shield_off", "t", "moments.armour", hint=hint)
        )
        name, left = scene.name(hit.target), fighter.pdc_left(scene, hit.target)
        attacker = hit.attacker if scene.in_sight(hit.attacker) else None
        whose = "An unseen enemy" if attacker is None else scene.name(attacker)
        why = f"{whose} connects for {hit.force.total} ({against.name}). {name} has {left} left."
        prompt, side = f"How does {name} defend?", self.side(scene)
        return Decision(
            side,
            hit.target,
            "reaction",
            prompt,
            tuple(options),
            why,
            attacker,
            self._safest(scene),
        )

    def forecast(self, scene: Scene, command: Command) -> Forecast:
        tried = next((c for c in self.choices(scene) if c.method == command.option), None)
        harm, down = self._risk(scene, tried)
        summary = tried.check.title if tried else "Take the blow"
        odds = tried.check.odds if tried else None
        return Forecast(summary=summary, odds=odds, harm=harm, down=down, done_at=scene.tick)

    def answer(self, state: BattleState, command: Command) -> None:
        method = next((method for method in _BUTTONS if method == command.option), None)
        state.push(Defend(self.hit, method) if method else Locate(self.hit))

    def _safest(self, scene: Scene) -> Command:
        """For one key, which should not stake a life on the lower average."""
        tries = (self._best(scene), *self.choices(scene))
        safest = min(tries, key=lambda each: self._risk(scene, each)[1])
        return Command(safest.method if safest else TAKE_IT)

    def _best(self, scene: Scene) -> Defence | None:
        body = defence.body_of(scene, self.hit.target)
        return defence.best(self.hit.force, self.choices(scene), body)

    def _risk(self, scene: Scene, tried: Defence | None) -> tuple[float, float]:
        """The share of its health that the target expects to lose, and its chance of falling."""
        target = self.hit.target
        body, left = defence.body_of(scene, target), fighter.pdc_left(scene, target)
        losses = defence.losses(self.hit.force, tried.guard if tried else None, body)
        harm = sum(loss.chance * min(loss.amount, left) for loss in losses) / body.pdc
        down = sum(loss.chance * (1 if loss.amount >= left else loss.faints) for loss in losses)
        return round(harm, 9), round(down, 9)

    def _another_blow_is_due(self, scene: Scene) -> bool:
        target = self.hit.target
        return any(
            fighter.ready_at(scene, enemy) <= scene.tick
            and not fighter.weapon(scene, enemy).is_missile
            and blows.can_strike(scene, enemy, scene.pose(enemy), scene.pose(target))
            for enemy in scene.enemies(target)
        )


def _option(method: Method, tried: Defence | str) -> Option:
    icon, key = _BUTTONS[method]
    label, rule = method.capitalize(), f"moments.{method}"
    if isinstance(tried, str):
        return Option(method, label, "defend", icon, key, rule, disabled=tried)
    effect = "avoid it all" if tried.rating is None else f"stop up to {tried.rating}"
    cost = "last try" if tried.tries == 1 else f"1 of {tried.tries} tries"
    hint = f"{percent(tried.check.chance)} to {effect}."
    return Option(method, label, "defend", icon, key, rule, cost, hint)
