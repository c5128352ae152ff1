"""TrueType fonts, for PDF and PNG. It needs reportlab, which brings Bitstream Vera."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import cast
from unicodedata import category, normalize

import reportlab
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from fastzip.errors import InvalidInput, brief
from fastzip.model.looks import Look

_BUNDLED = Path(reportlab.__file__).parent / "fonts"
# Tried in turn for text that the look's font lacks: regular and bold.
_WIDER_FONTS = (
    *(
        tuple(f"/usr/share/fonts/{folder}/DejaVuSans{style}.ttf" for style in ("", "-Bold"))
        for folder in ("truetype/dejavu", "dejavu-sans-fonts", "TTF")
    ),
    ("/System/Library/Fonts/Supplemental/Arial Unicode.ttf",) * 2,
    ("C:/Windows/Fonts/segoeui.ttf", "C:/Windows/Fonts/segoeuib.ttf"),
)


class Fonts:
    """A look's regular and bold fonts, and how much room text takes in them."""

    def __init__(self, look: Look) -> None:
        self._own = (
            look.font or str(_BUNDLED / "Vera.ttf"),
            look.bold_font or look.font or str(_BUNDLED / "VeraBd.ttf"),
        )
        self._loaded = {path: _loaded(path) for path in self._own}
        # The same clue is tried at many sizes.
        self._words = lru_cache(1024)(self._measured_words)

    def path_for(self, text: str, bold: bool = False) -> str:
        """The first font that has every letter of the text."""
        for path in self._paths(bold):
            if not self._lacking(path, text):
                return path
        letter = brief(self._lacking(self._own[bold], text)[0])
        raise InvalidInput(
            f"no font at hand has {letter}; give one that does with --font, or in a look"
        )

    def font_for(self, text: str, bold: bool = False) -> TTFont:
        return self._loaded[self.path_for(text, bold)]

    def width(self, text: str, size: float, bold: bool = False) -> float:
        text = as_set(text)
        return float(self.font_for(text, bold).stringWidth(text, size))

    def wrapped(self, text: str, size: float, width: float, bold: bool = False) -> list[str]:
        """The text broken into lines that fit, within a word only where it must be."""
        font, words = self._words(text, bold)
        room, space = width / size, font.stringWidth(" ", 1)
        lines, used = [""], room
        for word, length in words:
            if used + space + length <= room:
                lines[-1], used = f"{lines[-1]} {word}", used + space + length
            elif length <= room:
                lines.append(word)
                used = length
            else:
                used = room
                for letter in word:
                    if used + (length := font.stringWidth(letter, 1)) > room:
                        lines.append("")
                        used = 0
                    lines[-1], used = lines[-1] + letter, used + length
        return [line for line in lines if line]

    def _measured_words(self, text: str, bold: bool) -> tuple[TTFont, list[tuple[str, float]]]:
        text = as_set(text)
        font = self.font_for(text, bold)
        return font, [(word, font.stringWidth(word, 1)) for word in text.split()]

    def _paths(self, bold: bool) -> Iterator[str]:
        yield self._own[bold]
        for pair in _WIDER_FONTS:
            yield from filter(os.path.exists, (pair[bold], pair[0]))

    def _lacking(self, path: str, text: str) -> list[str]:
        if path not in self._loaded:
            self._loaded[path] = _loaded(path)
        glyphs = self._loaded[path].face.charToGlyph
        return [letter for letter in text if letter != " " and not glyphs.get(ord(letter))]


def as_set(text: str) -> str:
    """Text on one line, with accents joined to their letters and nothing invisible."""
    line = " ".join(text.split())
    if line.isascii() and line.isprintable():
        return line
    return "".join(each for each in normalize("NFC", line) if category(each) not in ("Cc", "Cf"))


def _loaded(path: str) -> TTFont:
    name = hashlib.sha256(os.fsencode(path)).hexdigest()[:12]
    if name not in pdfmetrics.getRegisteredFontNames():
        try:
            with open(path, "rb") as file:
                pdfmetrics.registerFont(TTFont(name, file))
        # reportlab raises whatever its parser runs into.
        except Exception as error:
            message = f"not a TrueType font that can be read: {error}"
            raise InvalidInput(message, file=path) from None
    return cast(TTFont, pdfmetrics.getFont(name))
