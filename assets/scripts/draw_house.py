"""Draws the picture that the hostage rescue is played on: a bungalow, its garden and its street.

    python -m assets.scripts.draw_house

Places are in cells, and a whole number is the middle of one.
"""

import math
import random
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

OUTPUT = Path(__file__).resolve().parents[2] / "maps" / "larch_road.webp"
COLUMNS, ROWS, CELL = 28, 17, 64
FINE = 2 * CELL  # It is drawn at this size, and scaled down.
SIZE = COLUMNS * FINE, ROWS * FINE

Area = tuple[float, float, float, float]

WALLS = [(8, 2, 21, 2), (8, 10, 21, 10), (8, 2, 8, 10), (21, 2, 21, 10)]
PARTITIONS = [(13, 2, 13, 10), (16, 2, 16, 10), (8, 6, 13, 6), (16, 6, 21, 6)]
GARDEN_WALLS = [(4, 12, 13, 12), (15, 12, 22, 12)]
# Each with whether it lies along a row.
DOORS = {(14, 10): True, (10, 6): True} | dict.fromkeys(
    ((8, 4), (13, 4), (13, 8), (16, 4), (16, 8)), False
)
WINDOWS = dict.fromkeys(((10, 10), (11, 10), (19, 10), (11, 2), (18, 2)), True) | dict.fromkeys(
    ((8, 8), (21, 8)), False
)
TREES = [(2, 2), (3, 8), (25, 1), (26, 7)]
SHRUBS = [(5, 10), (6, 10), (17, 11), (18, 11), (23, 4), (23, 5), (5, 0), (6, 0), (0, 5), (0, 6)]

chance = random.Random(7)


def box(area: Area, margin: float = 0) -> list[float]:
    grown = (area[0] - margin, area[1] - margin, area[2] + margin, area[3] + margin)
    return [(each + 0.5) * FINE for each in grown]


def shade(colour: str, factor: float) -> tuple[int, ...]:
    return tuple(min(255, round(part * factor)) for part in bytes.fromhex(colour[1:]))


class Sheet:
    """A layer of the picture. Whatever is on it casts one shadow."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", SIZE)
        self.pen = ImageDraw.Draw(self.image)

    def slab(self, area: Area, colour: str, round_by: float = 0, margin: float = 0) -> None:
        self.pen.rounded_rectangle(
            box(area, margin), round_by * FINE, colour, shade(colour, 0.72), 3
        )

    def disc(self, x: float, y: float, radius: float, colour: str, light: float = 1) -> None:
        self.pen.ellipse(box((x, y, x, y), radius), shade(colour, light))

    def pave(self, area: Area, colour: str, long: float, wide: float, bonded: bool = True) -> None:
        """With boards, tiles or flagstones, no two of quite the same colour."""
        left, top, right, bottom = area
        for y in np.arange(top, bottom, wide):
            for x in np.arange(left - chance.uniform(0, long) * bonded, right, long):
                piece = box((max(x, left), y, min(x + long, right), min(y + wide, bottom)))
                tone = shade(colour, chance.uniform(0.95, 1.05))
                self.pen.rectangle(piece, tone, shade(colour, 0.84), 2)

    def foliage(self, x: float, y: float, radius: float, colour: str) -> None:
        """Lit from the top left."""
        for step, light in enumerate((0.72, 0.86, 1.0, 1.14)):
            for _ in range(round(46 * radius)):
                way, far = chance.uniform(0, math.tau), chance.random() ** 0.5 * (0.8 - 0.17 * step)
                at = (
                    c + radius * (far * f(way) - 0.07 * step)
                    for c, f in ((x, math.cos), (y, math.sin))
                )
                self.disc(*at, chance.uniform(0.1, 0.2), colour, light * chance.uniform(0.96, 1.04))

    def lay_on(self, picture: Image.Image, height: float = 0) -> None:
        if height:
            cast = ImageChops.offset(self.image.getchannel("A"), round(height * FINE))
            blurred = cast.filter(ImageFilter.GaussianBlur(height * FINE * 0.6))
            picture.paste("#141c24", mask=blurred.point(lambda alpha: alpha * 0.45))
        picture.paste(self.image, mask=self.image)


def ground() -> Sheet:
    sheet = Sheet()
    for column in range(-1, COLUMNS):  # A lawn that has been mown in stripes.
        tone = shade("#6f8a56", 1 + 0.035 * (column % 2))
        sheet.pen.rectangle(box((column, -1, column + 1, ROWS)), tone)
    sheet.pave((23.5, 8.5, 25.5, 12.5), "#a08f7c", 0.4, 0.2)
    sheet.pave((13.5, 10, 14.5, 12.5), "#b3aa98", 0.5, 0.5, bonded=False)
    sheet.pave((5.5, 2.5, 8, 5.5), "#b3aa98", 0.75, 0.5)
    sheet.pave((-0.5, 12.5, 27.5, 13.5), "#9c9c96", 1, 0.5)
    sheet.pen.rectangle(box((-0.5, 13.5, 27.5, 16.5)), "#4b5057")
    sheet.pave((-0.5, 13.42, 27.5, 13.56), "#bdbbb2", 0.9, 0.14)
    for x in range(0, COLUMNS, 2):
        sheet.pen.rectangle(box((x, 15.05, x + 1, 15.13)), "#c9c5b4")
    sheet.disc(11, 15.8, 0.28, "#3b3f45")
    for bed in ((8.4, 10.5, 12.8, 11.2), (19, 10.5, 21.2, 11.2), (9, 0.9, 20, 1.6)):
        sheet.slab(bed, "#5b4a3a", 0.3)
        for _ in range(round(16 * (bed[2] - bed[0]))):
            x, y = (
                chance.uniform(bed[0] + 0.2, bed[2] - 0.2),
                chance.uniform(bed[1] + 0.15, bed[3] - 0.15),
            )
            sheet.disc(x, y, 0.11, "#587548", chance.uniform(0.85, 1.15))
            sheet.disc(x, y, 0.04, chance.choice(("#d9c27a", "#c98f9a", "#e4e0d2")))
    sheet.pave((8, 2, 21, 10), "#b08e66", 1.7, 0.22)
    sheet.pave((8, 2, 13, 6), "#cfc9b8", 0.5, 0.5, bonded=False)
    sheet.slab((16, 2, 21, 6), "#9a9c8c")
    for rug, colour in (
        ((10.1, 7.2, 12.2, 9.1), "#8a5a52"),
        ((14.1, 3.4, 14.9, 8.8), "#5f6f7c"),
        ((17.1, 7.7, 19.8, 9.3), "#6d7862"),
    ):
        sheet.slab(rug, colour, 0.04)
        sheet.pen.rectangle(box(rug, -0.12), None, shade(colour, 1.35), 6)
    return sheet


def furniture() -> Sheet:
    sheet = Sheet()
    sheet.slab((8.3, 2.3, 11.45, 3.3), "#7d8588", 0.04)  # The kitchen's counter, hob and sink.
    sheet.slab((8.6, 2.45, 9.5, 3.15), "#33373c", 0.05)
    for x, y in ((8.85, 2.63), (9.25, 2.63), (8.85, 2.97), (9.25, 2.97)):
        sheet.disc(x, y, 0.12, "#666b70")
    sheet.slab((10.4, 2.5, 11.2, 3.1), "#c6ced2", 0.14)
    sheet.slab((11.55, 4.6, 12.55, 5.5), "#8b6846", 0.4)
    sheet.disc(12.05, 5.05, 0.16, "#e4e0d2")
    sheet.slab((8.45, 6.5, 9.45, 8.45), "#56687a", 0.16)  # The sofa.
    for y in (6.72, 7.5):
        sheet.slab((8.75, y, 9.42, y + 0.74), "#6a7e92", 0.1)
    sheet.slab((18.6, 2.6, 20.7, 4.4), "#6b4f38", 0.08)  # The bed.
    sheet.slab((18.68, 2.68, 20.6, 4.32), "#e4e0d2", 0.1)
    sheet.slab((18.64, 2.64, 19.95, 4.36), "#7f6f8c", 0.1)
    for y in (2.8, 3.56):
        sheet.slab((20.08, y, 20.5, y + 0.64), "#f2efe6", 0.14)
    sheet.slab((18.55, 6.5, 20.45, 7.4), "#6b4f38", 0.05)  # The desk, and what is on it.
    sheet.slab((18.8, 6.7, 19.2, 7.2), "#e4e0d2")
    sheet.slab((19.5, 6.65, 20.15, 7.1), "#33373c", 0.04)
    for x, y in ((12.35, 9.35), (15.35, 2.65), (16.7, 9.35)):
        sheet.disc(x, y, 0.2, "#9a6244")
        sheet.foliage(x, y, 0.2, "#5d8050")
    for wall in GARDEN_WALLS:
        sheet.pave((wall[0] - 0.45, 11.78, wall[2] + 0.45, 12.22), "#a2735c", 0.4, 0.22)
    for x, y in SHRUBS:
        sheet.foliage(x, y, 0.6, "#648450")
    return sheet


def vehicles() -> Sheet:
    sheet = Sheet()
    for left, right, colour, is_van in ((1, 3, "#dfe2e4", True), (18, 19, "#8c4a44", False)):
        back, front = left - 0.48, right + 0.48
        for x in (back + 0.3, front - 0.65):
            sheet.slab((x, 13.52, x + 0.38, 14.48), "#22252a", 0.06)
        sheet.slab((back, 13.57, front, 14.43), colour, 0.14 if is_van else 0.26)
        sheet.slab(
            (front - 1 if is_van else back + 0.3, 13.65, front - 0.45, 14.35), "#31404e", 0.16
        )
        sheet.slab((back + (0.08 if is_van else 0.52), 13.69, front - 0.75, 14.31), colour, 0.08)
        if is_van:
            sheet.slab((front - 1.08, 13.7, front - 0.88, 14.3), "#3f7fc4", 0.05)
            sheet.pave(
                (back + 0.25, 13.86, front - 1.3, 14.14), "#5a86b8", 0.14, 0.14, bonded=False
            )
    return sheet


def building() -> Sheet:
    sheet = Sheet()
    for walls, thickness, colour in (
        (WALLS, 0.34, "#3a3634"),
        (PARTITIONS, 0.24, "#3a3634"),
        (WALLS, 0.27, "#6e5a50"),
        (PARTITIONS, 0.17, "#6e5a50"),
    ):
        for wall in walls:
            sheet.pen.rectangle(box(wall, thickness), colour)
    for (x, y), along in (DOORS | WINDOWS).items():
        wide, tall = (0.46, 0.36) if along else (0.36, 0.46)
        sheet.pen.rectangle(box((x - wide, y - tall, x + wide, y + tall)), (0, 0, 0, 0))
        if (x, y) in WINDOWS:
            sheet.slab((x - wide, y - tall, x + wide, y + tall), "#d8d4c8")
        wide, tall = (0.44, 0.09) if along else (0.09, 0.44)
        leaf = "#a9cbdc" if (x, y) in WINDOWS else "#8a5f38"
        sheet.slab((x - wide, y - tall, x + wide, y + tall), leaf)
    return sheet


def trees() -> Sheet:
    sheet = Sheet()
    for x, y in TREES:
        sheet.foliage(x, y, 1.5, "#4f7048")
    return sheet


def grained(picture: Image.Image) -> Image.Image:
    """Mottled at a few scales, so that nothing is quite flat."""
    dice, light = np.random.default_rng(7), np.ones(picture.size[::-1])
    for across, depth in ((12, 0.03), (70, 0.012), (600, 0.012)):
        noise = dice.normal(size=(across * ROWS // COLUMNS, across)).astype(np.float32)
        light += depth * np.asarray(
            Image.fromarray(noise).resize(picture.size, Image.Resampling.BICUBIC)
        )
    return Image.fromarray((np.asarray(picture) * light[..., None]).clip(0, 255).astype(np.uint8))


def main() -> None:
    picture = Image.new("RGB", SIZE)
    for draw, height in (
        (ground, 0),
        (furniture, 0.06),
        (vehicles, 0.1),
        (building, 0.14),
        (trees, 0.3),
    ):
        draw().lay_on(picture, height)
    small = picture.resize((COLUMNS * CELL, ROWS * CELL), Image.Resampling.LANCZOS)
    grained(small).save(OUTPUT, quality=72, method=6)


if __name__ == "__main__":
    main()
