"""Those who came through a battle, as a roster."""

from pathlib import Path
from typing import Any

from game.content.armoury import armoury_for
from game.content.roster import Roster, write_roster
from game.content.written_figure import beyond, written_figure
from game.engine.cast_components import Captured, Civilian, Hostage
from game.engine.components import Health, Portrait
from game.engine.setup import Recruit
from game.engine.state import BattleState
from game.errors import Refused
from game.lab.opening import after_the_story
from game.lab.sandbox import Sandbox
from game.lab.scenario_export import fresh_path
from game.protocol.decision import FigureId


def survivors(state: BattleState, side: int) -> list[FigureId]:
    """The wounded and those who got away are among them. Prisoners and hostages are not."""
    return [
        figure
        for figure in state.figures(side)
        if state.get(figure, Health).state != "dead"
        and state.find(figure, Captured) is None
        and state.find(figure, Hostage) is None
    ]


def survivor_names(sandbox: Sandbox, side: int) -> list[str]:
    state = after_the_story(sandbox.now)
    return list(map(state.name, survivors(state, side)))


def save_survivors(sandbox: Sandbox, side: int) -> Path:
    """Healed, and with the gear that they set out with."""
    state = after_the_story(sandbox.now)
    setup, name = state.setup, state.setup.sides[side]
    if not (figures := survivors(state, side)):
        raise Refused(f"Nobody is left of {name}.")
    path = fresh_path("rosters", name, ".toml")

    def written(figure: FigureId) -> dict[str, Any]:
        conduct = state.get(figure, Civilian).conduct if state.is_civilian(figure) else None
        who = state.name(figure), side, state.pose(figure), sandbox.bench.traits[figure]
        recruit = Recruit(*who, conduct=conduct, picture=state.get(figure, Portrait).png)
        return written_figure(recruit, setup, path.parent)

    armoury = beyond(armoury_for(type(state.rules)), setup.armoury)
    write_roster(path, Roster(setup.ruleset, name, list(map(written, figures)), armoury))
    return path
