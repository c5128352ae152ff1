"""A PNG or JPEG as upright RGB pixels, within limits."""

from __future__ import annotations

import io

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from fastzip.errors import InvalidInput
from fastzip.reading.foreign import JPEG, PNG, about_file

MOST_PIXELS = 40_000_000
_LONGEST_SIDE = 20_000


def loaded(data: bytes) -> Image.Image:
    if not data.startswith((PNG, JPEG)):
        raise InvalidInput(about_file(data) or "this is not a PNG or JPEG")
    try:
        # Only these two decoders ever see a user's bytes, and the size is known before decoding.
        image = (PngImageFile if data.startswith(PNG) else JpegImageFile)(io.BytesIO(data))
        width, height = image.size
        if width * height <= MOST_PIXELS and max(width, height) <= _LONGEST_SIDE:
            return _on_white(ImageOps.exif_transpose(image))
    # Pillow raises whatever its parsers run into.
    except Exception:
        raise InvalidInput("this picture is damaged or cut short") from None
    limits = f"{MOST_PIXELS // 10**6} million pixels, and {_LONGEST_SIDE} a side"
    raise InvalidInput(f"a picture may have {limits}, but this is {width}x{height}; crop it")


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey
        image = image.point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")
