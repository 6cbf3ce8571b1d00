"""What a game master can do in the lab that no order can."""

from msgspec.structs import replace

from game.engine.components import Harm
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import Choice, FigureId, OneOfInput
from game.rulesets.impulses import clock, gunnery, wounds
from game.rulesets.impulses.anatomy import LOCATIONS
from game.rulesets.impulses.components import Bearing, Gaze, Trauma
from game.rulesets.impulses.numbers import VIEW
from game.rulesets.impulses.soldier import read

_AIMING = "aiming"


def wounding(harm: Harm) -> tuple[Trauma, ...]:
    if harm.location not in LOCATIONS:
        return ()
    hurt = wounds.injury_of(harm.amount, LOCATIONS[harm.location])
    return (Trauma(hurt.shock, hurt.disables),)


def poise(scene: Scene, figure: FigureId) -> OneOfInput:
    me = read(scene, figure)
    hint = f"The aiming stance narrows the view to {VIEW.fire}°."
    choices = [Choice(_AIMING, "Aim", hint, gunnery.cannot_fire(me))]
    for level, width in enumerate(VIEW.glances):
        left = clock.in_words(max(1, me.body.actions - level))
        hint = f"{'Glancing' if level else 'Looking ahead'} leaves {left} a phase."
        choices.append(Choice(str(width), f"{width}°", hint))
    now = _AIMING if me.bearing.aiming else str(VIEW.glances[me.gaze.kept])
    return OneOfInput("view", "View", tuple(choices), now)


def take_poise(table: Table, figure: FigureId, choice: str) -> None:
    aiming, bearing = choice == _AIMING, table.get(figure, Bearing)
    level = 0 if aiming else VIEW.glances.index(int(choice))
    bearing = replace(bearing, aiming=aiming, braced=aiming and bearing.braced)
    table.put(figure, bearing, Gaze(level, level))
