"""Tapping mana, and an option for each spell that a figure knows."""

from msgspec.structs import replace

from game.engine import blasts
from game.engine.components import Health
from game.engine.dice import Die, Faces
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import LookupStep
from game.protocol.decision import Command, FigureId, FigureInput, Intent, Option
from game.protocol.events import Harmed
from game.protocol.forecast import Forecast
from game.rulesets.action_points import aiming, figures
from game.rulesets.action_points.actions.attacking import Attacking
from game.rulesets.action_points.actions.base import ONE_AP, Instant, price, why_no_ap
from game.rulesets.action_points.armoury import Spell
from game.rulesets.action_points.components import Mana
from game.rulesets.action_points.numbers import NUMBERS, card
from game.rulesets.action_points.odds import sums
from game.wording import plural

_KEYS = "cvb"  # For its first spells, as a figure lists them. No other letter is free.


def _known(scene: Scene, actor: FigureId) -> dict[str, Spell]:
    spells = figures.armoury(scene).spells
    return {name: spells[name] for name in figures.traits(scene, actor).spells}


def _spell_option(
    scene: Scene, actor: FigureId, name: str, targets: FigureInput, why: str | None
) -> Option:
    known, taps = _known(scene, actor), scene.get(actor, Mana).taps
    spell, number = known[name], list(known).index(name)
    if taps < spell.taps:
        why = f"Tap mana first: it needs {spell.taps}, and {scene.name(actor)} has {taps}."
    mends = spell.kind == "mending"
    intent: Intent = "aid" if mends else "attack"
    return Option(
        _option_id(name),
        spell.name,
        intent,
        spell.icon,
        _KEYS[number : number + 1],
        card("mending" if mends else "mana"),
        f"1 AP, {plural(spell.taps, 'tap')}" if spell.taps else ONE_AP,
        f"{spell.formula} {'HP' if mends else spell.damage_type}, out to {spell.reach} cells.",
        (targets,),
        why_no_ap(scene, actor) or why,
    )


def _option_id(spell: str) -> str:
    return f"cast:{spell}"


class TapMana(Instant):
    id = "tap"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        needs = [spell.taps for spell in _known(scene, actor).values()]
        needs += (blasts.kinds(scene)[each].taps for each in blasts.carried(scene, actor))
        most = max(needs, default=0)
        if not most:
            return None
        why = why_no_ap(scene, actor)
        if scene.get(actor, Mana).taps >= most:
            why = why or "No spell needs more mana."
        hint, rule = "Taps stack for stronger spells, and last through next turn.", card("mana")
        return Option(self.id, "Tap mana", "prepare", "water", "p", rule, ONE_AP, hint, (), why)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        taps = scene.get(actor, Mana).taps
        harms = [
            (spell.taps, aiming.promise(scene, actor, name))
            for name, spell in _known(scene, actor).items()
            if spell.kind == "spell"
        ]
        now = max((harm for needs, harm in harms if needs <= taps), default=0.0)
        gains = [(harm - now) / (needs - taps) for needs, harm in harms if needs > taps]
        gains += (
            Mend(name).best_gain(scene, actor) / (spell.taps - taps)
            for name, spell in _known(scene, actor).items()
            if spell.kind == "mending" and spell.taps > taps
        )
        return Forecast(
            summary=f"Hold {plural(taps + 1, 'tap')} of mana",
            cost=price(scene, actor),
            done_at=scene.tick,
            gain=max((0.0, *gains)),
        )

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        taps = state.get(actor, Mana).taps + 1
        state.put(actor, Mana(taps, state.tick + NUMBERS.mana.lasts))
        figures.say(state, actor, f"taps mana, and holds {plural(taps, 'tap')}", "mana")


class Cast(Attacking):
    def __init__(self, spell: str) -> None:
        self.id, self.spell = _option_id(spell), spell

    def means(self, scene: Scene, actor: FigureId) -> str:
        return self.spell

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if self.spell not in figures.traits(scene, actor).spells:
            return None
        return _spell_option(scene, actor, self.spell, *self.targets(scene, actor))


class Mend(Instant):
    def __init__(self, spell: str) -> None:
        self.id, self.spell = _option_id(spell), spell

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if self.spell not in figures.traits(scene, actor).spells:
            return None
        friends = scene.allied_figures(scene.side_of(actor))
        reasons = {friend: self._why_not(scene, actor, friend) for friend in friends}
        patients = FigureInput.of("Friend", reasons)
        why = None if patients.choices else "Nobody in range needs it."
        return _spell_option(scene, actor, self.spell, patients, why)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        friend, spell = command.figure, figures.armoury(scene).spells[self.spell]
        assert friend is not None
        hp, most = figures.hp(scene, friend), figures.traits(scene, friend).hp
        mended = sum(
            chance * (max(0, min(most, hp + rolled + spell.damage)) - max(0, hp))
            for rolled, chance in sums(spell.dice, spell.sides).items()
        )
        summary = f"{spell.name} {scene.name(friend)} for {spell.formula}, from {hp} HP"
        return Forecast(
            summary=summary, cost=price(scene, actor), done_at=scene.tick, gain=mended / most
        )

    def best_gain(self, scene: Scene, actor: FigureId) -> float:
        """For whichever of the fallen in range it would do most for."""
        fallen = (f for f in scene.allied_figures(scene.side_of(actor)) if not scene.is_up(f))
        casts = (Command(self.id, f) for f in fallen if self._why_not(scene, actor, f) is None)
        return max((self.forecast(scene, actor, cast).gain for cast in casts), default=0.0)

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        assert command.figure is not None
        mana, spell = state.get(actor, Mana), figures.armoury(state).spells[self.spell]
        state.put(actor, replace(mana, taps=mana.taps - spell.taps))
        state.push(RollMending(actor, command.figure, self.spell))

    def _why_not(self, scene: Scene, actor: FigureId, friend: FigureId) -> str | None:
        health, name = scene.get(friend, Health), scene.name(friend)
        if health.state in ("dead", "gone") or not health.damage:
            return f"{name} is {'unhurt' if health.state == 'up' else health.state}."
        if scene.occupants().get(scene.cell(friend), friend) != friend:
            return f"Someone is standing over {name}."
        spell = figures.armoury(scene).spells[self.spell]
        barrier = aiming.obstacle(scene, spell, scene.pose(actor), scene.pose(friend))
        return barrier[0] if barrier and friend != actor else None


class RollMending(LookupStep, frozen=True, tag="action-points.roll_mending"):
    caster: FigureId
    friend: FigureId
    spell: str

    decides = "how many HP {1} gets back"
    reads = "The dice are added up"

    def figures(self) -> tuple[FigureId, ...]:
        return self.caster, self.friend

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]]:
        spell = figures.armoury(state).spells[self.spell]
        return spell.name, card("mending"), ((1, spell.sides),) * spell.dice

    def reading(self, state: BattleState, faces: Faces) -> str:
        return f"{sum(faces)} + {figures.armoury(state).spells[self.spell].damage}"

    def resolve(self, state: BattleState, faces: Faces) -> None:
        friend, health = self.friend, state.get(self.friend, Health)
        mended = min(health.damage, sum(faces) + figures.armoury(state).spells[self.spell].damage)
        state.put(friend, replace(health, damage=health.damage - mended))
        name, left = state.name(friend), state.rules.combat.health(state, friend)
        text = f"A spell mends {mended} HP for {name}."
        state.tell(Harmed(friend, 0, left, text=text, rule=card("mending")), friend)
        clear = state.cell(friend) not in state.occupants()
        if health.state == "down" and figures.hp(state, friend) > 0 and clear:
            state.set_state(friend, "up", f"{name} comes round.", card("mending"))
