"""A replay shows what happened, to whoever may know it."""

import pytest
from msgspec.structs import replace

import game
from game import api
from game.engine import checks
from game.engine.dice import Dice
from game.engine.referee import Referee
from game.protocol.decision import Command
from game.protocol.events import Lost, Sighted
from game.review.reel import Reel, elapsed
from game.review.stills import develop
from tests.support.play import decisions
from tests.support.recorded import SCENARIOS, play
from tests.support.sketch import sketch


def picture(seat):
    view = seat.view
    sheets = [seat.sheet(figure.id) for figure in view.figures]
    return (
        replace(view, board=None),
        view.board.ground,
        seat.timeline,
        seat.visible,
        seat.log,
        sheets,
    )


def film(reel, viewpoint, every=1):
    track = reel.track(viewpoint)
    return [(stop.answer, picture(track.seat(stop))) for stop in track.stops[::every]]


def test_every_ruleset_has_a_scenario_here():
    assert set(SCENARIOS) == set(api.RULESET_IDS)


@pytest.mark.parametrize("scenario", SCENARIOS.values())
def test_a_side_is_shown_just_what_it_saw_at_the_time(scenario, tmp_path):
    battle, seen = game.start(scenario, seed=2), []
    for _, (asked, _) in zip(range(14), decisions(battle, ("charger", "random")), strict=False):
        seen += [picture(battle.seat(1))] if asked.side == 1 else []
    develop(battle)
    battle.save(tmp_path / "fight.json")
    reel = Reel(game.load(tmp_path / "fight.json"), viewer=1)
    shown = [shot for answer, shot in film(reel, 1) if answer]
    assert len(shown) >= len(seen) - 1 > 0
    assert shown == seen[: len(shown)]


def replace_rules(monkeypatch, battle, names, by):
    kind = type(battle.state.rules)
    for job in ("clock", "movement", "combat", "vision", "display"):
        part = getattr(kind, job)
        changes = {name: by for name in names if hasattr(part, name)}
        monkeypatch.setattr(kind, job, replace(part, **changes))


def test_a_replay_is_the_same_after_the_rules_change(fought, tmp_path, monkeypatch):
    battle, _ = fought
    battle.save(tmp_path / "fight.json")
    before = film(Reel(battle), None, every=9)

    def gone(*_):
        raise AssertionError("The rules were run again")

    rules = ("turns", "take_turn", "resolve", "harmed", "halted", "outcome", "story")
    replace_rules(monkeypatch, battle, rules, gone)
    monkeypatch.setattr(type(battle.state.rules), "enlist", gone)
    monkeypatch.setattr(Dice, "roll", gone)
    monkeypatch.setattr(Referee, "submit", gone)
    monkeypatch.setattr(checks, "chance_of", lambda _: 0.5)
    assert film(Reel(game.load(tmp_path / "fight.json")), None, every=9) == before


def short_fight(rules="impulses"):
    battle = api.Battle(sketch(rules, "A . # . . b\n. . . . . .", fog=True).state)
    battle.record()
    play(battle)
    return battle


@pytest.mark.parametrize("rules", ["impulses", "action-points"])
def test_stills_show_the_same_with_no_rule_to_draw_by(rules, tmp_path, monkeypatch):
    battle = short_fight(rules)
    before = [film(Reel(battle), viewpoint) for viewpoint in (None, 0, 1)]
    develop(battle)
    battle.save(tmp_path / "fight.json")
    rules = ("look", "health", "sheet", "lanes", "columns", "links", "areas", "field_of_view")
    replace_rules(monkeypatch, battle, rules, None)
    reel = Reel(game.load(tmp_path / "fight.json"))
    assert [film(reel, viewpoint) for viewpoint in (None, 0, 1)] == before


def test_a_still_that_fails_or_is_unreadable_costs_only_itself(monkeypatch):
    battle = short_fight()
    before = film(Reel(battle), None)
    with monkeypatch.context() as broken, pytest.raises(TypeError):
        replace_rules(broken, battle, ["sheet"], None)
        develop(battle)
    develop(battle)
    frames = battle.recording.frames
    assert [bool(still) for still in frames[0].stills + frames[1].stills] == [False] + [True] * 5
    frames[2] = replace(frames[2], stills=(b"nonsense",) * 3)
    assert film(Reel(battle), None) == before


def test_taking_over_and_giving_the_same_orders_gives_the_same_battle(fought):
    battle, digests = fought
    reel = Reel(battle)
    orders = [stop for stop in reel.track(None).stops if stop.answer]
    assert len(orders) == len(digests)
    for number in range(0, len(orders), 7):
        assert reel.take_over(orders[number], 0).digest() == digests[number]
    middle = len(orders) // 2
    branch = reel.take_over(orders[middle], 0)
    for stop in orders[middle:]:
        branch.submit_because(stop.answer.command, stop.answer.reason)
    assert branch.digest() == battle.digest()
    assert Reel(branch).track(None).stops == reel.track(None).stops


def test_taking_over_as_a_tick_starts_runs_on_to_the_next_order(fought):
    battle, digests = fought
    reel = Reel(battle)
    stops = reel.track(None).stops
    last_order = max(place for place, stop in enumerate(stops) if stop.answer)
    ticks = [stop for stop in stops[:last_order] if stop.answer is None]
    assert all(reel.take_over(stop, 0).digest() in digests for stop in ticks[::5])


@pytest.mark.parametrize(
    ("players", "side", "then"),
    [
        (("human", "elite"), 0, ("human", "elite")),
        (("human", "elite"), 1, ("elite", "human")),
        (("human", "human"), 1, ("human", "human")),
        (("recruit", "elite"), 0, ("human", "elite")),
        (("recruit", "elite"), 1, ("recruit", "human")),
    ],
)
def test_whoever_takes_over_gets_the_side_they_asked_for(players, side, then):
    battle = api.Battle(sketch("moments", "A b").state, players=players)
    battle.record()
    play(battle)
    reel = Reel(battle)
    assert reel.take_over(reel.track(None).stops[0], side).players == then
    with pytest.raises(game.Refused, match="This is the end"):
        reel.take_over(reel.track(None).stops[-1], side)


def test_with_the_fog_lifted_everyone_is_in_sight_from_the_start():
    battle = api.Battle(sketch("impulses", "A . # . . b\n. . # . . .\n. . . . . .", fog=True).state)
    battle.record()
    hidden = len(battle.seat(0).view.figures)
    play(battle)
    reel = Reel(battle)
    own, lifted = (reel.track(each) for each in (0, None))
    assert len(own.seat(own.stops[0]).view.figures) == hidden < len(battle.state.figures())
    start = lifted.seat(lifted.stops[0])
    assert (len(start.view.figures), start.visible) == (len(battle.state.figures()), None)
    assert not any(isinstance(event, Sighted | Lost) for event in lifted.log)
    assert {stop.answer.side for stop in own.stops if stop.answer} == {0}


def behind_a_wall(enemy_order):
    walled = sketch("impulses", "A . # . . b\n. . # . . .", fog=True)
    battle = api.Battle(walled.state)
    battle.record()
    while battle.state.tick < 6:
        asked = battle.decision
        if asked.side == 1 and enemy_order and asked.option(enemy_order.option).disabled is None:
            enemy_order, command = None, enemy_order
        else:
            command = Command(next(each.id for each in asked.enabled if each.intent == "wait"))
        battle.submit(command)
    return battle


def test_an_unfinished_battle_shows_nothing_of_what_the_enemy_did_unseen():
    battles = behind_a_wall(None), behind_a_wall(Command("move", cell=(3, 1)))
    assert battles[0].state.cell(2) != battles[1].state.cell(2)
    still, moved = (film(Reel(battle, viewer=0), 0) for battle in battles)
    assert still == moved


def test_an_unfinished_battle_refuses_other_views_and_taking_over_under_fog():
    reel = Reel(behind_a_wall(None), viewer=0)
    for viewpoint in (None, 1):
        with pytest.raises(game.Refused, match="until the battle is over"):
            reel.track(viewpoint)
    with pytest.raises(game.Refused, match="only once it has ended"):
        reel.take_over(reel.track(0).stops[0], 0)


def test_an_unfinished_battle_in_the_open_is_taken_over_on_ones_own_side_only():
    battle = game.start("crossroads", seed=1)
    play(battle, 10)
    reel = Reel(battle, viewer=0)
    stop = reel.track(0).stops[1]
    assert reel.take_over(stop, 0).state.tick == stop.tick
    with pytest.raises(game.Refused, match="until the battle is over"):
        reel.take_over(stop, 1)


def test_time_counts_onwards_through_a_restart():
    assert list(elapsed([1, 1, 3, 0, 1, 2, 1])) == [1, 1, 3, 4, 5, 6, 7]


def test_a_restarted_encounter_can_be_scrubbed_to_any_stop():
    battle = game.start("airlock", seed=2)
    battle.record()
    answers = iter(("restart", "accept"))
    while asked := battle.decision:
        battle.submit(game.Command("end" if asked.kind == "order" else next(answers)))
    track = Reel(battle).track(None)
    ticks = [stop.tick for stop in track.stops]
    assert ticks != sorted(ticks)
    assert [track.at_time(time) for time in track.times] == list(range(len(ticks)))
