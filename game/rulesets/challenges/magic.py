"""Rotes taking effect, and the Paradox that they bring."""

from game.engine.components import Harm
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.rulesets.challenges import blows, character
from game.rulesets.challenges.armoury import Rote
from game.rulesets.challenges.character import Condition
from game.rulesets.challenges.components import Casting, Paradox
from game.rulesets.challenges.numbers import NUMBERS
from game.rulesets.challenges.odds import Blow

# The phase of a `Turn` in which a figure that has taken its Paradox disappears.
VANISH = "vanish"
RULE = "challenges.paradox"


def backlash(scene: Scene, caster: FigureId, rote: Rote) -> int:
    """The levels of bashing that casting it now would cost."""
    return backlash_at(scene.get(caster, Paradox).points, rote)


def backlash_at(paradox: int, rote: Rote) -> int:
    beyond = paradox + rote.paradox - NUMBERS.paradox.safe
    return max(0, min(rote.paradox, beyond, NUMBERS.harm.health - 1))


def take_paradox(state: BattleState, caster: FigureId, rote: Rote) -> None:
    if not rote.paradox:
        return
    name, levels = state.name(caster), backlash(state, caster, rote)
    points = state.get(caster, Paradox).points + rote.paradox
    state.put(caster, Paradox(points))
    state.tell(
        Note(caster, text=f"{name} takes {rote.paradox} Paradox, making {points}.", rule=RULE)
    )
    if levels:
        text = f"The backlash does {name} {levels} bashing."
        state.spawn(Harm(caster, levels, text, RULE, "bashing"))


def mended(before: Condition, rote: Rote) -> Condition:
    """Lethal levels first."""
    lethal = min(before.lethal, rote.levels)
    bashing = min(before.bashing, rote.levels - lethal)
    return before.after("lethal", -lethal).after("bashing", -bashing)


def land(state: BattleState, caster: FigureId) -> None:
    casting = state.get(caster, Casting)
    rote, target = character.rules_of(state).armoury.rotes[casting.rote], casting.target
    state.drop(caster, Casting)
    whose = f"{state.name(caster)}'s {rote.name}"
    if not state.is_up(target):
        text = f"{whose} comes too late for {state.name(target)}."
        state.tell(Note(caster, text=text, rule="challenges.rotes"))
    elif rote.effect == "harm":
        blows.launch(state, Blow(caster, target, rote.weapon))
    else:
        before = character.condition(state, target)
        after = mended(before, rote)
        character.restore(state, target, "lethal", before.lethal - after.lethal)
        character.restore(state, target, "bashing", before.bashing - after.bashing)
        levels = after.health_left - before.health_left
        text = f"{whose} gives {state.name(target)} back {levels} health."
        state.tell(Note(target, text=text, rule="challenges.rote_effects"))
