"""The whole truth of a battle, and the only way to change it."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.board.grid import Cell
from game.board.terrain import Terrain
from game.engine.components import (
    BATTLE,
    Advance,
    Component,
    Dragging,
    Entity,
    Ground,
    Health,
    HeldUp,
    Memories,
    Move,
    News,
    Order,
    Overwatch,
    Position,
    Queue,
    Stance,
    Surprised,
    Turn,
    Turns,
)
from game.engine.dice import Dice, Die
from game.engine.history import History, Record
from game.engine.house_rules import house_terrain
from game.engine.knowledge import Knowledge
from game.engine.rules import Rules
from game.engine.scene import Scene
from game.engine.seeing import side_sees
from game.engine.setup import Setup
from game.engine.world import C, Contents, World
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent, Changed, Moved, Spent
from game.protocol.timeline import Bar
from game.protocol.view import FigureState, Pose


class Step(Struct, frozen=True, tag_field="type"):
    """A piece of resolution that waits on the stack. Its three kinds are in `steps.py`."""


class Snapshot(Struct, frozen=True):
    """A battle at one pause, but for its history, of which `told` is the length."""

    contents: Contents
    next_entity: Entity
    stack: tuple[Step, ...]
    dice: Dice
    told: int


class BattleState(Scene):
    rules: Rules[Scene, "BattleState"]

    def __init__(
        self, setup: Setup, rules: Rules[Scene, "BattleState"], world: World, dice: Dice
    ) -> None:
        super().__init__(setup, rules)
        self.world, self.dice = world, dice
        self.stack: list[Step] = []
        self.history = History()
        self.sight_is_stale = setup.fog
        self.may_be_beaten = True  # Whether a side could have run out of figures.
        self._known: dict[int, Knowledge] = {}
        self._last_known: dict[int, Knowledge] = {}

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        return self.world.find(entity, kind)

    def get(self, entity: Entity, kind: type[C]) -> C:
        found = self.world.find(entity, kind)  # As `Scene.get` does, but a call shorter.
        return kind() if found is None else found

    def each(self, kind: type[C]) -> list[tuple[Entity, C]]:
        return self.world.each(kind)

    def known(self, side: int) -> Knowledge:
        """What a side knows now. Anything that a figure decides for itself is decided on this."""
        if side not in self._known:
            known = Knowledge.learned(self, self.world.contents(), side, self._last_known.get(side))
            self._known[side] = self._last_known[side] = known
        return self._known[side]

    def known_to(self, figure: FigureId) -> Knowledge:
        return self.known(self.side_of(figure))

    def spawn(self, *components: Component, number: Entity | None = None) -> Entity:
        self._changing(map(type, components))
        return self.world.spawn(*components, number=number)

    def delete(self, entity: Entity) -> None:
        self._changing(())
        self.world.delete(entity)

    def put(self, entity: Entity, *components: Component) -> None:
        self._changing(map(type, components))
        for component in components:
            self.world.put(entity, component)

    def drop(self, entity: Entity, *kinds: type[Component]) -> None:
        if held := [kind for kind in kinds if self.find(entity, kind) is not None]:
            self._changing(held)
            for kind in held:
                self.world.drop(entity, kind)

    def push(self, *steps: Step) -> None:
        """These happen next, in the order given."""
        self.stack.extend(reversed(steps))

    def take_next(self, *turns: Turn) -> None:
        """These turns come once the pending steps, attacks and moves are over."""
        self.set_turns((*turns, *self.get(BATTLE, Turns).queue))

    def set_turns(self, queue: tuple[Turn, ...]) -> None:
        """No side knows the queue, so what each has worked out still holds."""
        self.world.put(BATTLE, Turns(queue))

    def roll(self, die: Die) -> int:
        """A die that nobody would want to type in. Any other roll is a `DiceStep`."""
        face, self.dice = self.dice.roll(die)
        return face

    def witnesses(self, *figures: FigureId) -> tuple[int, ...]:
        """The sides that can see all of these figures."""
        sides = self.setup.side_numbers
        if not self.setup.fog:
            return tuple(sides)
        memories = self.get(BATTLE, Memories).sides
        return tuple(
            side
            for side in sides
            if all(memories[side].sees(f) or self.allied(self.side_of(f), side) for f in figures)
        )

    def tell(self, event: AnyEvent, *figures: FigureId) -> None:
        """Record an event for the sides that can see all of these figures."""
        self.tell_sides(event, self.witnesses(*figures))

    def tell_sides(self, event: AnyEvent, sides: Iterable[int], echo: bool = False) -> None:
        audience = tuple(sides)
        if audience or not echo:
            self.history.add(Record(replace(event, tick=self.tick), audience, echo))

    def spend(self, bar: Bar) -> None:
        """Leave a mark on the timeline."""
        self.tell(Spent(bar), bar.figure)

    def place(self, figure: FigureId, pose: Pose, text: str = "", rule: str = "") -> None:
        """Move, turn or re-stance a figure. A side that loses sight of it is not told where."""
        if pose.lean and (pose.stance == "prone" or pose.cell != self.cell(figure)):
            pose = replace(pose, lean=None)
        before = self.pose(figure)
        self.put(figure, Position(pose.cell, pose.facing, pose.lean), Stance(pose.stance))
        audience = [side for side in self.witnesses(figure) if side_sees(self, side, figure)]
        self.tell_sides(Moved(figure, pose, before, text=text, rule=rule), audience)

    def set_state(
        self,
        figure: FigureId,
        state: FigureState,
        text: str,
        rule: str,
        wakes: int | None = None,
        word: str = "",
    ) -> None:
        self.tell(Changed(figure, state, word, text=text, rule=rule), figure)
        self.put(figure, replace(self.get(figure, Health), state=state, wakes=wakes))
        if state != "up":
            self.end_order(figure)
            self.drop(figure, Overwatch, Surprised, Queue)
        if state in ("down", "dead") and self.rules.uses_facing:
            self.place(figure, replace(self.pose(figure), stance="prone"))

    def set_terrain(self, cell: Cell, terrain: Terrain) -> None:
        ground, terrain = self.get(BATTLE, Ground), house_terrain(terrain, self.rules.house_rules)
        changes = dict(ground.changes) | {cell: terrain}
        if terrain == self.setup.board.terrain(cell):
            del changes[cell]
        self.put(BATTLE, replace(ground, changes=tuple(sorted(changes.items()))))

    def alert(self, figure: FigureId, why: str, about: FigureId | None = None) -> None:
        """Ask at the figure's next chance whether it should carry on with its order."""
        if (news := self.find(figure, News)) is None or (news.routine and self.queued(figure)):
            self.put(figure, News(why, about))

    def prompt(self, figure: FigureId, why: str) -> None:
        """The same, where nothing is amiss. A figure with a queue goes on with it unasked."""
        if self.find(figure, News) is None:
            self.put(figure, News(why, routine=True))

    def end_order(self, figure: FigureId, why: str = "", about: FigureId | None = None) -> None:
        self.drop(
            figure, Order, Move, Advance, HeldUp, Dragging, *self.rules.clock.order_components
        )
        if why:
            self.put(figure, News(why, about))

    def snapshot(self) -> Snapshot:
        world, told = self.world, len(self.history.records)
        return Snapshot(world.contents(), world.next_entity, tuple(self.stack), self.dice, told)

    def restore(self, snapshot: Snapshot) -> None:
        self._changing([Position])
        self.world.restore(snapshot.contents, snapshot.next_entity)
        self.stack, self.dice = list(snapshot.stack), snapshot.dice
        self.history = History(self.history.records[: snapshot.told])

    def _changing(self, kinds: Iterable[type[Component]]) -> None:
        self._known = {}
        if self.setup.fog and any(kind.watched for kind in kinds):
            self.sight_is_stale = True
