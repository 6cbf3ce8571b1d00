"""Styles: several skills whose actions fall together."""

from collections.abc import Sequence

from game.engine.components import Recovery
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.rulesets.moments import fighter
from game.rulesets.moments.components import Flurry, Size, Then
from game.rulesets.moments.odds import Swings
from game.wording import listed

RULE = "moments.styles"
PLANS = ("weave", "blades")

# The weapons that strike for one action: both blades, or a kick, or a flame.
Go = tuple[str, ...]


def spent(scene: Scene, figure: FigureId) -> int:
    flurry = scene.find(figure, Flurry)
    return fighter.actions(scene, figure) - flurry.actions if flurry else 0


def left(scene: Scene, figure: FigureId, name: str, gone: int) -> int:
    return max(0, fighter.actions_at(fighter.weapon_skill(scene, figure, name)) - gone)


def counts(scene: Scene, figure: FigureId, tick: int) -> str:
    gone = spent(scene, figure)
    return ", ".join(
        f"{fighter.kind_of(scene, name).name} {left(scene, figure, name, gone)}"
        if is_ready(scene, figure, name, tick)
        else f"{fighter.kind_of(scene, name).name} recovering"
        for name in fighter.style(scene, figure)
    )


def is_ready(scene: Scene, figure: FigureId, name: str, tick: int) -> bool:
    """Each recovers at its own speed. One that strikes is ready for all of that moment's goes."""
    timer = scene.get(figure, Recovery).timer(fighter.timer_kind(scene, figure, name))
    if timer is None or timer.left <= tick - scene.tick:
        return True
    return (
        timer.left == timer.total and scene.find(figure, Flurry) is not None and tick == scene.tick
    )


def size_of(scene: Scene, figure: FigureId, name: str) -> Size:
    """A blade half-swings, unless its wielder is an initiate, who knows only the full swing."""
    initiate = fighter.actions_at(fighter.weapon_skill(scene, figure, name)) == 1
    return "full" if initiate and name in fighter.traits(scene, figure).weapons else "half"


def goes(scene: Scene, figure: FigureId, gone: int, influence: int, tick: int) -> list[Go]:
    """What can still be done in a moment after so many actions: the blades first, if they can."""
    carried = fighter.traits(scene, figure).weapons
    able = [
        name
        for name in fighter.style(scene, figure)
        if left(scene, figure, name, gone)
        and is_ready(scene, figure, name, tick)
        and fighter.kind_of(scene, name).influence <= influence
    ]
    blades = tuple(name for name in able if name in carried)
    return [*([blades] if blades else []), *((name,) for name in able if name not in carried)]


def plan(scene: Scene, figure: FigureId, then: Then, tick: int) -> list[Go]:
    """The goes that are left in a moment. A weave gives its nth go to the nth other skill."""
    carried, influence = fighter.traits(scene, figure).weapons, fighter.influence(scene, figure)
    others = [
        (name,) for name in fighter.style(scene, figure) if name not in carried and then == "weave"
    ]
    gone, found = spent(scene, figure) if tick == scene.tick else 0, []
    while open_ := goes(scene, figure, gone, influence, tick):
        go = others[gone] if gone < len(others) and others[gone] in open_ else open_[0]
        found.append(go)
        influence -= sum(fighter.kind_of(scene, name).influence for name in go)
        gone += 1
    return found


def swings(scene: Scene, figure: FigureId, planned: Sequence[Go], single: bool) -> Swings:
    strokes = tuple(name for go in planned for name in go)[: 1 if single else None]
    sizes = tuple(size_of(scene, figure, name) for name in strokes)
    return Swings(sizes[0], "half", len(strokes), single, sizes, strokes)


def label(scene: Scene, strokes: Go) -> str:
    names = (fighter.kind_of(scene, name).name for name in dict.fromkeys(strokes))
    return listed(names).capitalize()
