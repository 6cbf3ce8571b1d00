"""Before a hosted battle: each person builds and deploys, and nobody else is told of it."""

import secrets

from msgspec.structs import replace

from game import api
from game.engine.seat_messages import setup_to_send
from game.errors import Refused
from game.muster.deployment import can_deploy, can_place, deployed
from game.muster.forces import Company
from game.muster.opening import Opening, custom_opening
from game.muster.ruleset_info import laid
from game.protocol.view import Pose
from game.remote.wire import Lobby


def unguessable_seed() -> int:
    """The usual one has six digits, which a guest could find from a few rolls."""
    return secrets.randbits(53)


class Gathering:
    def __init__(self, opening: Opening) -> None:
        self._opening, self._poses = opening, dict[int, tuple[Pose, ...]]()
        self.ready: set[int] = set()

    @property
    def opening(self) -> Opening:
        return self._opening

    def lobby(self, side: int, is_watching: bool, with_art: bool) -> Lobby:
        opening, plan = self._opening, None if is_watching else self._opening.plan
        setup = opening.staged.setup
        if side in self._poses:
            setup = deployed(setup, side, self._poses[side])
        hidden = setup.fog or opening.plan is not None
        known = (r for r in setup.recruits if not hidden or setup.relations.allied(r.side, side))
        return Lobby(
            replace(setup_to_send(laid(setup)), recruits=tuple(known), numbered_apart=False),
            side,
            tuple(opening.rules_in_force),
            opening.briefing_for(side).goals,
            can_deploy(setup, side) and not is_watching,
            plan.terms.companies[side] if plan else None,
            plan.budget if plan else None,
            opening.art if with_art else None,
        )

    def build(self, side: int, offered: Company) -> None:
        """Raises `BadInput` or `Refused`, and then nothing has changed."""
        opening, plan = self._opening, self._opening.plan
        if plan is None:
            raise Refused("This scenario's forces are fixed.")
        before = plan.terms.companies[side]
        if offered.ruleset != before.ruleset or offered.armoury not in ({}, before.armoury):
            raise Refused("That force has its own armoury. Only the host's is used here.")
        company = replace(before, name=offered.name, figures=())
        for each in offered.figures:
            company = company.joined_by(each.traits, side, each.name, each.conduct)
        plan = replace(plan.with_company(side, company), players=opening.players, seed=opening.seed)
        self._opening = custom_opening(plan)
        self._poses.pop(side, None)

    def deploy(self, side: int, poses: tuple[Pose, ...]) -> None:
        setup, deployment = self._opening.staged.setup, self._opening.deployment(side)
        cells = {pose.cell for pose in poses}
        if not can_deploy(setup, side) or not len(cells) == len(poses) == len(deployment.poses):
            raise Refused("Each of your figures needs a cell of its own in your zone.")
        for number, (recruit, pose) in enumerate(zip(deployment.recruits, poses, strict=True)):
            if can_place(recruit):
                deployment.set_pose(number, Pose(pose.cell, pose.facing, pose.stance))
        self._poses[side] = deployment.poses

    def battle(self) -> api.Battle:
        opening = self._opening
        setup = replace(opening.staged.setup, numbered_apart=True)
        for side, poses in self._poses.items():
            setup = deployed(setup, side, poses)
        return replace(opening, staged=replace(opening.staged, setup=setup)).battle()
