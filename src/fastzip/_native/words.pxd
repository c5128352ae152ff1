"""Bits of one machine word."""

from libc.stdint cimport uint64_t


cdef extern from "fastzip/_native/words.hpp" namespace "fastzip" nogil:
    int ones(uint64_t word) noexcept
    # The index of a set bit: the word must not be zero.
    int lowest(uint64_t word) noexcept
    int highest(uint64_t word) noexcept
