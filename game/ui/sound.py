"""Which sound each event makes, and playing it. With no audio device, the game is silent."""

from collections.abc import Container, Iterable

import pygame

from game.data import ASSETS
from game.protocol import events as ev
from game.protocol.events import AnyEvent

_RATE = 22050
_CHANNELS = 16
_ATTACKS = {
    "swing": "swing",
    "throw": "swing",
    "arrow": "arrow",
    "shot": "shot",
    "burst": "burst",
    "blast": "effect",
    "word": "word",
}
_BLASTS = {"blast": "blast", "flash": "flashbang", "fire": "flare_up", "smoke": "smoke_hiss"}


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


def sounds_of(events: Iterable[AnyEvent], winners: Container[int]) -> list[str]:
    """Each sound once, or eight figures stepping together would be eight times as loud.

    The end is a victory if one of the `winners` has won.
    """
    return [*dict.fromkeys(filter(None, (_sound_of(event, winners) for event in events)))]


def _sound_of(event: AnyEvent, winners: Container[int]) -> str:
    match event:
        case ev.Moved():
            return f"step{1 + (event.tick + sum(event.pose.cell)) % 2}"
        case ev.Attacked():
            return _ATTACKS[event.style]
        case ev.Thrown():
            return "launch" if event.launched else "swing"
        case ev.Blasted() if event.style != "spell":
            return _BLASTS[event.style]
        case ev.Defended() if event.success:
            return "swing" if "dodge" in event.method.lower() else "parry"
        case ev.Harmed() if event.amount:
            return "blow"
        case ev.Harmed() if event.location:  # Stopped by armour. Mending has no location.
            return "parry"
        case ev.Changed() if event.state in ("down", "dead") and not event.word:
            return "fall"
        case ev.Ticked():
            return "tick"
        case ev.DoorMoved():
            return "door"
        case ev.GroundChanged(change="broken" | "cracked"):
            return "fall" if event.change == "broken" else "blow"
        case ev.GroundChanged(change="smoke"):
            return "swing"
        case ev.Sighted():
            return "contact"
        case ev.Ended():
            return "victory" if event.result.winner in winners else "defeat"
    return ""
