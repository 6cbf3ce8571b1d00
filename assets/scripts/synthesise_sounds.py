"""Makes every sound from noise and sine waves: `python -m assets.scripts.synthesise_sounds`."""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.signal import butter, sosfilt

Wave = NDArray[np.float64]

RATE = 22050
HEADROOM = 0.62  # A shot and its blow sound together, and their sum must not clip.
FOLDER = Path(__file__).resolve().parent.parent / "sounds"


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def decay(seconds: float) -> Wave:
    """A millisecond's attack, and 50 decibels down by the end."""
    t = times(seconds)
    return np.minimum(1, t * 1000) * np.exp(-5.8 * t / seconds)


def swell(seconds: float) -> Wave:
    return np.sin(np.pi * (times(seconds) / seconds) ** 1.4) ** 2


def noise(seconds: float, low: float, high: float) -> Wave:
    white = np.random.default_rng(round(low + high)).standard_normal(len(times(seconds)))
    band: Wave = sosfilt(butter(2, (low, high), "bandpass", fs=RATE, output="sos"), white)
    return band / float(np.abs(band).max())


def tone(seconds: float, start: float, end: float | None = None) -> Wave:
    pitch = np.geomspace(start, end or start, len(times(seconds)))
    return np.sin(2 * np.pi * np.cumsum(pitch) / RATE)


def thud(seconds: float, start: float, end: float | None = None) -> Wave:
    return tone(seconds, start, end) * decay(seconds)


def knock(seconds: float, start: float, end: float) -> Wave:
    """A thud that is mostly overtones. A laptop gives little below 200 Hz, but the ear hears the
    low note in them."""
    parts = enumerate((0.55, 0.6, 0.75, 0.6, 0.4, 0.25), 1)
    return mixed(*((0, level / 2, thud(seconds, start * n, end * n)) for n, level in parts))


def hiss(seconds: float, low: float, high: float) -> Wave:
    return noise(seconds, low, high) * decay(seconds)


def mixed(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is when it starts, how loud it is, and the sound."""
    whole = np.zeros(max(round(start * RATE) + len(part) for start, _, part in parts))
    for start, level, part in parts:
        whole[round(start * RATE) :][: len(part)] += level * part
    return whole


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


def effect() -> Wave:
    shimmer = ((0.0, 0.4, tone(0.3, 260 * n, 700 * n) * swell(0.3)) for n in (1, 1.5, 2.02))
    return mixed(*shimmer, (0.1, 1, hiss(0.6, 80, 1400)), (0.1, 0.7, thud(0.5, 120, 40)))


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


# Each with its peak, before `HEADROOM` is taken off.
SOUNDS: dict[str, tuple[float, Callable[[], Wave]]] = {
    "step1": (0.22, lambda: step(130)),
    "step2": (0.2, lambda: step(155)),
    "tick": (0.18, lambda: mixed((0, 1, thud(0.035, 1250)), (0, 0.5, hiss(0.015, 2000, 7000)))),
    "swing": (0.35, lambda: noise(0.16, 500, 2600) * swell(0.16)),
    "arrow": (0.4, lambda: mixed((0, 1, thud(0.2, 240, 180)), (0.02, 0.6, hiss(0.2, 2000, 6000)))),
    "shot": (0.75, shot),
    "burst": (0.75, lambda: mixed(*((n * 0.075, 1 - n % 2 / 6, shot()) for n in range(5)))),
    "effect": (0.6, effect),
    "blast": (0.8, blast),
    "flashbang": (0.75, flashbang),
    "flare_up": (0.55, flare_up),
    "smoke_hiss": (
        0.3,
        lambda: mixed((0, 1, knock(0.1, 300, 150)), (0, 0.7, hiss(1.1, 2500, 8000))),
    ),
    "launch": (0.55, lambda: mixed((0, 1, knock(0.18, 260, 110)), (0, 0.5, hiss(0.1, 400, 1800)))),
    "word": (0.3, lambda: phrase(0.07, 0.18, 294, 392)),
    "parry": (0.45, parry),
    "blow": (0.8, blow),
    "fall": (0.7, fall),
    "door": (0.3, lambda: mixed((0, 1, hiss(0.04, 900, 3500)), (0.08, 1, knock(0.16, 150, 110)))),
    "contact": (0.25, lambda: phrase(0.08, 0.25, 659, 880)),
    "victory": (0.45, lambda: phrase(0.13, 0.9, 392, 494, 587, 784)),
    "defeat": (0.4, lambda: phrase(0.2, 1.0, 330, 262, 220)),
}


def main(folder: Path = FOLDER) -> None:
    folder.mkdir(exist_ok=True)
    for name, (peak, make) in SOUNDS.items():
        sound = make()
        sound *= np.minimum(1, np.arange(len(sound))[::-1] / (0.005 * RATE))  # Or the end clicks.
        sound *= peak * HEADROOM / np.abs(sound).max()
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((sound * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
