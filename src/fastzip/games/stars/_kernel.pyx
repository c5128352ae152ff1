"""The Python face of the Stars kernels: it checks sizes, picks a width of set and converts."""

from libc.stdint cimport int64_t, uint16_t
from libc.stdlib cimport free, malloc
from libcpp.vector cimport vector

from fastzip._native.meter cimport meter_for
from fastzip._native.rng cimport Random
from fastzip.games.stars._board cimport (
    CLEAR_AROUND, EASY, EXPERT, HARD, LEAST_SHARE, MAX_SIDE, MOST_SHARE, WHAT_IF,
    Deduction, Layout, Solver, clear_around, count_star, is_finished, set_up,
)
from fastzip.games.stars._ladder cimport Caps, log_size, solve_in_steps
from fastzip.games.stars._making cimport Order, fill_order, rate_layout
from fastzip.games.stars._search cimport PATIENCE, search
from fastzip.games.stars._sets cimport Set, Set64, Set128, Set256, Set1024
from fastzip.games.stars._sowing cimport Garden, measure, survey
from fastzip.games.stars._steering cimport Aim, steer
from fastzip.games.stars._turning cimport Grid, grid_of, orient, turn_if_less

from fastzip.errors import GaveUp

cdef enum:
    MAX_CAP = 64
    MAX_STARS_LISTED = 1 << 25  # over all the answers of one call
    NO_LIMIT = 1 << 30

cdef enum Task:
    COUNT, RATE, WALK, MAKE, MEND


cdef class _Job:
    """One call's arguments, and its heap memory, which goes however the call ends."""

    cdef Task task
    cdef Order* order
    cdef void* solver
    cdef void* log
    cdef int64_t limit
    cdef int patience
    cdef bint listing
    cdef object budget, starred, emptied
    cdef Random random

    def __cinit__(self):
        self.order = <Order*>_allocate(sizeof(Order))

    def __dealloc__(self):
        free(self.order)
        free(self.solver)
        free(self.log)


cdef void* _allocate(size_t size) except NULL:
    cdef void* memory = malloc(size)
    if not memory:
        raise MemoryError
    return memory


cdef int _checked(int value, int least, int most) except -1:
    if not least <= value <= most:
        raise ValueError(f"{value} is not from {least} to {most}")
    return value


cdef int _read_grid(tuple regions, Grid* grid) except -1:
    """Returns the number of regions, given that they are numbered without gaps."""
    cdef tuple row
    cdef int square = 0, highest = 0
    grid.rows = _checked(min(len(regions), MAX_SIDE + 1), 1, MAX_SIDE)
    grid.cols = _checked(min(len(regions[0]), MAX_SIDE + 1), 1, MAX_SIDE)
    for row in regions:
        if len(row) != grid.cols:
            raise ValueError("the rows differ in length")
        for label in row:
            grid.label[square] = _checked(label, 0, grid.rows * grid.cols - 1)
            highest = max(highest, grid.label[square])
            square += 1
    return highest + 1


cdef bint _has_room(int side, int stars) noexcept:
    """Two neighbouring rows hold their stars in columns that are apart, which takes 4 a star."""
    return 1 <= stars <= side // 4 or side == stars == 1


cdef _Job _job_on(Task task, tuple regions, int stars, object budget):
    """A job on a board, or None if its shape alone leaves it without an answer."""
    cdef Grid grid
    cdef int square
    if not (_read_grid(regions, &grid) == grid.rows == grid.cols and _has_room(grid.rows, stars)):
        return None
    cdef _Job job = _Job.__new__(_Job)
    cdef Layout* layout = &job.order.garden.layout
    job.task, job.budget = task, budget
    layout.side, layout.stars = grid.rows, stars
    for square in range(grid.rows * grid.cols):
        layout.region[square] = grid.label[square]
    return job


cdef Caps _caps(int level, int what_ifs, int chain) except *:
    return Caps(
        _checked(level, EASY, EXPERT), _checked(what_ifs, 0, MAX_CAP), _checked(chain, 0, MAX_CAP)
    )


cdef tuple _rows_of(const Grid* grid):
    cdef int row, col
    return tuple([
        tuple([grid.label[row * grid.cols + col] for col in range(grid.cols)])
        for row in range(grid.rows)
    ])


cdef tuple _regions_of(const Layout* layout):
    cdef Grid grid, renumbered
    grid_of(layout, &grid)
    turn_if_less(&grid, 0, &renumbered, True)
    return _rows_of(&renumbered)


cdef tuple _answer(const uint16_t* squares, const Layout* layout):
    cdef int side = layout.side
    cdef int i
    return tuple([(squares[i] // side, squares[i] % side) for i in range(side * layout.stars)])


cdef list _members(Set members):
    cdef list listed = []
    while members.any():
        listed.append(members.take_first())
    return listed


cdef list _uses(const Order* order):
    cdef int idea
    return [order.rating.uses[idea] for idea in range(WHAT_IF + 1)]


cdef object _count(Solver[Set]* s, _Job job):
    cdef const Layout* layout = &job.order.garden.layout
    cdef vector[uint16_t] squares
    cdef int length = layout.side * layout.stars
    cdef int64_t most = MAX_STARS_LISTED // length
    cdef int64_t limit = min(job.limit, most + 1) if job.listing else job.limit
    cdef int64_t found, index
    with nogil:
        set_up(s, layout)
        found = search(s, limit, job.patience, &squares if job.listing else NULL)
    if not job.listing:
        return found
    if found > most:
        raise GaveUp("there are too many answers to hold in memory")
    cdef list listed = []
    for index in range(found):
        if index % 1024 == 1023:
            job.budget.check()
        listed.append(_answer(&squares[<size_t>index * length], layout))
    return listed


cdef int _take_up(Solver[Set]* s, _Job job) except -1:
    """Start from a player's marks. What their stars rule out makes the first steps."""
    cdef int square
    for square in job.emptied:
        s.now.free.remove(_checked(square, 0, s.side * s.side - 1))
    for square in job.starred:
        if not s.now.free.has(_checked(square, 0, s.side * s.side - 1)):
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
        clear_around(s, stars.take_first())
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


cdef object _walk(Solver[Set]* s, _Job job):
    cdef int index
    set_up(s, &job.order.garden.layout)
    s.log = <Deduction[Set]*>job.log
    _take_up(s, job)
    with nogil:
        solve_in_steps(s, &job.order.caps, <int>job.limit)
    if is_finished(s) and s.logged and s.log[s.logged - 1].idea == CLEAR_AROUND:
        s.logged -= 1
    return [_entry(&s.log[index], s.side) for index in range(s.logged)], is_finished(s)


cdef object _run_with(Solver[Set]* s, _Job job):
    cdef Order* order = job.order
    cdef bint done
    job.solver = _allocate(sizeof(Solver[Set]))
    s = <Solver[Set]*>job.solver
    s.meter = meter_for(job.budget)
    if job.task == COUNT:
        return _count(s, job)
    if job.task == MEND:
        with nogil:
            done = steer(s, &order.garden, &order.aim, &job.random.state)
        return _regions_of(&order.garden.layout) if done else None
    job.log = _allocate(sizeof(Deduction[Set]) * log_size(order.garden.layout.side, &order.caps))
    if job.task == WALK:
        return _walk(s, job)
    if job.task == RATE:
        with nogil:
            done = rate_layout(s, <Deduction[Set]*>job.log, order)
        return (order.rating.level, _uses(order)) if done else None
    with nogil:
        done = fill_order(s, <Deduction[Set]*>job.log, order, &job.random.state)
    if not done:
        return None
    answer = _answer(order.answer, &order.garden.layout)
    return _regions_of(&order.garden.layout), answer, _uses(order) if order.graded else None


cdef object _run(_Job job):
    cdef int side = job.order.garden.layout.side
    if side <= 8:
        return _run_with(<Solver[Set64]*>NULL, job)
    if side <= 11:
        return _run_with(<Solver[Set128]*>NULL, job)
    if side <= 16:
        return _run_with(<Solver[Set256]*>NULL, job)
    return _run_with(<Solver[Set1024]*>NULL, job)


def canonical(tuple regions not None):
    """Which symmetry gives the least grid, and that grid with its regions numbered afresh."""
    cdef Grid grid, least
    _read_grid(regions, &grid)
    return orient(&grid, &least), _rows_of(&least)


def canonical_bytes(tuple regions not None):
    """The least grid's height and width, then its labels, two bytes each and high byte first."""
    cdef Grid grid, least
    cdef unsigned char[2 + 2 * MAX_SIDE * MAX_SIDE] data
    cdef int square
    _read_grid(regions, &grid)
    orient(&grid, &least)
    data[0], data[1] = least.rows, least.cols
    for square in range(least.rows * least.cols):
        data[2 + 2 * square] = least.label[square] >> 8
        data[3 + 2 * square] = least.label[square] & 255
    return data[:2 + 2 * least.rows * least.cols]


def count(
    tuple regions not None, int stars, int64_t limit, budget, bint listing=False,
    int patience=PATIENCE,
):
    """The number of answers up to `limit`, or with `listing` the answers themselves."""
    cdef _Job job = _job_on(COUNT, regions, stars, budget)
    if job is None or limit < 1:
        return [] if listing else 0
    job.limit, job.listing, job.patience = limit, listing, patience
    return _run(job)


def rate(tuple regions not None, int stars, int what_ifs, int chain, budget):
    """The lowest level that finishes a board and the uses of each idea, or None."""
    cdef _Job job = _job_on(RATE, regions, stars, budget)
    if job is None:
        return None
    job.order.caps = _caps(EXPERT, what_ifs, chain)
    return _run(job)


def walk(
    tuple regions not None, int stars, int level, int what_ifs, int chain, starred, emptied,
    limit, budget,
):
    """The log of a solve from some marks, as the board lies, and whether it finished.

    It stops once there are `limit` steps. A what-if comes after the entries of its chain.
    """
    cdef _Job job = _job_on(WALK, regions, stars, budget)
    if job is None:
        return [], False
    job.order.caps = _caps(level, what_ifs, chain)
    job.starred, job.emptied = starred, emptied
    job.limit = NO_LIMIT if limit is None else max(0, min(limit, NO_LIMIT))
    return _run(job)


def generate(
    int side, int stars, int smallest, int largest, level, int what_ifs, int chain,
    int attempts, int stalls, Random random not None, budget,
):
    """Regions, their only answer and, with a level, the uses of each idea; or None."""
    if not _has_room(_checked(side, 4, MAX_SIDE), stars):
        return None
    cdef _Job job = _Job.__new__(_Job)
    cdef Order* order = job.order
    job.task, job.budget, job.random = MAKE, budget, random
    order.garden.layout.side, order.garden.layout.stars = side, stars
    order.garden.smallest = _checked(smallest, 1, side)
    order.garden.largest = _checked(largest, side, side * side)
    order.graded, order.attempts = level is not None, attempts
    order.caps = _caps(HARD if level is None else level, what_ifs, chain)
    order.aim = Aim(EASY if level is None else level, order.caps.level, stalls)
    return _run(job)


def mend(tuple regions not None, int stars, answer, int stalls, Random random not None, budget):
    """Regions steered until the hard ideas reach this answer of theirs; or None."""
    cdef _Job job = _job_on(MEND, regions, stars, budget)
    if job is None:
        return None
    cdef Garden* garden = &job.order.garden
    cdef int side = garden.layout.side
    cdef int row, col
    job.random = random
    job.order.aim = Aim(EASY, HARD, stalls)
    garden.smallest, garden.largest = 2 * stars, side * side
    for row in range(side):
        for col in range(side):
            garden.is_star[row * side + col] = (row, col) in answer
    survey(garden)
    measure(garden)
    return _run(job)
