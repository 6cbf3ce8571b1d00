"""A ruleset and its armoury, as whoever sets up a battle needs them."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache, partial
from typing import Any

from game.board.board import Board
from game.board.grid import Grid
from game.board.terrain import terrain_kinds
from game.content.armoury import armoury_for, traits_for
from game.content.assembly import ruleset_named
from game.content.scenario import FILE_SIDES
from game.content.shapes import tidied
from game.engine.armoury import ZONES
from game.engine.dice import Dice
from game.engine.explosives import TRAIT
from game.engine.new_battle import new_state
from game.engine.options import SharedOptions
from game.engine.referee import Referee
from game.engine.seat import SideSeat
from game.engine.setup import Recruit, Setup
from game.engine.state import BattleState
from game.muster.forms import Field, Values, fields_of
from game.muster.names import Name, names_for
from game.protocol.seat import Seat
from game.protocol.view import Pose, View

_LIGHT = "light"


class RulesetInfo:
    """Get one from `info`, so that what is worked out from it can be cached against it."""

    def __init__(self, ruleset_id: str, addition: Mapping[str, Any]) -> None:
        self.kind = ruleset_named(ruleset_id)
        self.armoury = armoury_for(self.kind, addition)
        self.trait_fields = fields_of(self.kind.traits_shape)
        self.option_fields = fields_of(self.kind.options_shape)
        self.has_light = any(field.path == (_LIGHT,) for field in self.option_fields)
        self.rules = self.kind(self.armoury, {})

    @cached_property
    def options_by_origin(self) -> tuple[list[Field], list[Field]]:
        """The ruleset's own, and those that switch a rule that its book lacks."""
        added = {*SharedOptions.__struct_fields__, *self.kind.new_options()}
        fields = self.option_fields
        return [f for f in fields if f.path[0] not in added], [
            f for f in fields if f.path[0] in added
        ]

    @cached_property
    def types(self) -> dict[str, Values]:
        """The traits of each of the armoury's figures."""
        return {name: self._traits({"type": name}) for name in self.armoury["figures"]}

    def standard_force(self, size: int) -> list[Values]:
        return [self._traits(each) for each in self.rules.standard_force(size)]

    def price_of_explosives(self, traits: Values) -> int:
        """No trial shows what they are worth, so the armoury says."""
        kinds = getattr(self.rules.armoury, TRAIT, {})
        return sum(kinds[name].price * count for name, count in traits.get(TRAIT, {}).items())

    def checked_traits(self, traits: Values) -> Values:
        """Raises `BadInput` if the ruleset would not field such a figure."""
        clean = tidied(traits, self.kind.traits_shape)
        self.rules.enlist(clean)
        return clean

    def checked_options(self, options: Values, board: Board) -> Values:
        """Some options name a part of the map, so they are tried out on it."""
        clean = tidied(options, self.kind.options_shape)
        laid(self.specimen(board, clean))
        return clean

    def view_of_light(self, options: Values) -> View:
        """A view of open ground, which shows nothing of these options but their light."""
        return _view_of_light(self, options.get(_LIGHT))

    def specimen(self, board: Board, options: Values) -> Setup:
        """The least battle in which options can be tried out."""
        pose, traits = Pose((0, 0), 0), self.standard_force(1)[0]
        return self.setup(
            board, [Recruit("", side, pose, traits) for side in range(FILE_SIDES)], options
        )

    def trait_names(self, field: Field, traits: Values) -> list[Name] | None:
        return _trait_names(self, field, json.dumps(traits))

    def option_names(self, field: Field, options: Values, board: Board) -> list[Name] | None:
        return _option_names(self, field, json.dumps(options), board)

    def setup(self, board: Board, recruits: Sequence[Recruit], options: Values) -> Setup:
        return Setup(
            title="",
            ruleset=self.kind.id,
            board=board,
            recruits=tuple(recruits),
            time_limit=self.kind.time_limit,
            options=options,
            armoury=self.armoury,
        )

    def _traits(self, written: Mapping[str, Any]) -> Values:
        return traits_for(self.kind, self.armoury, written)


def info(ruleset_id: str, addition: Mapping[str, Any] | None = None) -> RulesetInfo:
    return _info(ruleset_id, json.dumps(addition or {}, default=str))


@lru_cache(maxsize=32)
def _info(ruleset_id: str, addition: str) -> RulesetInfo:
    return RulesetInfo(ruleset_id, json.loads(addition))


@lru_cache(maxsize=256)
def _trait_names(book: RulesetInfo, field: Field, traits: str) -> list[Name] | None:
    return names_for(field, json.loads(traits), book.checked_traits, book.armoury)


@lru_cache(maxsize=32)
def _option_names(book: RulesetInfo, field: Field, options: str, board: Board) -> list[Name] | None:
    zones: dict[str, Values] = {zone.name: {} for zone in board.zones if zone.name}
    check = partial(book.checked_options, board=board)
    return names_for(field, json.loads(options), check, book.armoury | {ZONES: zones})


@lru_cache(maxsize=8)
def _view_of_light(book: RulesetInfo, light: str | None) -> View:
    setup = book.specimen(open_ground(1, 1), {_LIGHT: light} if light else {})
    return seat_before_battle(setup, 0).view


@lru_cache(maxsize=8)
def open_ground(columns: int, rows: int) -> Board:
    return Board.of(Grid("square", columns, rows), [terrain_kinds()["open"]] * columns * rows)


def seat_before_battle(setup: Setup, side: int) -> Seat:
    """What a side could ask before the clock starts, so that nobody has moved."""
    state = laid(setup)
    return SideSeat(state.known(side), (), None, None, lambda seed: Referee(laid(setup, seed)))


def laid(setup: Setup, seed: int = 0) -> BattleState:
    rules = ruleset_named(setup.ruleset)(setup.armoury, setup.options)
    return new_state(setup, rules, Dice(seed))
