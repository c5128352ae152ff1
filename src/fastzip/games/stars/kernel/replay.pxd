"""What `exhaust` reaches on a board with an answer, found again after some squares change region.

The ideas that helped last time are tried first, in the same order. After that an idea is tried
only where the position differs from one in which it had nothing to say.
"""

from libc.stdint cimport uint8_t, uint32_t

from fastzip._native.limits cimport EASY, HARD, MAX_SQUARES, MEDIUM
from fastzip._native.meter cimport spend
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport (
    COLUMN, KINDS, REGION, ROW, Solver, free_in, is_finished, place_star, seen_from,
    start_again,
)
from fastzip.games.stars.kernel.groups cimport Group, find_group, use_group
from fastzip.games.stars.kernel.ideas cimport squeeze_with
from fastzip.games.stars.kernel.room cimport essential, spoilers
from fastzip.games.stars.kernel.shares cimport WIDEST_BAND, press_pair, share_out


# The sweeps, cheapest first.
cdef enum:
    PLACE, SQUEEZE, STARVE, GROUP, PAIR, SHARE, SWEEPS


cdef struct Use:
    uint8_t sweep, unit, width, kind
    Group group


cdef cppclass Quiet[S]:
    # For each sweep, a position in which it had nothing to say.
    S free[<int>SWEEPS]
    S starred[<int>SWEEPS]
    int unswept  # a bit for each sweep that has not run since the move
    bint is_known  # not for a first solve
    S moved, givers


cdef cppclass Replay[S]:
    int count
    Use uses[MAX_SQUARES]  # each settles a square
    S free, starred  # where they came to rest


cdef inline int replay(
    Solver[Set]* s, int level, const Replay[Set]* last, Set moved, Set givers, Replay[Set]* made
) except -1 nogil:
    """Solve from the start. `last` is the solve before `moved` left the `givers`, or NULL."""
    cdef Quiet[Set] quiet
    cdef int sweep, index, before
    cdef int sweeps = STARVE if level == EASY else GROUP if level == MEDIUM else SWEEPS
    start_again(s)
    made.count = 0
    quiet.unswept, quiet.is_known, quiet.moved, quiet.givers = -1, last != NULL, moved, givers
    for sweep in range(0 if last == NULL else SWEEPS):
        quiet.free[sweep], quiet.starred[sweep] = last.free, last.starred
    for index in range(0 if last == NULL else last.count):
        _try(s, level, &last.uses[index], made)
    spend(&s.meter, s.effort + made.count)
    sweep = PLACE
    while sweep < (sweeps if s.stars > 1 else min(sweeps, <int>PAIR)) and not is_finished(s):
        spend(&s.meter, s.effort * (1 + sweep))
        before = made.count
        _sweep(s, level, sweep, &quiet, made)
        sweep = sweep + 1 if made.count == before else PLACE
    made.free, made.starred = s.now.free, s.now.starred
    return 0


cdef inline bint _try(Solver[Set]* s, int level, const Use* use, Replay[Set]* made) noexcept nogil:
    cdef bint helped
    if use.sweep == GROUP:
        helped = use_group(s, &use.group)
    elif not s.now.need[use.unit]:
        return False
    elif use.sweep == PLACE:
        helped = _place(s, level, use.unit)
    elif use.sweep == SQUEEZE:
        helped = squeeze_with(s, use.unit)
    elif use.sweep == STARVE:
        helped = _starve(s, use.unit)
    elif use.sweep == PAIR:
        helped = press_pair(s, use.unit)
    else:
        helped = share_out(s, use.unit, use.width, use.kind)
    if helped:
        made.uses[made.count] = use[0]
        made.count += 1
    return helped


cdef inline bint _place(Solver[Set]* s, int level, int unit) noexcept nogil:
    """The last free squares, the only fit and, from the hard level, boxes."""
    cdef Set needed = free_in(s, unit)
    cdef int need = s.now.need[unit], count
    if need == 1 and needed.several():
        return False
    count = needed.count()
    if count > need:
        if count > 4 * need - 4 + (level >= HARD):
            return False
        needed = essential(s, needed, need)
        if not needed.any() or (level < HARD and needed.count() < need):
            return False
    while needed.any():
        place_star(s, needed.pop())
    return count > 0


cdef inline bint _starve(Solver[Set]* s, int unit) noexcept nogil:
    cdef Set emptied = spoilers(s, free_in(s, unit), s.now.need[unit])
    s.now.free -= emptied
    return emptied.any()


cdef inline Set _changes(Solver[Set]* s, Quiet[Set]* quiet, int sweep) noexcept nogil:
    """The squares that differ and, if the sweep cares, those that a free square has come to see."""
    cdef bint is_first = quiet.unswept >> sweep & 1, with_sight = sweep == STARVE or sweep >= PAIR
    if is_first and not quiet.is_known:
        return s.squares
    cdef Set stars = quiet.starred[sweep] ^ s.now.starred
    cdef Set changed = (quiet.free[sweep] ^ s.now.free) | stars
    cdef Set fresh = s.now.free - quiet.free[sweep]
    cdef int square, kind, unit
    if is_first:
        changed |= quiet.moved & s.now.free
        fresh |= quiet.moved & s.now.free
    while with_sight and fresh.any():
        changed |= seen_from(s, fresh.pop()) & s.now.free
    while with_sight and stars.any():
        square = stars.pop()
        for kind in range(KINDS):
            unit = s.units_at[square][kind]
            if s.now.need[unit] == 1:
                changed |= free_in(s, unit)
    return changed


cdef inline void _sweep(
    Solver[Set]* s, int level, int sweep, Quiet[Set]* quiet, Replay[Set]* made
) noexcept nogil:
    cdef Set changed = _changes(s, quiet, sweep)
    cdef Set hungry = s.now.hungry, units
    cdef Use use
    cdef int unit
    units.clear()
    while changed.any() and hungry.any():
        unit = hungry.pop()
        units.add_if(unit, sweep == SQUEEZE or sweep == GROUP or changed.meets(s.units[unit]))
    if quiet.unswept >> sweep & 1 and quiet.is_known and quiet.free[sweep].meets(quiet.moved):
        units |= quiet.givers
    quiet.free[sweep], quiet.starred[sweep] = s.now.free, s.now.starred
    quiet.unswept &= ~(1 << sweep)
    use.sweep = sweep
    if not units.any():
        return
    if sweep == GROUP:
        if find_group(s, &use.group):
            _try(s, level, &use, made)
    elif sweep == SHARE:
        _sweep_shares(s, units, made)
    else:
        if sweep == PAIR:
            units |= units >> 1
        while units.any():
            unit = use.unit = units.pop()
            if sweep != PAIR or (unit < REGION * s.side and (unit + 1) % s.side):
                _try(s, level, &use, made)


cdef inline void _sweep_shares(Solver[Set]* s, Set units, Replay[Set]* made) noexcept nogil:
    """A split can have changed if its target has, or a source that meets the target."""
    cdef uint32_t[KINDS] changed
    cdef Set[KINDS] reach
    cdef uint32_t lines
    cdef int kind, index, width, unit
    for kind in range(KINDS):
        changed[kind] = 0
        reach[kind].clear()
        for index in range(s.side):
            if units.has(kind * s.side + index):
                changed[kind] |= <uint32_t>1 << index
                reach[kind] |= free_in(s, kind * s.side + index)
    for kind in range(ROW, COLUMN + 1):
        lines = changed[kind]
        for index in range(s.side):
            lines |= <uint32_t>reach[<int>REGION].meets(s.units[kind * s.side + index]) << index
            unit = REGION * s.side + index
            if units.has(unit) or reach[kind].meets(s.units[unit]):
                _share_fully(s, unit, 1, kind, made)
        for width in range(1, WIDEST_BAND + 1):
            for index in range(s.side - width + 1):
                if lines >> index & ((1 << width) - 1):
                    _share_fully(s, kind * s.side + index, width, REGION, made)


cdef inline void _share_fully(
    Solver[Set]* s, int first, int width, int kind, Replay[Set]* made
) noexcept nogil:
    cdef Use use
    use.sweep, use.unit, use.width, use.kind = SHARE, first, width, kind
    while _try(s, HARD, &use, made):
        pass
