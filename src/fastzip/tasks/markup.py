"""What models and their tools wrap round an answer: LaTeX, HTML and special tokens."""

from __future__ import annotations

import re

_MARKUP = re.compile(
    r"(?P<line>\\\\|\\newline|\\r\\n|\\n(?!(?:eq?|ot|eg)\b)|<br ?/?>|<\|\w{1,30}\|>)"
    r"|(?P<denial>\\(?:neq?|l?not|neg)\b)"
    r"|\\begin\{\w{1,20}\}(?:\{[lcr| ]{1,99}\})?|\\end\{\w{1,20}\}"
    r"|\\[a-zA-Z]++|\\[ ,;:!]|\\(?=[][()])"
    r"|[\u00a0\u2000-\u200b\u202f\u3000]"
)


def without_markup(text: str, board: str) -> str:
    """Markup as spaces and line ends. What `board` holds is a name's own spelling, and stays."""

    def plain(found: re.Match[str]) -> str:
        instead = "\n" if found["line"] else " ≠ " if found["denial"] else " "
        return found[0] if found[0] in board else instead

    return _MARKUP.sub(plain, text)
