"""From a battle's last order, through its report and its replay, to the next battle."""

from random import Random

import pygame
import pytest

import game
from game import api
from game.content.catalogue import prepare
from game.host.host import Host
from game.protocol.events import Roll
from game.ui.battle.curtain import Curtain
from game.ui.replay.entrances import open_report, open_saved
from game.ui.replay.report import ReportScreen
from game.ui.replay.scorecard import columns
from game.ui.replay.screen import ReplayScreen
from game.ui.replay.transport import Scrubber
from tests.support.recorded import SCENARIOS, fought, play
from tests.ui.input_driver import HOTSEAT, SOLO, Hands
from tests.ui.monkey import mash


def finished(scenario):
    return fought(scenario)[0]


def watching(battle, playing=False):
    hands = Hands()
    open_saved(hands.window, hands.app, battle)
    hands.window.draw()
    if not playing:
        hands.press(pygame.K_SPACE)
    return hands, hands.window.screen.playhead


def along(hands, share):
    spot = next(spot for spot in hands.window.canvas.spots if isinstance(spot.tag, Scrubber))
    return spot.tag.left + spot.tag.width * share, spot.rect.centery


@pytest.mark.parametrize("ruleset", api.RULESET_IDS)
def test_battle_report_replay_taking_over_and_both_rematches(ruleset):
    hands = Hands.at(game.start("alley", seed=1, rules=ruleset, size=1))
    battle, stand_in = hands.battle, game.player("charger", 1)
    while battle.decision:
        hands.session.submit(stand_in.choose(hands.session.seat))
        while hands.window.screen.update(60):
            pass
    hands.settle()

    hands.tap("Report")
    report = hands.window.screen
    assert isinstance(report, ReportScreen)
    assert report.report.result == battle.result

    hands.tap("Watch the replay")
    playhead = hands.window.screen.playhead
    hands.wait(3)
    assert playhead.playing
    assert playhead.place > 0
    answers = [stop.answer for stop in playhead.track.stops if stop.answer]
    assert {(each.side, bool(each.reason)) for each in answers} == {(0, False), (1, True)}

    hands.drag(along(hands, 0.1), along(hands, 0.9), along(hands, 0.5))
    assert not playhead.playing
    assert abs(playhead.place - playhead.last / 2) <= 0.5

    hands.tap(("view", 1))
    assert playhead.seat.view.side == 1
    tick, digest = playhead.stop.tick, battle.digest()
    hands.tap("Take over")
    assert hands.battle.players == ("charger", "human")
    assert (hands.battle.result, battle.digest()) == (None, digest)
    assert hands.battle.state.tick >= tick

    for button, players in (("Rematch", SOLO), ("Rematch, sides swapped", SOLO[::-1])):
        hands.window.show(report)
        hands.window.draw()
        hands.tap(button)
        again = hands.battle
        assert (hands.battle.players, again.result, again.title) == (players, None, battle.title)
        assert all(map(again.state.is_up, again.state.figures()))


def test_playing_runs_to_the_end_and_faster_is_sooner():
    frames = []
    for presses in (2, 3):
        hands, playhead = watching(finished("spectre"), playing=True)
        for _ in range(presses):
            hands.tap("Faster")
        frames.append(0)
        while hands.window.screen.update(0.05):
            frames[-1] += 1
        assert (playhead.place, playhead.playing) == (playhead.last, False)
        assert playhead.seat.view.result == finished("spectre").result
    assert frames[1] < frames[0] * 0.75


def test_stepping_meets_every_order_and_comes_back_the_same_way():
    hands, playhead = watching(finished("the_debate"))
    places = [0]
    while playhead.place < playhead.last:
        hands.window.screen.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT))
        places.append(playhead.place)
    orders = {place for place, stop in enumerate(playhead.track.stops) if stop.answer}
    assert orders <= set(places)
    assert len(places) < playhead.last  # Ticks in which nothing happens are passed over.
    hands.window.draw()
    for place in places[-2:-6:-1]:
        hands.tap("Step back")
        assert playhead.place == place


def test_dragging_the_lanes_moves_the_clock_both_ways():
    hands, playhead = watching(finished("crossroads"))
    lanes = hands.window.screen.viewport.camera.port.bottom + 60
    hands.drag((200, lanes), (500, lanes))
    later = playhead.stop.tick
    hands.drag((500, lanes), (350, lanes))
    assert later > playhead.stop.tick > 1


def test_changing_view_and_back_keeps_the_place():
    hands, playhead = watching(finished("street_fight"))
    hands.click(along(hands, 0.4))
    stop, seen = playhead.stop, []
    for _ in range(3):
        hands.press(pygame.K_TAB)
        seen.append(playhead.track.viewpoint)
    assert (seen, playhead.stop) == ([0, 1, None], stop)


def test_a_turning_point_opens_the_replay_just_before_it():
    hands = Hands()
    open_report(hands.window, hands.app, finished("crossroads"))
    hands.window.draw()
    report = hands.window.screen
    turn = report.report.turns[0]
    hands.tap(turn)
    playhead = hands.window.screen.playhead
    assert turn.text not in [event.text for event in playhead.seat.log]
    hands.tap("Step forward")
    assert turn.text in [event.text for event in playhead.seat.log]
    hands.press(pygame.K_ESCAPE)
    assert hands.window.screen is report


def test_a_battle_in_play_under_fog_keeps_its_secrets():
    battle = game.start("farmhouse", seed=1)
    play(battle, 12)
    hands = Hands.at(battle)
    playing = hands.screen
    hands.press(pygame.K_ESCAPE)
    hands.tap("Replay so far")
    replay = hands.window.screen
    for tag in (("view", None), ("view", 1), "Take over"):
        hands.tap(tag)
    for key in (pygame.K_TAB, pygame.K_RETURN):
        hands.press(key)
    assert (hands.window.screen, replay.playhead.track.viewpoint) == (replay, 0)
    hands.press(pygame.K_ESCAPE)
    assert hands.window.screen is playing


def test_a_saved_hotseat_battle_opens_behind_the_curtain_for_the_side_to_move():
    battle = game.start("farmhouse", seed=1)
    battle.players = HOTSEAT
    while battle.decision.side == 0:
        play(battle, 1)
    hands = Hands()
    open_saved(hands.window, hands.app, battle)
    assert isinstance(hands.window.screen, Curtain)
    hands.wait(1)
    hands.press(pygame.K_RETURN)
    assert hands.window.screen.playhead.reel.viewpoints == (1,)


def test_a_battle_with_no_recording_shows_its_present():
    _, playhead = watching(api.Battle(game.start("crossroads", seed=1).state))
    assert (playhead.last, len(playhead.seat.view.figures)) == (0, 8)


@pytest.mark.parametrize("scenario", SCENARIOS.values())
def test_random_input_raises_nothing(scenario, events=40):
    hands, dice, battle, met = Hands(), Random(scenario), finished(scenario), set()
    digest = battle.digest()
    for _ in range(events):
        if not isinstance(hands.window.screen, ReportScreen | ReplayScreen):
            open_saved(hands.window, hands.app, battle)
            hands.window.draw()
        met.add(type(hands.window.screen))
        mash(hands, dice)
    assert ReplayScreen in met
    assert battle.digest() == digest


def test_the_window_records_a_battle_but_a_bare_table_such_as_the_labs_does_not():
    battle = api.begin(prepare("spectre"), 1)
    battle.players = HOTSEAT
    Host(battle)
    assert battle.recording is None
    hands = Hands.at(battle)
    hands.session.submit(game.player("charger").choose(hands.session.seat))
    assert any(frame.answer for frame in battle.recording.frames)


def test_a_battle_with_no_enemy_is_reported_by_its_rolls_and_has_no_other_side_to_take():
    hands, playhead = watching(finished("the_bomb"))
    assert playhead.reel.viewpoints == (None, 0)
    hands.press(pygame.K_ESCAPE)
    report = hands.window.screen.report
    rolls = [event for event in playhead.track.log if isinstance(event, Roll)]
    totals = {each.name: each.value(report.showings) for each in columns(report)}
    assert totals["Rolls"] == str(len(rolls))
    assert totals["Passed"] == str(sum(roll.success for roll in rolls))
    assert "Rematch, sides swapped" not in [spot.tag for spot in hands.window.canvas.spots]


def test_a_hit_shakes_a_replays_board_unless_that_is_turned_off():
    hands, playhead = watching(finished("spectre"), playing=True)
    while not any(each.harm and each.age >= 0 for each in playhead.playback.popups):
        hands.window.screen.update(0.05)
    hands.window.draw()
    shaken = hands.pixels()
    hands.window.change(shake=False)
    hands.window.draw()
    assert hands.pixels() != shaken
