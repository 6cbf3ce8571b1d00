"""Leaning round a corner or a door frame, and back again."""

from msgspec.structs import replace

from game.board.corners import corners_at
from game.engine.scene import Scene, remembered
from game.engine.state import BattleState
from game.protocol.decision import Choice, Command, FigureId, Input, OneOfInput, Option
from game.protocol.forecast import Forecast
from game.protocol.readiness import READINESS, sight_between
from game.protocol.view import Pose
from game.tactics.base import InPlaceOrder
from game.wording import listed

_WAY, _BACK = "way", "back"


@remembered
def _ways(scene: Scene, actor: FigureId) -> dict[str, Pose]:
    """Each pose that the figure could lean into, the one nearest its facing first."""
    at, grid, board = scene.pose(actor), scene.grid, scene.board
    if at.lean:
        return {_BACK: replace(at, lean=None)}
    ways = {}
    for way, look in sorted(corners_at(board, at.cell), key=lambda c: grid.turn(at.facing, c[1])):
        over = grid.neighbour(at.cell, way)
        if board.passable(over) and at.stance != "prone":
            name = f"{grid.compass(way)}, looking {grid.compass(look)}"
            ways[name] = replace(at, facing=look, lean=over)
    return ways


class LeanOrder(InPlaceOrder):
    id, label, intent, icon, key = "lean", "Lean", "lean", "arrow_u_up_right", "q"
    rule, doing = "board.leaning", "Leaning"
    hint = "Look or shoot round the corner, showing only head and weapon."

    def share(self, scene: Scene, actor: FigureId, command: Command) -> float:
        """Of a move, by the house rule."""
        return READINESS.lean_share

    def pose_after(self, scene: Scene, actor: FigureId, command: Command) -> Pose | None:
        """None if it has been done, or the corner is no longer there."""
        return _ways(scene, actor).get(str(command.values.get(_WAY, _BACK)))

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        rules = scene.rules
        return rules.plays("readiness") and rules.uses_facing and bool(_ways(scene, actor))

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        if scene.pose(actor).lean:
            return ()
        choices = tuple(Choice(name, name.capitalize()) for name in _ways(scene, actor))
        return (OneOfInput(_WAY, "Lean", choices, choices[0].id),)

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        option = super().offer(scene, actor)
        if option and scene.pose(actor).lean:
            return replace(option, label="Lean back", hint="Get back behind the corner.")
        return option

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        return f"Lean {command.values.get(_WAY, _BACK)}"

    def described(
        self, scene: Scene, actor: FigureId, command: Command, told: Forecast
    ) -> Forecast:
        """With the pose, and the known enemies whom it brings into sight or shuts out."""
        before, after = scene.pose(actor), self.pose_after(scene, actor, command)
        if after is None:
            return Forecast(refusal="There is no corner to lean round that way.")

        def changes(enemy: FigureId) -> bool:
            was, now = (sight_between(scene.board, at, scene.pose(enemy)) for at in (before, after))
            return was.clear != now.clear

        known = () if scene.brief else scene.hostile_figures(scene.side_of(actor))
        names = listed(scene.name(each) for each in known if scene.is_up(each) and changes(each))
        note = f"Sees, and is seen by, {names}." if after.lean else f"Out of sight of {names}."
        return replace(told, pose=after, notes=(note,) if names else ())

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return self.described(scene, actor, command, super().forecast(scene, actor, command))

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        if pose := self.pose_after(state.known_to(actor), actor, command):
            state.place(actor, pose, f"{state.name(actor)} {lean_phrase(pose)}.", self.rule)


def lean_phrase(pose: Pose) -> str:
    return "leans round the corner" if pose.lean else "leans back behind the corner"
