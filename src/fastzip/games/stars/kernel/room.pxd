"""Room: how many stars that do not touch fit into some squares, and what would spoil that."""

from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport (
    KINDS, NONE, Deduction, Solver, cite, free_in, seen_from,
)


cdef inline bint arrange(Solver[Set]* s, Set part, int stars, Set& found) noexcept nogil:
    """Whether the stars fit into `part`. If so, one way is added to `found`.

    A star can always be slid back onto the part's first square, unless another lies below and
    to the left of that square. So there are at most two choices for each star.
    """
    if stars <= 0:
        return True
    if not part.any():
        return False
    cdef int square = part.first()
    cdef Set corner
    if stars > 1 and not arrange(s, part - s.halo[square], stars - 1, found):
        corner = part & s.halo[square]
        square += s.side - 1
        if square >= s.side * s.side or not corner.has(square):
            return False
        if not arrange(s, part - s.halo[square], stars - 1, found):
            return False
    found.add(square)
    return True


cdef inline bint fits(Solver[Set]* s, Set part, int stars) noexcept nogil:
    cdef Set found
    if not part.any():
        return stars <= 0
    if stars <= 1 or (stars == 2 and not part.within(s.halo[part.first()])):
        return True
    found.clear()
    return arrange(s, part, stars, found)


cdef inline int room(Solver[Set]* s, Set part, int most) noexcept nogil:
    """How many stars fit, up to `most`."""
    cdef int stars = 0
    while stars < most and fits(s, part, stars + 1):
        stars += 1
    return stars


cdef inline int unit_without_room(Solver[Set]* s) noexcept nogil:
    cdef Set units = s.now.hungry
    cdef int unit
    while units.any():
        unit = units.pop()
        if not fits(s, free_in(s, unit), s.now.need[unit]):
            return unit
    return NONE


cdef inline Set essential(Solver[Set]* s, Set part, int stars) noexcept nogil:
    """The squares that every way of fitting the stars into `part` uses."""
    cdef Set suspects, needed, rest, other_way
    cdef int square
    suspects.clear()
    needed.clear()
    arrange(s, part, stars, suspects)
    while suspects.any():
        square = suspects.pop()
        rest = part
        rest.remove(square)
        other_way.clear()
        if arrange(s, rest, stars, other_way):
            suspects &= other_way
        else:
            needed.add(square)
    return needed


cdef inline Set spoilers(Solver[Set]* s, Set part, int stars) noexcept nogil:
    """The free squares whose star would leave `part` with no room for its stars."""
    cdef Set suspects = s.now.free
    cdef Set guilty, way
    cdef int square
    if stars == 1:
        suspects -= part
        while suspects.any() and part.any():
            suspects &= seen_from(s, part.pop())
        return suspects
    if stars == 2:
        return _spoilers_of_pairs(s, part)
    # A spoiler must see a star of every way, so each way found clears most suspects.
    guilty.clear()
    way.clear()
    if arrange(s, part, stars, way):
        suspects &= _seen_from_any(s, way)
    while suspects.any():
        square = suspects.pop()
        way.clear()
        if not arrange(s, part - seen_from(s, square), stars - part.has(square), way):
            guilty.add(square)
            continue
        if part.has(square):
            way.add(square)
        suspects &= _seen_from_any(s, way)
    return guilty


cdef inline Set _others_seen_from(Solver[Set]* s, int square) noexcept nogil:
    cdef Set seen = seen_from(s, square)
    seen.remove(square)
    return seen


cdef inline Set _spoilers_of_pairs(Solver[Set]* s, Set part) noexcept nogil:
    """The squares that see one of every pair. Each step of this tests all squares at once."""
    cdef Set suspects = s.now.free
    cdef Set partners, seen, seeing_all
    cdef int square
    while suspects.any() and part.any():
        square = part.pop()
        partners = part - s.halo[square]
        seen = _others_seen_from(s, square)
        seeing_all = suspects - seen
        while seeing_all.any() and partners.any():
            seeing_all &= _others_seen_from(s, partners.pop())
        suspects &= seen | seeing_all
    return suspects


cdef inline Set _seen_from_any(Solver[Set]* s, Set squares) noexcept nogil:
    cdef Set seen
    seen.clear()
    while squares.any():
        seen |= seen_from(s, squares.pop())
    return seen


cdef inline void cite_spoilers(Solver[Set]* s, Deduction[Set]* entry, Set part) noexcept nogil:
    """Cite the units that the entry's emptied squares would fill, where that reaches `part`."""
    cdef Set squares = entry.emptied
    cdef Set rest
    cdef int square, kind, unit
    while squares.any():
        square = squares.pop()
        rest = part - s.halo[square]
        for kind in range(KINDS):
            unit = s.units_at[square][kind]
            if s.now.need[unit] == 1 and rest.meets(s.units[unit]):
                cite(s, entry, unit)
                rest -= s.units[unit]
