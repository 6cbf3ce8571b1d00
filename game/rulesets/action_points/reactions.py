"""The choice that a held point gives: stand, move or shoot."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.components import Attack, Weapon
from game.engine.rulings import adjusted, in_proportion, proportion
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import Question
from game.protocol.decision import Command, Decision, FigureId, Option
from game.protocol.forecast import FirstStrike, Forecast, Odds, Reach, Stride
from game.protocol.view import Standing
from game.rulesets.action_points import aiming, figures, lanes, movement, responses
from game.rulesets.action_points.aiming import AttackMade
from game.rulesets.action_points.components import Declared
from game.rulesets.action_points.numbers import NUMBERS, card
from game.rulesets.action_points.to_hit import RollToHit
from game.tactics import routes
from game.tactics.standing_orders import wants_asking, when_to_ask
from game.tactics.watching import open_fire

Trigger = Literal["attacked", "beside", "watched"]
STAND, SIDESTEP, MOVE, FIRE = "stand", "sidestep", "move", "fire"
_NEWS: dict[Trigger, str] = {
    "attacked": "{enemy} attacks {figure}.",
    "beside": "{enemy} comes next to {figure}.",
    "watched": "{enemy} enters the line that {figure} is watching.",
}
REACTIONS = Standing(
    "reactions",
    "Held AP",
    when_to_ask(
        best="Never ask: shoot if it can, and otherwise sidestep attacks.",
        matters="When it may go down, can get out of reach, or can either shoot or move.",
    ),
    "matters",
    card("reactions"),
)


def offer(state: BattleState, question: "AskReaction") -> None:
    """Ask, or go by the figure's standing order."""
    known = state.known_to(question.figure)
    if wants_asking(known, question.figure, REACTIONS, lambda: question.matters(known)):
        state.push(question)
    else:
        question.answer(state, question.usual(known))


class AskReaction(Question, frozen=True, tag="action-points.ask_reaction"):
    figure: FigureId
    enemy: FigureId
    trigger: Trigger
    attack: AttackMade | None = None
    pinned: bool | None = None  # For an enemy who has just appeared: whether on the pin.

    @property
    def has_advantage(self) -> bool:
        """Of its own shot."""
        return self.attack is not None or bool(self.pinned)

    def side(self, scene: Scene) -> int:
        return scene.side_of(self.figure)

    def usual(self, scene: Scene) -> Command:
        if self.attack and responses.would_move(
            scene, self.attack, aiming.terms(scene, self.attack), scene.pose(self.enemy)
        ):
            return Command(SIDESTEP)
        return Command(STAND if responses.why_no_shot(scene, self.figure, self.enemy) else FIRE)

    def matters(self, scene: Scene) -> bool:
        """A watcher has been told to shoot. Others are asked for a life, a last AP or an escape."""
        if self.trigger == "watched" or not figures.ap(scene, self.figure):
            return False
        if self._threat(scene, STAND).down >= NUMBERS.reactions.deadly:
            return True
        if responses.refuges(scene, self.figure, self.enemy):
            return True
        can_shoot = responses.why_no_shot(scene, self.figure, self.enemy) is None
        can_move = movement.why_no_dash(scene, self.figure) is None
        return can_shoot and can_move and figures.ap(scene, self.figure) == 1

    def ask(self, scene: Scene) -> Decision:
        figure, name = self.figure, scene.name(self.figure)
        why = _NEWS[self.trigger].format(enemy=scene.name(self.enemy), figure=name)
        prompt = f"{name} holds {figures.ap(scene, figure)} AP."
        options, usual = self._options(scene), self.usual(scene)
        return Decision(
            self.side(scene), figure, "reaction", prompt, options, why, self.enemy, usual
        )

    def reach(self, scene: Scene, command: Command) -> Mapping[Cell, Reach]:
        cells = movement.dash_cells(scene, self.figure)
        return {cell: Reach(cost, scene.tick) for cell, cost in cells.items()}

    def forecast(self, scene: Scene, command: Command) -> Forecast:
        if command.option == STAND:
            return replace(self._threat(scene, STAND), summary="Stand, and keep the AP")
        if command.option == FIRE:
            return self._shot(scene)
        figure, feet = self.figure, figures.half_move(scene, self.figure)
        route = routes.plan(
            scene, figure, movement.tariff_of(scene, figure), self._as_move(scene, command)
        )
        if isinstance(route, str):
            return Forecast(refusal=route)
        if routes.cost_of(route) > feet or route[-1].cell == scene.cell(figure):
            return Forecast(refusal=f"1 AP buys a move to another cell, of up to {feet} ft.")
        threat, notes = self._threat(scene, MOVE), list[str]()
        gain = self._threat(scene, STAND).harm - threat.harm if self.attack else 0.0
        if route[-1].cell in responses.refuges(scene, figure, self.enemy):
            poses = scene.pose(self.enemy), scene.pose(figure)
            each = scene.rules.combat.prospect(scene, self.enemy, figure, *poses).harm
            gain += min(
                each * figures.ap(scene, self.enemy), scene.rules.combat.health(scene, figure)
            )
            notes.append(f"{scene.name(self.enemy)} has too little movement left to follow.")
        return replace(
            threat,
            summary="Move out of turn",
            cost=f"1 AP, {routes.cost_of(route):g} of {feet} ft",
            route=tuple(Stride(leg, scene.tick) for leg in route),
            pose=routes.end_of(scene, figure, route),
            gain=gain,
            notes=tuple(notes),
        )

    def answer(self, state: BattleState, command: Command) -> None:
        moves = command.option in (SIDESTEP, MOVE)
        if moves:
            move = self._as_move(state.known_to(self.figure), command)
            assert move.cell is not None
            movement.dash(state, self.figure, move.cell, move.facing)
        elif command.option == FIRE:
            if self.pinned is not None:
                open_fire(state, self.figure, self.enemy, self.pinned)
            details = Declared(state.get(self.figure, Weapon).id, True, not self.has_advantage)
            state.spawn(Attack(self.figure, self.enemy, state.tick), details)
        if self.attack:
            state.push(RollToHit(self.attack, advantage=not moves))

    def _options(self, scene: Scene) -> tuple[Option, ...]:
        stuck, weapon = movement.why_no_dash(scene, self.figure), figures.weapon(scene, self.figure)
        keep, spoil, shoot = "Keep the AP.", "", "Shoot at a moving target, without Advantage."
        if self.pinned:
            shoot = "Shoot with the aim already held, and so with Advantage."
        if self.attack:
            keep += " The attack has Advantage."
            spoil = " The attack loses Advantage."
            shoot = "Stand, and shoot back once the attack has been rolled."
        where = routes.inputs(scene, waypoints=False)
        step, far = f"Move one cell.{spoil}", f"Move up to half a move.{spoil}"
        dash = card("dash")
        options = [
            Option(STAND, "Stand", "defend", "human_handsdown", "s", card("advantage"), "", keep),
            Option(
                SIDESTEP, "Sidestep", "defend", "shoe_print", "d", dash, "1 AP", step, (), stuck
            ),
            Option(MOVE, "Move", "move", "run_fast", "m", dash, "1 AP", far, where, stuck),
        ]
        if weapon.kind != "melee":
            why, rule = responses.why_no_shot(scene, self.figure, self.enemy), card("held_shot")
            options.append(
                Option(FIRE, "Fire", "attack", weapon.icon, "f", rule, "1 AP", shoot, (), why)
            )
        return tuple(options)

    def _as_move(self, scene: Scene, command: Command) -> Command:
        if command.option == MOVE:
            return command
        cell, facing = responses.sidestep(scene, self.figure, self.enemy)
        return Command(MOVE, cell=cell, facing=facing)

    def _threat(self, scene: Scene, answer: str) -> Forecast:
        """What the attack would do or, before any is made, would do to a figure that stays."""
        if self.attack is None:
            if answer != STAND:
                return Forecast(done_at=scene.tick)
            poses = scene.pose(self.enemy), scene.pose(self.figure)
            likely = scene.rules.combat.prospect(scene, self.enemy, self.figure, *poses)
            return Forecast(done_at=scene.tick, harm=likely.harm, down=likely.down)
        terms, advantage = aiming.terms(scene, self.attack), answer == STAND
        usual, end = terms.check(advantage), terms.outlook(advantage)
        check = adjusted(scene, usual, self.attack.attacker)
        needs = f"the attack fails: {check.trial.needs}"
        odds = Odds("Evade", card("evasion"), 1 - check.chance, needs, check.modifiers)
        told = Forecast(done_at=scene.tick, odds=odds, harm=end.harm, down=end.down)
        return in_proportion(told, proportion(usual.chance, check.chance))

    def _shot(self, scene: Scene) -> Forecast:
        terms = aiming.terms(scene, responses.shot(scene, self.figure, self.enemy))
        advantage = self.has_advantage
        end, survives, name = terms.outlook(advantage), 1.0, scene.name(self.enemy)
        first = FirstStrike(f"You strike before {name}, who is on the move")
        if self.attack:
            falls = self._threat(scene, STAND).down
            survives -= falls
            at, how = scene.tick + lanes.middle(scene, self.enemy), "The attack has Advantage"
            first = FirstStrike(f"{name} strikes first", "before", self.enemy, at, falls, how)
        return Forecast(
            summary=f"Fire at {scene.name(self.enemy)}",
            cost="1 AP",
            done_at=scene.tick,
            odds=terms.check(advantage).odds,
            harm=end.harm * survives,
            down=end.down * survives,
            first_strike=first,
        )
