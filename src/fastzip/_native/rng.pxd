"""Our own random numbers (xoshiro256**), so that a seed means the same everywhere."""

from libc.stdint cimport uint32_t, uint64_t


cdef struct Rng:
    uint64_t a, b, c, d


cdef class Random:
    cdef Rng state


cdef inline uint64_t _rotated(uint64_t word, int by) noexcept nogil:
    return word << by | word >> (64 - by)


cdef inline uint64_t next_word(Rng* rng) noexcept nogil:
    cdef uint64_t result = _rotated(rng.b * 5, 7) * 9
    cdef uint64_t carried = rng.b << 17
    rng.c ^= rng.a
    rng.d ^= rng.b
    rng.b ^= rng.c
    rng.a ^= rng.d
    rng.c ^= carried
    rng.d = _rotated(rng.d, 45)
    return result


cdef inline uint32_t below(Rng* rng, uint32_t bound) noexcept nogil:
    """A number from 0 to bound - 1, from exactly one word. The bias is under bound / 2**32."""
    return <uint32_t>((next_word(rng) >> 32) * bound >> 32)


cdef inline void shuffle(Rng* rng, int* items, int length) noexcept nogil:
    """The same order as Random.shuffle gives."""
    cdef int last, chosen
    for last in range(length - 1, 0, -1):
        chosen = below(rng, last + 1)
        items[last], items[chosen] = items[chosen], items[last]
