"""Putting armour on and taking it off; putting baggage down and lifting it."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.board.adjacency import at_hand, next_to
from game.board.grid import Cell
from game.engine.components import Order
from game.engine.orders import Action
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Choice, Command, FigureId, OneOfInput, Option
from game.protocol.events import Note
from game.protocol.forecast import Forecast
from game.protocol.timeline import Bar
from game.protocol.view import Area
from game.rulesets.moments import attack_value, fighter, load
from game.rulesets.moments.actions.handling import PartOfAMove
from game.rulesets.moments.components import Baggage, Dressing, Dropped, Effort, Harness
from game.rulesets.moments.effects import mind
from game.rulesets.moments.movement import LOWER_TRACK
from game.wording import plural


class ChangeArmour(Action):
    """Offered only to a figure with armour to put on, or armour that slows it."""

    doing = "Changing armour"
    id = "armour"
    rule = "moments.dressing"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        harness, kinds = fighter.harness(scene, actor), fighter.armoury(scene).armour
        if not harness.stowed and not load.of(scene, actor).for_armour:
            return None
        choices = tuple(
            Choice(
                piece,
                f"{'Don' if piece in harness.stowed else 'Remove'} {kinds[piece].name}",
                plural(_time(scene, actor, piece), "moment"),
                _lacks_help(scene, actor, piece),
            )
            for piece in dict.fromkeys((*harness.stowed, *harness.worn))
        )
        usual = next((choice for choice in choices if not choice.disabled), choices[0])
        inputs = (OneOfInput("piece", "Armour", choices, usual.id),)
        why = mind.hands_tied(scene, actor) or usual.disabled
        hint, icon = "No defence meanwhile. Breaking off wastes the time spent.", "tshirt_crew"
        return Option(
            self.id, "Armour", "equip", icon, "a", self.rule, usual.hint, hint, inputs, why
        )

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        first = fighter.whole_action_at(scene, actor)
        return self._until(
            scene, actor, command, first + _time(scene, actor, command.choice("piece"))
        )

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        if dressing := scene.find(actor, Dressing):
            return self._until(scene, actor, command, dressing.until)
        return self.forecast(scene, actor, command)

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        return _lacks_help(scene, actor, order.command.choice("piece"))

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        if fighter.whole_action_at(state, actor) > state.tick:
            return
        piece, name = command.choice("piece"), state.name(actor)
        putting_on = piece in fighter.harness(state, actor).stowed
        what = fighter.armoury(state).armour[piece].name
        if not state.find(actor, Dressing):
            until = state.tick + _time(state, actor, piece)
            state.put(actor, Dressing(until))
            verb, when = (
                "don" if putting_on else "remove",
                state.when(until),
            )
            text = f"{name} starts to {verb} the {what}, and cannot defend until {when}."
            state.tell(Note(actor, text=text, rule=self.rule), actor)
        state.put(actor, state.get(actor, Effort).after_action())
        state.spend(self._bar(actor, state.tick, state.tick + 1))
        if state.get(actor, Dressing).until <= state.tick + 1:
            dressing = state.get(actor, Dressing)
            state.end_order(actor)
            state.put(actor, _changed(state, actor, piece), dressing)
            text = f"{name} has the {what} {'on' if putting_on else 'off'}."
            state.tell(Note(actor, text=text, rule=self.rule), actor)

    def _until(self, scene: Scene, actor: FigureId, command: Command, until: int) -> Forecast:
        piece = command.choice("piece")
        changed, moments = _changed(scene, actor, piece), _time(scene, actor, piece)
        verb = "Don" if piece in changed.worn else "Remove"
        return Forecast(
            summary=f"{verb} the {fighter.armoury(scene).armour[piece].name}",
            cost=f"{plural(moments, 'moment')} with no defence",
            done_at=until - 1,
            free_at=until,
            gain=attack_value.harm_spared(scene, actor, changed),
            bars=(self._bar(actor, max(scene.tick, until - moments), until),),
            notes=(_pace_note(attack_value.Supposing(scene, actor, changed), actor),),
        )

    def _bar(self, actor: FigureId, start: int, end: int) -> Bar:
        return Bar(actor, "busy", start, end, self.id, self.rule, LOWER_TRACK)


def _time(scene: Scene, actor: FigureId, piece: str) -> int:
    putting_on = piece in fighter.harness(scene, actor).stowed
    return load.fitting_time(fighter.armoury(scene).armour[piece], putting_on)


def _changed(scene: Scene, actor: FigureId, piece: str) -> Harness:
    harness = fighter.harness(scene, actor)
    worn, stowed = list(harness.worn), list(harness.stowed)
    source, end = (stowed, worn) if piece in stowed else (worn, stowed)
    source.remove(piece)
    end.append(piece)
    return Harness(tuple(worn), tuple(stowed))


def _lacks_help(scene: Scene, actor: FigureId, piece: str) -> str | None:
    kind = fighter.armoury(scene).armour[piece]
    helped = not kind.helper or any(
        next_to(scene.board, scene.cell(actor), scene.cell(friend))
        and scene.is_up(friend)
        and fighter.race(scene, friend).body == "person"
        and not scene.find(friend, Dressing)
        for friend in scene.allied_figures(scene.side_of(actor))
    )
    return None if helped else f"The {kind.name} needs a friend alongside to help."


def _pace_note(scene: Scene, actor: FigureId) -> str:
    return f"Move base afterwards: {load.describe(load.of(scene, actor).move_base())}."


class ShiftBaggage(PartOfAMove):
    id = "baggage"
    rule = load.RULE

    def share(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return load.LOAD.drop

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        carried, pile = load.baggage(scene, actor), _pile_at(scene, actor)
        if carried != Baggage():
            label, hint, why = "Drop load", f"Put down {carried.kg} kg of baggage.", None
        elif pile and fighter.race(scene, actor).body == "person":
            laden, kg = load.of(scene, actor), pile[2].kg
            label, hint = "Lift load", f"Take up {kg} kg of baggage."
            heavy = laden.kg + kg > laden.lift
            why = (
                f"That makes {laden.kg + kg:g} kg, and {laden.lift:g} is the most."
                if heavy
                else None
            )
        else:
            return None
        cost = self.cost(scene, actor)
        return Option(self.id, label, "other", "sack", "l", self.rule, cost, hint, (), why)

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        return "Lift the baggage" if load.baggage(scene, actor) == Baggage() else "Drop the baggage"

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        pile = _pile_at(scene, actor) if load.baggage(scene, actor) == Baggage() else None
        after = attack_value.Supposing(scene, actor, pile[2] if pile else Baggage())
        return replace(super().forecast(scene, actor, command), notes=(_pace_note(after, actor),))

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        carried, name = load.baggage(state, actor), state.name(actor)
        if carried != Baggage():
            left = (*state.get(actor, Dropped).piles, (state.cell(actor), carried))
            state.put(actor, Baggage(), Dropped(left))
            state.tell(
                Note(actor, text=f"{name} puts down {carried.kg} kg.", rule=self.rule), actor
            )
        elif pile := _pile_at(state, actor):
            owner, cell, baggage = pile
            rest = list(state.get(owner, Dropped).piles)
            rest.remove((cell, baggage))
            state.put(owner, Dropped(tuple(rest)))
            state.put(actor, baggage)
            state.tell(Note(actor, text=f"{name} lifts {baggage.kg} kg.", rule=self.rule), actor)


def _pile_at(scene: Scene, actor: FigureId) -> tuple[FigureId, Cell, Baggage] | None:
    """A friend's baggage that is within arm's length, and who left it there."""
    near = (
        (owner, cell, baggage)
        for owner, dropped in scene.each(Dropped)
        for cell, baggage in dropped.piles
        if scene.are_friends(owner, actor) and at_hand(scene.board, scene.cell(actor), cell)
    )
    return next(near, None)


def piles(scene: Scene) -> Iterator[Area]:
    for _, dropped in scene.each(Dropped):
        for cell, baggage in dropped.piles:
            yield Area(f"Baggage, {baggage.kg} kg", "sack", (cell,), load.RULE)
