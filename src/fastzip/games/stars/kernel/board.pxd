"""A board, a position on it, and the two ways in which a position moves on.

Square `row * side + col` is a member of a Set. So is unit `kind * side + index`, where the kind
is ROW, COLUMN or REGION. Placing a star rules out what it sees at once, so every free square
may take a star.
"""

from libc.stdint cimport int8_t, uint8_t

from fastzip._native.limits cimport MAX_SIDE, MAX_SQUARES
from fastzip._native.meter cimport Meter
from fastzip.games.stars.kernel.bitboards cimport Set


cdef enum:
    MAX_UNITS = 3 * MAX_SIDE
    MAX_STARS = 8  # two neighbouring rows need four columns a star
    NONE = -1

cdef enum:
    ROW, COLUMN, REGION, KINDS

# In the order of the catalogue in techniques.py.
cdef enum Idea:
    CLEAR_AROUND, LAST_FREE_SQUARE, ONLY_FIT, SQUEEZED_REGION, SQUEEZED_LINE
    STARVING_SQUARE
    REGION_GROUP, LINE_GROUP, BOXES, LINE_PAIR, LEAST_SHARE, MOST_SHARE
    WHAT_IF
    # The two ends of a what-if's chain.
    SUPPOSE, NO_ROOM


cdef struct Board:
    int side
    int stars
    uint8_t region[MAX_SQUARES]


cdef cppclass Position[S]:
    S free
    S starred
    S hungry  # the units that need more stars
    int8_t need[MAX_UNITS]
    # What was free at the last sweep for starving squares, if what squares see is still the same.
    S swept
    bint has_swept


cdef cppclass Deduction[S]:
    Idea idea
    int star  # the square that gets a star, or NONE
    S emptied
    S because  # the decided squares that it rests on
    S starred  # the stars on the board beforehand
    S cited  # the units that it rests on
    # For the wording: the unit that it is about, and the units weighed against each other.
    int focus
    S sources
    S targets
    int8_t shares[MAX_SIDE]  # the stars that each source puts into the targets
    int chain  # for a what-if: how many of the entries before it are its chain


cdef cppclass Solver[S]:
    int side
    int stars
    int effort  # the work of one pass over the units
    S squares
    S all_units
    S units[MAX_UNITS + 1]  # the last is always empty
    S halo[MAX_SQUARES]  # a square and those that touch it
    uint8_t units_at[MAX_SQUARES][4]
    Position[S] now
    int broken  # a unit with no room for its stars, or NONE
    # With a log, an idea stops at its first deduction and records it. Without, it sweeps on.
    Deduction[S]* log
    int logged
    Meter meter


cdef inline void set_up(Solver[Set]* s, const Board* board) noexcept nogil:
    cdef int side = board.side
    cdef int row, col, unit
    cdef Set band
    cdef Set[MAX_SIDE] stripes
    s.side, s.stars = side, board.stars
    s.effort = 1 + side * s.stars * <int>sizeof(Set) // 32
    s.log = NULL
    s.logged = 0
    s.squares.clear()
    s.all_units.clear()
    s.units[MAX_UNITS].clear()
    for unit in range(KINDS * side):
        s.units[unit].clear()
        s.all_units.add(unit)
    for row in range(side):
        for col in range(side):
            s.squares.add(row * side + col)
            _enrol(s, row * side + col, ROW, row)
            _enrol(s, row * side + col, COLUMN, col)
            _enrol(s, row * side + col, REGION, board.region[row * side + col])
    for col in range(side):
        stripes[col] = _three_lines(s, COLUMN, col)
    for row in range(side):
        band = _three_lines(s, ROW, row)
        for col in range(side):
            s.halo[row * side + col] = band & stripes[col]
    start_again(s)


cdef inline void _enrol(Solver[Set]* s, int square, int kind, int index) noexcept nogil:
    s.units_at[square][kind] = kind * s.side + index
    s.units[kind * s.side + index].add(square)


cdef inline Set _three_lines(Solver[Set]* s, int kind, int middle) noexcept nogil:
    cdef Set* lines = s.units + kind * s.side
    return lines[max(middle - 1, 0)] | lines[middle] | lines[min(middle + 1, s.side - 1)]


cdef inline void change_region(Solver[Set]* s, int square, int region) noexcept nogil:
    s.units[s.units_at[square][REGION]].remove(square)
    _enrol(s, square, REGION, region)


cdef inline void start_again(Solver[Set]* s) noexcept nogil:
    cdef int unit
    cdef int8_t stars = s.stars
    s.now.free = s.squares
    s.now.starred.clear()
    s.now.hungry = s.all_units
    s.now.swept = s.squares
    s.now.has_swept = False
    for unit in range(MAX_UNITS):
        s.now.need[unit] = stars
    s.broken = NONE


cdef inline bint is_finished(Solver[Set]* s) noexcept nogil:
    return not s.now.hungry.any()


cdef inline Set free_in(Solver[Set]* s, int unit) noexcept nogil:
    return s.now.free & s.units[unit]


cdef inline Set squares_of(Solver[Set]* s, Set units) noexcept nogil:
    cdef Set squares
    squares.clear()
    while units.any():
        squares |= s.units[units.pop()]
    return squares


cdef inline Set seen_from(Solver[Set]* s, int square) noexcept nogil:
    """What a star on a free square would rule out, and the square itself."""
    cdef Set seen = s.halo[square]
    cdef int kind, unit
    for kind in range(KINDS):
        unit = s.units_at[square][kind]
        seen |= s.units[unit if s.now.need[unit] == 1 else MAX_UNITS]
    return seen


cdef inline Deduction[Set]* record(Solver[Set]* s, Idea idea, int focus) noexcept nogil:
    """A new, blank entry of the log."""
    cdef Deduction[Set]* entry = &s.log[s.logged]
    s.logged += 1
    entry.idea, entry.focus, entry.star, entry.chain = idea, focus, NONE, 0
    entry.starred = s.now.starred
    entry.emptied.clear()
    entry.because.clear()
    entry.cited.clear()
    entry.sources.clear()
    entry.targets.clear()
    return entry


cdef inline void cite(Solver[Set]* s, Deduction[Set]* entry, int unit) noexcept nogil:
    """The deduction rests on how many stars a unit still needs."""
    entry.cited.add(unit)
    entry.because |= s.units[unit] & s.now.starred


cdef inline void cite_room(Solver[Set]* s, Deduction[Set]* entry, int unit) noexcept nogil:
    """It also rests on where the unit has room for them."""
    entry.cited.add(unit)
    entry.because |= s.units[unit] - s.now.free


cdef inline void count_star(Solver[Set]* s, int square) noexcept nogil:
    cdef int kind
    s.now.free.remove(square)
    s.now.starred.add(square)
    s.now.has_swept &= s.stars == 1
    for kind in range(KINDS):
        s.now.need[s.units_at[square][kind]] -= 1


cdef inline void clear_around(Solver[Set]* s, int star) noexcept nogil:
    cdef Set seen = s.halo[star]
    cdef int kind, unit
    for kind in range(KINDS):
        unit = s.units_at[star][kind]
        if s.now.need[unit] == 0:
            seen |= s.units[unit]
            s.now.hungry.remove(unit)
    if s.log and seen.meets(s.now.free):
        _record_clearing(s, star, seen & s.now.free)
    s.now.free -= seen


cdef inline void _record_clearing(Solver[Set]* s, int star, Set emptied) noexcept nogil:
    cdef Deduction[Set]* entry = record(s, CLEAR_AROUND, star)
    cdef int kind, unit
    entry.emptied = emptied
    entry.because.add(star)
    emptied -= s.halo[star]
    for kind in range(KINDS):
        unit = s.units_at[star][kind]
        if s.now.need[unit] == 0 and emptied.meets(s.units[unit]):
            cite(s, entry, unit)
            emptied -= s.units[unit]


cdef inline void place_star(Solver[Set]* s, int square) noexcept nogil:
    count_star(s, square)
    clear_around(s, square)
