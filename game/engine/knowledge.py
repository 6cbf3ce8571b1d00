"""What one side knows, allies' news included. It is built up, never cut down from the truth."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from itertools import compress
from typing import Any, cast

from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.engine.cast_components import Things
from game.engine.components import (
    BATTLE,
    Attack,
    Component,
    Entity,
    Ground,
    Identity,
    LastSeen,
    Memories,
    Memory,
    Outcome,
    Progress,
)
from game.engine.explosives import Bombs
from game.engine.rules import Rules
from game.engine.scene import Scene
from game.engine.setup import Foretold, Objectives, Setup
from game.engine.world import C, Contents
from game.protocol.decision import FigureId
from game.protocol.view import Pose

_NOTHING: dict[type[Component], Component] = {}


class Knowledge(Scene):
    """It never changes, so it remembers the answers that rules ask for most."""

    def __init__(self, setup: Setup, rules: Rules[Scene, Any], side: int, known: Contents) -> None:
        """Just these components. `learned` picks them out of the truth."""
        super().__init__(setup.public, rules)
        self.side, self.answers = side, {}
        self._entities = {entity: _by_kind(known[entity]) for entity in sorted(known)}
        self._queries: dict[type[Component], list[tuple[Entity, Component]]] = {}
        self._figures: dict[int | None, list[FigureId]] = {}
        self._enemies: dict[int, list[FigureId]] = {}
        self._occupants: dict[Cell, FigureId] | None = None
        self._poses: dict[FigureId, Pose] = {}
        self._sources: tuple[Contents, Memory | None] = {}, None
        self.fog = _is_foggy(self)

    @classmethod
    def learned(
        cls, truth: Scene, contents: Contents, side: int, earlier: "Knowledge | None" = None
    ) -> "Knowledge":
        """The same side's `earlier` knowledge of this battle only saves time."""
        new = cls(truth.setup, truth.rules, side, {})
        new.fog = _is_foggy(truth)
        memory = truth.get(BATTLE, Memories).sides[side] if new.fog else None
        new._sources = contents, memory
        unchanged = earlier._still_true(contents, memory) if earlier else {}
        for entity in sorted(contents):
            if entity in unchanged:
                new._entities[entity] = unchanged[entity]
            elif known := new._learn(truth, entity, contents[entity], memory):
                new._entities[entity] = _by_kind(known)
        return new

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        # Not `cast`: this is the busiest function in the game, and a call would double its cost.
        return self._entities.get(entity, _NOTHING).get(kind)  # type: ignore[return-value]

    def get(self, entity: Entity, kind: type[C]) -> C:
        found = self._entities.get(entity, _NOTHING).get(kind)
        return kind() if found is None else found  # type: ignore[return-value]

    @cached_property
    def tick(self) -> int:
        return super().tick

    @cached_property
    def board(self) -> Board:
        return super().board

    @cached_property
    def grid(self) -> Grid:
        return super().grid

    @cached_property
    def briefly(self) -> "Knowledge":
        """The same knowledge, for brief forecasts."""
        twin = copy(self)
        twin.brief = True
        return twin

    def to_keep(self) -> "Knowledge":
        """The same knowledge without its remembered answers, which are most of its bulk."""
        twin = copy(self)
        twin.answers = {}
        vars(twin).pop("briefly", None)
        return twin

    def supposing(self, entity: Entity, *components: Component) -> "Knowledge":
        """The same knowledge, but for these."""
        contents = self.contents() | {entity: (*self._entities[entity].values(), *components)}
        supposed = Knowledge(self.setup, self.rules, self.side, contents)
        supposed.present = self.present
        return supposed

    def each(self, kind: type[C]) -> list[tuple[Entity, C]]:
        if kind not in self._queries:
            holders = self._entities.items()
            self._queries[kind] = [(e, held[kind]) for e, held in holders if kind in held]
        return cast("list[tuple[Entity, C]]", self._queries[kind])

    def figures(self, side: int | None = None) -> list[FigureId]:
        if side not in self._figures:
            self._figures[side] = super().figures(side)
        return list(self._figures[side])

    def enemies(self, figure: FigureId) -> list[FigureId]:
        if (who := self.get(figure, Identity)).civilian:
            return []
        if (side := who.side) not in self._enemies:
            self._enemies[side] = super().enemies(figure)
        return list(self._enemies[side])

    def occupants(self) -> dict[Cell, FigureId]:
        if self._occupants is None:
            self._occupants = super().occupants()
        return dict(self._occupants)

    def pose(self, figure: FigureId) -> Pose:
        if figure not in self._poses:
            self._poses[figure] = super().pose(figure)
        return self._poses[figure]

    def contents(self) -> Contents:
        return {entity: tuple(held.values()) for entity, held in self._entities.items()}

    def _still_true(
        self, contents: Contents, memory: Memory | None
    ) -> dict[Entity, dict[type[Component], Component]]:
        """What is known of a figure follows from its own components and the side's memory."""
        before, remembered = self._sources
        if memory != remembered:
            return {}
        return {
            entity: known
            for entity, known in self._entities.items()
            if Identity in known and contents.get(entity) == before[entity]
        }

    def _learn(
        self, truth: Scene, entity: Entity, held: tuple[Component, ...], memory: Memory | None
    ) -> list[Component]:
        shown = [component for component in held if component.shown != "own"]
        if entity == BATTLE:
            ground = memory.ground if memory else truth.get(BATTLE, Ground)
            if memory:
                shown = [truth.rules.vision.seen_part(truth, self.side, each) for each in shown]
            if (bombs := truth.find(BATTLE, Bombs)) and (seen := bombs.known_to(self.side)).tracked:
                shown.append(seen)
            if things := truth.find(BATTLE, Things):
                told = things.believed[self.side] if memory and things.believed else things.things
                shown += [Things(told)] if told else []
            return [*shown, ground, *self._objectives(truth), *self._foretold(truth)]
        attack = truth.find(entity, Attack)
        owner = attack.attacker if attack else entity
        identity = truth.find(owner, Identity)
        if identity and self.allied(identity.side, self.side):
            return list(held)
        if (
            identity is None
            or memory is None
            or memory.sees(owner)
            or (attack and attack.witnessed and self._is_ours(truth, attack.target))
        ):
            return shown
        last = memory.latest.get(entity)
        if last is None or last.lost is None:
            return []
        lasting = [component for component in held if component.shown == "met"]
        if last.former_side is not None:
            lasting.append(replace(identity, side=last.former_side))
        return [*lasting, last.position, last.stance, last.weapon, last.health, LastSeen(last.lost)]

    def _is_ours(self, truth: Scene, figure: FigureId | None) -> bool:
        return figure is not None and self.allied(truth.side_of(figure), self.side)

    def _objectives(self, truth: Scene) -> list[Component]:
        """One that the side has not been told of leaves no trace, not even a row of progress."""
        progress = self._progress(truth.get(BATTLE, Progress))
        if (changed := truth.find(BATTLE, Objectives)) is None:
            return [progress]
        told = [self.side not in hidden for hidden in changed.hidden_from]
        live = tuple(compress(changed.live, told))
        progress = replace(progress, counts=tuple(compress(progress.counts, told)))
        if live == self.setup.objectives:
            return [progress]
        zones = (zone for zone in changed.zones if any(each.zone == zone.name for each in live))
        return [progress, Objectives(live, ((),) * len(live), tuple(zones))]

    def _foretold(self, truth: Scene) -> list[Component]:
        marks = tuple(
            (event.when.tests[0].count, event.foretell)
            for event in truth.setup.script
            if event.foretell and (event.tell is None or self.side in event.tell)
        )
        return [Foretold(marks)] if marks else []

    def _progress(self, progress: Progress) -> Progress:
        if not self.fog:
            return progress
        own = (
            tuple(count * self.allied(side, self.side) for side, count in enumerate(counts))
            for counts in progress.counts
        )
        return Progress(tuple(own), progress.tick)


def _by_kind(components: Iterable[Component]) -> dict[type[Component], Component]:
    return {type(component): component for component in components}


def _is_foggy(scene: Scene) -> bool:
    """The end of the battle lifts the fog."""
    return scene.setup.fog and scene.find(BATTLE, Outcome) is None
