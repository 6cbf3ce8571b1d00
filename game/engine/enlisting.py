"""Putting a figure on the board."""

from game.engine.cast_components import Civilian, Hostage
from game.engine.components import (
    Health,
    Identity,
    Portrait,
    Position,
    Recovery,
    Stance,
)
from game.engine.condition import components_of
from game.engine.doors import DOORWAY
from game.engine.setup import Recruit
from game.engine.state import BattleState
from game.protocol.decision import FigureId


def enlist(state: BattleState, recruit: Recruit, number: FigureId | None = None) -> FigureId:
    pose = recruit.pose
    if state.board.terrain(pose.cell).movement == "door":
        state.set_terrain(pose.cell, DOORWAY)
    figure = state.spawn(
        Identity(recruit.name, recruit.side, recruit.conduct is not None),
        Position(pose.cell, pose.facing),
        Stance(pose.stance if state.rules.uses_facing else "standing"),
        Recovery(),
        Health(),
        *[Portrait(recruit.picture)] * bool(recruit.picture),
        *state.rules.enlist(recruit.traits),
        number=number,
    )
    if recruit.conduct:
        state.put(figure, Civilian(recruit.conduct), *[Hostage()] * recruit.held)
    state.put(figure, *components_of(state.rules, recruit.condition))
    barred = state.rules.movement.stance_barred(state, figure, pose.stance)
    if state.rules.uses_facing and (barred or not state.is_up(figure)):
        state.put(figure, Stance("prone"))
    return figure
