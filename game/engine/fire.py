"""Fire harms whoever is in it, smokes, spreads through what burns and burns out."""

import math
from collections.abc import Collection, Iterable

from msgspec.structs import replace

from game.board.adjacency import cells_next_to
from game.board.grid import Cell
from game.board.terrain import ASH, BROKEN_DOOR, Terrain, remains
from game.engine import ground_news, smoke
from game.engine.components import BATTLE, Flame, Ground, Harm
from game.engine.dice import Die, Faces
from game.engine.ground import FIRE
from game.engine.rules import GroundRules
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import LookupStep
from game.protocol.decision import FigureId
from game.protocol.events import GroundChanged
from game.protocol.view import Area

RULE = "board.fire"


def fuel_in(scene: Scene, cell: Cell) -> float:
    """The seconds for which the ground there would burn, under this battle's rules."""
    terrain, rules = scene.board.terrain(cell), scene.rules
    return terrain.fuel if terrain.kind in rules.ground.tinder or rules.plays("breakage") else 0


def can_hold_fire(terrain: Terrain) -> bool:
    return terrain.fuel > 0 or _is_dry_ground(terrain)


def _is_dry_ground(terrain: Terrain) -> bool:
    return terrain.movement not in ("wade", "swim", "blocked", "door")


def would_catch(scene: Scene, cells: Iterable[Cell], seconds: float = 0) -> list[Cell]:
    """The cells that `ignite` would set alight. Nothing burns on water or in a stone wall."""
    board = scene.board

    def catches(cell: Cell) -> bool:
        return bool(fuel_in(scene, cell) or (seconds and _is_dry_ground(board.terrain(cell))))

    return sorted({c for c in cells if c in board.grid and c not in board.burning and catches(c)})


def ignite(
    state: BattleState, cells: Iterable[Cell], seconds: float = 0, text: str = "", rule: str = RULE
) -> None:
    """Set light to what burns in these cells. Oil and the like bring `seconds` of their own fuel.

    The text must name nobody.
    """
    if not (caught := would_catch(state, cells, seconds)):
        return
    names = {state.board.terrain(cell).name if fuel_in(state, cell) else "" for cell in caught}
    flames = [
        Flame(
            cell,
            state.tick,
            state.tick + burning_ticks(state.rules.ground, max(seconds, fuel_in(state, cell))),
        )
        for cell in caught
    ]
    _put(state, flames)
    if state.rules.plays("breakage") or seconds:
        for flame in flames:
            thins = flame.last + 1
            clears = thins + smoke.ticks_in(state.rules.ground, FIRE.smoke_lingers)
            smoke.lay(state, smoke.puffs_about(state.board, [flame.cell], 0, thins, clears))
    # Where several things catch, naming them could tell a side of ground that it does not see.
    name = names.pop() if len(names) == 1 else ""
    text = text or (f"Fire takes hold of the {name}." if name else "Flames spring up.")
    ground_news.tell(state, GroundChanged("fire", tuple(caught), text=text, rule=rule))
    if not state.setup.fog:
        ground_news.stop_short(state, state.figures(), caught)


def put_out(state: BattleState, cells: Collection[Cell]) -> None:
    """What was burning there is left scorched, and can catch again."""
    alight = [flame for flame in _alight(state) if flame.cell in cells]
    _put(state, [replace(flame, last=state.tick - 1) for flame in alight])
    if doused := tuple(flame.cell for flame in alight):
        smoke.disperse(state, doused)
        ground_news.tell(state, GroundChanged("doused", doused))


def burning_ticks(rules: GroundRules, seconds: float) -> int:
    return math.ceil(seconds / (rules.seconds * rules.fire_pace))


def _alight(scene: Scene) -> list[Flame]:
    return [flame for flame in scene.get(BATTLE, Ground).fires if scene.tick <= flame.last]


def _put(state: BattleState, flames: Iterable[Flame]) -> None:
    ground = state.get(BATTLE, Ground)
    fires = {flame.cell: flame for flame in (*ground.fires, *flames)}
    state.put(BATTLE, replace(ground, fires=tuple(fires[cell] for cell in sorted(fires))))


class Burn(LookupStep, frozen=True, tag="burn"):
    figure: FigureId

    decides = "how badly {0} is burnt"
    reads = "The dice are added up"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]]:
        burn = state.rules.ground.burn
        return "Burns", RULE, ((1, burn.sides),) * burn.dice

    def reading(self, state: BattleState, faces: Faces) -> str:
        return str(sum(faces) + state.rules.ground.burn.plus)

    def resolve(self, state: BattleState, faces: Faces) -> None:
        amount = sum(faces) + state.rules.ground.burn.plus
        text = f"{state.name(self.figure)} takes {amount} from the fire."
        harm = Harm(self.figure, amount, text, RULE)
        state.spawn(harm, *state.rules.editing.wounding(harm))
        state.alert(self.figure, text)


def burn(state: BattleState, figure: FigureId) -> None:
    if state.rules.ground.burn.dice:
        state.push(Burn(figure))
    else:
        Burn(figure).resolve(state, ())


def stepped(state: BattleState, figure: FigureId) -> None:
    """For rules in which a tick is so long that a figure could walk through a fire within it."""
    if state.cell(figure) in state.board.burning:
        burn(state, figure)


def rage(state: BattleState) -> None:
    """As a tick ends. A fire harms nobody in the tick in which it is lit."""
    tick, alight = state.tick, _alight(state)
    hot = {flame.cell for flame in alight if flame.lit < tick}
    for figure in state.figures() if hot else ():
        if state.in_play(figure) and state.cell(figure) in hot:
            burn(state, figure)
    spent = tuple(flame.cell for flame in alight if flame.last == tick)
    for cell in spent:
        if fuel_in(state, cell):
            was_a_door = state.board.terrain(cell).movement == "door"
            state.set_terrain(cell, remains()[BROKEN_DOOR if was_a_door else ASH])
    if spent:
        text = "The fire burns out." if len(spent) == len(alight) and not state.setup.fog else ""
        ground_news.tell(state, GroundChanged("burnt", spent, text=text, rule=RULE))
    wait, board = burning_ticks(state.rules.ground, FIRE.spreads_after), state.board
    spreading = (flame.cell for flame in alight if tick - flame.lit >= wait)
    beside = [near for cell in spreading for near in cells_next_to(board, cell)]
    ignite(state, beside, text="The fire spreads.")


def areas(scene: Scene) -> tuple[Area, ...]:
    """It has no icon, since the flames are drawn."""
    burning = tuple(sorted(scene.board.burning))
    return (Area("Fire", "", burning, RULE, harmful=True),) if burning else ()
