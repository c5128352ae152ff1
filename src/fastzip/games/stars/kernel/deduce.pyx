"""The Python face of the technique solver, and the orientation that it works in."""

from libc.stdlib cimport free

from fastzip._native.features cimport Steps, by_name, finish_steps
from fastzip._native.limits cimport EXPERT, MAX_SIDE
from fastzip._native.meter cimport Meter, meter_for
from fastzip.games.stars.kernel.bitboards cimport Set, Set1024, Set128, Set256, Set64
from fastzip.games.stars.kernel.board cimport (
    CLEAR_AROUND, LEAST_SHARE, MOST_SHARE, Board, Deduction, Solver, clear_around, count_star,
    is_finished, set_up,
)
from fastzip.games.stars.kernel.convert cimport allocate, checked, read_board, read_grid, rows_of
from fastzip.games.stars.kernel.features cimport count_steps
from fastzip.games.stars.kernel.long_what_ifs cimport long_what_if as log_long_what_if
from fastzip.games.stars.kernel.steps cimport (
    Caps, Rating, checked_caps, log_size, rate_board, solve_in_steps, uses_of,
)
from fastzip.games.stars.kernel.symmetry cimport Grid, orient


cdef enum:
    NO_LIMIT = 1 << 30


cdef enum Task:
    RATE, WALK, COUNT_STEPS, LONG_WHAT_IF


cdef struct Job:
    Task task
    Board board
    Meter meter
    Caps caps
    int limit


def canonical(tuple regions not None):
    """Which symmetry gives the least grid, and that grid with its regions numbered afresh."""
    cdef Grid grid, least
    read_grid(regions, &grid)
    return orient(&grid, &least), rows_of(&least)


def canonical_bytes(tuple regions not None):
    """The least grid's height and width, then its labels, two bytes each and high byte first."""
    cdef Grid grid, least
    cdef unsigned char[2 + 2 * MAX_SIDE * MAX_SIDE] data
    cdef int square
    read_grid(regions, &grid)
    orient(&grid, &least)
    data[0], data[1] = least.rows, least.cols
    for square in range(least.rows * least.cols):
        data[2 + 2 * square] = least.label[square] >> 8
        data[3 + 2 * square] = least.label[square] & 255
    return data[:2 + 2 * least.rows * least.cols]


def rate(tuple regions not None, int stars, int what_ifs, int chain, budget):
    """The lowest level that finishes a board and the uses of each idea, or None."""
    cdef Job job
    if not read_board(&job.board, regions, stars):
        return None
    job.meter, job.caps = meter_for(budget), checked_caps(EXPERT, what_ifs, chain)
    job.task = RATE
    return _run(&job, ())


def walk(
    tuple regions not None, int stars, int level, int what_ifs, int chain, starred, emptied,
    limit, budget,
):
    """The log of a solve from some marks, as the board lies, and whether it finished.

    It stops once there are `limit` steps. A what-if comes after the entries of its chain.
    """
    cdef Job job
    if not read_board(&job.board, regions, stars):
        return [], False
    job.meter, job.caps = meter_for(budget), checked_caps(level, what_ifs, chain)
    job.limit = NO_LIMIT if limit is None else max(0, min(limit, NO_LIMIT))
    job.task = WALK
    return _run(&job, (starred, emptied))


def long_what_if(tuple regions not None, int stars, starred, emptied, answer, budget):
    """The log of one long what-if from marks that leave no other step, or an empty one."""
    cdef Job job
    if not read_board(&job.board, regions, stars):
        return []
    job.meter, job.caps = meter_for(budget), checked_caps(EXPERT, 1, 0)
    job.task = LONG_WHAT_IF
    return _run(&job, (starred, emptied, answer))


def features(tuple regions not None, int stars, int chain, answer, budget):
    """The features of a solve of the board as it lies. `answer` lists the squares of its stars."""
    cdef Job job
    if not read_board(&job.board, regions, stars):
        raise ValueError("the board has no answer")
    job.meter, job.caps = meter_for(budget), checked_caps(EXPERT, 1, chain)
    job.task = COUNT_STEPS
    return _run(&job, (answer,))


cdef list _members(Set members):
    cdef list listed = []
    while members.any():
        listed.append(members.pop())
    return listed


cdef int _take_up(Solver[Set]* s, starred, emptied) except -1:
    """Start from a player's marks. What their stars rule out makes the first steps."""
    cdef int square
    for square in emptied:
        s.now.free.remove(checked(square, 0, s.side * s.side - 1))
    for square in starred:
        if not s.now.free.has(checked(square, 0, s.side * s.side - 1)):
            raise ValueError("a square is marked twice")
        count_star(s, square)
        if min(
            s.now.need[s.units_at[square][0]],
            s.now.need[s.units_at[square][1]],
            s.now.need[s.units_at[square][2]],
        ) < 0:
            raise ValueError("a unit has too many stars")
    cdef Set stars = s.now.starred
    while stars.any():
        clear_around(s, stars.pop())
    return 0


cdef tuple _entry(Deduction[Set]* entry, int side):
    cdef list sources = _members(entry.sources)
    cdef bint shared = entry.idea == LEAST_SHARE or entry.idea == MOST_SHARE
    cdef int unit
    return (
        <int>entry.idea, entry.star, _members(entry.emptied), _members(entry.because),
        _members(entry.cited), entry.focus, sources, _members(entry.targets),
        [entry.shares[unit % side] for unit in sources if shared],
        _members(entry.starred & entry.because), entry.chain,
    )


cdef object _walk(Solver[Set]* s, Deduction[Set]* log, Job* job, starred, emptied):
    cdef int index
    set_up(s, &job.board)
    s.log = log
    _take_up(s, starred, emptied)
    with nogil:
        solve_in_steps(s, &job.caps, job.limit)
    if is_finished(s) and s.logged and s.log[s.logged - 1].idea == CLEAR_AROUND:
        s.logged -= 1
    return [_entry(&s.log[index], s.side) for index in range(s.logged)], is_finished(s)


cdef Set _set_of(Solver[Set]* s, squares) except *:
    cdef Set members
    members.clear()
    for square in squares:
        members.add(checked(square, 0, s.side * s.side - 1))
    return members


cdef object _features(Solver[Set]* s, Deduction[Set]* log, Job* job, answer):
    cdef Steps steps
    set_up(s, &job.board)
    s.log = log
    cdef Set stars = _set_of(s, answer)
    with nogil:
        count_steps(s, &steps, stars, job.caps.chain)
    return by_name(finish_steps(&steps))


cdef object _long_what_if(Solver[Set]* s, Deduction[Set]* log, Job* job, tuple marks):
    cdef int index
    set_up(s, &job.board)
    s.log = log
    _take_up(s, marks[0], marks[1])
    cdef Set stars = _set_of(s, marks[2])
    with nogil:
        log_long_what_if(s, stars)
    return [_entry(&s.log[index], s.side) for index in range(s.logged)]


cdef object _run_with(Solver[Set]* s, Job* job, tuple marks):
    cdef size_t log_bytes = sizeof(Deduction[Set]) * log_size(job.board.side, &job.caps)
    cdef Rating rating
    cdef bint done
    s = <Solver[Set]*>allocate(sizeof(Solver[Set]) + log_bytes)
    s.meter = job.meter
    try:
        if job.task == COUNT_STEPS:
            return _features(s, <Deduction[Set]*>(s + 1), job, marks[0])
        if job.task == LONG_WHAT_IF:
            return _long_what_if(s, <Deduction[Set]*>(s + 1), job, marks)
        if job.task == WALK:
            return _walk(s, <Deduction[Set]*>(s + 1), job, marks[0], marks[1])
        with nogil:
            done = rate_board(s, <Deduction[Set]*>(s + 1), &job.board, &job.caps, &rating)
        return (rating.level, uses_of(&rating)) if done else None
    finally:
        free(s)


cdef object _run(Job* job, tuple marks):
    if job.board.side <= 8:
        return _run_with(<Solver[Set64]*>NULL, job, marks)
    if job.board.side <= 11:
        return _run_with(<Solver[Set128]*>NULL, job, marks)
    if job.board.side <= 16:
        return _run_with(<Solver[Set256]*>NULL, job, marks)
    return _run_with(<Solver[Set1024]*>NULL, job, marks)
