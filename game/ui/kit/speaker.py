"""Plays the sounds. With no audio device, the game is silent."""

import pygame

from game.data import ASSETS

_RATE = 22050
_CHANNELS = 16


class Speaker:
    def __init__(self, wired: bool = False) -> None:
        """One that is not `wired` never opens a device."""
        self.volume = 1.0
        self._wired = wired
        self._sounds: dict[str, pygame.Sound] = {}

    def wake(self) -> bool:
        """Opening the device can take a while, so it is left until a battle begins."""
        if self._wired and not pygame.mixer.get_init():
            try:
                pygame.mixer.init(_RATE, buffer=256)
                pygame.mixer.set_num_channels(_CHANNELS)
            except (pygame.error, NotImplementedError):
                self._wired = False
            self._sounds = {}
        return self._wired

    def play(self, name: str) -> None:
        if self.volume > 0 and self.wake():
            if name not in self._sounds:
                self._sounds[name] = pygame.Sound(ASSETS / "sounds" / f"{name}.wav")
            self._sounds[name].set_volume(self.volume**2)  # The ear is not linear.
            self._sounds[name].play()

    def hush(self) -> None:
        if self._wired and pygame.mixer.get_init():
            pygame.mixer.stop()
