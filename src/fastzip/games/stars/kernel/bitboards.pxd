"""Sets of squares or of units, in five widths. A board uses the narrowest that holds it."""

from fastzip._native.bits cimport Bits, Eight, Four, One, Sixteen, Two

ctypedef Bits[One] Set64
ctypedef Bits[Two] Set128
ctypedef Bits[Four] Set256
ctypedef Bits[Eight] Set512
ctypedef Bits[Sixteen] Set1024

ctypedef fused Set:
    Set64
    Set128
    Set256
    Set512
    Set1024
