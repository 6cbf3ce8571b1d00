"""The bytes that a guest is sent do not depend on what its side cannot know."""

import pytest
from msgspec.structs import replace

from game.content.catalogue import Staged
from game.host import messages as ms
from game.host.messages import encode
from game.muster.deployment import Deployment
from game.muster.opening import Opening, custom_opening
from game.muster.plan import Plan
from game.protocol.decision import Command
from game.remote import wire
from game.remote.client import UNREADABLE
from game.remote.visit import Visit
from tests.support.sketch import sketch

PEOPLE = ("human", "human")
FEW = "A . . . # . . a\n. . . . # . . b\n. . . . # . . ."
MANY = ". . B . # . . a\nC . . . # . . b\n. D . A # . . ."


def heard_by_the_second_side(party, rules, picture, seed):
    """The first side's guest turns about behind the wall, as often as it is asked."""
    setup = sketch(rules, picture, fog=True).state.setup
    evening = party(Opening(Staged(setup, None), PEOPLE, seed), ("guest", "guest"))
    enemy, caller = evening.join(0), evening.call(1)
    caller.next(wire.RollCall)
    enemy.post(wire.SetReady())
    caller.next(wire.RollCall)
    caller.post(wire.SetReady())
    question = caller.next(wire.Seated).question
    for facing in (1, 1):
        caller.post(wire.Ask(ms.GiveOrder(1, Command("turn", facing=facing)), question))
        question = caller.next(wire.Answered).question
    while evening.battle.state.tick == 1:
        seat = evening.asked(enemy)
        facing = (seat.view.figure(seat.decision.actor).pose.facing + 1) % 6
        assert evening.ask(enemy, ms.GiveOrder(0, Command("turn", facing=facing))) == ms.Response()
    caller.post(wire.Say("Well?"))
    caller.next(wire.Talk)
    return caller.heard


def test_nothing_tells_the_number_places_or_orders_of_unseen_enemies_nor_the_dice(party):
    few = heard_by_the_second_side(party, "impulses", FEW, 1)
    assert few == heard_by_the_second_side(party, "impulses", MANY, 987654321)
    assert len(few) > 6


@pytest.fixture
def custom(party):
    plan = Plan(ruleset="impulses", map="ford", players=PEOPLE, budget=600, seed=5)
    evening = party(custom_opening(plan))
    return evening, evening.join(0), evening.call(1)


def test_a_guest_builds_and_deploys_in_secret(custom):
    evening, guest, enemy = custom
    first = guest.lobby
    assert {each.side for each in first.setup.recruits} == {0}
    guest.post(wire.OfferForce(first.company.without(3).renamed(0, "Zebedee")))
    lobby = evening.until(lambda: guest.lobby is not first and guest.lobby)
    deployment = Deployment(lobby.setup, 0)
    cell = min(deployment.cells - {pose.cell for pose in deployment.poses})
    deployment.set_pose(0, replace(deployment.poses[0], cell=cell))
    guest.post(wire.OfferPoses(deployment.poses))
    guest.post(wire.SetReady())
    enemy.post(wire.SetReady())
    enemy.next(wire.Seated)
    own = [each for each in evening.asked(guest).view.figures if each.side == 0]
    assert (len(own), own[0].name, own[0].pose.cell) == (3, "Zebedee", cell)
    assert not any(b"Zebedee" in each for each in enemy.heard[:-1])


def test_a_force_or_a_place_that_breaks_the_rules_is_refused(custom):
    evening, guest, _ = custom
    lobby, company = guest.lobby, guest.lobby.company
    poses = Deployment(lobby.setup, 0).poses
    crowd = company
    for _ in range(8):
        crowd = crowd.joined_by(company.figures[0].traits, 0)
    far = lobby.setup.board.deployment(1)[0]
    for post, cause in [
        (wire.OfferForce(crowd), "over the budget"),
        (wire.OfferForce(replace(company, armoury={"weapons": {"ray": {}}})), "own armoury"),
        (wire.OfferPoses((replace(poses[0], cell=far), *poses[1:])), "outside your zone"),
        (wire.OfferPoses(poses[:1] * 4), "cell of its own"),
    ]:
        guest.post(post)
        assert cause in evening.until(lambda: guest.notices).pop()
    assert guest.lobby is lobby


class Canned:
    def __init__(self, *dispatches):
        self._left = [wire.DISPATCHES.decode(encode(each)) for each in dispatches]

    def receive(self, patience=0):
        return self._left.pop(0) if self._left else None

    def close(self):
        pass


def test_what_a_host_sends_is_trusted_no_more_than_a_file(party, own_home):
    seated = party(sketch("impulses", FEW)).call(0).next(wire.Seated)
    reply, welcome = seated.reply, seated.reply.response.welcome
    strange = replace(welcome, setup=replace(welcome.setup, ruleset="os.system"))
    unknown = replace(reply.seats[0], put=((1, {"type": "no_such_thing"}),))
    before = sorted(own_home.rglob("*"))
    for bad, cause in [
        (replace(seated, reply=replace(reply, response=ms.Response(welcome=strange))), "ruleset"),
        (replace(seated, reply=replace(reply, seats=(unknown,))), ""),
        (replace(seated, reply=replace(reply, response=ms.Response())), ""),
        (wire.WholeBattle(b"not a save"), "not a Halfsecond save"),
    ]:
        visit = Visit(Canned(bad))
        visit.poll()
        assert visit.farewell.startswith(UNREADABLE)
        assert cause in visit.farewell
    assert sorted(own_home.rglob("*")) == before
