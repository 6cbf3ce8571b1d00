"""Makes every sound from noise and sine waves: `python -m assets.scripts.synthesise_sounds`."""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np

from assets.scripts.waves import (
    RATE,
    Wave,
    hiss,
    knock,
    loudness,
    mixed,
    noise,
    patter,
    sweep,
    swell,
    thud,
    tone,
)

CEILING = 0.48  # A shot and its blow sound together, and their sum must not clip.
FOLDER = Path(__file__).resolve().parent.parent / "sounds"


def step(pitch: float) -> Wave:
    return mixed((0, 1, knock(0.09, pitch, pitch / 2)), (0.01, 0.7, hiss(0.11, pitch * 4, 2400)))


def shot() -> Wave:
    crack, body, echo = hiss(0.07, 900, 9000), hiss(0.25, 200, 1600), hiss(0.6, 90, 700)
    return np.tanh(
        2.2 * mixed((0, 1, crack), (0, 1, body), (0, 1, knock(0.16, 190, 50)), (0.05, 0.2, echo))
    )


def parry() -> Wave:
    # A struck bar's overtones are not whole multiples, which is what makes it sound like metal.
    ring = ((0.0, 0.8**n, thud(0.5 - n / 12, 880 * by)) for n, by in enumerate((1, 2.76, 4.1, 5.4)))
    return mixed((0, 1.2, hiss(0.04, 1500, 9000)), *ring)


def blow() -> Wave:
    return np.tanh(2.5 * mixed((0, 1, knock(0.26, 170, 45)), (0, 0.9, hiss(0.12, 250, 3200))))


def fall() -> Wave:
    thump, rattle = knock(0.35, 130, 45), hiss(0.3, 250, 1800)
    return mixed((0, 0.6, step(140)), (0.11, 0.8, thump), (0.11, 1.4, rattle))


def magic_cast() -> Wave:
    shimmer = ((0.0, 0.4, tone(0.3, 260 * n, 700 * n) * swell(0.3)) for n in (1, 1.5, 2.02))
    return mixed(*shimmer, (0.05, 0.3, patter(0.25, 6, 1800, 3600, chime)))


def blast() -> Wave:
    crack, roar, rumble = hiss(0.09, 700, 8000), hiss(0.9, 200, 1100), hiss(1.5, 60, 420)
    grit = ((0.3 + n * 0.09, 0.1 - n / 100, hiss(0.06, 1500 + 300 * n, 6000)) for n in range(7))
    boom = (0, 1, crack), (0, 1.6, roar), (0, 0.9, knock(0.6, 120, 35)), (0.04, 0.6, rumble)
    return np.tanh(2.4 * mixed(*boom, *grit))


def flashbang() -> Wave:
    bang = np.tanh(3 * mixed((0, 1, hiss(0.12, 600, 9000)), (0, 0.8, hiss(0.35, 250, 2200))))
    return mixed((0, 1, bang), (0.05, 0.07, thud(1.4, 3100)))


def flare_up() -> Wave:
    return mixed((0, 0.8, hiss(0.1, 2500, 9000)), (0.04, 1, noise(0.6, 220, 1300) * swell(0.6)))


def phrase(gap: float, length: float, *pitches: float) -> Wave:
    notes = (thud(length, pitch) + 0.3 * thud(length, pitch * 2) for pitch in pitches)
    return mixed(*((number * gap, 1, note) for number, note in enumerate(notes)))


def crackle(pitch: float) -> Wave:
    return hiss(0.018, pitch, pitch * 2)


def chime(pitch: float) -> Wave:
    return thud(0.22, pitch) + 0.4 * thud(0.22, pitch * 1.51)


def drip(pitch: float) -> Wave:
    return thud(0.07, pitch, pitch * 2.2)  # A bubble's note rises as it nears the surface.


def pebble(pitch: float) -> Wave:
    return thud(0.04, pitch) + hiss(0.04, pitch, pitch * 4)


def pistol() -> Wave:
    crack, body = hiss(0.05, 1400, 9500), hiss(0.16, 400, 2600)
    return np.tanh(2.4 * mixed((0, 1, crack), (0, 1, body), (0, 0.8, knock(0.1, 300, 110))))


def shotgun() -> Wave:
    boom = (
        (0, 0.8, hiss(0.1, 600, 6000)),
        (0, 1.8, hiss(0.45, 220, 1100)),
        (0, 0.8, knock(0.25, 150, 45)),
    )
    pump = ((at, 0.22, pebble(pitch)) for at, pitch in ((0.42, 900), (0.54, 1300)))
    return mixed((0, 1, np.tanh(2.6 * mixed(*boom))), *pump)


def death() -> Wave:
    """A fall, under one stroke of a low bell."""
    bell = ((1, 1), (2, 0.7), (2.4, 0.6), (3, 0.25), (4.07, 0.2))
    toll = ((0.0, level / 3, thud(2 - n / 4, 220 * by)) for n, (by, level) in enumerate(bell))
    return mixed(*toll, (0.22, 0.8, fall()))


def collapse() -> Wave:
    return mixed(
        (0, 1, knock(0.3, 160, 60)),
        (0, 1.2, hiss(0.5, 220, 1500)),
        (0.05, 0.5, patter(0.6, 16, 300, 1100, pebble)),
    )


def fire_cast() -> Wave:
    return mixed(
        (0, 1, sweep(0.36, 300, 620) * swell(0.36)),
        (0.04, 0.5, patter(0.3, 9, 1500, 4000, crackle)),
    )


def fire_hit() -> Wave:
    roar = np.tanh(2 * hiss(0.9, 220, 1100))
    return mixed(
        (0, 1, roar),
        (0, 0.5, knock(0.3, 130, 55)),
        (0.08, 0.6, patter(0.75, 22, 1200, 4200, crackle)),
    )


def ice_cast() -> Wave:
    return mixed(
        (0, 1, sweep(0.32, 3000, 6000) * swell(0.32)), (0, 0.25, patter(0.2, 5, 2400, 4200, chime))
    )


def ice_hit() -> Wave:
    """It cracks, and shatters when its crystals do."""
    freeze = (0, 1.6, hiss(0.1, 1200, 8000)), (0, 0.7, patter(0.15, 7, 1400, 2600, chime))
    return mixed(*freeze, (0.36, 0.45, patter(0.35, 14, 2600, 6000, chime)))


def water_cast() -> Wave:
    return mixed(
        (0, 1, noise(0.34, 900, 4200) * swell(0.34)), (0, 0.5, patter(0.3, 8, 350, 800, drip))
    )


def water_hit() -> Wave:
    slap = (0, 1.2, hiss(0.12, 300, 2400)), (0.03, 1, hiss(0.7, 1400, 7000))
    return mixed(*slap, (0.06, 0.5, patter(0.6, 18, 450, 1400, drip)))


def earth_cast() -> Wave:
    grinding = noise(0.34, 200, 620) * (1 + 0.8 * tone(0.34, 24, 36)) * swell(0.34)
    return mixed((0, 1, grinding), (0, 0.4, patter(0.2, 5, 400, 900, pebble)))


def earth_hit() -> Wave:
    crash = np.tanh(2.5 * mixed((0, 0.8, knock(0.35, 140, 50)), (0, 1.4, hiss(0.25, 240, 1300))))
    return mixed((0, 1, crash), (0.12, 0.3, patter(0.5, 11, 350, 900, pebble)))


def air_hit() -> Wave:
    gust = sweep(0.6, 1700, 500) * swell(0.6)[::-1]
    return mixed((0, 0.8, hiss(0.09, 400, 3000)), (0, 1, gust))


def lightning_cast() -> Wave:
    hum = np.tanh(5 * tone(0.26, 210, 640)) * (0.6 + 0.4 * noise(0.26, 30, 120))
    return mixed((0, 0.5, hum * swell(0.26)), (0.05, 1, patter(0.2, 12, 2000, 4800, crackle)))


def lightning_hit() -> Wave:
    tearing = np.tanh(4 * hiss(0.3, 900, 9000) * (0.6 + 0.4 * np.sign(tone(0.3, 70, 35))))
    return mixed((0, 1, tearing), (0.08, 0.9, hiss(1.1, 120, 600)))


def force_hit() -> Wave:
    """A clap, and its echoes."""
    clap = np.tanh(3 * mixed((0, 1, hiss(0.16, 300, 2000)), (0, 0.7, knock(0.3, 200, 60))))
    return mixed(*((n * 0.13, 0.42**n, clap) for n in range(4)))


# Each with its loudness in decibels. What is heard all the time is quiet, and harm is loudest.
_FAINT, _SOFT, _PLAIN, _LOUD, _LOUDEST = -33, -25, -21, -16, -13
SOUNDS: dict[str, tuple[float, Callable[[], Wave]]] = {
    "step1": (_FAINT, lambda: step(130)),
    "step2": (_FAINT, lambda: step(155)),
    "tick": (
        _FAINT - 2,
        lambda: mixed((0, 1, thud(0.035, 1250)), (0, 0.5, hiss(0.015, 2000, 7000))),
    ),
    "door": (
        _SOFT - 4,
        lambda: mixed((0, 1, hiss(0.04, 900, 3500)), (0.08, 1, knock(0.16, 150, 110))),
    ),
    "swing": (_SOFT, lambda: noise(0.16, 500, 2600) * swell(0.16)),
    "arrow": (
        _SOFT,
        lambda: mixed((0, 1, thud(0.2, 240, 180)), (0.02, 0.6, hiss(0.2, 2000, 6000))),
    ),
    "thunk": (
        _SOFT,
        lambda: mixed((0, 1, knock(0.08, 320, 200)), (0, 0.4, thud(0.3, 410) * tone(0.3, 22))),
    ),
    "ricochet": (
        _SOFT - 3,
        lambda: mixed((0, 1, hiss(0.05, 500, 4000)), (0.02, 0.3, thud(0.35, 3300, 1300))),
    ),
    "word": (_SOFT, lambda: phrase(0.07, 0.18, 294, 392)),
    "ward": (_SOFT, lambda: mixed((0, 1, thud(0.3, 330, 440)), (0, 0.6, thud(0.3, 495, 660)))),
    "contact": (_SOFT, lambda: phrase(0.08, 0.25, 659, 880)),
    "fizzle": (
        _SOFT,
        lambda: mixed((0, 0.6, thud(0.35, 700, 210)), (0, 1, patter(0.3, 7, 1000, 3000, crackle))),
    ),
    "mend": (_SOFT, lambda: phrase(0.09, 0.6, 523, 659, 784)),
    "smoke_hiss": (
        _SOFT,
        lambda: mixed((0, 1, knock(0.1, 300, 150)), (0, 0.7, hiss(1.1, 2500, 8000))),
    ),
    "launch": (
        _PLAIN,
        lambda: mixed((0, 1, knock(0.18, 260, 110)), (0, 0.5, hiss(0.1, 400, 1800))),
    ),
    "parry": (_PLAIN, parry),
    "fall": (_PLAIN, fall),
    "collapse": (_PLAIN, collapse),
    "flare_up": (_PLAIN, flare_up),
    "victory": (_PLAIN + 2, lambda: phrase(0.13, 0.9, 392, 494, 587, 784)),
    "defeat": (_PLAIN, lambda: phrase(0.2, 1.0, 330, 262, 220)),
    "fire_cast": (_PLAIN, fire_cast),
    "ice_cast": (_PLAIN, ice_cast),
    "water_cast": (_PLAIN, water_cast),
    "earth_cast": (_PLAIN, earth_cast),
    "air_cast": (_PLAIN, lambda: sweep(0.34, 600, 1900) * swell(0.34)),
    "lightning_cast": (_PLAIN, lightning_cast),
    "force_cast": (_PLAIN, lambda: tone(0.3, 230, 480) * (1 + tone(0.3, 14, 40)) * swell(0.3)),
    "magic_cast": (_PLAIN, magic_cast),
    "fire_hit": (_LOUD, fire_hit),
    "ice_hit": (_LOUD, ice_hit),
    "water_hit": (_LOUD, water_hit),
    "earth_hit": (_LOUD, earth_hit),
    "air_hit": (_LOUD, air_hit),
    "lightning_hit": (_LOUD, lightning_hit),
    "force_hit": (_LOUD, force_hit),
    "magic_hit": (
        _LOUD,
        lambda: mixed((0, 1, knock(0.25, 330, 120)), (0, 0.3, patter(0.4, 9, 900, 2400, chime))),
    ),
    "blow": (_LOUD, blow),
    "death": (_LOUD, death),
    "pistol": (_LOUD, pistol),
    "shot": (_LOUD + 1, shot),
    "burst": (_LOUD + 1, lambda: mixed(*((n * 0.075, 1 - n % 2 / 6, shot()) for n in range(5)))),
    "shotgun": (_LOUD + 2, shotgun),
    "blast": (_LOUDEST, blast),
    "flashbang": (_LOUDEST, flashbang),
}


def levelled(sound: Wave, decibels: float) -> Wave:
    """At that loudness, with its peaks rounded off below the ceiling."""
    sound = sound * np.minimum(1, np.arange(len(sound))[::-1] / (0.005 * RATE))  # Or it clicks.
    gain = CEILING / np.abs(sound).max()
    for _ in range(12):  # Rounding takes away some of what the gain gives.
        rounded: Wave = CEILING * np.tanh(gain * sound / CEILING)
        gain *= 10 ** ((decibels - loudness(rounded)) / 20)
    return rounded


def main(folder: Path = FOLDER) -> None:
    folder.mkdir(exist_ok=True)
    for name, (decibels, make) in SOUNDS.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((levelled(make(), decibels) * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
