"""Sets of squares or of units, in four widths. A board uses the narrowest that holds it."""

from fastzip._native.bits cimport Bits, Four, One, Sixteen, Two

ctypedef Bits[One] Set64
ctypedef Bits[Two] Set128
ctypedef Bits[Four] Set256
ctypedef Bits[Sixteen] Set1024

ctypedef fused Set:
    Set64
    Set128
    Set256
    Set1024
