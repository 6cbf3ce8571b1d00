"""What a figure carries: changing weapon, and reloading."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.engine.components import Component, Weapon
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.errors import BadInput
from game.protocol.decision import Choice, Command, FigureId, Input, OneOfInput
from game.tactics.base import InPlaceOrder


class Pack(Component, frozen=True, tag="pack"):
    """The weapons that are carried but not in hand. A ruleset may subclass it to carry more."""

    weapons: tuple[Weapon, ...] = ()


class SwapOrder(InPlaceOrder):
    id, label, intent, icon, key = "weapon", "Change weapon", "equip", "swap_horizontal", "x"
    doing, hint = "Changing weapon", "Put one weapon away and take up another."
    pack: type[Pack] = Pack

    @abstractmethod
    def described(self, scene: Scene, weapon: Weapon) -> tuple[str, str]:
        """Its name, and a hint."""

    def stowed(self, scene: Scene, actor: FigureId) -> Sequence[Weapon]:
        """Those that could be taken up."""
        return scene.get(actor, self.pack).weapons

    def usual(self, scene: Scene, actor: FigureId) -> Weapon:
        return self.stowed(scene, actor)[0]

    def wanted(self, scene: Scene, actor: FigureId, command: Command) -> Weapon:
        named = (w for w in self.stowed(scene, actor) if w.id == command.values.get("weapon", w.id))
        return next(named)

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return bool(self.stowed(scene, actor))

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        words = {each.id: self.described(scene, each) for each in self.stowed(scene, actor)}
        choices = tuple(Choice(w, name.capitalize(), hint) for w, (name, hint) in words.items())
        return (OneOfInput("weapon", "Take up", choices, self.usual(scene, actor).id),)

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        return f"Change to the {self.described(scene, self.wanted(scene, actor, command))[0]}"

    def swap(self, state: BattleState, actor: FigureId, taken: Weapon) -> None:
        pack, held = state.get(actor, self.pack), state.get(actor, Weapon)
        weapons = tuple(held if each == taken else each for each in pack.weapons)
        state.put(actor, taken, replace(pack, weapons=weapons))

    def phrase(self, scene: Scene, actor: FigureId, name: str) -> str:
        return f"changes to the {name}"

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        taken = self.wanted(state, actor, command)
        self.swap(state, actor, taken)
        self.say(state, actor, self.phrase(state, actor, self.described(state, taken)[0]))


class ReloadOrder(InPlaceOrder):
    id, label, intent, icon, key = "reload", "Reload", "prepare", "ammunition", "r"
    doing, hint = "Reloading", "Fill the weapon in hand."

    @abstractmethod
    def magazine(self, scene: Scene, actor: FigureId) -> tuple[str, int] | None:
        """The name of the weapon in hand and the rounds that it holds, if it can be reloaded."""

    def room(self, scene: Scene, actor: FigureId) -> int:
        return self._gun(scene, actor)[1] - (scene.get(actor, Weapon).rounds or 0)

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return self.magazine(scene, actor) is not None

    def impossible(self, scene: Scene, actor: FigureId) -> str | None:
        return None if self.room(scene, actor) else f"The {self._gun(scene, actor)[0]} is full."

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        return "Reload"

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        load(state, actor, self.room(state, actor))
        self.say(state, actor, f"reloads the {self._gun(state, actor)[0]}")

    def _gun(self, scene: Scene, actor: FigureId) -> tuple[str, int]:
        return self.magazine(scene, actor) or ("", 0)


def load(state: BattleState, figure: FigureId, rounds: int) -> None:
    held = state.get(figure, Weapon)
    state.put(figure, replace(held, rounds=(held.rounds or 0) + rounds))


def carried(scene: Scene, figure: FigureId, pack: type[Pack]) -> tuple[Weapon, ...]:
    return scene.get(figure, Weapon), *scene.get(figure, pack).weapons


def check_carried(component: Component, most_rounds: Callable[[str], int | None]) -> None:
    """A weapon or a pack, as a scenario has written it. Raises `BadInput`."""
    if isinstance(component, Weapon):
        _check_rounds(component, most_rounds(component.id))
    for weapon in component.weapons if isinstance(component, Pack) else ():
        _check_rounds(weapon, most_rounds(weapon.id))


def _check_rounds(weapon: Weapon, most: int | None) -> None:
    """`most` is None for a weapon that never runs out."""
    if most is None and weapon.rounds is not None:
        raise BadInput(f"{weapon.id!r} has no rounds. Remove them.")
    if most is not None and (weapon.rounds is None or not 0 <= weapon.rounds <= most):
        raise BadInput(f"Give {weapon.id!r} its rounds, from 0 to {most}.")
