"""What is heard and when, and the files that it comes from."""

import wave

import numpy as np
import pygame
import pytest

from assets.scripts import synthesise_sounds as script
from assets.scripts.waves import loudness
from game import api
from game.data import ASSETS
from game.ui.kit.speaker import Speaker
from tests.ui.input_driver import HOTSEAT, Hands, foggy


class Ear(Speaker):
    def __init__(self):
        super().__init__()
        self.heard = []

    def play(self, name):
        self.heard.append(name)

    def hush(self):
        self.heard.append("silence")


def test_the_computer_can_finish_the_fight_with_its_sounds_or_give_it_back(duel):
    ear = duel.window.speaker = Ear()
    for taken_back in (True, False):
        duel.press(pygame.K_ESCAPE)
        duel.tap("Let the computer finish the fight")
        if taken_back:
            duel.tap("Take command")
        duel.settle()
        assert (duel.battle.result is None) == taken_back
    assert {"swing", "blow", "tick"} <= set(ear.heard)
    assert all((ASSETS / "sounds" / f"{name}.wav").exists() for name in ear.heard)


def test_the_curtain_is_silent_and_the_next_player_watches_what_they_missed():
    hands, player = Hands.at(foggy(), HOTSEAT), api.player("charger")
    ear, watched = Ear(), False
    hands.window.speaker = ear
    while not watched:
        hands.press(pygame.K_RETURN)
        watched = hands.session.playback.cue is not None
        hands.settle()
        while not (watched or hands.screen.curtain):
            hands.give(player.choose(hands.session.seat))
            hands.settle()
        assert not hands.screen.curtain or ear.heard[-1] == "silence"
    assert hands.session.playback.shown == len(hands.session.seat.log)
    hands.press(pygame.K_F8)
    assert hands.session.playback.shown < len(hands.session.seat.log)


def sounds_in(folder):
    found = {}
    for path in folder.iterdir():
        with wave.open(str(path)) as file:
            found[path.stem] = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767
    return found


@pytest.fixture(scope="module")
def shipped():
    return sounds_in(ASSETS / "sounds")


def test_no_sound_clicks_at_its_ends_and_no_two_clip_together(shipped):
    for name, samples in shipped.items():
        assert (samples[0], samples[-1]) == (0, 0), name
    assert sum(sorted(np.abs(samples).max() for samples in shipped.values())[-2:]) < 1


def test_most_of_every_sound_is_high_enough_for_a_laptop(shipped):
    for name, samples in shipped.items():
        energy = np.abs(np.fft.rfft(samples)) ** 2
        pitches = np.fft.rfftfreq(len(samples), 1 / script.RATE)
        assert energy[pitches > 200].sum() > energy.sum() / 2, name


def test_the_shipped_sounds_are_what_the_script_makes(shipped, tmp_path):
    script.main(tmp_path / "sounds")
    made = sounds_in(tmp_path / "sounds")
    assert made.keys() == shipped.keys()
    for name, samples in made.items():  # Another processor may round a sample the other way.
        np.testing.assert_allclose(samples, shipped[name], atol=2 / 32767, err_msg=name)


def test_a_sound_plays_and_with_no_device_the_game_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    Speaker(wired=True).play("victory")
    assert pygame.mixer.get_busy()
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such device")
    assert not Speaker(wired=True).wake()


def test_each_sound_is_as_loud_as_it_is_meant_to_be(shipped):
    for name, (decibels, _) in script.SOUNDS.items():
        assert loudness(shipped[name]) == pytest.approx(decibels, abs=0.5), name
    hits = [loudness(samples) for name, samples in shipped.items() if name.endswith("_hit")]
    assert max(hits) - min(hits) < 1
