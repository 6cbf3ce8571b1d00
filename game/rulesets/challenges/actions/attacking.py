"""Challenging an enemy, with a weapon or with words, turn after turn."""

from msgspec.structs import replace

from game.engine.orders import target_of
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Choice, Command, FigureId, OneOfInput, Option
from game.protocol.forecast import Forecast
from game.rulesets.challenges import blows, character, odds
from game.rulesets.challenges.actions.base import OnTheCount, aimed
from game.rulesets.challenges.armoury import Use
from game.rulesets.challenges.components import Commitment
from game.rulesets.challenges.numbers import NUMBERS
from game.rulesets.challenges.odds import Blow

_KEEP_ON = Choice("keep", "Keep on", "Turn after turn, until there is news.")
_ONCE = Choice("1", "One", "Be asked again next turn.")
_TURNS = OneOfInput("turns", "Turns", (_ONCE, _KEEP_ON), _KEEP_ON.id)


def at_enemies(scene: Scene, actor: FigureId, weapon: str, option: Option) -> Option | None:
    blows_at = (Blow(actor, enemy, weapon) for enemy in scene.enemies(actor))
    why_not = {blow.target: odds.out_of_reach(scene, blow) for blow in blows_at}
    return aimed(option, "Target", why_not, "Nobody is within reach.") if why_not else None


def damage_text(scene: Scene, weapon: str) -> str:
    force = odds.force(scene, character.weapon(scene, weapon))
    if force.least == force.most:
        return f"{force.least} {force.track}"
    return f"{force.least} {force.track}, +1 for every {NUMBERS.harm.margin} it wins by"


def blow_forecast(scene: Scene, blow: Blow, label: str) -> Forecast:
    seen, name = odds.outlook(scene, blow), scene.name(blow.target)
    notes = (
        f"A win does {damage_text(scene, blow.weapon)}.",
        f"If {name} uses the best defence, {seen.defence.capitalize()}. A tie goes to {name}.",
    )
    return Forecast(
        summary=f"{label}: {name}",
        odds=seen.check.odds,
        odds_of="to win",
        harm=seen.harm,
        down=seen.down,
        verbal=character.weapon(scene, blow.weapon).is_words,
        notes=notes,
    )


def _keeps_on(command: Command) -> bool:
    return command.values.get(_TURNS.name) != _ONCE.id


class ChallengeWith(OnTheCount):
    def __init__(self, use: Use) -> None:
        self.id, self.use, self.usage = use, use, NUMBERS.uses[use]
        self.kind = self.usage.kind

    def option(self, scene: Scene, actor: FigureId) -> Option | None:
        held = character.weapon_for(scene, actor, self.use)
        if held is None:
            return None
        weapon, usage = character.weapon(scene, held), self.usage
        total = character.rating(scene, actor, usage)
        hint = f"{weapon.name.capitalize()} at d6+{total}: {damage_text(scene, held)}."
        rule = odds.attack_rule(weapon)
        option = Option(self.id, usage.label, "attack", weapon.icon, usage.key, rule, hint=hint)
        found = at_enemies(scene, actor, held, option)
        return found and replace(found, inputs=(*found.inputs, _TURNS))

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        forecast = blow_forecast(scene, self._blow(scene, actor, command), self.usage.label)
        return self.timed(scene, actor, replace(forecast, repeats=_keeps_on(command)), "attack")

    def activity(self, scene: Scene, command: Command) -> str:
        return f"{self.usage.label}: {scene.name(target_of(command))}"

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        blow = self._blow(state, actor, command)
        weapon = character.weapon(state, blow.weapon)
        if not weapon.is_words:
            state.put(actor, Commitment("close" if weapon.is_close else "ranged", blow.target))
        if not _keeps_on(command):
            state.end_order(actor)
        blows.launch(state, blow)

    def _blow(self, scene: Scene, actor: FigureId, command: Command) -> Blow:
        held = character.weapon_for(scene, actor, self.use)
        assert held is not None
        return Blow(actor, target_of(command), held)
