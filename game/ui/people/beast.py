"""A beast from above."""

import math

from game.ui.people.appearance import Appearance
from game.ui.people.gestures import Carriage
from game.ui.people.pen import Pen
from game.ui.people.wardrobe import wardrobe

_ATTACKS = ("swing", "thrust", "cast", "throw", "draw", "recoil")
SNOUT = 1.3 + 0j


def draw_beast(pen: Pen, who: Appearance, carriage: Carriage) -> None:
    art, fallen = wardrobe().beasts[who.beast], carriage.fallen
    kind, phase = carriage.gesture
    swell = math.sin(phase * math.pi)
    lunge = 0.35 * swell**3 if kind in _ATTACKS else -0.2 * swell * (kind in ("parry", "flinch"))
    step = math.sin(phase * math.tau) if kind == "stride" else 0
    low = carriage.stance != "standing" or carriage.manner in ("pinned", "surrendered")
    height = 0 if low else 1 - fallen
    pen = pen.placed(lunge, 25 * fallen)
    if art.paws:
        fore, hind, out, size = (each / 100 for each in art.paws)
        for along, side in ((fore, 1), (fore, -1), (hind, 1), (hind, -1)):
            paw = along + 0.16 + 0.28 * step * side * (1 if along > 0 else -1) + side * out * 1j
            paw += 0.3 * low * (along > 0) + lunge * (along > 0)
            # On its side, all four legs lie one way.
            paw += (along + 0.14 * side + (out + 0.42) * 1j - paw) * fallen
            leg = pen.raised(-0.12 * height)
            leg.line("skin-", (along + side * 0.15j, paw), size * 1.6)
            leg.ball("skin+", paw, size)
    body = pen.raised(0.06 * height)
    body.placed(-0.7, 14 * step - 30 * fallen).draw(art.tail)
    body.placed(0, 3 * step).draw(art.above)
    body.raised(0.05 * height).placed(art.neck / 100 + lunge / 3, 40 * fallen).draw(art.head)
