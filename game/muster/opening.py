"""A battle between being chosen and being begun."""

import secrets
from itertools import chain, repeat

from msgspec import Struct
from msgspec.structs import replace

from game import api
from game.content.catalogue import Staged, prepare
from game.content.tiled import MapArt, art_for
from game.muster.auto_deploy import post
from game.muster.deployment import Deployment, can_deploy, deployed, untangled
from game.muster.forms import spoken
from game.muster.plan import Plan
from game.muster.ruleset_info import info, seat_before_battle
from game.protocol.view import Goal, View
from game.storage.saves import HUMAN


class Opening(Struct, frozen=True):
    staged: Staged
    players: tuple[str, ...]
    seed: int
    plan: Plan | None = None  # If it is a custom battle, whose forces a guest may build.

    @property
    def art(self) -> MapArt:
        return self.staged.art or art_for(self.staged.setup.board)

    @property
    def secret(self) -> bool:
        return self.staged.setup.fog and self.staged.setup.relations.keep_secrets(self.players)

    @property
    def deployers(self) -> list[int]:
        """The sides whose players may place their figures."""
        people = (side for side, player in enumerate(self.players) if player == HUMAN)
        return [side for side in people if can_deploy(self.staged.setup, side)]

    @property
    def conditions(self) -> list[str]:
        return [*self.rules_in_force, f"seed {self.seed}"]

    @property
    def rules_in_force(self) -> list[str]:
        """The rules, and each switch or choice of theirs that is not as usual."""
        setup, book = self.staged.setup, info(self.staged.setup.ruleset)
        said = [book.kind.name, *["fog of war"] * setup.fog]
        usual = book.kind.new_options()
        for field in book.option_fields:
            if field.kind in ("flag", "choice") and (
                field.value(setup.options) != field.value(usual)
            ):
                value = field.value(setup.options)
                shown = ("on" if value else "off") if field.kind == "flag" else spoken(value)
                said.append(f"{field.label}: {shown}".lower())
        return said

    def briefing_view(self) -> View:
        """What everybody at the screen may know."""
        view = self.briefing_for(self.players.index(HUMAN) if HUMAN in self.players else 0)
        return replace(view, figures=()) if self.secret else view

    def briefing_for(self, side: int) -> View:
        view = self.deployment(side).seat().view
        goals, setup = view.goals, self.staged.setup
        if setup.fog and setup.contested:
            # A deployment under fog knows of no enemy, but everybody knows that there is one.
            defeat, *_, time = seat_before_battle(setup, side).view.goals
            goals = (defeat, *(goal for goal in goals if goal.kind != "time"), time)
        return replace(view, goals=_merged(goals))

    def with_player(self, side: int, player: str) -> "Opening":
        return replace(self, players=(*self.players[:side], player, *self.players[side + 1 :]))

    def deployment(self, side: int) -> Deployment:
        return Deployment(self.staged.setup, side)

    def after(self, deployment: Deployment) -> "Opening":
        setup = deployed(self.staged.setup, deployment.side, deployment.poses)
        return replace(self, staged=replace(self.staged, setup=setup))

    def with_computers_posted(self) -> "Opening":
        opening = self
        for side, player in enumerate(self.players):
            if player != HUMAN and can_deploy(self.staged.setup, side):
                deployment = opening.deployment(side)
                post(deployment, self.seed)
                opening = opening.after(deployment)
        return opening

    def battle(self) -> api.Battle:
        battle = api.begin(replace(self.staged, setup=untangled(self.staged.setup)), self.seed)
        battle.players = self.players
        return battle


def scenario_opening(target: str, players: tuple[str, ...]) -> Opening:
    """The computer keeps the places that the scenario gives it. A lone side is the person's.

    `players` are for the first of the sides that have figures and name no player of their own.
    The last of them is for any others too, but a person is given no neutral side unasked.
    """
    staged = prepare(target)
    setup = staged.setup
    idle = {*setup.side_numbers} - setup.fielded
    sides = sorted(setup.open_sides, key=lambda s: (s in idle, s in setup.relations.neutral))
    if not setup.contested and HUMAN in players:
        players = tuple(sorted(players, key=lambda name: name != HUMAN))
    seated = dict(zip(sides, chain(players, repeat(players[-1])), strict=False))
    for side in sides:
        if seated[side] == HUMAN and side in setup.relations.neutral:
            seated[side] = api.DEFAULT_PLAYERS[-1]
    return Opening(staged, setup.seating([seated[side] for side in setup.open_sides]), _any_seed())


def custom_opening(plan: Plan) -> Opening:
    seed = _any_seed() if plan.seed is None else plan.seed
    opening = Opening(plan.staged(), plan.players, seed, plan)
    return opening if plan.fight else opening.with_computers_posted()  # A mission posts its own.


def _merged(goals: tuple[Goal, ...]) -> tuple[Goal, ...]:
    """One that several sides have is told once."""
    shared = [replace(goal, side=None) for goal in goals]
    pairs = zip(goals, shared, strict=True)
    return tuple(dict.fromkeys(both if shared.count(both) > 1 else own for own, both in pairs))


def _any_seed() -> int:
    return secrets.randbelow(1_000_000)
