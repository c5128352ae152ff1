"""What a model said, without what it only thought. Reasoning is never the answer."""

from __future__ import annotations

import re
from collections.abc import Mapping

from fastzip.reading.literals import MAX_DEPTH

_THOUGHT = (
    r"(?:\w{1,9}:|inner[ _-]?|internal[ _-]?|chain[ _-]of[ _-])?"
    r"(?:think(?:ing)?|thoughts?|reason(?:ing)?|reflection|scratch(?:[ _-]?(?:pad|work))?"
    r"|analy[sz]\w++|monologue|rationale|draft|working(?:s|_out)?|plan(?:ning)?|brainstorm|cot"
    r"|deliberation|denken|gedanken|pensamiento|razonamiento)"
    r"(?:[ _-]?(?:process|content|text|steps|details|trace))?"
)
# <think>, [THINK], <|begin_of_thought|> and the like, each with its end.
_TAG = re.compile(
    rf"(?:<|&lt;|◁|\[(?=/?think\]))[|｜]? ?"
    r"(?:(?P<end>\\?/ ?|end_(?:of_)?)|(?:start|begin)_(?:of_)?)?"
    rf"(?P<name>{_THOUGHT})(?P<ended>_end)?(?:_start| \w++=[^<>\n]{{0,200}}| )?[|｜]?"
    r"(?:>|&gt;|\]|▷)",
    re.I,
)
_STRING = r"""(?:"(?:[^"\\]|\\.?)*+"?|'(?:[^'\\]|\\.?)*+'?)"""
# Thoughts that no pair of tags holds. Each runs to the end of a reply that is cut off.
_UNTAGGED = re.compile(
    r"<\|channel\|> ?(?:analysis|commentary).*?(?:<\|channel\|> ?final|\Z)"
    r"|\A(?:assistant)?analysis(?=\w).*?(?:assistantfinal|\Z)"
    r"|<\|channel>thought.*?(?:<channel\|>|\Z)"
    r"|<details[^<>]{0,99}(?:reasoning|>\s*+<summary>\W*+(?:think|thought)).*?(?:</details>|\Z)"
    r"|\A\s*+Thinking\.\.\.\n.*?(?:done thinking\.|\Z)"
    rf"|```{_THOUGHT}\n.*?(?:```|\Z)"
    rf"""|(?P<key>["']{_THOUGHT}["']\s*+:\s*+)(?:{_STRING}|\[(?:[\s,]*+{_STRING})++\s*+\]?)""",
    re.I | re.S,
)
THOUGHT_KEY = re.compile(rf"{_THOUGHT}|redacted_thinking|summary_text", re.I)
_ROLES = ("assistant", "model", "ai", "gpt")
# Where chat programs and their batch files keep the next layer of a reply.
_LAYERS = "content parts message messages choices candidates output body response"


def spoken(text: str) -> str:
    """A thought that is never closed runs to the end, and one never opened from the start."""
    text = _UNTAGGED.sub(lambda found: f'{found["key"]}""' if found["key"] else "\n\n", text)
    kept, start, inside = list[str](), 0, list[str]()
    for tag in _TAG.finditer(text):
        name, is_end = tag["name"].lower()[:3], tag["end"] or tag["ended"]
        if inside and name != inside[0]:
            continue
        if is_end:
            kept, start = kept if inside else [], tag.end()
            del inside[-1:]
        elif not inside:
            kept.append(text[start : tag.start()])
            inside = [name]
        elif not _is_echo(text, tag):
            inside.append(name)
    return "\n\n".join(kept if inside else [*kept, text[start:]])


def _is_echo(text: str, tag: re.Match[str]) -> bool:
    """Whether a thought's tag only repeats a template's, or is talked about, and opens no other."""
    before = text[max(0, tag.start() - 40) : tag.start()].rstrip()
    return before.endswith((tag[0], "`")) or text.startswith((" tag", " block"), tag.end())


def texts_of(reply: object, depth: int = 0) -> list[str]:
    """The text itself, or what the assistant last said in a chat: one text for each sample."""
    if isinstance(reply, str):
        return [reply]
    if depth > MAX_DEPTH:
        return []
    if isinstance(reply, list | tuple):
        return _texts_among([each for each in reply if depth or not isinstance(each, str)], depth)
    if not isinstance(reply, Mapping) or _role(reply) not in (None, *_ROLES):
        return []
    kinds = (str(reply.get(key)) for key in ("type", "channel"))
    if reply.get("thought") is True or any(map(THOUGHT_KEY.fullmatch, kinds)):
        return [""]
    keys = [*_LAYERS.split(), "text", *["value"] * bool(_role(reply))]
    found = (texts_of(reply.get(key), depth + 1) for key in keys)
    return next(filter(None, found), [""] if _role(reply) else [])


def _texts_among(items: list[object], depth: int) -> list[str]:
    """A list is a chat's messages, a request's samples, or the parts of one message."""
    objects = [each for each in items if isinstance(each, Mapping)]
    if messages := [each for each in objects if _role(each)]:
        return next(filter(None, (texts_of(each, depth + 1) for each in reversed(messages))), [])
    texts = [text for each in items for text in texts_of(each, depth + 1)]
    are_samples = any(key in each for each in objects for key in ("index", "message", "content"))
    return texts if are_samples or not texts else ["".join(texts)]


def _role(message: Mapping[object, object]) -> str | None:
    role = message.get("role") or message.get("from")
    if role is None and message.get("type") in ("ai", "human", "system", "tool"):
        role = message["type"]
    return role.lower() if isinstance(role, str) else None
