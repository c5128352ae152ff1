"""The Python face of every job. They share one module so that the ideas are compiled once."""

from cpython.ref cimport PyObject
from libc.stdint cimport int16_t, int64_t, uint16_t, uint64_t
from libc.stdlib cimport free
from libcpp.vector cimport vector

from fastzip._native.features cimport by_name, finish_steps
from fastzip._native.limits cimport EASY, EXPERT, HARD, MAX_SIDE, MAX_SQUARES, UNFAIR
from fastzip._native.meter cimport Meter, meter_for
from fastzip._native.rng cimport Random
from fastzip._native.rows cimport Rows, counts_of, has_next, next_row, open_rows
from fastzip.games.stars.kernel.bitboards cimport Set, Set1024, Set128, Set256, Set512, Set64
from fastzip.games.stars.kernel.board cimport LEAST_SHARE, MOST_SHARE, Deduction, Solver
from fastzip.games.stars.kernel.convert cimport (
    allocate, answer_of, checked, has_room, read_board, read_grid, read_row, regions_of, rows_of,
)
from fastzip.games.stars.kernel.count cimport Counting, take_turns
from fastzip.games.stars.kernel.craft cimport Filling, fill_layout, read_layout
from fastzip.games.stars.kernel.deduce cimport (
    COUNT_STEPS, LONG_WHAT_IF, RATE, WALK, Deducing, deduce,
)
from fastzip.games.stars.kernel.generate cimport Making, make
from fastzip.games.stars.kernel.random_answer cimport find_neighbours, measure
from fastzip.games.stars.kernel.row_search cimport count_by_rows, suits_rows
from fastzip.games.stars.kernel.search cimport GAVE_WAY, PATIENCE
from fastzip.games.stars.kernel.steering cimport Aim
from fastzip.games.stars.kernel.steps cimport Caps, checked_caps, log_size, uses_of
from fastzip.games.stars.kernel.symmetry cimport Grid, orient

from fastzip.errors import GaveUp


cdef enum:
    MAX_STARS_LISTED = 1 << 25  # over all the answers of one call
    MOST = 1 << 28
    MOST_COST = 1 << 8


cdef enum Kind:
    COUNT, DEDUCE, MAKE, FILL


cdef struct Run:
    Kind kind
    void* job
    int side
    const Caps* caps  # if the job logs steps
    Meter* meter
    PyObject* log  # a Log, or NULL


def count(
    tuple regions not None, int stars, int64_t limit, budget, int patience=PATIENCE,
    bint by_rows=True, bint learning=False,
):
    """The number of answers, up to `limit`. The flags let tests choose the search to start with."""
    cdef Counting job
    cdef Meter meter = meter_for(budget)
    cdef int64_t found
    if not read_board(&job.board, regions, stars) or limit < 1:
        return 0
    job.limit, job.patience, job.learning = limit, patience, learning
    job.answers = NULL
    with nogil:
        found = _count(&job, by_rows and not learning, &meter)
    return found


def count_rows(bytes cells not None, int rows, int cols, int64_t limit, budget):
    cdef Rows table
    cdef Counting job
    cdef const int16_t* row
    open_rows(&table, cells, rows, cols, 1 + rows * cols, limit, budget)
    job.limit, job.patience, job.learning = limit, PATIENCE, False
    job.answers = NULL
    with nogil:
        while has_next(&table):
            row = next_row(&table)
            if rows == cols and read_row(&job.board, row + 1, rows, row[0]):
                table.counts.push_back(_count(&job, True, &table.meter))
            else:
                table.counts.push_back(0)
    return counts_of(&table)


def answers(tuple regions not None, int stars, int64_t limit, budget):
    """Every answer, or `limit` of them."""
    cdef Counting job
    cdef vector[uint16_t] squares
    if not read_board(&job.board, regions, stars) or limit < 1:
        return []
    cdef int length = job.board.side * stars
    cdef int64_t index, most = MAX_STARS_LISTED // length
    job.limit = min(limit, most + 1)
    job.patience, job.answers, job.learning = PATIENCE, &squares, False
    cdef int64_t found = _run(COUNT, &job, job.board.side, NULL, budget)
    if found > most:
        raise GaveUp("there are too many answers to hold in memory")
    cdef list listed = []
    for index in range(found):
        if index % 1024 == 1023:
            budget.check()
        listed.append(answer_of(&squares[<size_t>index * length], &job.board))
    return listed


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
    cdef Deducing job
    if not read_board(&job.board, regions, stars):
        return None
    job.task, job.caps = RATE, checked_caps(EXPERT, what_ifs, chain)
    if not _run(DEDUCE, &job, job.board.side, &job.caps, budget):
        return None
    return job.rating.level, uses_of(&job.rating)


cdef class Log:
    """Takes a solve's entries, with their squares and units named and in the given orders."""

    cdef vector[int] squares, units
    cdef tuple marks, clues
    cdef readonly list entries

    def __init__(self, squares, marks, units, clues):
        self.marks, self.clues, self.entries = tuple(marks), tuple(clues), []
        _read_numbers(self.squares, squares, len(self.marks))
        _read_numbers(self.units, units, len(self.clues))


def walk(
    tuple regions not None, int stars, int level, int what_ifs, int chain, starred, emptied,
    limit, Log log not None, budget,
):
    """Log a solve from some marks, as the board lies, and say whether it finished.

    It stops once there are `limit` steps. A what-if comes after the entries of its chain.
    """
    cdef Deducing job
    if not read_board(&job.board, regions, stars):
        return False
    job.task, job.caps = WALK, checked_caps(level, what_ifs, chain)
    job.limit = MOST if limit is None else max(0, min(limit, MOST))
    return _deduce(&job, starred, emptied, (), budget, log)


def long_what_if(
    tuple regions not None, int stars, starred, emptied, answer, Log log not None, budget
):
    """Log one long what-if, if there is one, from marks that leave no other step."""
    cdef Deducing job
    if read_board(&job.board, regions, stars):
        job.task, job.caps = LONG_WHAT_IF, Caps(EXPERT, 1, 0)
        _deduce(&job, starred, emptied, answer, budget, log)


def features(tuple regions not None, int stars, int chain, answer, budget):
    """The features of a solve of the board as it lies. `answer` lists the squares of its stars."""
    cdef Deducing job
    if not read_board(&job.board, regions, stars):
        raise ValueError("the board has no answer")
    job.task, job.caps = COUNT_STEPS, checked_caps(EXPERT, 1, chain)
    _deduce(&job, (), (), answer, budget, None)
    return by_name(finish_steps(&job.steps))


def generate(
    int side, int stars, int smallest, int largest, level, int what_ifs, int chain,
    int attempts, int stalls, bint leaps, Random random not None, budget,
):
    """Regions, their only answer and, with a level, the uses of each idea; or None."""
    if not has_room(checked(side, 4, MAX_SIDE), stars):
        return None
    cdef Making* job = <Making*>allocate(sizeof(Making))
    try:
        job.rng, job.has_draft = &random.state, False
        job.draft.board.side, job.draft.board.stars = side, stars
        job.draft.smallest = checked(smallest, 1, side)
        job.draft.largest = checked(largest, side, side * side)
        job.graded, job.attempts = level is not None, attempts
        job.caps = checked_caps(HARD if level is None else level, what_ifs, chain)
        job.aim = Aim(EASY if level is None else level, job.caps.level, stalls, leaps)
        if leaps and job.caps.level == EXPERT:
            job.aim.easiest, job.aim.hardest = EASY, HARD  # and then it is loosened
        if not _run(MAKE, job, side, &job.caps, budget):
            return None
        uses = uses_of(&job.rating) if job.graded else None
        return regions_of(&job.draft.board), answer_of(job.answer, &job.draft.board), uses
    finally:
        free(job)


def repair(tuple regions not None, int stars, answer, int stalls, Random random not None, budget):
    """Regions steered until the hard ideas reach this answer of theirs; or None."""
    cdef Making* job = <Making*>allocate(sizeof(Making))
    cdef int side, square
    try:
        if not read_board(&job.draft.board, regions, stars):
            return None
        side = job.draft.board.side
        job.rng, job.has_draft = &random.state, True
        job.aim = Aim(EASY, HARD, stalls, False)
        job.draft.smallest, job.draft.largest = 2 * stars, side * side
        for square in range(side * side):
            job.draft.is_star[square] = (square // side, square % side) in answer
        find_neighbours(&job.draft)
        measure(&job.draft)
        return regions_of(&job.draft.board) if _run(MAKE, job, side, NULL, budget) else None
    finally:
        free(job)


def fill(layout, aim, effort, int what_ifs, int chain, Random random not None, budget):
    """Each square's region, in reading order, or None. filling.py describes the arguments."""
    cdef Filling job
    cdef int side = checked(layout.side, 4, MAX_SIDE)
    job.rng, job.board.side, job.board.stars = &random.state, side, aim.stars
    if not has_room(side, job.board.stars):
        return None
    read_layout(&job, layout)
    job.goal.easiest = checked(aim.easiest, EASY, EXPERT)
    job.goal.hardest = checked(aim.hardest, EASY, UNFAIR)
    job.goal.caps = checked_caps(EXPERT, what_ifs, chain)
    job.smallest_drawn = checked(aim.smallest_drawn, 1, MAX_SQUARES)
    job.smallest = checked(aim.smallest, 1, MAX_SQUARES)
    job.largest = checked(aim.largest, 1, MAX_SQUARES)
    job.most_strays = checked(aim.most_strays, 0, MAX_SQUARES)
    job.steps, job.tidying = checked(effort.steps, 0, MOST), checked(effort.tidying, 0, MOST)
    job.loosening = checked(effort.loosening, 0, MOST)
    job.heat = checked(effort.heat, 1, MOST_COST)
    job.corner_cost = checked(effort.corner_cost, 0, MOST_COST)
    job.stray_cost = checked(effort.stray_cost, 0, MOST_COST)
    job.single_squares = effort.single_squares
    if not _run(FILL, &job, side, &job.goal.caps, budget):
        return None
    return job.board.region[:side * side]


cdef int _read_numbers(vector[int]& to, numbers, int bound) except -1:
    for number in numbers:
        to.push_back(checked(number, 0, bound - 1))
    return 0


cdef bint _deduce(Deducing* job, starred, emptied, answer, budget, Log log) except -1:
    cdef int squares = job.board.side * job.board.side
    _read_numbers(job.starred, starred, squares)
    _read_numbers(job.emptied, emptied, squares)
    _read_numbers(job.answer, answer, squares)
    return _run(DEDUCE, job, job.board.side, &job.caps, budget, log)


cdef tuple _named(const uint64_t* words, int count, vector[int]& order, tuple names):
    """The names of a set's members, in this order. Those named None are left out."""
    cdef int member
    cdef list named = None
    for member in order:
        if member < 64 * count and words[member >> 6] >> (member & 63) & 1:
            if names is None or names[member] is not None:
                named = named or []
                named.append(member if names is None else names[member])
    return () if named is None else tuple(named)


cdef tuple _entry(Deduction[Set]* entry, int side, Log log):
    cdef int unit, words = entry.sources.words()
    cdef tuple sources = _named(entry.sources.word, words, log.units, None)
    cdef bint shared = entry.idea == LEAST_SHARE or entry.idea == MOST_SHARE
    cdef Set stars = entry.starred & entry.because
    return (
        <int>entry.idea, entry.star, _named(entry.emptied.word, words, log.squares, log.marks),
        _named(entry.because.word, words, log.squares, log.marks),
        _named(entry.cited.word, words, log.units, log.clues),
        _named(entry.cited.word, words, log.units, None), entry.focus, sources,
        _named(entry.targets.word, words, log.units, None),
        [entry.shares[unit % side] for unit in sources] if shared else (),
        _named(stars.word, words, log.squares, None), entry.chain,
    )


cdef int64_t _run_with(Solver[Set]* s, Run* run) except -1 nogil:
    cdef int index, length = log_size(run.side, run.caps) if run.caps else 0
    s = <Solver[Set]*>allocate(sizeof(Solver[Set]) + sizeof(Deduction[Set]) * length)
    cdef Deduction[Set]* log = <Deduction[Set]*>(s + 1)
    cdef int64_t outcome
    s.meter = run.meter[0]
    try:
        if run.kind == COUNT:
            outcome = take_turns(s, <Counting*>run.job)
        elif run.kind == DEDUCE:
            outcome = deduce(s, log, <Deducing*>run.job)
        elif run.kind == MAKE:
            outcome = make(s, log, <Making*>run.job)
        else:
            outcome = fill_layout(s, log, <Filling*>run.job)
        if run.log:
            with gil:
                for index in range(s.logged):
                    (<Log>run.log).entries.append(_entry(&log[index], s.side, <Log>run.log))
        run.meter[0] = s.meter
    finally:
        free(s)
    return outcome


cdef int64_t _run_narrowest(Run run) except -1 nogil:
    if run.side <= 8:
        return _run_with(<Solver[Set64]*>NULL, &run)
    if run.side <= 11:
        return _run_with(<Solver[Set128]*>NULL, &run)
    if run.side <= 16:
        return _run_with(<Solver[Set256]*>NULL, &run)
    if run.side <= 22:
        return _run_with(<Solver[Set512]*>NULL, &run)
    return _run_with(<Solver[Set1024]*>NULL, &run)


cdef int64_t _run(
    Kind kind, void* job, int side, const Caps* caps, budget, Log log=None
) except -1:
    cdef Meter meter = meter_for(budget)
    cdef PyObject* listed = <PyObject*>NULL if log is None else <PyObject*>log
    with nogil:
        return _run_narrowest(Run(kind, job, side, caps, &meter, listed))


cdef int64_t _count(Counting* job, bint by_rows, Meter* meter) except -1 nogil:
    cdef int64_t found = GAVE_WAY
    if by_rows and suits_rows(&job.board):
        found = count_by_rows(&job.board, job.limit, meter)
    if found != GAVE_WAY:
        return found
    return _run_narrowest(Run(COUNT, job, job.board.side, NULL, meter, NULL))
