"""What sounds are made of: noise, sine waves and envelopes. And how loud the result is."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.signal import butter, sosfilt

Wave = NDArray[np.float64]
Grain = Callable[[float], Wave]

RATE = 22050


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


def sweep(seconds: float, start: float, end: float) -> Wave:
    """A rush of air whose pitch glides."""
    return noise(seconds, 20, min(start, end) / 2) * tone(seconds, start, end)


def patter(seconds: float, count: int, low: float, high: float, grain: Grain) -> Wave:
    """Small sounds at chance times and pitches, dying away: embers, drops, shards or gravel."""
    dice = np.random.default_rng(count)
    starts, pitches = np.sort(dice.random(count)) ** 1.5, dice.uniform(low, high, count)
    grains = zip(starts, pitches, strict=True)
    return mixed(*((seconds * start, 1 - 0.85 * start, grain(pitch)) for start, pitch in grains))


def loudness(sound: Wave) -> float:
    """In decibels below full scale, over its loudest tenth of a second.

    The bass is left out and the treble counts for more, roughly as for the ear.
    """
    above = [sosfilt(butter(2, hz, "highpass", fs=RATE, output="sos"), sound) for hz in (150, 1500)]
    energy = np.cumsum(np.pad(above[0] ** 2 + above[1] ** 2, window := RATE // 10))
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))
