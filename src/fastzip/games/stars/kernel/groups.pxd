"""Groups: some regions that fill some rows or columns, and the reverse.

Trying every subset would be exponential. Instead, each missing star of each region is matched to
a line that needs one. A line then leads to every line that its matched regions have room in, and
the lines that it reaches in the end are the smallest group that holds it, whatever the matching.
"""

from libc.stdint cimport int8_t, uint32_t

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.words cimport lowest, ones
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport (
    COLUMN, LINE_GROUP, MAX_STARS, NONE, REGION, REGION_GROUP, ROW, Deduction, Solver, cite, record,
    squares_of,
)


cdef struct Matching:
    uint32_t lines_of[MAX_SIDE]  # where each region has free squares
    uint32_t regions_in[MAX_SIDE]
    const int8_t* need  # of each line
    int8_t filled[MAX_SIDE]
    int8_t supplier[MAX_SIDE][MAX_STARS]
    uint32_t visited


cdef struct Group:
    int size
    int kind
    bint of_regions  # the regions are confined to the lines, rather than the reverse
    uint32_t lines
    uint32_t regions


cdef inline uint32_t _bit(int index) noexcept nogil:
    return <uint32_t>1 << index


cdef inline bint _supply(Matching* m, int region) noexcept nogil:
    """Find a line for one more of a region's stars, moving other regions' stars if need be."""
    cdef uint32_t lines = m.lines_of[region] & ~m.visited
    cdef uint32_t full = lines
    cdef int line, slot
    m.visited |= lines
    while lines:
        line = lowest(lines)
        lines &= lines - 1
        if m.filled[line] < m.need[line]:
            m.supplier[line][m.filled[line]] = region
            m.filled[line] += 1
            return True
    while full:
        line = lowest(full)
        full &= full - 1
        for slot in range(m.filled[line]):
            if _supply(m, m.supplier[line][slot]):
                m.supplier[line][slot] = region
                return True
    return False


cdef inline bint _match(Solver[Set]* s, int kind, Matching* m) noexcept nogil:
    cdef Set free = s.now.free
    cdef int square, region, line, _star
    m.need = &s.now.need[kind * s.side]
    for line in range(s.side):
        m.lines_of[line] = m.regions_in[line] = m.filled[line] = 0
    while free.any():
        square = free.pop()
        line = s.units_at[square][kind] - kind * s.side
        region = s.units_at[square][REGION] - REGION * s.side
        m.lines_of[region] |= _bit(line)
        m.regions_in[line] |= _bit(region)
    for region in range(s.side):
        for _star in range(s.now.need[REGION * s.side + region]):
            m.visited = 0
            if not _supply(m, region):
                s.broken = REGION * s.side + region
                return False
    return True


cdef inline void _find_reach(const Matching* m, int side, uint32_t* reach) noexcept nogil:
    cdef int line, slot, via
    cdef uint32_t onward
    for line in range(side):
        reach[line] = 0
        for slot in range(m.filled[line]):
            reach[line] |= m.lines_of[m.supplier[line][slot]]
    for via in range(side):
        onward = reach[via]
        for line in range(side):
            reach[line] |= onward if reach[line] >> via & 1 else 0


cdef inline void _consider(
    const Matching* m, int kind, bint of_regions, uint32_t lines, Group* best
) noexcept nogil:
    """Keep the group on these lines if it rules something out and is the smallest so far."""
    cdef uint32_t regions = 0, present = 0, covered = 0
    cdef uint32_t rest = lines
    cdef int line, slot
    if ones(lines) >= best.size:
        return
    while rest:
        line = lowest(rest)
        rest &= rest - 1
        present |= m.regions_in[line]
        for slot in range(m.filled[line]):
            regions |= _bit(m.supplier[line][slot])
            covered |= m.lines_of[m.supplier[line][slot]]
    if present != regions or covered != lines:
        best[0] = Group(ones(lines), kind, of_regions, lines, regions)


cdef inline void _consider_all(const Matching* m, int side, int kind, Group* best) noexcept nogil:
    cdef uint32_t[MAX_SIDE] reach
    cdef uint32_t hungry = 0, reached_by
    cdef int line, other
    _find_reach(m, side, reach)
    for line in range(side):
        hungry |= reach[line]
    for line in range(side):
        if reach[line] and reach[line] != hungry:
            break
    else:
        return
    for line in range(side):
        if reach[line]:
            reached_by = 0
            for other in range(side):
                reached_by |= (reach[other] >> line & 1) << other
            _consider(m, kind, True, reach[line], best)
            _consider(m, kind, False, reached_by, best)


cdef inline bint use_group(Solver[Set]* s, const Group* group) noexcept nogil:
    """False if it is no longer a group, or rules nothing out."""
    cdef Set lines, regions, inner, outer, units
    cdef Deduction[Set]* entry
    cdef int index, excess = 0
    lines.clear()
    regions.clear()
    for index in range(s.side):
        if group.lines >> index & 1:
            lines.add(group.kind * s.side + index)
            excess += s.now.need[group.kind * s.side + index]
        if group.regions >> index & 1:
            regions.add(REGION * s.side + index)
            excess -= s.now.need[REGION * s.side + index]
    inner, outer = squares_of(s, regions), squares_of(s, lines)
    if not group.of_regions:
        inner, outer, regions, lines = outer, inner, lines, regions
    if excess or s.now.free.meets(inner - outer) or not s.now.free.meets(outer - inner):
        return False
    if s.log:
        entry = record(s, REGION_GROUP if group.of_regions else LINE_GROUP, NONE)
        entry.sources, entry.targets = regions, lines
        entry.emptied = s.now.free & (outer - inner)
        entry.because = inner - outer
        units = regions | lines
        while units.any():
            cite(s, entry, units.pop())
    s.now.free -= outer - inner
    return True


cdef inline bint find_group(Solver[Set]* s, Group* best) noexcept nogil:
    """It sets `broken`, and finds none, if the lines cannot take the regions' stars."""
    cdef Matching matching
    cdef int kind
    best[0] = Group(MAX_SIDE + 1, ROW, True, 0, 0)
    for kind in range(ROW, COLUMN + 1):
        if not _match(s, kind, &matching):
            return False
        _consider_all(&matching, s.side, kind, best)
    return best.lines != 0


cdef inline bint smallest_group(Solver[Set]* s) noexcept nogil:
    cdef Group best
    return find_group(s, &best) and use_group(s, &best)
