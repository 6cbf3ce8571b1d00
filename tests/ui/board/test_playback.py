import math

from game import api
from game.board.board import Board
from game.board.grid import Grid
from game.board.terrain import terrain_kinds
from game.protocol import events as ev
from game.protocol.view import FigureView, Look, Pose, View
from game.ui.board.cues import IMPACT, cues
from game.ui.board.playback import Playback
from game.ui.board.playback_view import PlaybackView
from tests.support.sketch import sketch
from tests.ui.input_driver import SOLO, Hands

GRID = Grid("square", 6, 2)
BOARD = Board.of(GRID, [terrain_kinds()["open"]] * 12)


def view_of(*healths: float) -> View:
    figures = tuple(
        FigureView(n, f"F{n}", n % 2, Pose((n, 0), 0), "up", Look("", "", "sword", health, 0))
        for n, health in enumerate(healths, 1)
    )
    return View(0, ("Blue", "Orange"), 0, "Moment 1", BOARD, figures, (), 9, False, True)


def step(figure: int) -> ev.Moved:
    return ev.Moved(figure=figure, pose=Pose((figure, 1), 0))


def blow(attacker: int, target: int) -> list[ev.AnyEvent]:
    return [
        ev.Attacked("swing", attacker, (attacker, 0), target, (target, 0), True),
        ev.Harmed(target, 5, 0.5),
    ]


def test_the_moves_of_a_tick_go_together_and_attacks_one_at_a_time():
    shown = list(cues([step(1), step(2), *blow(1, 2), *blow(2, 1)]))
    assert [set(cue.walks) for cue in shown] == [{1, 2}, set(), set()]
    assert [cue.attack.attacker for cue in shown[1:]] == [1, 2]


def test_a_wound_shows_when_the_blow_lands_and_not_before():
    playback = Playback(view_of(1, 1), 0)
    playback.follow(view_of(1, 0.5), blow(1, 2))
    seconds = playback.cue.seconds
    playback.advance(seconds * IMPACT * 0.9)
    assert (playback.figures[2].look.health, playback.shown) == (1, 0)
    playback.advance(seconds * IMPACT * 0.2)
    assert (playback.figures[2].look.health, playback.shown) == (0.5, 2)


def test_ticks_in_which_nothing_is_seen_take_no_time():
    playback = Playback(view_of(1), 0)
    playback.follow(view_of(1), [ev.Ticked("later", tick=tick) for tick in range(50)])
    assert playback.cue is None
    assert playback.shown == 50


def test_skipping_ends_on_the_present():
    playback, after = Playback(view_of(1, 1), 0), view_of(0.5, 0.5)
    playback.follow(after, [*blow(1, 2), *blow(2, 1)])
    playback.skip()
    assert tuple(playback.figures.values()) == after.figures
    assert not playback.popups


def popups_of(*events: ev.AnyEvent) -> list[str]:
    playback = Playback(view_of(1, 0.5), 0)
    playback.follow(view_of(1, 0.5), events)
    while playback.cue:
        playback.advance(0.05)
    return [popup.text for popup in playback.popups]


def test_a_popup_says_what_happened_and_says_it_once():
    miss = ev.Attacked("swing", 1, (1, 0), 2, (2, 0), False)
    assert popups_of(miss) == ["Miss"]
    assert popups_of(miss, ev.Defended(2, "dodged", True)) == ["Dodged"]
    assert popups_of(ev.Attacked("blast", 1, (1, 0), None, (2, 0), False)) == ["Fizzles"]
    assert popups_of(ev.Harmed(2, 0, 0.8)) == ["Mended"]
    assert popups_of(ev.Harmed(2, 0, 0.5)) == ["No harm"]
    assert popups_of(ev.Changed(2, "down", "Gives in")) == ["Gives in"]


def test_a_door_is_shut_until_someone_walks_through_it_and_open_as_they_do():
    battle = sketch("impulses", "A . . . + . . . b", fog=False)
    before, door = battle.seat(0), (4, 0)
    battle.order("move", cell=(6, 0))
    battle.order("hold")
    after, playback = battle.seat(0), Playback(before.view, len(before.log))
    playback.follow(after.view, after.log)
    drawn = {}
    while cue := playback.cue:
        for pose in cue.walks.get(battle.id("A"), ()):
            drawn.setdefault(pose.cell, PlaybackView(before, after, playback).board.terrain(door))
        playback.advance(0.05)
    assert (drawn[1, 0].kind, drawn[door].kind) == ("door", "open_door")


def test_an_animation_shows_no_fog_and_no_bars_from_its_future():
    hands, player = Hands.at(api.start("farmhouse", seed=1), SOLO), api.player("charger")
    session = hands.session
    while True:
        before = session.seat
        session.submit(player.choose(before))
        while session.playback.cue is None and session.decision is None:
            before = session.seat
            session.step()
        if session.playback.cue and session.seat.view.tick > session.playback.tick + 1:
            break
        hands.settle()
    assert session.playback_view.visible == before.visible != session.seat.visible
    while session.playback.cue:
        bars = [bar for lane in session.playback_view.timeline.lanes for bar in lane.bars]
        foreseen = [bar for lane in before.timeline.lanes for bar in lane.bars]
        assert all(bar.start < session.playback.tick + 1 or bar in foreseen for bar in bars)
        session.playback.advance(0.1)
    assert (session.playback_view.visible, session.playback_view.timeline) == (
        session.seat.visible,
        session.seat.timeline,
    )


def test_the_hits_of_one_burst_add_up_on_one_plate():
    assert popups_of(ev.Harmed(2, 40, 0.4), ev.Harmed(2, 2000, 0.1)) == ["−2,040"]


def test_a_cue_that_rounding_ends_early_does_not_trip_the_next():
    view = view_of(1, 1)
    playback = Playback(view, 0)
    playback.follow(view, [ev.Changed(1, "down"), ev.Ticked("Later")])
    playback.advance(playback.cue.seconds * 0.75)
    playback.advance(math.nextafter((1 - playback.progress) * playback.cue.seconds, 0))
    assert playback.cue is None
