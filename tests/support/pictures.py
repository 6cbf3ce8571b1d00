"""Small picture files and Universal VTT files."""

import base64
import io
import json

from PIL import Image, ImageDraw

RED, BLUE, SAND = (200, 30, 30), (30, 30, 200), (190, 160, 110)


def picture(path, size=(600, 400), colour=SAND, ruled=None, **saving):
    """`ruled` is a grid to draw on it: the width of a cell, and where its first lines are."""
    image = Image.new("RGB", size, colour)
    if ruled:
        cell, (left, top), pen = ruled[0], ruled[1], ImageDraw.Draw(image)
        for number in range(int(max(size) / cell) + 1):
            x, y = round(left + number * cell), round(top + number * cell)
            pen.line([x, 0, x, size[1]], (120, 100, 70))
            pen.line([0, y, size[0], y], (120, 100, 70))
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, **saving)
    return path


def scenario(path, keys, blue="{}", orange="{}"):
    sides = f"sides = [{{ figures = [{blue}] }}, {{ figures = [{orange}] }}]"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'title = "House"\n{keys}\n{sides}\n', encoding="utf-8")
    return path


def universal_vtt(path, size, walls=(), doors=(), windows=(), origin=(0, 0), **more):
    def points(line):
        return [{"x": x + origin[0], "y": y + origin[1]} for x, y in line]

    file = io.BytesIO()
    Image.new("RGB", (size[0] * 24, size[1] * 24), SAND).save(file, "PNG")
    portals = [{"bounds": points(each), "closed": each in doors} for each in (*doors, *windows)]
    data = {
        "format": 0.3,
        "resolution": {
            "map_origin": dict(zip("xy", origin, strict=True)),
            "map_size": dict(zip("xy", size, strict=True)),
            "pixels_per_grid": 24,
        },
        "line_of_sight": [points(each) for each in walls],
        "portals": portals,
        "image": base64.b64encode(file.getvalue()).decode(),
    }
    path.write_text(json.dumps(data | more))
    return path
