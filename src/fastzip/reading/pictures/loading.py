"""A picture as upright RGB pixels, within limits."""

from __future__ import annotations

import io
import warnings

from PIL import Image, ImageOps

from fastzip.errors import InvalidInput
from fastzip.model.phrases import listing
from fastzip.reading.foreign import PICTURES, about_file, picture_format

MOST_PIXELS = 40_000_000
_LONGEST_SIDE = 20_000


def loaded(data: bytes) -> Image.Image:
    if not (kind := picture_format(data)):
        raise InvalidInput(about_file(data) or f"this is no picture in {listing(PICTURES, 'or')}")
    limits = f"a picture may have {MOST_PIXELS // 10**6} million pixels, and {_LONGEST_SIDE} a side"
    try:
        # Only that decoder ever sees a user's bytes, and the size is known before decoding.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=[kind])
        width, height = image.size
        if width * height <= MOST_PIXELS and max(width, height) <= _LONGEST_SIDE:
            return _on_white(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError:
        raise InvalidInput(f"{limits}; crop it") from None
    # Pillow raises whatever its parsers run into.
    except Exception:
        raise InvalidInput("this picture is damaged or cut short") from None
    raise InvalidInput(f"{limits}, but this is {width}x{height}; crop it")


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey
        image = image.point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")
