"""From seeds to random numbers. A change here changes every puzzle."""

from __future__ import annotations

import json
import operator
import os
from hashlib import sha256
from typing import Any

from fastzip._native.rng import Random
from fastzip.errors import InvalidInput, brief
from fastzip.model import fields


def seed_text(seed: Any) -> str:
    """A seed as text: 1 is "1", and None is a fresh random one."""
    if isinstance(seed, str):
        return fields.text("seed", seed)
    if seed is None:
        return os.urandom(16).hex()
    try:
        if isinstance(seed, bool):
            raise TypeError
        return str(operator.index(seed))
    except (TypeError, ValueError):
        message = f"expected text or a whole number, not {brief(seed)}"
        raise InvalidInput(message, field="seed") from None


def purpose(*parts: object) -> bytes:
    """What a seed is used for, in canonical form. It ends in its only line break."""
    return json.dumps(parts, sort_keys=True, separators=(",", ":")).encode() + b"\n"


def random_for(purpose: bytes, seed: str) -> Random:
    return Random(sha256(purpose + seed.encode()).digest())


def derived_seed(seed: str, label: str | int) -> str:
    """One puzzle's own seed. It reveals neither `seed` nor the seed of another label."""
    return sha256(f"derive {label!a}\n{seed}".encode()).hexdigest()[:32]
