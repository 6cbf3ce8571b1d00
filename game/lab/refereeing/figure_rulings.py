"""Rulings on one figure: a modifier, a wound removed, and who can see it.

Each can be made in the middle of an attack, and is told to the sides that can see the figure.
"""

from typing import Literal

from msgspec.structs import replace

from game.engine.components import Health
from game.engine.rulings import RULE, Adjustment, Adjustments, Visibility, ruled_visible
from game.engine.state import BattleState
from game.errors import Refused
from game.lab.figures import why_not_at
from game.lab.refereeing.battle import RefereedBattle
from game.protocol.decision import FigureId
from game.protocol.events import Changed, Harmed, Note
from game.protocol.view import FigureState

LONGEST_NAME = 30
LARGEST_MODIFIER = 100

Sight = Literal["revealed", "by sight", "hidden"]


def modifiers(battle: RefereedBattle, figure: FigureId) -> list[str]:
    return list(map(_in_words, battle.state.get(figure, Adjustments).held))


def add_modifier(
    battle: RefereedBattle, figure: FigureId, name: str, written: str, lasting: bool
) -> None:
    name, number = " ".join(name.split()), written.replace("−", "-").replace(" ", "")
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refused(f"Give the modifier a name, of up to {LONGEST_NAME} letters.")
    try:
        value = int(number)
    except ValueError:
        value = 0
    if not 0 < abs(value) <= LARGEST_MODIFIER:
        raise Refused(f"A modifier is a whole number such as +10 or -2, up to {LARGEST_MODIFIER}.")
    state, new = battle.now.state(), Adjustment(name, value, lasting)
    state.put(figure, Adjustments((*state.get(figure, Adjustments).held, new)))
    _tell(state, figure, f"The referee gives {state.name(figure)} a modifier: {_in_words(new)}.")
    battle.edit_before_roll(state)


def remove_modifier(battle: RefereedBattle, figure: FigureId, number: int) -> None:
    state = battle.now.state()
    held = [*state.get(figure, Adjustments).held]
    name = held.pop(number).name
    state.put(figure, Adjustments(tuple(held)))
    _tell(state, figure, f"The referee ends {state.name(figure)}'s modifier: {name}.")
    battle.edit_before_roll(state)


def wounds(battle: RefereedBattle, figure: FigureId) -> dict[int, str]:
    """By their places in its `Health`, where recovery may be entered too, as less than nothing."""
    unit, held = battle.terms.wound.unit, battle.state.get(figure, Health).wounds
    return {
        number: ", ".join(filter(None, (f"{each.amount} {unit}", each.location)))
        for number, each in enumerate(held)
        if each.amount > 0
    }


def remove_wound(battle: RefereedBattle, figure: FigureId, number: int) -> None:
    """A figure gets up again if it fell to this wound, or if it no longer has enough to fall."""
    state, words = battle.now.state(), wounds(battle, figure)[number]
    health, was_spent = state.get(figure, Health), _is_spent(state, figure)
    status = _state_without(state, figure, number)
    held = [*health.wounds]
    wound = held.pop(number)
    if (recovered := -sum(each.amount for each in held if each.location == wound.location)) > 0:
        held.append(replace(wound, amount=recovered))
    damage = max(0, health.damage - wound.amount + max(0, recovered))
    state.put(figure, replace(health, damage=damage, wounds=tuple(held)))
    state.rules.editing.wound_removed(state, figure, wound)
    _tell(state, figure, f"The referee removes a wound from {state.name(figure)}: {words}.")
    if _is_spent(state, figure):
        status = health.state if status == "up" else status
    elif was_spent and health.state != "gone":
        status = "up"
    if status != health.state:
        if status == "up" and (why := why_not_at(state, figure, state.cell(figure))):
            raise Refused(why)
        news = "is back in the fight" if status == "up" else "is alive, but down"
        state.set_state(figure, status, f"{state.name(figure)} {news}.", RULE)
    battle.edit_before_roll(state)


def is_unseen(battle: RefereedBattle, figure: FigureId) -> bool:
    """By the players' side."""
    return not battle.state.known(battle.shown_side).in_sight(figure)


def sight_of(battle: RefereedBattle, figure: FigureId) -> Sight:
    ruled = ruled_visible(battle.state, battle.shown_side, figure)
    return "by sight" if ruled is None else "revealed" if ruled else "hidden"


def why_always_seen(battle: RefereedBattle, figure: FigureId) -> str:
    state = battle.state
    if not state.setup.fog:
        return "This battle has no fog, so everyone sees everyone."
    own = state.allied(state.side_of(figure), battle.shown_side)
    return "The players always see their own side and its allies." * own


def set_sight(battle: RefereedBattle, figure: FigureId, sight: Sight) -> None:
    """For the players' side and its allies. They are told only of a figure that they see."""
    if why := why_always_seen(battle, figure):
        raise Refused(why)
    if sight == sight_of(battle, figure):
        return
    state = battle.now.state()
    sides, ruled = (
        set(state.setup.relations.alliance(battle.shown_side)),
        state.get(figure, Visibility),
    )
    revealed, hidden = set(ruled.revealed_to) - sides, set(ruled.hidden_from) - sides
    revealed |= sides if sight == "revealed" else set()
    hidden |= sides if sight == "hidden" else set()
    state.put(figure, Visibility(tuple(sorted(revealed)), tuple(sorted(hidden))))
    name, side = state.name(figure), state.setup.sides[battle.shown_side]
    text = {
        "revealed": f"The referee reveals {name} to {side}.",
        "hidden": f"The referee hides {name} from {side}.",
        "by sight": f"The referee leaves it to {side} to see {name}.",
    }[sight]
    told = sides if sight == "revealed" else sides & set(state.witnesses(figure))
    state.tell_sides(Note(figure, text=text, rule=RULE), sorted(told))
    battle.edit_before_roll(state)


def _is_spent(state: BattleState, figure: FigureId) -> bool:
    """Whether its wounds alone leave it nothing, even if it were up."""
    up = replace(state.get(figure, Health), state="up")
    return not state.rules.combat.health(state.known_to(figure).supposing(figure, up), figure)


def _state_without(state: BattleState, figure: FigureId, number: int) -> FigureState:
    """What it was before the wound, if the log shows that nothing else has changed that."""
    health = state.get(figure, Health)
    later = sum(each.amount > 0 for each in health.wounds[number + 1 :])
    status, is_cause, passed = health.state, False, 0
    for event in reversed(state.history.since(0)):
        if isinstance(event, Harmed) and event.figure == figure and event.amount > 0:
            passed += 1
        elif isinstance(event, Changed) and event.figure == figure:
            if passed == later and event.state in ("down", "dead"):
                status, is_cause = "up", True
            else:
                return event.state if is_cause else health.state
    return status


def _in_words(adjustment: Adjustment) -> str:
    value = f"{adjustment.value:+}".replace("-", "−")
    return f"{adjustment.name} {value}, {'lasting' if adjustment.lasting else 'on the next roll'}"


def _tell(state: BattleState, figure: FigureId, text: str) -> None:
    state.tell(Note(figure, text=text, rule=RULE), figure)
