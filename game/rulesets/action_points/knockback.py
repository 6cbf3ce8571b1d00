"""Being driven straight back from an attacker."""

from msgspec.structs import replace

from game.board.adjacency import cuts_corner
from game.board.grades import LEDGE, SLOPE
from game.board.grid import Cell
from game.engine.components import Harm
from game.engine.falls import Fall, mean_damage
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.rulesets.action_points import movement
from game.rulesets.action_points.components import Dash, Knock, Watch
from game.rulesets.action_points.numbers import NUMBERS, card
from game.wording import plural

_STOPS = ("blocked", "door", "climb")


def path(scene: Scene, figure: FigureId, start: Cell, knock: Knock) -> list[Cell]:
    """The cells that it is driven through before something stops it."""
    board, taken, cells = scene.board, scene.occupants(), [start]
    away = board.grid.facing_towards(knock.origin, start)
    for _ in range(knock.cells):
        ahead = board.grid.neighbour(cells[-1], away)
        if (
            ahead not in board.grid
            or board.terrain(ahead).movement in _STOPS
            or cuts_corner(board, cells[-1], away)
            or board.level(ahead) - board.level(cells[-1]) > SLOPE
            or taken.get(ahead, figure) != figure
        ):
            break
        cells.append(ahead)
        if _last_descent(scene, cells) > LEDGE:
            break
    return cells[1:]


def _last_descent(scene: Scene, cells: list[Cell]) -> int:
    return scene.board.level(cells[-2]) - scene.board.level(cells[-1]) if len(cells) > 1 else 0


def fall(scene: Scene, figure: FigureId, start: Cell, knock: Knock) -> int:
    """The levels that it falls, if it is driven over an edge."""
    if not (knock.cells and scene.board.levels):
        return 0
    levels = _last_descent(scene, [start, *path(scene, figure, start, knock)])
    return levels if levels > LEDGE else 0


def likely_damage(scene: Scene, figure: FigureId, start: Cell, knock: Knock) -> int:
    if levels := fall(scene, figure, start, knock):
        return round(mean_damage(scene.rules.height.fall, levels, False))
    return slam(scene, figure, start, knock)


def slam(scene: Scene, figure: FigureId, start: Cell, knock: Knock) -> int:
    if not knock.cells or fall(scene, figure, start, knock):
        return 0
    return (knock.cells - len(path(scene, figure, start, knock))) * NUMBERS.bonus.slam


def drive(state: BattleState, figure: FigureId, knock: Knock, blow: Harm) -> None:
    name, start, dash = state.name(figure), state.cell(figure), state.find(figure, Dash)
    cells, damage = path(state, figure, start, knock), slam(state, figure, start, knock)
    if levels := fall(state, figure, start, knock):
        state.push(Fall(figure, levels, False))
        state.drop(figure, Dash)
        dash = None
    if cells:
        text = f"{name} is knocked back {plural(len(cells), 'cell')}."
        state.end_order(figure)
        state.drop(figure, Watch)
        state.place(figure, replace(state.pose(figure), cell=cells[-1]), text, card("knockback"))
        if dash:
            movement.set_off(state, figure, dash)
    if damage:
        text = f"{name} is slammed to a stop and takes {damage}."
        state.spawn(replace(blow, amount=damage, text=text, rule=card("knockback")))
