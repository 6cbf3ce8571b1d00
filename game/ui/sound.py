"""Which sound each event makes."""

from collections.abc import Container

from game.protocol import events as ev
from game.protocol.events import AnyEvent
from game.ui.board.cues import fizzles, is_clash, is_dodge, is_fall
from game.ui.board.effects.motion import weapon_of
from game.ui.board.playback import Landed, Playback

_ATTACKS = {
    "swing": "swing",
    "throw": "swing",
    "arrow": "arrow",
    "shot": "shot",
    "burst": "burst",
    "word": "word",
}
_BLASTS = {
    "blast": "blast",
    "flash": "flashbang",
    "fire": "flare_up",
    "smoke": "smoke_hiss",
    "spell": "magic_hit",
}
_MISSES = {"shot": "ricochet", "burst": "ricochet", "arrow": "thunk", "throw": "thunk"}
_GUNS = ("pistol", "shotgun")  # Those that do not sound like a rifle.


def sounds_of(playback: Playback, winners: Container[int]) -> list[str]:
    """Each sound once, or eight figures stepping together would be eight times as loud.

    The end is a victory if one of the `winners` has won.
    """
    sounds = (_sound_of(event, playback, winners) for event in playback.heard)
    return [*dict.fromkeys(filter(None, sounds))]


def _sound_of_attack(attack: ev.Attacked, playback: Playback) -> str:
    if attack.element or attack.style == "blast":
        return "fizzle" if fizzles(attack) else f"{attack.element or 'magic'}_cast"
    attacker = None if attack.attacker is None else playback.figures.get(attack.attacker)
    if attack.style == "shot" and (gun := weapon_of(attacker)) in _GUNS:
        return gun
    return _ATTACKS[attack.style]


def _sound_of_landing(attack: ev.Attacked) -> str:
    """A weapon's hit has the sound of its wound, and so none here."""
    if attack.element or attack.style == "blast":
        return f"{attack.element or 'magic'}_hit" if attack.hit else ""
    return "" if attack.hit else _MISSES.get(attack.style, "")


def _sound_of(event: AnyEvent | Landed, playback: Playback, winners: Container[int]) -> str:
    match event:
        case ev.Moved():
            return f"step{1 + (event.tick + sum(event.pose.cell)) % 2}"
        case ev.Attacked():
            return _sound_of_attack(event, playback)
        case Landed():
            return _sound_of_landing(event.attack)
        case ev.Thrown() if event.element:
            return f"{event.element}_cast"
        case ev.Thrown():
            return "launch" if event.launched else "swing"
        case ev.Blasted():
            return f"{event.element}_hit" if event.element else _BLASTS[event.style]
        case ev.Defended() if event.success:
            return "swing" if is_dodge(event) else "parry" if is_clash(event) else "ward"
        case ev.Harmed() if event.amount:
            return "blow"
        case ev.Harmed() if event.location:  # Stopped by armour. Mending has no location.
            return "parry"
        case ev.Harmed() if any(each.event is event and each.harm < 0 for each in playback.effects):
            return "mend"
        case ev.Changed() if is_fall(event):
            return "death" if event.state == "dead" else "fall"
        case ev.Ticked():
            return "tick"
        case ev.DoorMoved():
            return "door"
        case ev.GroundChanged(change="broken" | "cracked"):
            return "collapse" if event.change == "broken" else "blow"
        case ev.GroundChanged(change="smoke"):
            return "swing"
        case ev.Sighted():
            return "contact"
        case ev.Ended():
            return "victory" if event.result.winner in winners else "defeat"
    return ""
