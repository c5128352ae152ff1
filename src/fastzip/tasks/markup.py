"""What models and their tools wrap round an answer: chat messages, LaTeX and HTML."""

from __future__ import annotations

import re
from collections.abc import Mapping

_MARKUP = re.compile(
    r"(?P<line>\\\\|\\newline|\\r\\n|\\n(?!eq?\b)|<br ?/?>|</?think>|<\|\w{1,30}\|>)"
    r"|\\begin\{\w{1,20}\}(?:\{[lcr| ]{1,99}\})?|\\end\{\w{1,20}\}"
    r"|\\[a-zA-Z]++|\\[ ,;:!]|\\(?=[][()])"
    r"|[\u00a0\u2000-\u200b\u202f\u3000]"
)


def without_markup(text: str, board: str) -> str:
    """Markup as spaces and line ends. What `board` holds is a name's own spelling, and stays."""
    return _MARKUP.sub(
        lambda found: found[0] if found[0] in board else "\n" if found["line"] else " ", text
    )


def text_of(reply: object) -> str | None:
    """The text itself, or that of a chat message, or of a chat's last message by the assistant."""
    if isinstance(reply, str):
        return reply
    messages = reply if isinstance(reply, list | tuple) else [reply]
    for message in reversed(messages):
        if isinstance(message, Mapping) and message.get("role") == "assistant":
            content = message.get("content")
            parts = content if isinstance(content, list) else [content]
            texts = (part.get("text") if isinstance(part, Mapping) else part for part in parts)
            return "".join(text for text in texts if isinstance(text, str))
    return None
