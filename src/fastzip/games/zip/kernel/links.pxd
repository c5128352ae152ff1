"""The links of a whole board as four bitboards, and the degree rule applied to all at once."""

from fastzip.games.zip.kernel.bitboards cimport Squares


cdef cppclass Links[Set]:
    # Links still possible, and those among them that are chosen.
    Set east, south
    Set chosen_east, chosen_south


cdef cppclass Layout[Set]:
    # What does not change during a search.
    Set squares, ends, numbered, straights, turns
    int cols
    bint has_signs


cdef cppclass Degrees[Set]:
    # Squares with at least so many links. The trail's two ends have one more, to each other.
    Set one, two, three


cdef inline void count_degrees(
    Degrees[Squares]* degrees, const Layout[Squares]* layout, Squares east, Squares south
) noexcept nogil:
    cdef Squares west = east << 1, north = south << layout.cols
    cdef Squares across = east | west, both_across = east & west
    cdef Squares down = south | north, both_down = south & north
    cdef Squares one = across | down
    cdef Squares two = both_across | both_down | across & down
    degrees.one = one | layout.ends
    degrees.two = two | one & layout.ends
    degrees.three = both_across & down | both_down & across | two & layout.ends


cdef inline bint keep_degrees(
    Links[Squares]* links, const Layout[Squares]* layout, Squares& broken
) noexcept nogil:
    """Give every square two links, to a fixed point. On failure `broken` says where."""
    cdef Degrees[Squares] possible, chosen
    cdef Squares tight, full, east, south
    cdef int cols = layout.cols
    cdef bint is_last = False
    while True:
        east, south = links.east, links.south
        if layout.has_signs:
            if not _obey_signs(links, layout, broken):
                return False
            if is_last and not (east ^ links.east | south ^ links.south).any():
                return True
            if is_last:
                is_last = False
                continue
        count_degrees(&possible, layout, links.east, links.south)
        tight = ~possible.three
        links.chosen_east = links.chosen_east | links.east & (tight | tight >> 1)
        links.chosen_south = links.chosen_south | links.south & (tight | tight >> cols)

        count_degrees(&chosen, layout, links.chosen_east, links.chosen_south)
        broken = layout.squares & ~possible.two | chosen.three
        if broken.any():
            return False
        full = chosen.two
        links.east = links.chosen_east | links.east & ~(full | full >> 1)
        links.south = links.chosen_south | links.south & ~(full | full >> cols)
        if not (east ^ links.east | south ^ links.south).any():
            if not layout.has_signs:
                return True
            # Links chosen in this round have yet to meet the signs.
            is_last = True


cdef inline bint _obey_signs(
    Links[Squares]* links, const Layout[Squares]* layout, Squares& broken
) noexcept nogil:
    """Remove the links that straight and turn signs forbid."""
    cdef int cols = layout.cols
    cdef Squares east = links.east, west = east << 1, south = links.south, north = south << cols
    cdef Squares goes_east = links.chosen_east, goes_west = goes_east << 1
    cdef Squares goes_south = links.chosen_south, goes_north = goes_south << cols
    cdef Squares not_across = layout.straights & (~(east & west) | goes_south | goes_north)
    cdef Squares not_down = layout.straights & (~(south & north) | goes_east | goes_west)
    # On a turn, a chosen link rules out the one opposite.
    cdef Squares turns = layout.turns
    cdef Squares no_east = not_across | turns & goes_west | (not_across | turns & goes_east) >> 1
    cdef Squares no_south = not_down | turns & goes_north | (not_down | turns & goes_south) >> cols
    links.east = east & ~no_east
    links.south = south & ~no_south
    broken = goes_east & no_east | goes_south & no_south
    return not broken.any()
