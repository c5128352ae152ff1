"""A set of squares in so many words. A game lists the widths that it uses in its bitboards.pxd."""

from libc.stdint cimport uint64_t


cdef extern from "fastzip/_native/bits.hpp" namespace "fastzip" nogil:
    cdef cppclass Bits[Words]:
        uint64_t word[1]
        Bits operator&(Bits)
        Bits operator|(Bits)
        Bits operator^(Bits)
        Bits operator-(Bits)
        Bits operator~()
        Bits operator<<(int)
        Bits operator>>(int)
        bint any()
        bint meets(Bits)
        bint within(Bits)
        bint several()
        int count()
        int words()
        void clear()
        void load(const uint64_t* words)
        bint has(int square)
        void add(int square)
        void add_if(int square, bint wanted)
        void remove(int square)
        int first()
        int pop()

    # Integers passed off as types, for the template's parameter.
    ctypedef struct One "1"
    ctypedef struct Two "2"
    ctypedef struct Three "3"
    ctypedef struct Four "4"
    ctypedef struct Eight "8"
    ctypedef struct Sixteen "16"
