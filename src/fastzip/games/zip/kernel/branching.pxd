"""Where the plain search branches: at the chain end that has lately been nearest to failures."""

from libc.stdint cimport uint32_t, uint64_t

from fastzip._native.limits cimport MAX_SQUARES
from fastzip.games.zip.kernel.bitboards cimport Squares
from fastzip.games.zip.kernel.board cimport LinkSet
from fastzip.games.zip.kernel.chains cimport End
from fastzip.games.zip.kernel.links cimport Degrees, Layout, Links, count_degrees


cdef enum:
    FIRST_STEP = 1 << 6
    LAST_STEP = 1 << 22
    SHRINK_BITS = 12


cdef struct Blame:
    # How much each square took part in failures. The step grows, so recent ones count most.
    uint32_t step
    uint32_t weights[MAX_SQUARES]


cdef struct Branch:
    int end, neighbour  # the two squares of the link that is tried


cdef inline void clear_blame(Blame* blame, int size) noexcept nogil:
    cdef int square
    blame.step = FIRST_STEP
    for square in range(size):
        blame.weights[square] = FIRST_STEP


cdef inline void lay_blame(
    Blame* blame, const Layout[Squares]* layout, Squares broken, Branch cause, int size
) noexcept nogil:
    """Blame the branch that led to a failure, and the squares round where it showed."""
    cdef int square, cols = layout.cols
    blame.weights[cause.end] += 3 * blame.step
    blame.weights[cause.neighbour] += blame.step
    broken = layout.squares & (broken | broken << 1 | broken >> 1 | broken << cols | broken >> cols)
    while broken.any():
        blame.weights[broken.pop()] += blame.step
    blame.step += blame.step >> 5
    if blame.step > LAST_STEP:
        blame.step >>= SHRINK_BITS
        for square in range(size):
            blame.weights[square] = (blame.weights[square] >> SHRINK_BITS) + 1


cdef inline Branch choose_branch(
    const Links[Squares]* links, const Layout[Squares]* layout, const End* ends,
    const Blame* blame, const LinkSet* known
) noexcept nogil:
    """An open link of the worst end: the known answer's if it can be, as rivals lie close to it."""
    cdef Squares east = links.east ^ links.chosen_east, south = links.south ^ links.chosen_south
    cdef Squares known_east, known_south
    cdef int end = _worst_end(links, layout, ends, blame), cols = layout.cols
    if known != NULL:
        known_east.load(known.east)
        known_south.load(known.south)
        known_east, known_south = known_east & east, known_south & south
        if (known_east | known_east << 1 | known_south | known_south << cols).has(end):
            east, south = known_east, known_south
    cdef int step = -1 if (east << 1).has(end) else -cols
    step = cols if south.has(end) else step
    step = 1 if east.has(end) else step
    return Branch(end, end + step)


cdef inline int _worst_end(
    const Links[Squares]* links, const Layout[Squares]* layout, const End* ends, const Blame* blame
) noexcept nogil:
    """Blame counts double for an end with just two ways on, and again for one with a number."""
    cdef Degrees[Squares] chosen
    cdef Squares east = links.east, south = links.south
    cdef Squares across = east & east << 1, down = south & south << layout.cols
    cdef Squares wide = across & down | layout.ends & (across | down)
    cdef uint64_t best = 0, score
    cdef int square, doublings
    count_degrees(&chosen, layout, links.chosen_east, links.chosen_south)
    cdef Squares tips = chosen.one & ~chosen.two
    while tips.any():
        square = tips.pop()
        doublings = 1 - wide.has(square) + (ends[square].number != 0)
        score = <uint64_t>blame.weights[square] << doublings
        best = max(best, score * MAX_SQUARES + square)
    return best % MAX_SQUARES
