"""Giving a friend a weapon or ammunition."""

from abc import abstractmethod
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.board.adjacency import next_to
from game.engine.components import Order, Weapon
from game.engine.orders import target_of
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Choice, Command, FigureId, FigureInput, Input, OneOfInput
from game.protocol.events import Note
from game.protocol.forecast import Forecast
from game.tactics.base import InPlaceOrder
from game.tactics.inventory import Pack, carried

AMMUNITION = "ammunition"
_BEST = Choice("best", "As needed", "Ammunition if he is short, or else a spare weapon.")
# For `Forecast.gain`: getting a friend back into the fight is worth about half a figure.
_REARMING = 0.5


class Gift(Struct, frozen=True):
    """A weapon or, with `rounds`, ammunition for one."""

    name: str  # "the rifle", "20 rounds"
    weapon: Weapon
    rounds: int = 0
    needed: bool = False  # The friend has none, and the giver would not be left so.

    @property
    def id(self) -> str:
        return AMMUNITION if self.rounds else f"weapon:{self.weapon.id}"


class HandOverOrder(InPlaceOrder):
    id, label, intent, icon, key = "hand_over", "Hand over", "aid", "handshake", "u"
    rule, doing = "board.handing_over", "Handing something to"
    hint = "Give a weapon or ammunition to a friend beside you."
    pack: type[Pack] = Pack

    @abstractmethod
    def name_of(self, scene: Scene, giver: FigureId, weapon: Weapon) -> str | None:
        """None for a weapon that it cannot part with, such as its fists."""

    @abstractmethod
    def bare_hands(self, scene: Scene, figure: FigureId) -> Weapon:
        """What is left to one who gives away the weapon in hand."""

    def ammunition(self, scene: Scene, giver: FigureId, friend: FigureId) -> Gift | None:
        """What the giver can spare for the friend. A ruleset that counts none offers none."""
        return None

    def give_ammunition(
        self, state: BattleState, giver: FigureId, friend: FigureId, gift: Gift
    ) -> None:
        """For a ruleset that offers any."""

    def weapons(self, scene: Scene, figure: FigureId) -> tuple[Weapon, ...]:
        return carried(scene, figure, self.pack)

    def can_take(self, scene: Scene, friend: FigureId) -> bool:
        """Whether it has hands and room for another weapon."""
        return True

    def give_weapon(
        self, state: BattleState, giver: FigureId, friend: FigureId, weapon: Weapon
    ) -> None:
        ours, theirs = state.get(giver, self.pack), state.get(friend, self.pack)
        held = state.get(giver, Weapon)
        held = self.bare_hands(state, giver) if held == weapon else held
        kept = tuple(each for each in ours.weapons if each.id not in (weapon.id, held.id))
        state.put(giver, held, replace(ours, weapons=kept))
        state.put(friend, replace(theirs, weapons=(weapon, *theirs.weapons)))

    def gifts(self, scene: Scene, giver: FigureId, friend: FigureId) -> Iterator[Gift]:
        """What is least missed comes first, and the weapon in hand last."""
        if not (
            scene.is_up(friend) and next_to(scene.board, scene.cell(giver), scene.cell(friend))
        ):
            return
        if gift := self.ammunition(scene, giver, friend):
            yield gift
        owned = {each.id for each in self.weapons(scene, friend)}
        for weapon in reversed(self.weapons(scene, giver)) if self.can_take(scene, friend) else ():
            if weapon.id not in owned and (name := self.name_of(scene, giver, weapon)):
                yield Gift(f"the {name}", weapon)

    def chosen(self, scene: Scene, actor: FigureId, command: Command) -> Gift | str:
        """Or why it cannot be given."""
        friend, wanted = target_of(command), command.choice("what")
        gifts = {gift.id: gift for gift in self.gifts(scene, actor, friend)}
        wanted = next(iter(gifts), wanted) if wanted == _BEST.id else wanted
        why = "has no use for that" if gifts else "is no longer there to take it"
        return gifts.get(wanted, f"{scene.name(friend)} {why}.")

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return scene.rules.plays("readiness") and bool(self._offers(scene, actor))

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        offers = self._offers(scene, actor)
        gifts = (gift for each in offers.values() for gift in each)
        names = {g.id: AMMUNITION if g.rounds else g.name.removeprefix("the ") for g in gifts}
        named = [Choice(each, name[0].upper() + name[1:]) for each, name in names.items()]
        choices = (_BEST, *named) if len(named) > 1 else tuple(named)
        what = OneOfInput("what", "Give", choices, choices[0].id)
        return FigureInput("A friend beside you", tuple(offers)), what

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        gift = self.chosen(scene, actor, command)
        return (
            gift if isinstance(gift, str) else f"Hand {scene.name(target_of(command))} {gift.name}"
        )

    def gain(self, scene: Scene, actor: FigureId, command: Command) -> float:
        gift = self.chosen(scene, actor, command)
        return _REARMING * (isinstance(gift, Gift) and gift.needed)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        if isinstance(gift := self.chosen(scene, actor, command), str):
            return Forecast(refusal=gift)
        return super().forecast(scene, actor, command)

    def begin(self, state: BattleState, actor: FigureId, command: Command) -> None:
        """The order keeps to the gift that was previewed, whatever the friend comes to need."""
        if isinstance(gift := self.chosen(state, actor, command), Gift):
            fixed = replace(command, values={"what": gift.id})
            state.put(actor, replace(state.get(actor, Order), command=fixed))

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        gift = self.chosen(scene, actor, order.command)
        return gift if isinstance(gift, str) else None

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        gift, friend = self.chosen(state, actor, command), target_of(command)
        if isinstance(gift, str):
            state.alert(actor, gift)
            return
        if gift.rounds:
            self.give_ammunition(state, actor, friend, gift)
        else:
            self.give_weapon(state, actor, friend, gift.weapon)
        text = f"{state.name(actor)} hands {state.name(friend)} {gift.name}."
        state.tell(Note(actor, text=text, rule=self.rule), actor, friend)
        if state.find(friend, Order):
            state.alert(friend, text)

    def _offers(self, scene: Scene, actor: FigureId) -> dict[FigureId, list[Gift]]:
        friends = scene.allied_figures(scene.side_of(actor))
        gifts = {
            f: list(self.gifts(scene, actor, f))
            for f in friends
            if f != actor and not scene.is_civilian(f)
        }
        return {friend: each for friend, each in gifts.items() if each}
