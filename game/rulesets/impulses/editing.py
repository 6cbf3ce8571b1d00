"""What a game master can do in the lab, or a scenario set, that no order can."""

from msgspec.structs import replace

from game.engine.components import Component, Harm, Health, Weapon, Wound
from game.engine.explosives import Pouch
from game.engine.rules import EditingRules, always
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.errors import BadInput, look_up
from game.protocol.decision import Choice, FigureId, OneOfInput
from game.protocol.terms import Distance, Terms, Wounding
from game.rulesets.impulses import gunnery, wounds
from game.rulesets.impulses.anatomy import LOCATIONS
from game.rulesets.impulses.armoury import Armoury
from game.rulesets.impulses.components import EMPTY_HANDS, Bearing, Gaze, Injuries, Kit, Trauma
from game.rulesets.impulses.numbers import VIEW
from game.rulesets.impulses.soldier import read
from game.rulesets.impulses.wording import in_actions
from game.tactics.inventory import check_carried

WOUND_LOCATIONS = tuple(name for name, each in LOCATIONS.items() if not each.tissue.weapon)
_AIMING = "aiming"


def wounding(harm: Harm) -> tuple[Trauma, ...]:
    if harm.location not in LOCATIONS:
        return ()
    hurt = wounds.injury_of(harm.amount, LOCATIONS[harm.location])
    return (Trauma(hurt.shock, hurt.disables),)


def wound_removed(state: BattleState, figure: FigureId, wound: Wound) -> None:
    def disables(each: Wound) -> tuple[str, ...]:
        where = LOCATIONS.get(each.location)
        return wounds.injury_of(each.amount, where).disables if where else ()

    freed = set(disables(wound)).difference(*map(disables, state.get(figure, Health).wounds))
    injuries = state.get(figure, Injuries)
    kept = tuple(each for each in injuries.disabled if each not in freed)
    state.put(figure, replace(injuries, disabled=kept))


def poise(scene: Scene, figure: FigureId) -> OneOfInput:
    me = read(scene, figure)
    hint = f"The aiming stance narrows the view to {VIEW.fire}°."
    choices = [Choice(_AIMING, "Aim", hint, gunnery.cannot_fire(me))]
    for level, width in enumerate(VIEW.glances):
        left = in_actions(max(1, me.body.actions - level))
        hint = f"{'Glancing' if level else 'Looking ahead'} leaves {left} a phase."
        choices.append(Choice(str(width), f"{width}°", hint))
    now = _AIMING if me.bearing.aiming else str(VIEW.glances[me.gaze.kept])
    return OneOfInput("view", "View", tuple(choices), now)


def take_poise(state: BattleState, figure: FigureId, choice: str) -> None:
    aiming, bearing = choice == _AIMING, state.get(figure, Bearing)
    level = 0 if aiming else VIEW.glances.index(int(choice))
    bearing = replace(bearing, aiming=aiming, braced=aiming and bearing.braced)
    state.put(figure, bearing, Gaze(level, level))


def backdated(component: Component, ticks: int) -> Component:
    """Running, ducking and firing end with the orders that they were part of."""
    if isinstance(component, Bearing):
        return Bearing(component.aiming, component.braced, component.head_down)
    if isinstance(component, Gaze):
        return replace(component, until=max(0, component.until - ticks))
    return component


def check_condition(armoury: Armoury, component: Component) -> None:
    match component:
        case Weapon() if component != EMPTY_HANDS:
            check_carried(component, lambda name: look_up("weapon", name, armoury.weapons).holds)
        case Kit():
            if component.stowed:
                check_condition(armoury, component.stowed)
            if any(spare < 0 for spare in component.rounds.values()):
                raise BadInput("Spare rounds must be 0 or more.")
        case Gaze() if max(component.wanted, component.kept) >= len(VIEW.glances):
            raise BadInput(f"Glancing goes in steps from 0 to {len(VIEW.glances) - 1}.")


EDITING = EditingRules[Scene, BattleState](
    terms=Terms(Distance("actions", "action"), Wounding("PD", 10, "left ribs")),
    condition_components=(Weapon, Pouch, Kit, Bearing, Gaze, Injuries),
    check_condition=check_condition,
    backdated=backdated,
    injury_components=(Injuries,),
    wound_locations=always((*WOUND_LOCATIONS, "")),
    wounding=wounding,
    wound_removed=wound_removed,
    poise=poise,
    take_poise=take_poise,
)
