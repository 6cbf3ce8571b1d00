"""What a blow looks like, what it leaves on the field, and who is shown it."""

from typing import get_args

import pygame
import pytest
from msgspec.structs import replace

from game import api
from game.data import ASSETS
from game.engine import fire
from game.host.broadcast import Broadcaster
from game.protocol import events as ev
from game.ui.board.cues import IMPACT, cues
from game.ui.board.effects.motion import token_of
from game.ui.board.playback import Playback, Popup
from game.ui.board.popups import popup_places
from game.ui.referee.players_screen import PlayersScreen
from game.ui.sound import sounds_of
from tests.support.blasts import fight, pass_until, throw
from tests.support.sketch import sketch
from tests.ui.board.easel import Easel

STYLES = get_args(ev.Attacked.__annotations__["style"])
A, B = (1, 1), (4, 1)


@pytest.fixture(scope="module")
def pair():
    battle = sketch("moments", ". . . . . .\n. A . . b .\n. . . . . .")
    return Easel(battle), battle.seat(0).view


def attack(style="swing", hit=True, **more):
    return ev.Attacked(style, 1, A, 2, B, hit, "a weapon from nobody's armoury", **more)


def wound(blow, health=0.5):
    return ev.Harmed(2, 5, health, source=1, weapon=blow.weapon)


def playing(view, *events, seconds=0):
    playback = Playback(view, 0)
    playback.follow(view, events)
    playback.advance(seconds)
    return playback


def kinds(playback):
    return [mark.kind for mark in playback.marks]


def test_every_style_and_element_has_a_look_and_sounds_of_its_own(pair):
    easel, view = pair
    blows = [*map(attack, STYLES), *(attack("blast", element=e) for e in get_args(ev.Element)[:-1])]
    flying, landing, sounds = set(), set(), set()
    for blow in blows:
        playback = playing(view, blow)
        playback.advance(playback.cue.seconds * IMPACT - 0.03)
        flying.add(easel.draw(view, playback))
        playback.advance(0.15)
        landing.add(easel.draw(view, playback))
        sounds.add(heard := tuple(sounds_of(playback, ())))
        assert heard and all((ASSETS / "sounds" / f"{name}.wav").exists() for name in heard)
    assert len(flying) == len(landing) == len(blows)
    assert len(sounds) == len(blows) - 1  # What is thrown whistles as a swing does.


def test_a_spell_is_told_with_its_sphere():
    mage = {"type": "fire_mage"}
    battle, player, told = (
        sketch("moments", "A . . . . b", A=mage, b=mage),
        api.player("charger"),
        [],
    )
    while not told:
        events = battle.submit(player.choose(battle.seat(battle.decision.side)))
        told = [each for each in events if isinstance(each, ev.Attacked) and each.style == "blast"]
    assert told[0].element == "fire"


def test_a_figure_swings_flinches_and_falls(pair):
    easel, view = pair
    playback, made = playing(view, attack(), wound(attack()), ev.Changed(2, "dead")), []
    while playback.cue:
        made += [
            token_of(easel.camera, playback, f).gesture.kind for f in playback.figures.values()
        ]
        playback.advance(0.05)
    assert [kind for kind in dict.fromkeys(made) if kind != "rest"] == ["swing", "flinch", "fall"]
    assert "death" in sounds_of(playback, ())
    assert "b is dead" in [popup.text for popup in playback.popups]


def test_nobody_waits_for_sparks_and_speed_leaves_none(pair):
    _, view = pair
    blow = attack("blast", element="fire")
    playback = playing(view, blow, seconds=next(cues([blow])).seconds)
    assert playback.cue is None and playback.effects
    playback.skip()
    assert not playback.is_moving
    assert not playing(view, blow, blow, seconds=1000 / 60).is_moving
    assert kinds(playback) == ["scorch"]


@pytest.mark.parametrize(
    ("blow", "left"),
    [
        (attack(), ["blood", "pool"]),
        (attack("shot"), ["brass", "blood", "pool"]),
        (attack("word"), []),
        (attack("blast", element="fire"), ["scorch"]),
        (attack("blast", element="air"), []),
    ],
)
def test_only_what_cuts_draws_blood(pair, blow, left):
    assert kinds(playing(pair[1], blow, wound(blow), ev.Changed(2, "dead"), seconds=9)) == left


def test_a_mark_waits_for_its_blow_and_stays_where_it_fell(pair):
    _, view = pair
    pose = view.figure(2).pose
    away = ev.Moved(2, replace(pose, cell=(5, 1)), pose)
    playback = playing(view, attack(), wound(attack()), away, attack("arrow", hit=False))
    assert not playback.marks
    playback.skip()
    assert [(mark.kind, mark.cell) for mark in playback.marks] == [("blood", B), ("arrow", B)]


def test_with_blood_off_a_wound_leaves_no_pixel(pair, monkeypatch):
    easel, view = pair
    clean, wounded = playing(view), playing(view, attack(), wound(attack()), seconds=9)
    assert easel.draw(view, wounded) != easel.draw(view, clean)
    monkeypatch.setattr(easel.canvas, "blood", False)
    assert easel.draw(view, wounded) == easel.draw(view, clean)


def test_blood_is_turned_off_in_the_settings(duel):
    assert duel.window.canvas.blood
    duel.press(pygame.K_ESCAPE)
    duel.tap("Settings", ("blood", False))
    assert not duel.window.canvas.blood


YARD = "\n".join([". . . . . . , # . .", "A . . . 1 B . # . a", ". . . . . . . # . ."])


def test_what_a_side_cannot_see_leaves_it_no_pixel_and_no_sound(tmp_path):
    options = {"light": "no_moon", "blasts": True, "breakage": True, "nerve": False}
    battle = fight("impulses", YARD, frag=1, fog=True, options=options, A={"facing": "east"})
    before = battle.seat(0), battle.seat(1)
    fire.ignite(battle.state, [(6, 0)], 30)
    throw(battle, "1", "frag")
    pass_until(battle, ev.Harmed)
    battle.state.tell(ev.Attacked("burst", 1, (0, 1), None, (6, 1), False), battle.id("A"))
    after = battle.seat(0), battle.seat(1)
    assert (6, 0) in after[0].view.board.burning
    assert len(Easel(battle).film(before[0], after[0], 0.4)) > 3
    assert len(Easel(battle).film(before[1], after[1])) == 1
    deaf = Playback.at(before[1])
    deaf.follow(after[1].view, after[1].log)
    assert not deaf.marks and set(sounds_of(deaf, ())) <= {"tick"}

    watched = Playback.at(before[0])
    watched.follow(after[0].view, after[0].log)
    watched.skip()
    battle.save(tmp_path / "yard.save")
    assert {"crater", "brass"} <= set(kinds(watched))
    assert Playback.at(api.load(tmp_path / "yard.save").seat(0)).marks == watched.marks


def test_a_shot_from_nowhere_has_no_flash_and_leaves_no_brass(pair):
    easel, view = pair
    night = replace(view, light="no_moon", figures=view.figures[1:])
    playback = playing(night, ev.Attacked("shot", None, None, 2, B, False, bearing=180))
    corner = pygame.Rect(0, 0, 48, 24)  # Within reach of a flash, but off the line of fire.
    seen = set()
    while playback.is_moving:
        easel.draw(night, playback)
        seen.add(pygame.image.tobytes(easel.canvas.surface.subsurface(corner), "RGB"))
        playback.advance(0.04)
    assert len(seen) == 1 and not playback.marks


def test_a_plate_in_a_crowd_stands_clear_of_everyone():
    battle = sketch(
        "moments", "\n".join([". " * 11] * 5 + [". . . . . A b . . . ."] + [". " * 11] * 5)
    )
    easel = Easel(battle, 48)
    canvas, camera, crowd = easel.canvas, easel.camera, battle.state.grid.within((5, 5), 1)
    for age in (0.2, 1.2):
        popups = [Popup((5, 5), "−144", 0.9, age=age), Popup((5, 5), "Down", age=age - 0.1)]
        for _, place in popup_places(canvas, camera, popups, crowd):
            near = place.inflate([2 * camera.token_radius - 2] * 2)
            assert not any(near.collidepoint(camera.centre(cell)) for cell in crowd)


def test_a_replay_the_lab_and_the_players_window_show_the_same_marks(duel):
    duel.session.hand_over_side()
    duel.settle()
    marks, battle = duel.session.playback.marks, duel.battle
    assert "blood" in kinds(duel.session.playback) and duel.screen._ground.marks == marks

    duel.app.show_replay(0)
    replay = duel.window.screen
    for place, shown in ((replay.playhead.last, marks), (0, ())):
        replay.playhead.seek(place)
        duel.window.draw()
        assert replay._ground.marks == shown

    duel.app.lab.from_battle(battle)
    duel.window.draw()
    assert duel.window.screen.lens.ground.marks == marks

    duel.app.referee(battle)
    players = PlayersScreen(duel.window)
    players.receive(Broadcaster(duel.window.screen.sandbox).bulletin())
    players.draw(duel.window.canvas)
    assert players.showing._ground.marks == marks
