from libcpp.vector cimport vector

from fastzip.games.logic._grid cimport Case, Clue


cdef class Solver:
    cdef Case case
    cdef vector[Clue] clues
