"""What a level allows a solve, and what a solve has needed."""

from fastzip.games.zip.kernel.position cimport MAX_LINKS


cdef struct Caps:
    bint advanced  # whether more than the basic ideas are allowed
    int glance  # the most deductions that are not counted as a what-if
    int what_ifs, length


cdef struct Effort:
    int glances, what_ifs, longest


cdef inline Caps read_caps(object given) except *:
    cdef Caps caps
    caps.advanced, caps.glance, caps.what_ifs, caps.length = given
    if not (0 <= caps.glance < MAX_LINKS and 0 <= caps.length < MAX_LINKS):
        raise ValueError("the caps are out of range")
    return caps


cdef inline bint is_within(Effort effort, Caps caps) noexcept nogil:
    if not caps.advanced:
        return not (effort.glances or effort.what_ifs)
    return effort.what_ifs <= caps.what_ifs and effort.longest <= caps.length
