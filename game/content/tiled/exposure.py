"""Finds what shows of a map's art, and makes new images that hold nothing else.

A map can name any image on the player's disk, and its art goes into saves, which are passed on. So
each sprite is kept as it is drawn, less the pixels that are covered or off the map wherever it is
laid. No file's own bytes are kept.
"""

import io
import math
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any

import numpy as np
import pygame
from msgspec.structs import replace
from numpy.typing import NDArray
from PIL import Image

from game.content.tiled import limits
from game.content.tiled.art import WHITE, Colour, Layer, MapArt, Sprite, Stamp
from game.content.tiled.brush import Brush, placement_arrays
from game.errors import BadInput

_FAINT, _OPAQUE = 5, 250  # Alphas within 2% of the ends, which the eye takes for the ends.
_BAND_PIXELS = 2**26  # The picture is gone over in bands, since it may be too large to hold.
_WIDE = 1.5  # A tile that is so many cells wide is ground for its neighbours too.
_LARGE_PHOTOGRAPH = 2**20  # Pixels. As a PNG it would be ten times the size.


class _Cut:
    """A sprite as it is drawn, in one tint."""

    def __init__(self, surface: pygame.Surface, sprite: Sprite) -> None:
        self.surface, self.sprite = surface, sprite
        self.inked = pygame.mask.from_surface(surface, _FAINT)
        self.unseen = self.inked.copy()
        self.frames: list[tuple[_Cut, int]] = []

    @cached_property
    def cover(self) -> pygame.Mask:
        """What it hides, in every frame."""
        cover = pygame.mask.from_surface(self.surface, _OPAQUE)
        for frame, _ in self.frames:
            cover = cover.overlap_mask(frame.cover, self.offset_of(frame))
        return cover

    def offset_of(self, frame: "_Cut") -> tuple[int, int]:
        x, y = np.subtract(frame.corner, self.corner).round().astype(int).tolist()
        return x, y

    @property
    def corner(self) -> tuple[float, float]:
        """Its top left, from where it is placed."""
        x, y = self.sprite.centre
        return x - self.surface.width / 2, y - self.surface.height / 2


@lru_cache(maxsize=8)
def exposed(art: MapArt) -> tuple[MapArt, NDArray[np.bool_]]:
    """The art that shows, and for each cell whether anything is drawn on it."""
    exposure = _Exposure(art)
    return exposure.art(), exposure.drawn_cells()


class _Exposure:
    def __init__(self, art: MapArt) -> None:
        self._art, self._brush = art, Brush(art)
        self._cuts: list[_Cut] = []
        self._numbers: dict[tuple[int, Colour], int] = {}
        self._pixels = self._placed = 0.0
        self._laid = [self._lay(layer) for layer in art.layers]
        if self._cuts:
            self._look(np.hstack(self._laid)[:, ::-1])

    def _number(self, number: int, tint: Colour) -> int:
        """A sprite's place among the cuts."""
        if (number, tint) not in self._numbers:
            sprite = self._art.sprites[number]
            self._pixels += sprite.pixels
            _check(self._pixels, limits.IMAGE_PIXELS, "pixels of tiles, counting each tint")
            self._numbers[number, tint] = len(self._cuts)
            self._cuts.append(cut := _Cut(self._brush.surface(number, tint), sprite))
            if math.prod(self._art.layout.size) <= limits.FULL_DETAIL_PIXELS:
                starts = accumulate((length for _, length in sprite.frames), initial=0)
                for (frame, length), start in zip(sprite.frames, starts, strict=False):
                    if start < limits.ANIMATION_MILLISECONDS:
                        cut.frames.append((self._cuts[self._number(frame, tint)], length))
        return self._numbers[number, tint]

    def _lay(self, layer: Layer) -> NDArray[Any]:
        """Five rows: the cut, left, top, width and height of all that a layer draws, in order."""
        sprites, xs, ys = placement_arrays(self._art, layer)
        distinct, places = np.unique(sprites, return_inverse=True)
        numbers = [self._number(each, layer.tint) for each in distinct.tolist()]
        facts = [(n, *self._cuts[n].corner, *self._cuts[n].surface.size) for n in numbers]
        laid = np.reshape(facts, (-1, 5))[places].T
        laid[1:3] = np.floor(laid[1:3] + (xs + layer.offset[0], ys + layer.offset[1]) + 0.5)
        laid = laid.astype(np.int64)
        for axis, extent in enumerate(self._art.layout.size):
            if layer.repeat[axis] and laid.size:  # Only an image layer repeats.
                start, length = laid[1 + axis, 0], laid[3 + axis, 0]
                starts = np.arange(start % length - length, extent, length)
                _check(self._placed + laid.shape[1] * len(starts), limits.LAYER_CELLS, "tiles")
                laid = np.repeat(laid, len(starts), axis=1)
                laid[1 + axis] = np.resize(starts, laid.shape[1])
                self._placed += laid.shape[1]
        (width, height), (_, lefts, tops, widths, heights) = self._art.layout.size, laid
        return laid[:, (lefts < width) & (tops < height) & (lefts > -widths) & (tops > -heights)]

    def _look(self, laid: NDArray[Any]) -> None:
        """Goes down through the layers, and notes which pixels nothing above has covered."""
        (width, height), (numbers, _, tops, widths, heights) = self._art.layout.size, laid
        _check(max(width * height, (widths * heights).sum()), limits.LAID_PIXELS, "pixels")
        band = min(height, max(1, _BAND_PIXELS // width))
        for top in range(0, height, band):
            here = (tops < top + band) & (tops + heights > top)
            cuts = [self._cuts[number] for number in np.unique(numbers[here]).tolist()]
            if not any(cut.unseen.count() or cut.frames for cut in cuts):
                continue
            clear = pygame.Mask((width, min(band, height - top)), fill=True)
            for number, x, y in (laid[:3, here].T - (0, 0, top)).tolist():
                cut = self._cuts[number]
                cut.unseen.erase(clear, (-x, -y))
                for frame, _ in cut.frames:
                    across, down = cut.offset_of(frame)
                    frame.unseen.erase(clear, (-x - across, -y - down))
                clear.erase(cut.cover, (x, y))

    def art(self) -> MapArt:
        images: dict[bytes, int] = {}
        kept = [
            cut
            for cut in self._cuts
            if any(each.unseen.count() < each.inked.count() for each, _ in [(cut, 0), *cut.frames])
        ]
        # A blank frame still takes its time.
        kept = list(dict.fromkeys([*kept, *(frame for cut in kept for frame, _ in cut.frames)]))
        places = {cut: place for place, cut in enumerate(kept)}
        sprites = tuple(
            Sprite(
                images.setdefault(_encoded(cut, self._art.images[cut.sprite.image]), len(images)),
                (0, 0, *cut.surface.size),
                cut.surface.size,
                cut.sprite.centre,
                frames=tuple((places[frame], length) for frame, length in cut.frames),
                glow=cut.sprite.glow,
            )
            for cut in kept
        )
        layers = (self._renumbered(layer, places) for layer in self._art.layers)
        shown = tuple(each for each in layers if each.stamps or max(each.tiles, default=-1) >= 0)
        return replace(self._art, images=tuple(images), sprites=sprites, layers=shown)

    def _renumbered(self, layer: Layer, places: dict[_Cut, int]) -> Layer:
        new = {-1: -1}
        for old in {*layer.tiles, *(stamp.sprite for stamp in layer.stamps)} - {-1}:
            new[old] = places.get(self._cuts[self._numbers[old, layer.tint]], -1)
        stamps = tuple(Stamp(new[s.sprite], s.position) for s in layer.stamps if new[s.sprite] >= 0)
        return replace(
            layer, tiles=tuple(map(new.__getitem__, layer.tiles)), stamps=stamps, tint=WHITE
        )

    def drawn_cells(self) -> NDArray[np.bool_]:
        """Those that hold a tile, or whose centres lie under a picture or a wide tile."""
        layout = self._art.layout
        drawn = np.zeros(layout.grid.columns * layout.grid.rows, bool)
        for layer in self._art.layers:
            if layer.tiles:
                cuts = {n: self._cuts[self._numbers[n, layer.tint]] for n in {*layer.tiles} - {-1}}
                inked = [n for n, cut in cuts.items() if cut.inked.count() or cut.frames]
                drawn |= np.isin(layer.tiles, inked)
        for layer, laid in zip(self._art.layers, self._laid, strict=True):
            spread = laid[:, laid[3] > _WIDE * layout.box[0]] if layer.tiles else laid
            if spread.size and not drawn.all():
                self._mark_under(spread, drawn)
        return drawn

    def _mark_under(self, laid: NDArray[Any], drawn: NDArray[np.bool_]) -> None:
        layout = self._art.layout
        bare: Any = np.flatnonzero(~drawn)
        centres = np.array(layout.centre(divmod(bare, layout.grid.columns)[::-1])).astype(int)
        downwards = centres[1].argsort()
        bare, (xs, ys) = bare[downwards], centres[:, downwards]
        for number, left, top, width, height in laid.T.tolist():
            start, end = np.searchsorted(ys, (top, top + height))
            under = start + np.flatnonzero((xs[start:end] >= left) & (xs[start:end] < left + width))
            alphas = pygame.surfarray.pixels_alpha(self._cuts[number].surface)
            drawn[bare[under]] |= alphas[xs[under] - left, ys[under] - top] > _FAINT


def _check(count: float, most: int, what: str) -> None:
    if count > most:
        raise BadInput(f"Its picture is made of over {most:,} {what}. Use fewer or smaller ones.")


def _encoded(cut: _Cut, source: bytes) -> bytes:
    hidden = cut.inked.copy()
    hidden.invert()
    hidden.draw(cut.unseen, (0, 0))
    surface = hidden.to_surface(cut.surface.copy(), setcolor=(0, 0, 0, 0), unsetcolor=None)
    image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    file, area = io.BytesIO(), math.prod(surface.size)
    large = area > _LARGE_PHOTOGRAPH and cut.cover.count() == area
    if large and Image.open(io.BytesIO(source)).format in ("JPEG", "WEBP"):
        image.convert("RGB").save(file, "JPEG", quality=92, subsampling=0)
    else:
        # Multiplying by alpha and back leaves a faint pixel only as much colour as it shows.
        image.convert("RGBa").convert("RGBA").save(file, "PNG", compress_level=1)
    return file.getvalue()
