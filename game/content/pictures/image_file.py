"""A picture file's pixels as a viewer shows them, and those pixels with none of its metadata."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import numpy as np
from PIL import Image, ImageCms, ImageOps

from game.content.tiled import limits
from game.errors import BadInput

_FORMATS = ("PNG", "JPEG", "WEBP")
_LARGE = 2**21  # Pixels. As a PNG, a photograph of this size would weigh down every save.


def upright(content: bytes) -> Image.Image:
    """In RGB or, if any of it is clear, RGBA. Its size is checked before it is decoded."""
    with _refusing():
        image: Image.Image = Image.open(io.BytesIO(content), formats=_FORMATS)
        if math.prod(image.size) > limits.IMAGE_PIXELS:
            raise Image.DecompressionBombError
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # Pillow would clip 16 bits of grey, and not scale them.
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        mode = "RGBA" if image.has_transparency_data else "RGB"
        if profile := image.info.get("icc_profile"):
            with suppress(ImageCms.PyCMSError):  # Viewers too pass over a profile that is unsound.
                colours = io.BytesIO(profile), ImageCms.createProfile("sRGB")
                image = ImageCms.profileToProfile(image, *colours, outputMode=mode) or image
        image = image.convert(mode)
    if mode == "RGBA":
        opaque = image.getchannel("A").getextrema()[0] == 255
        # Multiplying by alpha and back leaves nothing hidden in the clear pixels.
        image = image.convert("RGB") if opaque else image.convert("RGBa").convert("RGBA")
    image.info = {}
    return image


def encoded(image: Image.Image) -> bytes:
    file = io.BytesIO()
    if image.mode == "RGB" and math.prod(image.size) > _LARGE and max(image.size) < 65_000:
        image.save(file, "JPEG", quality=93, subsampling=0)
    else:
        image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def without_metadata(content: bytes) -> tuple[bytes, str]:
    """The same pixels, and their file's ending. A photograph may say where it was taken."""
    file = encoded(upright(content))
    return file, ".png" if file.startswith(b"\x89PNG") else ".jpg"


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns below our own limit.
            yield
    except Image.DecompressionBombError:
        raise BadInput(f"The picture has over {limits.IMAGE_PIXELS:,} pixels. Shrink it.") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        problem = "The picture is damaged, or is not a PNG, JPEG or WebP"
        raise BadInput(f"{problem}. Save it again as one of those.") from None
