"""Styles: several skills whose actions fall together."""

from collections.abc import Sequence

from game.engine.components import Weapon
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.rulesets.moments import fighter
from game.rulesets.moments.components import Flurry, Then
from game.rulesets.moments.odds import Swings
from game.wording import listed

RULE = "moments.styles"
PLANS = ("weave", "blades")

# The weapons that strike for one action: both blades, or a kick, or a flame.
Go = tuple[str, ...]


def members(scene: Scene, figure: FigureId) -> tuple[str, ...]:
    """Empty unless the weapon in hand belongs to the figure's style."""
    style = tuple(dict.fromkeys(fighter.traits(scene, figure).style))
    return style if scene.get(figure, Weapon).id in style else ()


def spent(scene: Scene, figure: FigureId) -> int:
    flurry = scene.find(figure, Flurry)
    return fighter.actions(scene, figure) - flurry.actions if flurry else 0


def left(scene: Scene, figure: FigureId, name: str, gone: int) -> int:
    return max(0, fighter.actions_at(fighter.weapon_skill(scene, figure, name)) - gone)


def counts(scene: Scene, figure: FigureId) -> str:
    gone = spent(scene, figure)
    return ", ".join(
        f"{fighter.kind_of(scene, name).name} {left(scene, figure, name, gone)}"
        for name in members(scene, figure)
    )


def goes(scene: Scene, figure: FigureId, gone: int, influence: int) -> list[Go]:
    """What can still be done after so many actions: the blades first, if they can."""
    carried = fighter.traits(scene, figure).weapons
    able = [
        name
        for name in members(scene, figure)
        if left(scene, figure, name, gone) and fighter.kind_of(scene, name).influence <= influence
    ]
    blades = tuple(name for name in able if name in carried)
    return [*([blades] if blades else []), *((name,) for name in able if name not in carried)]


def plan(scene: Scene, figure: FigureId, then: Then) -> list[Go]:
    """The goes that are left in this moment. A weave gives its nth go to the nth other skill."""
    carried, influence = fighter.traits(scene, figure).weapons, fighter.influence(scene, figure)
    others = [(name,) for name in members(scene, figure) if name not in carried and then == "weave"]
    gone, found = spent(scene, figure), []
    while open_ := goes(scene, figure, gone, influence):
        go = others[gone] if gone < len(others) and others[gone] in open_ else open_[0]
        found.append(go)
        influence -= sum(fighter.kind_of(scene, name).influence for name in go)
        gone += 1
    return found


def swings(planned: Sequence[Go], single: bool) -> Swings:
    strokes = tuple(name for go in planned for name in go)[: 1 if single else None]
    return Swings("half", "half", len(strokes), single, True, strokes)


def label(scene: Scene, strokes: Go) -> str:
    names = (fighter.kind_of(scene, name).name for name in dict.fromkeys(strokes))
    return listed(names).capitalize()
