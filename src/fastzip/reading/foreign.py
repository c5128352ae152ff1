"""Formats that are known by their start: pictures, and those that are not read."""

from __future__ import annotations

import re

# Under Pillow's names.
PICTURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"....ftypavi",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\x00{4}",
    "TIFF": rb"II\*\x00|MM\x00\*",
    "PPM": rb"P[56]\n[#\d]",
}
_TYPE_IT = "type the board as a grid"
_LOOKED_AT = 5000
_TEXTS = (
    (
        r"penpa-edit|[#?&]m=(?:edit|solve)&p=",
        f"a Penpa+ link holds a drawing without its rules; give a puzz.link address, or {_TYPE_IT}",
    ),
    (
        r"sudokupad\.app|f-puzzles\.com|crackingthecryptic\.com",
        f"SudokuPad and f-puzzles links are not read; {_TYPE_IT}",
    ),
    (
        r"(?:puzz\.link|pzv\.jp|pzprxs\.[\w.]{1,20})/p(?:\.html)?\?(?P<kind>\w{1,30})/",
        "this is a puzz.link address for {kind}; of its games only starbattle is read",
    ),
    (
        r"\Apzprv3[.\d]{0,9}[\s/]++(?P<kind>\w{1,30})",
        "this is a pzprv3 file for {kind}; of its games only starbattle is read",
    ),
    (
        r"\ASAVEFILE:[\s\S]*?^GAME *+:\d++:(?P<kind>[\w ]{1,30})",
        "this is a save file of Tatham's {kind}; of his games only Tracks and Unruly are read",
    ),
    (r"\ASAVEFILE:", "this Tatham save file is cut short; save it again, or copy the game ID"),
    (r"<Legup\b", f"LEGUP's XML is not read; {_TYPE_IT}"),
    (
        r"\A<(?:!doctype html|html|div|section|table)\b",
        f"a web page is not read; give a screenshot of it, or {_TYPE_IT}",
    ),
    (r"<svg\b", "an SVG picture is not read; give the puzzle's record, or the picture as a PNG"),
    (r"\A<[?\w]", f"XML is not read; {_TYPE_IT}"),
    (r"\A\{\\rtf", "this is rich text; save it as plain text"),
    (
        r"^(?:import|export) .*+$",
        "this is a program's source; copy the grid alone into a file, as nested lists",
    ),
    (
        r"\Ahttps?://\S++\Z",
        f"fastzip fetches no web page; give a screenshot of the puzzle, or {_TYPE_IT}",
    ),
    (
        r"\A(?=\S*[a-z])(?=\S*[01])[01a-z]{16,}+\Z",
        f"this looks like a web site's task string, which does not give the size; {_TYPE_IT}",
    ),
    (
        r"\A(?:(\w)\1\d[We][\w-]{6,}+(?:~\S*+)?|\d\d?x\d\.[A-Za-z]{16,}+)\Z",
        f"Star Battle Notation (SBN) is not read; give a puzz.link address, or {_TYPE_IT}",
    ),
)
_FILES = (
    (rb"%PDF-", "a PDF is not read; give a screenshot of the board"),
    (rb"PK\x03\x04|\xd0\xcf\x11\xe0", "a workbook or archive is not read; save the board as CSV"),
    (rb"\x1f\x8b", "this file is compressed; unpack it first"),
    (rb"....ftyp(?:hei|mif)", "a HEIC picture is not read; save it as a PNG or JPEG"),
)


def about_text(text: str) -> str | None:
    """What to say of a text that could not be read, if its format is a known one."""
    start = text[:_LOOKED_AT].strip()
    for pattern, message in _TEXTS:
        if found := re.search(pattern, start, re.MULTILINE | re.ASCII):
            return message.format_map(found.groupdict())
    return None


def about_file(start: bytes) -> str | None:
    """The same for a file that is not text, from its first bytes."""
    return next((say for pattern, say in _FILES if re.match(pattern, start, re.DOTALL)), None)


def picture_format(start: bytes | bytearray) -> str | None:
    return next((kind for kind, magic in PICTURES.items() if re.match(magic, start, re.S)), None)
