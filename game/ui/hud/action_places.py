"""Where each button is on the action bar, so that none moves as others come and go."""

from collections.abc import Sequence
from itertools import count

from game.protocol.decision import Option
from game.ui.hud.actions import CROWDED

_CARRY_ON = ""  # It has no letter, and always has its place kept.


class ActionPlaces:
    """A place goes with the letter. A newcomer takes a free one, and the bar grows only if full."""

    def __init__(self) -> None:
        self._places: dict[str, int] = {}

    def arrange(self, options: Sequence[Option]) -> list[Option | None]:
        """One entry for each place on the bar."""
        offered = {option.key: option for option in options}
        if max(self._places.values(), default=CROWDED) < CROWDED < len({*offered, _CARRY_ON}):
            # A third column is added, and each button stays in its row.
            self._places = {key: at // 2 * 3 + at % 2 for key, at in self._places.items()}
        taken: dict[int, str] = {}
        for key, place in self._places.items():
            if key in offered or key == _CARRY_ON:
                taken.setdefault(place, key)
        for key in (*filter(None, offered), _CARRY_ON):
            if key not in taken.values():
                self._places[key] = next(place for place in count() if place not in taken)
                taken[self._places[key]] = key
        size = max(self._places.values()) + 1
        return [offered.get(taken[place]) if place in taken else None for place in range(size)]
