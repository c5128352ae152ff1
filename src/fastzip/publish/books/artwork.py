"""A publisher's own picture for a cover. It needs Pillow, which reportlab brings."""

from __future__ import annotations

import io
from typing import NamedTuple

from PIL import Image, ImageOps

from fastzip.drawing.lengths import INCH
from fastzip.drawing.pages import Box, Photo
from fastzip.errors import InvalidInput


class Artwork(NamedTuple):
    image: Image.Image

    @classmethod
    def read(cls, path: str, backing: str) -> Artwork:
        """Upright, and with `backing` behind what is transparent, as printers want it."""
        try:
            with Image.open(path, formats=("PNG", "JPEG", "TIFF")) as file:
                image = ImageOps.exif_transpose(file)
                if image.mode.startswith("I"):
                    image = image.convert("I").point(lambda grey: grey / 257)
                image = image.convert("RGBA")
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
            reason = getattr(error, "strerror", None) or "not a PNG, JPEG or TIFF that can be read"
            raise InvalidInput(reason, file=path) from None
        return cls(Image.alpha_composite(Image.new("RGBA", image.size, backing), image))

    def filling(self, *boxes: Box) -> tuple[Photo, float]:
        """Cropped to whichever box is nearest its own shape, and its dots an inch there."""
        width, height = self.image.size

        def kept(box: Box) -> float:
            ratio = width * box.height / (height * box.width)
            return min(ratio, 1 / ratio)

        box = max(boxes, key=kept)
        dots = min(width / box.width, height / box.height)
        size = max(1, round(dots * box.width)), max(1, round(dots * box.height))
        file = io.BytesIO()
        ImageOps.fit(self.image, size).convert("RGB").save(file, "JPEG", quality=95, subsampling=0)
        return Photo(file.getvalue(), box), dots * INCH
