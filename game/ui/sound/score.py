"""Which sound each event makes. It hears only a seat's log, so it can give nothing away."""

from collections.abc import Container, Iterable

from game.protocol import events as ev
from game.protocol.events import AnyEvent

_ATTACKS = {
    "swing": "swing",
    "throw": "swing",
    "arrow": "arrow",
    "shot": "shot",
    "burst": "burst",
    "blast": "effect",
    "word": "word",
}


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
        case ev.Sighted():
            return "contact"
        case ev.Ended():
            return "victory" if event.result.winner in winners else "defeat"
    return ""
