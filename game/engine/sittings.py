"""Planning in sittings: every figure is given its order at once, a side at a time."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from game.data import read_asset
from game.engine.components import BATTLE, Pace
from game.engine.orders import AskOrder
from game.engine.scene import Scene
from game.engine.setup import SIDES
from game.engine.table import Table
from game.protocol.cards import Card
from game.protocol.decision import Decision


class _Rule(Struct, frozen=True, forbid_unknown_fields=True):
    card: Card
    ticks: dict[str, int]


class AskPlan(AskOrder, frozen=True, tag="ask_plan"):
    def ask(self, scene: Scene) -> Decision | None:
        decision = super().ask(scene)
        until = scene.rules.when(next_sitting(scene), scene.tick)
        why = f"{decision.why if decision else ''} This plan must last until {until}."
        return decision and replace(
            decision, prompt=f"Plan for {scene.name(self.figure)}", why=why.strip()
        )


def card(scene: Scene) -> Card | None:
    """None if the ruleset cannot be played this way."""
    return _rule().card if scene.rules.id in _rule().ticks else None


def next_sitting(scene: Scene) -> int:
    length = _rule().ticks[scene.rules.id]
    return scene.tick + length - (scene.tick - 1) % length


def first_planned_tick(scene: Scene) -> int:
    """The first tick asks everyone anyway. Later, nobody is left out until they have sat."""
    return 2 if scene.tick == 1 else next_sitting(scene)


def in_force(scene: Scene) -> bool:
    start = scene.get(BATTLE, Pace).planned_from
    return start is not None and scene.tick >= start


def call_sitting(table: Table) -> None:
    """As a tick starts. The calendar alone says who sits when, so that gives nothing away."""
    if in_force(table):
        number, into = divmod(table.tick - 1, _rule().ticks[table.rules.id])
        if into == 0:
            sides = SIDES[::-1] if number % 2 else SIDES
            table.push(*(AskPlan(figure) for side in sides for figure in table.figures(side)))


@cache
def _rule() -> _Rule:
    return read_asset("rules/sittings.toml", _Rule)
