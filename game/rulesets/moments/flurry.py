"""The attacks that one figure makes in one moment, swing by swing."""

from abc import abstractmethod
from typing import Literal

from msgspec.structs import replace

from game.engine.checks import Check, total
from game.engine.components import Attack, Recovery, Turn, Weapon
from game.engine.dice import Faces
from game.engine.orders import Action
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import CheckStep
from game.protocol.decision import Command, FigureId, Option
from game.protocol.events import Attacked, Note
from game.protocol.forecast import Forecast, Stride
from game.protocol.timeline import Bar
from game.rulesets.moments import blows, fighter, news, reactions, styles
from game.rulesets.moments.armoury import WeaponKind
from game.rulesets.moments.components import WEAPON, Drain, Effort, Flurry, Pack, Size, Swing, Then
from game.rulesets.moments.odds import Swings, outlook
from game.rulesets.moments.resolution import Hit
from game.tactics import routes
from game.wording import plural

FLURRY = "flurry"
_SECOND_BLADE_TRACK = 3


def begin(
    state: BattleState,
    attacker: FigureId,
    target: FigureId,
    size: Size,
    then: Then,
    pinned: bool | None = None,
) -> None:
    """A figure that has used any of its move gets a single attempt."""
    single = state.get(attacker, Effort).used > 0
    state.end_order(attacker)
    state.put(attacker, Flurry(fighter.actions(state, attacker), single, then, target))
    if then in styles.PLANS:
        make_go(state, attacker, target, styles.plan(state, attacker, then, state.tick)[0])
    else:
        swing(state, attacker, target, size, pinned)


def make_go(state: BattleState, attacker: FigureId, target: FigureId, go: styles.Go) -> None:
    """One action from every skill of a style."""
    flurry = state.get(attacker, Flurry)
    state.put(attacker, replace(flurry, actions=flurry.actions - 1, strokes=go))
    stroke(state, attacker, target)


def stroke(state: BattleState, attacker: FigureId, target: FigureId) -> None:
    flurry = state.get(attacker, Flurry)
    weapon_id, rest = flurry.strokes[0], () if flurry.single else flurry.strokes[1:]
    state.put(attacker, replace(flurry, strokes=rest))
    if cost := fighter.kind_of(state, weapon_id).influence:
        state.put(attacker, Drain(state.get(attacker, Drain).spent + cost))
    size = styles.size_of(state, attacker, weapon_id)
    _launch(state, attacker, target, Swing(weapon_id, size, paid=True))


def swing(
    state: BattleState, attacker: FigureId, target: FigureId, size: Size, pinned: bool | None = None
) -> None:
    held = state.get(attacker, Weapon)
    if held.rounds:
        state.put(attacker, replace(held, rounds=held.rounds - 1))
    if held.rounds == 1:
        last = f"That is {state.name(attacker)}'s last missile."
        state.tell(Note(attacker, text=last, rule="moments.missiles"), attacker)
        state.alert(
            attacker, f"{state.name(attacker)} has no missiles left.{_cure(state, attacker)}"
        )
    _launch(state, attacker, target, Swing(held.id, size, pinned=pinned))


def _cure(scene: Scene, attacker: FigureId) -> str:
    """For having run out of missiles, if there is one."""
    spare = any(weapon.rounds != 0 for weapon in scene.get(attacker, Pack).weapons)
    return " Change weapon to fight on." if spare else ""


def _launch(state: BattleState, attacker: FigureId, target: FigureId, blow: Swing) -> None:
    recovery, kind = state.get(attacker, Recovery), fighter.timer_kind(state, attacker, blow.weapon)
    if not any(
        each.left == each.total and each.kind.startswith(WEAPON) for each in recovery.timers
    ):
        state.spend(_blow_bar(state, attacker, state.tick, blow.weapon))
    state.put(attacker, recovery.set(kind, fighter.recovery(state, attacker, blow.weapon)))
    state.put(attacker, state.get(attacker, Effort).after_action())
    state.spawn(Attack(attacker, target, state.tick), blow)
    state.take_next(Turn(attacker, FLURRY))


class Strike(CheckStep, frozen=True, tag="moments.strike"):
    attacker: FigureId
    target: FigureId
    swing: Swing

    decides = "whether {0} hits {1}, and how hard"

    def figures(self) -> tuple[FigureId, ...]:
        return self.attacker, self.target

    def check(self, state: BattleState) -> Check:
        known, (attacker, target) = state.known_to(self.attacker), self.figures()
        poses = state.pose(attacker), state.pose(target)
        helpless = not state.is_up(target)
        usual = blows.attack_check(known, attacker, target, *poses, helpless, 0, self.swing.weapon)
        return blows.as_enemy_appears(usual, self.swing.pinned)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        (attacker, target), size = self.figures(), self.swing.size
        weapon = fighter.armoury(state).weapons[self.swing.weapon]
        skill = total(self.as_made(state, self.check(state)).modifiers)
        force = blows.force(weapon, size, skill, faces[0])
        if flurry := state.find(attacker, Flurry):
            used = 0 if self.swing.paid else blows.actions_used(size, success)
            state.put(attacker, replace(flurry, actions=flurry.actions - used, target=target))
        style, phrase = _describe(weapon, size)
        if self.swing.paid and size == "full":
            phrase = f"takes a full swing with the {weapon.name}"
        elif self.swing.paid:
            phrase = f"aims {'the' if weapon.kind == 'melee' else 'a'} {weapon.name}"
        outcome = f"connects for {force.total}" if success else "misses"
        text = f"{state.name(attacker)} {phrase} at {state.name(target)} and {outcome}."
        places = attacker, state.cell(attacker), target, state.cell(target)
        rule = "moments.damage" if success else self.check(state).rule
        event = Attacked(style, *places, success, weapon.name, text=text, rule=rule)
        state.tell(replace(event, element=weapon.sphere), attacker, target)
        news.attacked(state, target, attacker)
        if success:
            reactions.meet(state, Hit(attacker, target, self.swing.weapon, force, places[1]))


def _describe(weapon: WeaponKind, size: Size) -> tuple[Literal["swing", "throw", "arrow"], str]:
    if weapon.kind == "bow":
        return "arrow", "shoots"
    if weapon.kind == "thrown":
        return "throw", f"hurls the {weapon.name}"
    verb = "lunges" if weapon.kind == "natural" else "swings"
    return "swing", verb if size == "full" else f"half-{verb}"


def swing_option(scene: Scene, attacker: FigureId, size: Size, actions: int) -> Option | None:
    """The button for one kind of attack, without its inputs."""
    weapon = fighter.weapon(scene, attacker)
    cost = f"recover {fighter.recovery(scene, attacker)}"
    if weapon.is_missile:
        label = "Shoot" if weapon.kind == "bow" else "Throw"
        spent = scene.get(attacker, Weapon).rounds == 0
        empty = f"Nothing left to {label.lower()}.{_cure(scene, attacker)}" if spent else None
        hint = "One missile, whatever the mastery."
        shoot = Option(size, label, "attack", weapon.icon, "f", "moments.missiles", cost, hint)
        return replace(shoot, disabled=empty) if size == "full" else None
    initiate, rule = fighter.actions(scene, attacker) == 1, "moments.swings"
    if size == "half":
        why = "An initiate knows only the full swing." if initiate else None
        hint = "Half damage for 1 action, hit or miss."
        return Option(size, "Half-swing", "attack", "knife", "h", rule, cost, hint, disabled=why)
    short = not initiate and actions < blows.FULL_SWING_ACTIONS
    why = "A full swing needs 2 actions in hand." if short else None
    hint = "Full damage. It uses 2 actions if it connects, and 1 if it misses."
    return Option(size, "Full swing", "attack", weapon.icon, "f", rule, cost, hint, disabled=why)


def attack_forecast(
    scene: Scene,
    attacker: FigureId,
    target: FigureId,
    swings: Swings,
    falls: int,
    route: tuple[Stride, ...] = (),
    more_fatigue: int = 0,
) -> Forecast:
    """Attacks that fall in a given moment, from the end of a route."""
    used = swings.weapons or (scene.get(attacker, Weapon).id,)
    at = routes.end_of(scene, attacker, [stride.leg for stride in route])
    seen = outlook(scene, attacker, target, swings, at, scene.pose(target), falls, more_fatigue)
    blades = fighter.blades(scene, attacker)
    back = {
        name: falls + fighter.recovery(scene, attacker, name)
        if name in used
        else max(falls + 1, fighter.strikes_at(scene, attacker, name))
        for name in blades
    }
    again = min(back.values()) if swings.weapons else back[used[0]]
    recovering = (
        recovery_bar(scene, attacker, name, falls + 1, back[name])
        for name in blades
        if name in used
    )
    option = swing_option(scene, attacker, swings.first, swings.actions)
    label, when = option.label if option else "Attack", scene.when(falls)
    count = "one attempt" if swings.single or swings.actions == 1 else f"{swings.actions} actions"
    if swings.weapons:
        label, count = styles.label(scene, swings.weapons), plural(swings.actions, "stroke")
    moved = swings.single and (swings.actions > 1 or swings.sizes)
    return Forecast(
        summary=f"{label} at {scene.name(target)} in {when}",
        cost=f"{count}, ready again in {scene.when(again)}",
        target=target,
        done_at=falls,
        free_at=again,
        route=route,
        pose=at,
        odds=seen.check.odds,
        answer=seen.answer.check.odds if seen.answer else None,
        harm=seen.harm,
        down=seen.down,
        strain=max(0, more_fatigue) / 100,
        bars=(_blow_bar(scene, attacker, falls, used[0]), *filter(None, recovering)),
        notes=("A blow at the end of a move is a single attempt.",) if moved else (),
    )


def _blow_bar(scene: Scene, attacker: FigureId, tick: int, weapon_id: str) -> Bar:
    name = fighter.kind_of(scene, weapon_id).name
    return Bar(attacker, "attack", tick, tick + 1, name, "moments.swings")


def recovery_bar(
    scene: Scene, figure: FigureId, weapon_id: str, start: int, end: int
) -> Bar | None:
    name, in_hand = fighter.kind_of(scene, weapon_id).name, scene.get(figure, Weapon).id
    track = 0 if weapon_id == in_hand else _SECOND_BLADE_TRACK
    bar = Bar(figure, "recovery", start, end, name, "moments.recovery", track)
    return bar if start < end else None


class Striking(Action):
    """An order that can attack in the first part of a moment."""

    @abstractmethod
    def strike(self, state: BattleState, actor: FigureId, command: Command) -> None:
        """Before anyone moves, if the actor's weapon is ready and an enemy is in reach."""
