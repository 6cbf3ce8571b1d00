"""Orders to create an Effect: a ready-made one at a figure, or any shape at a cell."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import cast

from msgspec.structs import replace

from game.board.blast_lines import spread
from game.board.grid import Cell
from game.engine.blasts import caught
from game.engine.components import Attack, Order
from game.engine.orders import Action
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import (
    CellInput,
    Choice,
    Command,
    FigureId,
    FigureInput,
    Input,
    NumberInput,
    OneOfInput,
    Option,
)
from game.protocol.events import Note
from game.protocol.forecast import Forecast, Reach
from game.rulesets.moments import fighter
from game.rulesets.moments.actions.countering import hindrance
from game.rulesets.moments.armoury import Shape, Sphere
from game.rulesets.moments.components import Effect, Effort, Focus
from game.rulesets.moments.effects import intentions, mind, shaping
from game.rulesets.moments.effects.intentions import PlannedEffect
from game.rulesets.moments.effects.shaping import EFFECTS, name_of
from game.rulesets.moments.numbers import NUMBERS
from game.wording import plural


class CastingOrder(Action):
    """The order waits for the mind to recover, and ends once concentration has begun."""

    @abstractmethod
    def intention(self, scene: Scene, actor: FigureId, command: Command) -> PlannedEffect: ...

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        wanted = self.intention(scene, actor, command)
        refusal = intentions.refusal(scene, actor, wanted)
        return Forecast(refusal=refusal) if refusal else intentions.forecast(scene, actor, wanted)

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        target = order.command.figure
        if target is not None and not (scene.in_sight(target) and scene.in_play(target)):
            return f"{scene.name(target)} is no longer a target."
        return intentions.refusal(scene, actor, self.intention(scene, actor, order.command))

    def expects(self, scene: Scene, actor: FigureId, command: Command, enemy: FigureId) -> bool:
        return scene.grid.steps(scene.cell(actor), scene.cell(enemy)) > 2

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        if intentions.begins_at(state, actor) > state.tick:
            return
        wanted = self.intention(state.known_to(actor), actor, command)
        effect, due = wanted.effect, state.tick + shaping.delay(state, wanted.effect)
        focus = state.find(actor, Focus) or Focus(state.tick, due)
        state.end_order(actor)
        state.put(actor, Focus(state.tick, max(due, focus.due)))
        mind.drain(state, actor, effect.cost * wanted.copies)
        for _ in range(wanted.copies):
            state.spawn(
                Attack(actor, wanted.target if not effect.shape.radius else None, due), effect
            )
        when = state.when(due)
        text = f"{state.name(actor)} concentrates on the {wanted.title}, due in {when}."
        state.tell(Note(actor, text=text, rule="moments.effects"), actor)
        _warn(state, actor, effect, text)
        if command.values.get("then") == "another" and not state.get(actor, Effort).used:
            state.put(actor, Effort(resting=False))
            state.take_next(fighter.turn_to_move(actor))
        else:
            state.put(actor, state.get(actor, Effort).after_action())


class Cast(CastingOrder):
    doing = "Casting at"
    id = "cast"

    def intention(self, scene: Scene, actor: FigureId, command: Command) -> PlannedEffect:
        assert command.figure is not None
        shape = fighter.armoury(scene).effects[command.choice("effect")]
        return intentions.at_figure(
            scene, actor, shape, command.figure, int(command.values.get("copies", 1))
        )

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        presets = shaping.presets(scene, actor) if fighter.full_influence(scene, actor) else {}
        if not presets:
            return None
        enemies = scene.enemies(actor)
        reasons = {
            name: {
                e: intentions.refusal(scene, actor, intentions.at_figure(scene, actor, shape, e))
                for e in enemies
            }
            for name, shape in presets.items()
        }
        usable = [name for name in presets if None in reasons[name].values()]
        usual = next(iter(usable or presets))
        choices = tuple(
            Choice(
                name,
                name_of(shape).capitalize(),
                _describe(shape),
                None
                if name in usable
                else next(iter(reasons[name].values()), "No enemy is in sight."),
            )
            for name, shape in presets.items()
        )
        inputs: tuple[Input, ...] = (
            FigureInput.of("Whom to strike", reasons[usual]),
            OneOfInput("effect", "Effect", choices, usual),
        )
        if (room := intentions.room(scene, actor)) > 1:
            inputs += (NumberInput("copies", "At once", 1, room, 1),)
        icon, why = (
            NUMBERS.spheres[presets[usual].sphere].icon,
            None if usable else choices[0].disabled,
        )
        hint, cost = "A ready-made Effect, as soon as the mind is ready.", _readiness(scene, actor)
        return Option(
            self.id, "Cast", "attack", icon, "e", "moments.effects", cost, hint, inputs, why
        )


class ShapeEffect(CastingOrder):
    doing = "Casting"
    id = "shape"

    def intention(self, scene: Scene, actor: FigureId, command: Command) -> PlannedEffect:
        assert command.cell is not None
        sphere = cast("Sphere", command.choice("sphere"))
        forms = NUMBERS.spheres[sphere].forms
        form = forms[0] if len(forms) == 1 else command.choice("form")
        damage, radius, hold = map(command.number, ("damage", "radius", "hold"))
        shape = Shape(sphere, damage, radius, form == "tangible", hold)
        effect = shaping.shaped(scene, shape, scene.cell(actor), command.cell)
        return PlannedEffect(effect, next(iter(caught(scene, (command.cell,))), None))

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        spheres = shaping.spheres_of(scene, actor)
        if not spheres or not fighter.full_influence(scene, actor):
            return None
        best, influence = next(iter(spheres)), fighter.influence(scene, actor)
        most = max(shaping.most_affordable(*each, influence) for each in spheres.items())
        named = tuple(Choice(each, each.capitalize(), _FLAVOUR[each]) for each in spheres)
        inputs: tuple[Input, ...] = (
            CellInput("Where it happens"),
            OneOfInput("sphere", "Sphere", named, best),
        )
        if any(len(NUMBERS.spheres[each].forms) > 1 for each in spheres):
            inputs += (OneOfInput("form", "Form", _FORMS, "tangible"),)
        inputs += (
            NumberInput("damage", "Damage", 1, most, max(1, most // 2)),
            NumberInput("radius", "Radius", 0, EFFECTS.radius, 0, widens=True, unit="cell"),
            NumberInput(
                "hold", "Hold", 0, max(0, min(EFFECTS.hold, influence - 1)), 0, unit="moment"
            ),
        )
        if intentions.room(scene, actor) > 1:
            inputs += (OneOfInput("then", "Then", _THEN, "done"),)
        why = None if intentions.room(scene, actor) > 0 else "No more Effects can be made at once."
        if not influence:
            why = "No Influence is left."
        hint, cost = (
            "Choose the Sphere, damage and radius, and point at a cell.",
            f"{influence} Influence",
        )
        return Option(
            self.id,
            "Shape Effect",
            "attack",
            "creation",
            "s",
            "moments.shaping",
            cost,
            hint,
            inputs,
            why,
        )

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        found, first = {}, intentions.begins_at(scene, actor)
        for cell in scene.grid.within(scene.cell(actor), EFFECTS.reach):
            wanted = self.intention(scene, actor, replace(command, cell=cell))
            if not intentions.refusal(scene, actor, wanted):
                found[cell] = Reach(wanted.effect.cost, first + shaping.delay(scene, wanted.effect))
        return found


_FORMS = (
    Choice(
        "tangible",
        "Tangible",
        f"Cheaper. Shields and armour count, and bare flesh takes ×{NUMBERS.harm.bare}.",
    ),
    Choice("intangible", "Intangible", "Passes shields and armour. Its Sphere may resist it."),
)
_THEN = (
    Choice("done", "Concentrate", "This is the last Effect of the moment."),
    Choice("another", "Add another", "Begin another Effect in the same moment."),
)
_FLAVOUR: dict[Sphere, str] = {
    "earth": "Always tangible. Cheap, slow and short. Held, it grips.",
    "air": "Never tangible. Quick and far-reaching, but dear.",
    "water": "Knocks people to their knees, and puts out fire.",
    "fire": "Sets brush alight, and melts ice.",
    "ice": "Freezes water. Held, it grips.",
}


def _warn(state: BattleState, caster: FigureId, effect: Effect, why: str) -> None:
    """It is news to whoever could walk out of it, or is idle and could counter it."""
    cells = spread(state.board, effect.cell, effect.shape.radius) if effect.shape.radius else ()
    for side in state.witnesses(caster):
        for figure in state.figures(side):
            if order := state.find(figure, Order):
                idle = order.command.option in ("wait", "guard") and state.are_enemies(
                    figure, caster
                )
                if state.cell(figure) in cells or (idle and not hindrance(state, figure, caster)):
                    state.alert(figure, why, caster)


def _readiness(scene: Scene, actor: FigureId) -> str:
    wait = intentions.begins_at(scene, actor) - scene.tick
    return f"in {plural(wait, 'moment')}" if wait else "mind ready"


def _describe(shape: Shape) -> str:
    radius = f", radius {shape.radius} m" if shape.radius else ""
    held = f", held {plural(shape.hold, 'moment')}" if shape.hold else ""
    form = "tangible" if shape.tangible else "intangible"
    return f"{shape.sphere.capitalize()}, {shape.damage} {form} damage{radius}{held}."
