"""A first guess at a picture's grid: the squares that are ruled on it, if any are."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from game.content.pictures.grid_fit import SMALLEST_CELL, GridFit

_USUAL_CELLS = 30  # Along the longer side of a picture with no grid to be found.
_FEWEST_LINES, _MOST_LINES = 6, 150
_FINEST = 12  # Pixels. JPEG's own blocks are finer.
_CLEAR = 0.55  # How strong all but the faintest lines must be, in standard deviations.

Profile = NDArray[np.float64]


def find_grid(image: Image.Image) -> GridFit:
    longer = max(image.size)
    grey = np.asarray(image.convert("L"), np.int16)
    plain = GridFit(max(SMALLEST_CELL, round(longer / _USUAL_CELLS)))
    if min(image.size) < _FINEST * _FEWEST_LINES:
        return plain
    profiles = _edges(grey.T), _edges(grey)
    # From one trial to the next, the last line moves by about a pixel.
    least, most = max(_FINEST, longer / _MOST_LINES), min(image.size) / _FEWEST_LINES
    cells = np.exp(np.arange(np.log(least), np.log(most), 1 / longer))
    rough = _repetition(profiles[0], cells) + _repetition(profiles[1], cells)
    tried = [float(each) for each in cells[np.argsort(-rough)[:24]]]
    trials = sorted({round(each * times, 2) for each in tried for times in (1, 2, 3, 4)})
    scored = [(cell, *_lines(profiles, cell)) for cell in trials if cell <= most]
    best = max((score for _, score, _ in scored), default=0)
    if best < _CLEAR:
        return plain
    # Every second line of a grid is as strong a grid, so the finest good one is taken.
    finest = next(cell for cell, score, _ in scored if score > max(_CLEAR, best * 0.6) - 1e-9)
    near = [each for each in scored if each[0] < finest * 1.1]
    cell, score, offset = max(near, key=lambda each: each[1])
    whole_score, whole_offset = _lines(profiles, round(cell))
    return (
        GridFit(round(cell), whole_offset) if whole_score > score * 0.9 else GridFit(cell, offset)
    )


def _edges(grey: NDArray[np.int16]) -> Profile:
    """How much of an edge runs above each row, beyond what runs near it."""
    change = np.append(0, np.abs(np.diff(grey, axis=0)).clip(0, 24).mean(axis=1))
    change = ndimage.gaussian_filter1d(change - ndimage.median_filter(change, 15), 1.2)
    scaled: Profile = change / (change.std() + 1e-6)
    return scaled


def _repetition(profile: Profile, cells: Profile) -> Profile:
    padded = 16 * len(profile)
    strength: Profile = np.abs(np.fft.rfft(profile, padded))[(padded / cells).round().astype(int)]
    return strength


def _lines(profiles: tuple[Profile, Profile], cell: float) -> tuple[float, tuple[int, int]]:
    """How strong lines so far apart are, and where the first lies each way."""
    scores, starts = [], []
    for profile in profiles:
        places = np.arange(int(cell))[:, None] + cell * np.arange(int(len(profile) / cell))
        lines = profile[places.round().astype(int).clip(0, len(profile) - 1)]
        strengths = np.quantile(lines, 0.3, axis=1)
        scores.append(float(strengths.max()))
        start = int(strengths.argmax())
        starts.append(start - round(cell) * (start > cell / 2))
    return min(scores), (starts[0], starts[1])
