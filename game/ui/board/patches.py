"""The ground at one magnification, baked into square patches that panning has only to copy."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import pygame
from pygame import Rect

from game.ui.board.lighting import Lighting
from game.ui.board.scenery import Scenery
from game.ui.board.stamps import Stamping

_SIDE = 192  # Pixels, at a scale of one.

Index = tuple[int, int]


@dataclass
class Patch:
    """Each layer is kept, so that a change of marks or of fog redoes no more than it must."""

    area: Rect  # In pixels of the whole magnified map.
    plain: pygame.Surface | None  # None in one that was baked in case it is wanted.
    lit: pygame.Surface
    marked: pygame.Surface
    lighting: Lighting | None = None
    marks: Sequence[Stamping] = ()
    checked_against: object = None
    still: pygame.Surface | None = None  # `lit` without its smoke and flames, if it has any.
    stirred: bool = False  # They have moved since.


class Patches:
    """Whoever changes `lighting` or `marks` puts a new object there."""

    def __init__(self, scenery: Scenery, magnification: float, scale: float) -> None:
        self._scenery, self.magnification = scenery, magnification
        self.side = _SIDE * max(1, math.floor(scale))
        self.whole = Rect((0, 0), [int(side * magnification) for side in scenery.layout.size])
        self.lighting = Lighting(scenery)
        self.marks: Sequence[Stamping] = ()
        self._kept: dict[Index, Patch] = {}
        self._bounds = Rect()
        self._sketch: Patch | None = None

    def __contains__(self, index: Index) -> bool:
        return index in self._kept

    def covering(self, area: Rect) -> Iterator[Index]:
        if area := area.clip(self.whole):
            columns = range(area.left // self.side, (area.right - 1) // self.side + 1)
            rows = range(area.top // self.side, (area.bottom - 1) // self.side + 1)
            yield from product(columns, rows)

    def is_baked(self, index: Index) -> bool:
        return index in self._kept and self._is_current(self._kept[index])

    def needs_only_marks(self, index: Index) -> bool:
        patch = self._kept.get(index)
        return bool(patch and patch.lighting is self.lighting and not self._is_current(patch))

    def kept(self, index: Index) -> Patch:
        return self._kept[index]

    def baked(self, index: Index) -> Patch:
        patch = self._kept.get(index) or self._begin(index)
        if self._is_current(patch):
            return patch
        marks = [each for each in self.marks if each.bounds.colliderect(patch.area)]
        if patch.stirred or (patch.lighting, patch.marks) != (self.lighting, marks):
            spare = None if patch.marked is patch.lit else patch.marked
            if patch.lighting is not self.lighting:
                plain = patch.plain or self._scenery.picture(patch.area, self.magnification)
                patch.plain, still = plain, plain if self.lighting.is_plain else plain.copy()
                self.lighting.lay(still, patch.area, self.magnification)
                patch.lit = self.lighting.fumed(still, patch.area, self.magnification)
                patch.still = None if patch.lit is still else still
            elif patch.stirred and patch.still:
                patch.lit = self.lighting.fumed(patch.still, patch.area, self.magnification)
            patch.stirred = False
            patch.marked = _copy(patch.lit, spare) if marks else patch.lit
            for stamping in marks:
                stamping.stamp(patch.marked, patch.area)
        patch.lighting, patch.marks, patch.checked_against = self.lighting, marks, self.marks
        return patch

    def bake_in_reserve(self, index: Index) -> None:
        """Most of these never come into view, so they do without a layer."""
        self.baked(index).plain = None

    def advance(self, index: Index) -> None:
        """Do half of a new patch's baking, or the rest."""
        (self.baked if index in self._kept else self._begin)(index)

    def sketch(self, area: Rect) -> Patch:
        """A rough picture of any area, which is several times as quick as its patches."""
        last = self._sketch
        if last and last.area.contains(area) and self._is_current(last):
            return last
        picture = self._scenery.picture(area, self.magnification, rough=True)
        self.lighting.lay(picture, area, self.magnification, rough=True)
        picture = self.lighting.fumed(picture, area, self.magnification)
        for stamping in self.marks:
            stamping.stamp(picture, area)
        self._sketch = Patch(area, picture, picture, picture, self.lighting, (), self.marks)
        return self._sketch

    def on_map(self, area: Rect) -> Rect:
        """In the map's own pixels, with those that smoothing draws on."""
        return Rect([int(each / self.magnification) for each in area]).inflate(4, 4)

    def repaint(self, changed: list[Rect]) -> None:
        """These areas of the map's own picture have changed."""
        for index, patch in self._kept.items():
            if self.on_map(patch.area).collidelist(changed) >= 0:
                self._begin(index)

    def relight(self, changed: list[Rect]) -> None:
        """The lighting has changed in these areas of the map."""
        self._sketch = None
        for patch in self._kept.values():
            if self.on_map(patch.area).collidelist(changed) >= 0:
                patch.lighting = None

    def stir(self) -> None:
        """The smoke and flames have moved."""
        for patch in self._kept.values():
            if patch.still:
                patch.stirred, patch.checked_against = True, None

    def keep_about(self, area: Rect) -> None:
        """Forget the patches far from an area, whenever it has moved by one's width."""
        if not self._bounds.contains(area):
            bounds = self._bounds = area.inflate(2 * self.side, 2 * self.side)
            self._kept = {at: p for at, p in self._kept.items() if p.area.colliderect(bounds)}

    def _is_current(self, patch: Patch) -> bool:
        return patch.checked_against is self.marks and patch.lighting is self.lighting

    def _begin(self, index: Index) -> Patch:
        side = self.side
        area = Rect(index[0] * side, index[1] * side, side, side).clip(self.whole)
        plain = self._scenery.picture(area, self.magnification)
        self._kept[index] = Patch(area, plain, plain, plain)
        return self._kept[index]


def _copy(picture: pygame.Surface, spare: pygame.Surface | None) -> pygame.Surface:
    """Into the spare, if there is one: fresh memory costs more than the copying does."""
    if spare is None:
        return picture.copy()
    spare.blit(picture)
    return spare
