import importlib.util
import wave

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game import api
from game.data import ASSETS
from game.protocol.decision import CellInput, Choice, OneOfInput
from game.protocol.view import Pose
from game.storage.settings import read_settings
from game.ui.battle.exposure import enemies_behind
from game.ui.board.minimap import MINIMAP
from game.ui.hud.pickers import Trying
from game.ui.sound.speaker import Speaker
from tests.ui.hands import HOTSEAT, SOLO, Hands, foggy

DUEL = '''
title = "Duel"
sketch = """
. . . . . . .
. . . A . b .
. . . . . . .
"""
options = { initiative = "ambush", first = 1 }
sides = [{ figures = [{ at = "A" }] }, { figures = [{ at = "b" }] }]
'''


class Ear(Speaker):
    def __init__(self):
        super().__init__()
        self.heard = []

    def play(self, name):
        self.heard.append(name)

    def hush(self):
        self.heard.append("silence")


@pytest.fixture
def duel(tmp_path):
    (tmp_path / "duel.toml").write_text(DUEL)
    return Hands.at(api.start(tmp_path / "duel.toml", seed=1), SOLO)


def own(hands):
    return hands.table.seat.view.figures[0]


def test_a_move_and_its_facing_are_given_by_keys_alone(duel):
    for key in (pygame.K_UP, pygame.K_RIGHT, pygame.K_PERIOD):
        duel.press(key)
    command = duel.screen.controls.preview().command
    assert (command.cell, command.facing is not None) == ((4, 0), True)
    duel.press(pygame.K_RETURN)
    assert duel.table.answered == [0]


def test_a_whole_battle_and_its_menus_need_no_mouse(duel):
    while not duel.screen.menu.is_open:
        duel.press(pygame.K_SPACE if duel.table.decision.default else pygame.K_TAB)
        if duel.table.decision:
            duel.press(pygame.K_RETURN)
        duel.settle()
    for arrow in (pygame.K_DOWN,) * 2 + (pygame.K_RIGHT,) * 2:
        duel.press(arrow)
    assert duel.window.hovered_tag == "Title screen"
    duel.press(pygame.K_RETURN)
    assert duel.find("Fight")


def test_an_enter_meant_for_the_last_order_does_not_throw_the_result_away(duel):
    finished = duel.screen
    duel.table.handed_sides.add(0)
    while not finished.menu.is_open:
        finished.update(5)
    duel.press(pygame.K_RETURN)
    assert duel.screen is finished
    duel.wait(1)
    duel.press(pygame.K_RETURN)
    assert duel.screen is not finished


def test_turning_ones_back_on_an_enemy_is_questioned_once(duel):
    duel.click(duel.over((1, 1)))
    assert not duel.table.answered
    duel.click(duel.find("Go anyway"))
    assert duel.table.answered


def test_the_warning_can_be_turned_off_for_good(duel):
    duel.press(pygame.K_ESCAPE)
    duel.click(duel.find("Settings"))
    duel.click(duel.find(("warn_of_back", False)))
    duel.press(pygame.K_ESCAPE)
    duel.press(pygame.K_ESCAPE)
    duel.click(duel.over((1, 1)))
    assert duel.table.answered
    assert not read_settings()[0].warn_of_back


def test_only_an_enemy_past_the_shoulder_is_behind(duel):
    seat, me = duel.table.seat, own(duel)
    facings = [f for f in range(8) if any(enemies_behind(seat, me.id, Pose(me.pose.cell, f)))]
    assert facings == [3, 4, 5]


def test_zero_picks_the_tenth_choice(duel):
    controls = duel.screen.controls
    wanted = OneOfInput("pick", "Pick", tuple(Choice(each, each) for each in "abcdefghij"), "a")
    option = replace(controls.draft.decision.option("move"), inputs=(CellInput("Where"), wanted))
    controls.draft.select(option)
    controls.key(pygame.Event(pygame.KEYDOWN, key=pygame.K_0))
    assert controls.draft.value(option, wanted) == "j"


def test_shaping_an_effect_takes_one_row_of_the_smallest_window():
    hands = Hands.at(api.start("mages_at_the_ford", seed=1), SOLO)
    hands.press(pygame.K_s)
    assert hands.find("Cancel")[1] == hands.find(Trying("sphere", "fire"))[1]


def test_a_rebound_key_does_the_deed_and_the_old_one_does_not(duel):
    duel.press(pygame.K_ESCAPE)
    duel.click(duel.find("Settings"))
    duel.click(duel.find("Keys"))
    duel.click(duel.find("sheet"))
    for key in (pygame.K_q, *[pygame.K_ESCAPE] * 3, pygame.K_F2):
        duel.press(key)
    assert not duel.screen.vantage.sheet_open
    duel.press(pygame.K_q)
    assert duel.screen.vantage.sheet_open
    assert read_settings()[0].keys == {"sheet": "q"}


def test_a_hint_changes_nothing_until_it_is_taken(duel):
    before = duel.table.battle.digest()
    duel.press(pygame.K_F6)
    duel.settle()
    hint = duel.table.hint
    assert (duel.screen.controls.preview().command, duel.table.battle.digest()) == (
        hint.command,
        before,
    )
    assert hint.reason
    duel.press(pygame.K_SPACE)
    assert duel.table.answered == [0]


def test_a_figure_handed_to_the_computer_is_not_asked_for_again():
    hands = Hands.at(api.start("crossroads", seed=1), SOLO)
    handed = hands.table.decision.actor
    hands.press(pygame.K_F7)
    for _ in range(8):
        hands.settle()
        assert hands.table.decision.actor != handed
        hands.give(api.player("charger").choose(hands.table.seat))


def test_the_computer_can_finish_the_fight_with_its_sounds_or_give_it_back(duel):
    ear = duel.window.speaker = Ear()
    for taken_back in (True, False):
        duel.press(pygame.K_ESCAPE)
        duel.click(duel.find("Let the computer finish the fight"))
        if taken_back:
            duel.click(duel.find("Take command"))
        duel.settle()
        assert (duel.table.battle.result is None) == taken_back
    assert {"swing", "blow", "tick"} <= set(ear.heard)
    assert all((ASSETS / "sounds" / f"{name}.wav").exists() for name in ear.heard)


def test_the_curtain_is_silent_and_the_next_player_watches_what_they_missed():
    hands, player = Hands.at(foggy(), HOTSEAT), api.player("charger")
    ear, watched = Ear(), False
    hands.window.speaker = ear
    while not watched:
        hands.press(pygame.K_RETURN)
        watched = hands.table.playback.cue is not None
        hands.settle()
        while not (watched or hands.screen.curtain):
            hands.give(player.choose(hands.table.seat))
            hands.settle()
        assert not hands.screen.curtain or ear.heard[-1] == "silence"
    assert hands.table.playback.shown == len(hands.table.seat.log)
    hands.press(pygame.K_F8)
    assert hands.table.playback.shown < len(hands.table.seat.log)


def test_sittings_are_offered_on_the_first_curtain_as_a_house_rule():
    hands = Hands.at(foggy(), HOTSEAT)
    hands.click(hands.find("A sequence"))
    assert hands.screen.curtain
    player, ticks = api.player("charger"), set()
    while len(ticks) < 2:
        if hands.screen.curtain:
            hands.press(pygame.K_RETURN)
        else:
            ticks.add(hands.table.seat.view.tick)
            hands.table.submit(player.choose(hands.table.seat))
        hands.settle()
    assert ticks == {1, 11}


def test_intentions_are_stated_by_key_or_click_and_the_rule_is_in_the_menu():
    hands = Hands.at(foggy(), HOTSEAT)
    for key in (pygame.K_p, pygame.K_RETURN, pygame.K_1):
        hands.press(key)
    hands.click(hands.find(Trying("contact", "press")))
    assert [each.default for each in hands.table.planner.intentions()][:2] == ["hold", "press"]
    hands.press(pygame.K_ESCAPE)
    hands.click(hands.find("Sittings (house rule): on"))
    hands.click(hands.find("Off"))
    assert hands.table.planner.span is None


def test_an_animation_shows_no_fog_and_no_bars_from_its_future():
    hands, player = Hands.at(api.start("farmhouse", seed=1), SOLO), api.player("charger")
    table = hands.table
    while True:
        before = table.seat
        table.submit(player.choose(before))
        while table.playback.cue is None and table.decision is None:
            before = table.seat
            table.step()
        if table.playback.cue and table.seat.view.tick > table.playback.tick + 1:
            break
        hands.settle()
    assert table.hindsight.visible == before.visible != table.seat.visible
    while table.playback.cue:
        bars = [bar for lane in table.hindsight.timeline.lanes for bar in lane.bars]
        foreseen = [bar for lane in before.timeline.lanes for bar in lane.bars]
        assert all(bar.start < table.playback.tick + 1 or bar in foreseen for bar in bars)
        table.playback.advance(0.1)
    assert (table.hindsight.visible, table.hindsight.timeline) == (
        table.seat.visible,
        table.seat.timeline,
    )


def test_the_minimap_moves_the_camera_and_panning_matches_a_fresh_picture():
    hands = Hands.at(api.start("farmhouse", seed=1), SOLO)
    camera, start = hands.screen.vantage.camera, hands.screen.vantage.camera.focus
    hands.click(hands.find(MINIMAP))
    assert camera.focus == pytest.approx([side / 2 for side in camera.layout.size], abs=1)
    assert camera.focus != start
    fresh = Hands.at(api.start("farmhouse", seed=1), SOLO)
    fresh.screen.vantage.camera.place(camera.focus, camera.zoom)
    fresh.press(pygame.K_PAGEUP)
    fresh.screen.vantage.camera.place(camera.focus, camera.zoom)
    for each in (hands, fresh):
        each.point((5, 5))
        while each.window.frame([], 0):
            pass
    assert hands.pixels() == fresh.pixels()


def test_no_sound_clicks_at_its_ends_and_no_two_clip_together():
    peaks = []
    for path in (ASSETS / "sounds").iterdir():
        with wave.open(str(path)) as file:
            samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767
        assert (samples[0], samples[-1]) == (0, 0), path.name
        peaks.append(np.abs(samples).max())
    assert sum(sorted(peaks)[-2:]) < 1


def test_the_shipped_sounds_are_what_the_script_makes_and_they_play(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("sounds", ASSETS / "scripts/synthesise_sounds.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    script.main(tmp_path / "sounds")
    made, shipped = (
        {path.name: path.stat().st_size for path in (root / "sounds").iterdir()}
        for root in (tmp_path, ASSETS)
    )
    assert made == shipped
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    Speaker(wired=True).play("victory")
    assert pygame.mixer.get_busy()
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such device")
    assert not Speaker(wired=True).wake()
