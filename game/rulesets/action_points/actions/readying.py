"""Getting an attack ready: nocking, unloading, reloading, setting up, changing weapon."""

from typing import get_args

from msgspec.structs import replace

from game.engine import objectives
from game.engine.components import Weapon
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Choice, Command, FigureId, OneOfInput, Option
from game.protocol.forecast import Forecast
from game.rulesets.action_points import aiming, figures
from game.rulesets.action_points.actions.base import ONE_AP, Instant, OnePoint, price, why_no_ap
from game.rulesets.action_points.actions.tasks import task_check
from game.rulesets.action_points.armoury import UNARMED
from game.rulesets.action_points.components import Attribute, Pack, Primed
from game.rulesets.action_points.numbers import NUMBERS, card
from game.tactics.inventory import ReloadOrder, SwapOrder, carried, load
from game.wording import plural

_ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)


def _readied(scene: Scene, actor: FigureId, summary: str, gain: float) -> Forecast:
    return Forecast(summary=summary, cost=price(scene, actor), done_at=scene.tick, gain=gain)


def _room(scene: Scene, actor: FigureId) -> int:
    return figures.weapon(scene, actor).rounds - (scene.get(actor, Weapon).rounds or 0)


def _worth_of_loading(scene: Scene, actor: FigureId) -> float:
    """A whole attack for an empty weapon, and less as it has more left in it."""
    empty = _room(scene, actor) / figures.weapon(scene, actor).rounds
    return aiming.promise(scene, actor, scene.get(actor, Weapon).id) * empty


def _is_fouled(scene: Scene, actor: FigureId) -> bool:
    return scene.get(actor, Weapon).id in scene.get(actor, Pack).fouled


class Nock(Instant):
    id = "nock"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if figures.weapon(scene, actor).kind != "bow":
            return None
        why = why_no_ap(scene, actor) if _room(scene, actor) else "An arrow is nocked already."
        hint, icon = "It stays nocked, ready to fire in or out of turn.", "arrow_projectile"
        return Option(self.id, "Nock", "prepare", icon, "n", card("bow"), ONE_AP, hint, (), why)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return _readied(scene, actor, "Nock an arrow", _worth_of_loading(scene, actor))

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.put(actor, replace(state.get(actor, Weapon), rounds=1))
        figures.say(state, actor, "nocks an arrow", "bow")


class Unload(Instant):
    id = "unload"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if figures.weapon(scene, actor).kind != "gun":
            return None
        why = why_no_ap(scene, actor) if _is_fouled(scene, actor) else "It has no spent cases."
        hint, icon = "Clear the spent cases, so that it can be reloaded.", "tray_arrow_up"
        return Option(self.id, "Unload", "prepare", icon, "y", card("gun"), ONE_AP, hint, (), why)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return _readied(scene, actor, "Clear the spent cases", _worth_of_loading(scene, actor))

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        pack, gun = state.get(actor, Pack), state.get(actor, Weapon).id
        state.put(actor, replace(pack, fouled=tuple(each for each in pack.fouled if each != gun)))
        figures.say(state, actor, f"unloads the {figures.weapon(state, actor).name}", "gun")


class Reload(ReloadOrder, OnePoint):
    rule = card("gun")
    hint = f"A speed-loader fills it. By hand, {NUMBERS.gear.by_hand} rounds go in."

    def magazine(self, scene: Scene, actor: FigureId) -> tuple[str, int] | None:
        gun = figures.weapon(scene, actor)
        return (gun.name, gun.rounds) if gun.kind == "gun" else None

    def impossible(self, scene: Scene, actor: FigureId) -> str | None:
        fouled = _is_fouled(scene, actor)
        return "Unload the spent cases first." if fouled else super().impossible(scene, actor)

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        return f"Load {self._describe(scene, actor)}"

    def gain(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return _worth_of_loading(scene, actor)

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        pack, rounds = state.get(actor, Pack), self._rounds(state, actor)
        quick = rounds > NUMBERS.gear.by_hand
        figures.say(
            state, actor, f"loads {self._describe(state, actor)}", "gun" if quick else "loading"
        )
        state.put(actor, replace(pack, speed_loaders=pack.speed_loaders - quick))
        load(state, actor, rounds)

    def _rounds(self, scene: Scene, actor: FigureId) -> int:
        room = self.room(scene, actor)
        return room if scene.get(actor, Pack).speed_loaders else min(room, NUMBERS.gear.by_hand)

    def _describe(self, scene: Scene, actor: FigureId) -> str:
        rounds = self._rounds(scene, actor)
        how = "with a speed-loader" if rounds > NUMBERS.gear.by_hand else "by hand"
        return f"{plural(rounds, 'round')} {how}"


def setup_effect(scene: Scene, figure: FigureId, attribute: Attribute) -> str:
    own, bonus = figures.traits(scene, figure), NUMBERS.bonus
    if attribute == "strength":
        return f"{plural(own.strength, 'cell')} of knockback"
    if attribute == "reflex":
        return f"+{own.reflex + bonus.setup_to_hit} ToHit"
    task = f"+{own.mind + bonus.setup_task} at the task"
    if figures.is_special(scene):
        return task
    damage = f"+{own.mind * bonus.setup_damage} damage"
    return f"{damage}, or {task}" if objectives.tasks_of(scene, figure) else damage


class SetUp(Instant):
    id = "setup"

    def offer(self, scene: Scene, actor: FigureId) -> Option:
        choices = tuple(
            Choice(a, a.capitalize(), setup_effect(scene, actor, a), self._why_not(scene, actor, a))
            for a in _ATTRIBUTES
        )
        able = (a for a in _ATTRIBUTES if self._why_not(scene, actor, a) is None)
        best = max(able, key=lambda attribute: self._gain(scene, actor, attribute))
        why = (
            "A Setup is waiting already." if scene.find(actor, Primed) else why_no_ap(scene, actor)
        )
        inputs, rule = (OneOfInput("attribute", "Attribute", choices, best),), card("setup")
        hint = "Add a bonus to the next attack, in this turn or a later one."
        return Option(self.id, "Setup", "prepare", "arm_flex", "s", rule, ONE_AP, hint, inputs, why)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        attribute = self._wanted(command)
        summary = f"Set up for {setup_effect(scene, actor, attribute)}"
        return _readied(scene, actor, summary, self._gain(scene, actor, attribute))

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        attribute = self._wanted(command)
        state.put(actor, Primed(attribute))
        phrase = (
            f"sets up with {attribute.capitalize()}, for {setup_effect(state, actor, attribute)}"
        )
        figures.say(state, actor, phrase, "setup" if attribute == "strength" else "setups")

    def _wanted(self, command: Command) -> Attribute:
        return next(each for each in _ATTRIBUTES if each == command.choice("attribute"))

    def _why_not(self, scene: Scene, actor: FigureId, attribute: Attribute) -> str | None:
        if figures.is_special(scene):
            return None if attribute == "mind" else "There is nobody to attack."
        if attribute == "strength" and figures.weapon(scene, actor).kind != "melee":
            return "Strength adds nothing to a shot."
        score = getattr(figures.traits(scene, actor), attribute)
        return None if score or attribute == "reflex" else f"{attribute.capitalize()} is 0."

    def _gain(self, scene: Scene, actor: FigureId, attribute: Attribute) -> float:
        if figures.is_special(scene):
            tasks = [scene.objectives[n] for n in objectives.tasks_of(scene, actor)]
            better = task_check(scene, actor, True).chance - task_check(scene, actor, False).chance
            return better / tasks[0].count if tasks else 0.0
        if attribute == "strength":
            return self._slam(scene, actor)
        means = aiming.usual_means(scene, actor)
        return aiming.promise(scene, actor, means, attribute) - aiming.promise(scene, actor, means)

    def _slam(self, scene: Scene, actor: FigureId) -> float:
        """Knockback does harm only to an enemy who has something at its back."""
        means, gains = figures.melee_weapon(scene, actor), [0.0]
        for foe in figures.foes_beside(scene, actor):
            plain = aiming.AttackMade(actor, foe, means)
            before, after = (
                aiming.terms(scene, each).outlook(advantage=True).harm
                for each in (plain, replace(plain, setup="strength"))
            )
            gains.append(after - before)
        return max(gains)


class ChangeWeapon(SwapOrder, OnePoint):
    rule, pack = card("gear"), Pack

    def described(self, scene: Scene, weapon: Weapon) -> tuple[str, str]:
        kind = figures.armoury(scene).weapons[weapon.id]
        return kind.name, kind.formula

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        """With one weapon to draw, there is nothing to ask."""
        option, stowed = super().offer(scene, actor), self.stowed(scene, actor)
        if option is None or len(stowed) > 1:
            return option
        return replace(option, label=f"Draw {self.described(scene, stowed[0])[0]}", inputs=())

    def gain(self, scene: Scene, actor: FigureId, command: Command) -> float:
        drawn, held = self.wanted(scene, actor, command), scene.get(actor, Weapon)
        return self._worth(scene, actor, drawn) - self._worth(scene, actor, held)

    def swap(self, state: BattleState, actor: FigureId, taken: Weapon) -> None:
        stowed = tuple(w for w in carried(state, actor, Pack) if w.id not in (taken.id, UNARMED))
        state.put(actor, taken, replace(state.get(actor, Pack), weapons=stowed))

    def phrase(self, scene: Scene, actor: FigureId, name: str) -> str:
        return f"draws the {name}"

    def _worth(self, scene: Scene, actor: FigureId, weapon: Weapon) -> float:
        """Harm for each AP. A blade is worth nothing until an enemy is alongside."""
        kind = figures.armoury(scene).weapons[weapon.id]
        if kind.kind == "melee" and not figures.foes_beside(scene, actor):
            return 0.0
        return aiming.promise(scene, actor, weapon.id) / aiming.ap_per_attack(kind)
