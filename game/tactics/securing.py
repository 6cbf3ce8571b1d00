"""Freeing a hostage, taking a prisoner and picking up a thing: one order for all three."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.engine import objectives
from game.engine.cast import prisoners, rescue, things
from game.engine.cast.numbers import CARRYING, HOSTAGES, PRISONERS
from game.engine.cast_components import Hostage
from game.engine.components import Health, Order
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Choice, Command, FigureId, Input, OneOfInput, Option
from game.protocol.forecast import Forecast
from game.tactics.base import InPlaceOrder

_WHAT = "what"
_LOOKS = {
    HOSTAGES: ("Free", "lock_open_variant", "Free a hostage in the next cell."),
    PRISONERS: ("Capture", "handcuffs", "Take prisoner one in the next cell who cannot resist."),
    CARRYING: ("Take", "briefcase", "Pick up a thing in this cell or the next."),
}


class Deed(Struct, frozen=True):
    rule: str
    text: str  # "Free Hale"
    why_not: str | None
    figure: FigureId | None = None
    thing: str = ""

    @property
    def label(self) -> str:
        return _LOOKS[self.rule][0]

    @property
    def id(self) -> str:
        return f"{self.rule.partition('.')[2]}:{self.thing or self.figure}"


class SecureOrder(InPlaceOrder):
    id, label, intent, icon, key = "secure", "Secure", "secure", "handcuffs", "v"
    rule, doing = HOSTAGES, "Securing"

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return bool(deeds(scene, actor))

    def impossible(self, scene: Scene, actor: FigureId) -> str | None:
        return deeds(scene, actor)[0].why_not

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        every = deeds(scene, actor)
        at_hand = [each for each in every if each.why_not is None] or every[:1]
        choices = tuple(Choice(each.id, each.text) for each in at_hand)
        return (OneOfInput(_WHAT, "Do", choices, choices[0].id),)

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        """It goes by the name of what it would do."""
        if (option := super().offer(scene, actor)) is None:
            return None
        rule = deeds(scene, actor)[0].rule
        label, icon, hint = _LOOKS[rule]
        return replace(option, label=label, icon=icon, hint=hint, rule=rule)

    def chosen(self, scene: Scene, actor: FigureId, command: Command) -> Deed | str:
        """Or why it cannot be done."""
        deed = next((d for d in deeds(scene, actor) if d.id == command.choice(_WHAT)), None)
        return "That can no longer be done." if deed is None else deed.why_not or deed

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        deed = self.chosen(scene, actor, command)
        return deed if isinstance(deed, str) else deed.text

    def gain(self, scene: Scene, actor: FigureId, command: Command) -> float:
        """It is of use if an objective of the side's asks for it, or it frees a friend."""
        deed, side = self.chosen(scene, actor, command), scene.side_of(actor)
        if isinstance(deed, str):
            return 0.0
        ours = (each for _, each, whose in objectives.offered(scene) if scene.allied(whose, side))
        if deed.figure is None:
            return float(any(each.thing == deed.thing for each in ours))
        name, friend = scene.name(deed.figure), scene.are_friends(actor, deed.figure)
        return float(friend or any(each.figure == name and each.kind != "protect" for each in ours))

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        if isinstance(deed := self.chosen(scene, actor, command), str):
            return Forecast(refusal=deed)
        return super().forecast(scene, actor, command)

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        deed = self.chosen(scene, actor, order.command)
        return deed if isinstance(deed, str) else None

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        """Whether he resists is judged on what the side can see, as its preview was."""
        deed = self.chosen(state.known_to(actor), actor, command)
        if isinstance(deed, str):
            state.alert(actor, deed)
        elif deed.figure is None:
            cell = things.thing_called(state, deed.thing).cell
            if cell and rescue.is_beside(state, actor, cell):
                things.pick_up(state, actor, deed.thing)
            else:
                things.miss(state, actor, deed.thing)
        elif deed.rule == HOSTAGES:
            rescue.free(state, actor, deed.figure)
        else:
            prisoners.take(state, actor, deed.figure)


def deeds(scene: Scene, actor: FigureId) -> list[Deed]:
    """Those that can be done from here come first."""
    found = {each.id: each for each in _deeds(scene, actor)}
    return sorted(found.values(), key=lambda each: each.why_not is not None)


def _deeds(scene: Scene, actor: FigureId) -> Iterator[Deed]:
    side = scene.side_of(actor)

    def away(figure: FigureId) -> str | None:
        beside = scene.in_sight(figure) and rescue.is_beside(scene, actor, scene.cell(figure))
        return None if beside else f"Go next to {scene.name(figure)} first."

    def is_there(figure: FigureId) -> bool:
        return scene.get(figure, Health).state in ("up", "down")

    for hostage, _ in scene.each(Hostage):
        if hostage != actor and is_there(hostage) and rescue.may_free(scene, side, hostage):
            yield Deed(HOSTAGES, f"Free {scene.name(hostage)}", away(hostage), hostage)
    for _, objective, whose in objectives.offered(scene):
        if objective.kind != "capture" or not scene.allied(whose, side) or scene.is_civilian(actor):
            continue
        if (wanted := objectives.figure_of(scene, objective)) is not None and is_there(wanted):
            name, why_not = scene.name(wanted), away(wanted)
            if why_not is None and prisoners.resists(scene, side, wanted):
                why_not = f"{name} resists, until hurt, cowed, or alone and outnumbered."
            yield Deed(PRISONERS, f"Take {name} prisoner", why_not, wanted)
    for thing in things.things(scene) if side not in scene.setup.relations.neutral else ():
        if thing.cell:
            name, near = objectives.the(thing.name), rescue.is_beside(scene, actor, thing.cell)
            why_not = None if near else f"Go next to {name} first."
            yield Deed(CARRYING, f"Pick up {name}", why_not, thing=thing.name)
