"""When a search that lowers a score takes a step that raises it. Every draw is part of recipe 1."""

from fastzip._native.rng cimport Rng, next_word
from fastzip._native.words cimport lowest


cdef inline int tolerated(Rng* rng, int score) noexcept nogil:
    """The worst score to move to. Each further eighth of this one is a quarter as likely."""
    return score + (lowest(next_word(rng) | 1 << 30) // 2) * (1 + score // 8)
