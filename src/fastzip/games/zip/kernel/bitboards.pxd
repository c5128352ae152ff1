"""Code written for the fused type `Squares` serves every width of bitboard."""

from fastzip._native.bits cimport Bits, Eight, Four, One, Sixteen, Three, Two


cdef extern from *:
    """
    // Cython's inline functions must be inlined as surely as the bitboards' own.
    #undef CYTHON_INLINE
    #define CYTHON_INLINE FASTZIP_INLINE
    """


ctypedef fused Squares:
    Bits[One]
    Bits[Two]
    Bits[Three]
    Bits[Four]
    Bits[Eight]
    Bits[Sixteen]
