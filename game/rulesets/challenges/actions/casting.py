"""Rotes. Each that a figure knows is an action of its own."""

from msgspec.structs import replace

from game.engine.components import Turn
from game.engine.orders import target_of
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, Option
from game.protocol.events import Note
from game.protocol.forecast import Forecast
from game.protocol.timeline import Bar
from game.rulesets.challenges import character, clock, magic
from game.rulesets.challenges.actions.attacking import at_enemies, blow_forecast, damage_text
from game.rulesets.challenges.actions.base import OnTheCount, aimed
from game.rulesets.challenges.actions.escaping import worth_of_escape
from game.rulesets.challenges.armoury import Rote
from game.rulesets.challenges.components import Casting
from game.rulesets.challenges.odds import Blow

_KEYS = "zxcv"
_RULE = "challenges.rotes"


class Cast(OnTheCount):
    """A Rote that harms or heals, a full turn after it is begun."""

    kind = "mental"

    def __init__(self, rote_id: str, rote: Rote) -> None:
        self.id, self.rote_id, self.rote = f"rote.{rote_id}", rote_id, rote

    def option(self, scene: Scene, actor: FigureId) -> Option | None:
        known = character.traits(scene, actor).rotes
        if self.rote_id not in known:
            return None
        return self._option(scene, actor, _KEYS[known.index(self.rote_id)])

    def _option(self, scene: Scene, actor: FigureId, key: str) -> Option | None:
        rote, price = self.rote, self._price(scene, actor)
        if rote.effect == "harm":
            hint = f"A turn to cast: {damage_text(scene, rote.weapon)}. {price}"
            icon = character.weapon(scene, rote.weapon).icon
            option = Option(self.id, rote.name, "attack", icon, key, _RULE, hint=hint)
            return at_enemies(scene, actor, rote.weapon, option)
        hint = f"A turn to cast: mends {rote.levels} levels. {price}"
        option = Option(self.id, rote.name, "aid", "heart_plus", key, _RULE, hint=hint)
        why_not = {
            friend: None if self._mends(scene, friend) else f"{scene.name(friend)} is unhurt."
            for friend in character.comrades(scene, actor)
        }
        return aimed(option, "Friend", why_not, "Nobody is hurt.")

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        rote, target, begun = self.rote, target_of(command), self.due(scene, actor)
        lands = begun + clock.TURN
        if rote.effect == "harm":
            effect = blow_forecast(scene, Blow(actor, target, rote.weapon), rote.name)
        else:
            effect = Forecast(
                summary=self.activity(scene, command), gain=self._mends(scene, target)
            )
        if self._fells(scene, actor):
            effect = Forecast(summary=effect.summary)
        return replace(
            self._with_backlash(scene, actor, effect),
            cost=f"This turn's action. It lands on {scene.when(lands)}",
            done_at=lands,
            free_at=lands,
            bars=(casting_bar(scene, actor, Casting(self.rote_id, target, lands)),),
        )

    def activity(self, scene: Scene, command: Command) -> str:
        return f"{self.rote.name}: {scene.name(target_of(command))}"

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        target = target_of(command)
        state.end_order(actor)
        state.put(actor, Casting(self.rote_id, target, state.tick + clock.TURN))
        text = f"{state.name(actor)} begins to cast {self.rote.name} on {state.name(target)}."
        state.tell(Note(actor, text=text, rule=_RULE))
        magic.take_paradox(state, actor, self.rote)

    def _mends(self, scene: Scene, friend: FigureId) -> float:
        before = character.condition(scene, friend)
        return magic.mended(before, self.rote).share - before.share

    def _fells(self, scene: Scene, actor: FigureId) -> bool:
        levels = magic.backlash(scene, actor, self.rote)
        return levels >= character.condition(scene, actor).health_left

    def _price(self, scene: Scene, actor: FigureId) -> str:
        paradox, levels = self.rote.paradox, magic.backlash(scene, actor, self.rote)
        if self._fells(scene, actor):
            return f"The backlash of {paradox} Paradox would put {scene.name(actor)} down first."
        if levels:
            return f"{paradox} Paradox, with a backlash of {levels} bashing."
        return f"{paradox} Paradox." if paradox else "No Paradox."

    def _with_backlash(self, scene: Scene, actor: FigureId, forecast: Forecast) -> Forecast:
        before, levels = character.condition(scene, actor), magic.backlash(scene, actor, self.rote)
        return replace(
            forecast,
            gain=forecast.gain + before.after("bashing", levels).share - before.share,
            at_risk=((actor, 1.0),) if levels else (),
            notes=(*forecast.notes, self._price(scene, actor)),
        )


class Teleport(Cast):
    """Escape by magic needs no full turn."""

    for_outsiders = True

    def _option(self, scene: Scene, actor: FigureId, key: str) -> Option:
        hint = f"Leave at once, whoever is in the way. {self._price(scene, actor)}"
        rule = "challenges.teleport"
        return Option(self.id, self.rote.name, "escape", "creation", key, rule, hint=hint)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        gain = 0 if self._fells(scene, actor) else worth_of_escape(scene, actor)
        effect = Forecast(summary=f"{self.rote.name}: leave by magic", gain=gain)
        return self.timed(scene, actor, self._with_backlash(scene, actor, effect), "move")

    def activity(self, scene: Scene, command: Command) -> str:
        return self.rote.name

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        magic.take_paradox(state, actor, self.rote)
        state.take_next(Turn(actor, magic.VANISH))


def casting_bar(scene: Scene, caster: FigureId, casting: Casting) -> Bar:
    """The part of a casting that falls in this turn."""
    turn, rote = clock.turn_of(scene.tick), character.rules_of(scene).armoury.rotes[casting.rote]
    start = max(casting.lands - clock.TURN, clock.tick_of(turn, clock.TURN))
    end = min(casting.lands, clock.tick_of(turn, 1)) + 1
    label = f"{rote.name} lands on {scene.when(casting.lands)}"
    return Bar(caster, "prepare", start, end, label, _RULE)
