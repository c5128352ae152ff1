"""Taking clues from a draft while a level's ideas and caps still finish it.

This solve is the quick one: it knows the answer, and uses any glance as soon as it sees it.
It only proposes puzzles. The technique solver proper decides their level.
"""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int16_t, uint8_t

from fastzip._native.board cimport MAX_SQUARES, Board, read_board, read_square
from fastzip._native.meter cimport meter_for, spend
from fastzip._native.rng cimport Random, Rng, below, shuffle
from fastzip.games.zip._basics cimport spread
from fastzip.games.zip._position cimport (
    MAX_LINKS,
    NO_RULE,
    Solver,
    Turning,
    begin,
    commit,
    lay_out,
    learn_answer,
)
from fastzip.games.zip._reasons cimport Reasons
from fastzip.games.zip._suppose cimport (
    MAX_SUPPOSITIONS,
    UNREFUTED,
    Caps,
    Refutation,
    charge,
    clear_consequences,
    conclude,
    find_what_if,
    is_harmless,
    list_suppositions,
    read_caps,
    refute,
)

cdef enum:
    RIVAL = -2  # in place of a refuted supposition: there is a second answer
    NONE = -1
    FARTHEST_SHIFT = 3


cdef struct Effort:
    int glances, what_ifs, longest, total_length


cdef struct Work:
    Board board
    Solver solver
    Reasons reasons
    Caps caps, lower_caps
    Effort effort  # that the clues now shown need
    int16_t trail[MAX_SQUARES]
    uint8_t is_shown[MAX_SQUARES]  # by place on the trail
    int order[MAX_SQUARES]
    int suppositions[MAX_SUPPOSITIONS]


cdef bint is_within(Effort effort, Caps caps) noexcept nogil:
    if not caps.advanced:
        return not (effort.glances or effort.what_ifs)
    return effort.what_ifs <= caps.what_ifs and effort.longest <= caps.length


cdef int hardness(Effort effort) noexcept nogil:
    return 16 * effort.what_ifs + 2 * effort.total_length + effort.glances


cdef int find_glance(Work* work, int count, int after) except -3 nogil:
    """The next supposition that a glance refutes, going round from the last one."""
    cdef Solver* solver = &work.solver
    cdef int first = 0, i, supposition, most = work.caps.glance
    while first < count and work.suppositions[first] < after:
        first += 1
    for i in range(first, first + count):
        supposition = work.suppositions[i if i < count else i - count]
        if is_harmless(solver, supposition):
            continue
        charge(solver)
        if refute(solver, &work.reasons, supposition, most, most).length != UNREFUTED:
            return supposition
        if not (solver.now.links_wanted or solver.is_broken):
            return RIVAL
        if is_harmless(solver, supposition):
            clear_consequences(solver)
    return NONE


cdef int finishes(Work* work) except -1 nogil:
    """Whether the caps finish the clues now shown. If so, `work.effort` is what that took."""
    cdef Solver* solver = &work.solver
    cdef Effort effort = Effort(0, 0, 0, 0)
    cdef Refutation what_if
    cdef int place, count, refuted = 0
    solver.last_number = 0
    for place in range(solver.length):
        solver.square_of[solver.last_number + 1] = work.trail[place]
        solver.last_number += work.is_shown[place]
    spend(&solver.meter, solver.size)
    begin(solver)
    spread(solver, MAX_LINKS)
    while solver.now.links_wanted and work.caps.advanced and not solver.is_broken:
        commit(solver)
        count = list_suppositions(solver, work.suppositions)
        refuted = find_glance(work, count, refuted)
        if refuted >= 0:
            effort.glances += 1
        elif refuted == RIVAL or effort.what_ifs >= work.caps.what_ifs:
            return False
        else:
            find_what_if(
                solver, &work.reasons, work.suppositions, count, work.caps.length, &what_if
            )
            if what_if.length == UNREFUTED:
                return False
            refuted = what_if.supposition
            effort.what_ifs += 1
            effort.total_length += what_if.length
            effort.longest = max(effort.longest, what_if.length)
        conclude(solver, refuted, MAX_LINKS)
    if solver.now.links_wanted or solver.is_broken:
        return False
    work.effort = effort
    return True


cdef int list_inner_numbers(Work* work) noexcept nogil:
    cdef int count = 0, place
    for place in range(1, work.solver.length - 1):
        work.order[count] = place
        count += work.is_shown[place]
    return count


cdef int thin_numbers(Work* work, Rng* rng) except -1 nogil:
    cdef int count = list_inner_numbers(work), i
    shuffle(rng, work.order, count)
    for i in range(count):
        work.is_shown[work.order[i]] = False
        work.is_shown[work.order[i]] = not finishes(work)
    return 0


cdef int thin_marks(Work* work, Rng* rng) except -1 nogil:
    cdef int count = 0, square, i, mark
    for square in range(work.solver.size):
        work.order[count] = square
        count += work.solver.blank.cells[square].mark != NO_RULE
    shuffle(rng, work.order, count)
    for i in range(count):
        mark = work.solver.blank.cells[work.order[i]].mark
        work.solver.blank.cells[work.order[i]].mark = NO_RULE
        if not finishes(work):
            work.solver.blank.cells[work.order[i]].mark = mark
    return 0


cdef int shift_a_number(Work* work, Rng* rng) except -1 nogil:
    """Move a number a little along the trail, unless that is easier or beyond the caps."""
    cdef int count = list_inner_numbers(work)
    if not count:
        return 0
    cdef int old = work.order[below(rng, count)]
    cdef int new = old - FARTHEST_SHIFT + <int>below(rng, 2 * FARTHEST_SHIFT)
    cdef Effort before = work.effort
    new += new >= old
    if not 0 < new < work.solver.length - 1:
        return 0
    cdef bint was_shown = work.is_shown[new]
    work.is_shown[old], work.is_shown[new] = False, True
    if not finishes(work) or hardness(work.effort) < hardness(before):
        work.is_shown[old], work.is_shown[new], work.effort = True, was_shown, before
    return 0


cdef class Thinner:
    """A draft, whose every square is numbered, and the clues of it that are still shown.

    `caps` are the level's and `lower_caps` those of the level below, as a Deducer takes them.
    """

    cdef Work* work
    cdef Random random
    cdef object draft, budget

    def __cinit__(self, draft, caps, lower_caps, Random random not None, budget):
        cdef Work* work = <Work*>PyMem_Malloc(sizeof(Work))
        cdef int place
        if work is NULL:
            raise MemoryError
        self.work, self.random, self.draft, self.budget = work, random, draft, budget
        work.caps, work.lower_caps = read_caps(caps), read_caps(lower_caps)
        read_board(&work.board, draft)
        if work.board.number_count != work.board.length:
            raise ValueError("a draft has a number on every square")
        lay_out(&work.solver, &work.board, Turning(False, False, False))
        work.solver.meter = meter_for(budget)
        work.effort = Effort(0, 0, 0, 0)
        for place in range(work.board.length):
            work.trail[place] = work.board.numbers[place]
            work.is_shown[place] = True
        learn_answer(&work.solver, work.trail)

    def __dealloc__(self):
        PyMem_Free(self.work)

    @property
    def is_too_easy(self):
        return is_within(self.work.effort, self.work.lower_caps)

    def thin_numbers(self):
        """Try to remove each inner number, in random order."""
        with nogil:
            thin_numbers(self.work, &self.random.state)

    def thin_marks(self):
        """Try to remove each straight and turn mark, in random order."""
        with nogil:
            thin_marks(self.work, &self.random.state)

    def harden(self, int least, int most):
        """Shift numbers `least` times, and on while it is too easy. Returns the shifts tried."""
        cdef Work* work = self.work
        cdef int tried = 0
        with nogil:
            while tried < most and (tried < least or is_within(work.effort, work.lower_caps)):
                shift_a_number(work, &self.random.state)
                tried += 1
        return tried

    def clues(self):
        """The numbers, straight marks and turn marks that are left."""
        cdef int place
        trail = self.draft.numbers
        numbers = [trail[place] for place in range(self.work.solver.length)
                   if self.work.is_shown[place]]
        return tuple(numbers), self.marked(self.draft.straights), self.marked(self.draft.turns)

    cdef tuple marked(self, squares):
        cdef const Board* board = &self.work.board
        return tuple([
            square for square in squares
            if self.work.solver.blank.cells[read_square(square, board.rows, board.cols)].mark
        ])
