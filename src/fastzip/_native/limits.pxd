"""The largest board, and the levels as results.LEVELS orders them."""


cpdef enum:
    MAX_SIDE = 32
    MAX_SQUARES = MAX_SIDE * MAX_SIDE


cdef enum:
    EASY, MEDIUM, HARD, EXPERT, UNFAIR
