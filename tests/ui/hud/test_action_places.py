"""The action bar's buttons keep their places."""

from game import api
from game.protocol.decision import Option
from game.ui.hud.action_places import ActionPlaces
from tests.ui.input_driver import Hands


def bar(places, letters):
    options = [Option(key, key, "other", "", key.strip("_"), "") for key in letters]
    return "".join(option.id if option else "." for option in places.arrange(options))


def test_a_newcomer_takes_a_free_place_and_nothing_else_moves():
    places = ActionPlaces()
    assert bar(places, "mfxt") == "mfxt."
    assert bar(places, "_mbft") == "mfbt_"
    assert bar(places, "mt") == "m..t."
    assert bar(places, "mbfxt") == "mfxt.b"
    assert bar(places, "mft") == "mf.t.."


def test_a_leader_with_a_shotgun_and_a_scout_with_bursts_have_their_buttons_in_the_same_places():
    hands = Hands.at(api.start("safe_house", seed=1))

    def buttons():
        return {option.id: hands.find(option) for option in hands.session.decision.options}

    first = buttons()
    hands.give(api.Command("hold"))
    hands.settle()
    second = buttons()
    assert "burst" in second.keys() - first.keys()
    assert all(first[each] == second[each] for each in first.keys() & second.keys())


def test_a_gunhand_with_one_more_meter_has_his_buttons_level_with_a_razors():
    hands = Hands.at(api.start("rooftops", seed=1))
    tops = set()
    for _ in range(5):
        decision = hands.session.decision
        tops.add((decision.actor, hands.find(decision.option("move"))[1]))
        hands.give(api.Command("wait"))
        hands.settle()
    assert len({actor for actor, _ in tops}) == 3
    assert len({top for _, top in tops}) == 1


def test_a_third_column_leaves_each_button_in_its_row():
    places = ActionPlaces()
    assert bar(places, "abcdefghijklm") == "abcdefghijklm."
    assert bar(places, "abcdefghijklmXY") == "abXcdYef.gh.ij.kl.m."
