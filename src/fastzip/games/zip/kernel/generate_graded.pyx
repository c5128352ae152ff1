"""Taking clues from a draft while a level's ideas and caps still finish it.

This solve is the quick one: it knows the answer, and uses any glance as soon as it sees it.
It only proposes puzzles. The technique solver proper decides their level.
"""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int16_t, uint8_t
from libc.stdlib cimport free
from libc.string cimport memset

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.meter cimport meter_for, spend
from fastzip._native.rng cimport Random, Rng, below, shuffle
from fastzip.games.zip.kernel.board cimport Board, read_board, read_square
from fastzip.games.zip.kernel.ideas cimport spread
from fastzip.games.zip.kernel.memory cimport Memory, commit_keyed, new_memory, recall
from fastzip.games.zip.kernel.position cimport (
    MAX_LINKS, NO_RULE, Cell, Solver, begin, shapes_left, way_of,
)
from fastzip.games.zip.kernel.reasons cimport Reasons
from fastzip.games.zip.kernel.set_up cimport lay_out, learn_answer
from fastzip.games.zip.kernel.what_ifs cimport (
    MAX_SUPPOSITIONS, UNREFUTED, Caps, Refutation, against_answer, charge, conclude, find_what_if,
    is_harmless, list_suppositions, read_caps,
)

cdef enum:
    RIVAL = -2  # in place of a refuted supposition: there is a second answer
    NONE = -1


cdef struct Effort:
    int glances, what_ifs, longest


cdef struct Work:
    Board board
    Solver solver
    Reasons reasons
    Memory* memory
    Caps caps, lower_caps
    Effort effort  # that the clues now shown need
    int16_t trail[MAX_SQUARES]
    uint8_t is_shown[MAX_SQUARES]  # by place on the trail
    int order[MAX_SQUARES]
    int suppositions[MAX_SUPPOSITIONS]


cdef bint follows_its_clues(const Solver* solver) noexcept nogil:
    """If so, no sound deduction can break a rule, and every solve makes progress or stops."""
    cdef const Cell* cell
    cdef int square, ways
    for square in range(solver.size):
        cell = &solver.blank.cells[square]
        ways = solver.answer[square]
        if ways & ~cell.open or (cell.sign and not shapes_left(cell.sign, 0, ways).possible):
            return False
    return True


cdef bint is_within(Effort effort, Caps caps) noexcept nogil:
    if not caps.advanced:
        return not (effort.glances or effort.what_ifs)
    return effort.what_ifs <= caps.what_ifs and effort.longest <= caps.length


cdef int find_glance(Work* work, int after) except -3 nogil:
    """The next supposition that a glance refutes, going round from the last one."""
    cdef Solver* solver = &work.solver
    cdef int link, turn, supposition, most = work.caps.glance, links = 2 * solver.size
    for turn in range(after >> 1, (after >> 1) + links):
        link = turn if turn < links else turn - links
        if not solver.base.cells[link >> 1].open >> way_of(link) & 1:
            continue
        supposition = against_answer(solver, link)
        if is_harmless(solver, supposition):
            continue
        charge(solver)
        if recall(solver, &work.reasons, work.memory, supposition, most, most).length != UNREFUTED:
            return supposition
        if not (solver.now.links_wanted or solver.is_broken):
            return RIVAL
    return NONE


cdef int finishes(Work* work) except -1 nogil:
    """Whether the caps finish the clues now shown. If so, `work.effort` is what that took."""
    cdef Solver* solver = &work.solver
    cdef Effort effort = Effort(0, 0, 0)
    cdef Refutation what_if
    cdef int place, count, refuted = 0
    solver.last_number = 0
    for place in range(solver.length):
        solver.square_of[solver.last_number + 1] = work.trail[place]
        solver.last_number += work.is_shown[place]
    spend(&solver.meter, solver.size)
    begin(solver)
    spread(solver, MAX_LINKS)
    commit_keyed(solver, work.memory)
    while solver.now.links_wanted and work.caps.advanced:
        refuted = find_glance(work, refuted)
        if refuted >= 0:
            effort.glances += 1
        elif refuted == RIVAL or effort.what_ifs >= work.caps.what_ifs:
            return False
        else:
            count = list_suppositions(solver, work.suppositions)
            find_what_if(
                solver, &work.reasons, work.suppositions, count, work.caps.length, &what_if
            )
            if what_if.length == UNREFUTED:
                return False
            refuted = what_if.supposition
            effort.what_ifs += 1
            effort.longest = max(effort.longest, what_if.length)
        conclude(solver, refuted, MAX_LINKS)
        commit_keyed(solver, work.memory)
    if solver.now.links_wanted:
        return False
    work.effort = effort
    return True


cdef int remove_numbers(Work* work, Rng* rng) except -1 nogil:
    cdef int count = work.solver.length - 2, i
    for i in range(count):
        work.order[i] = i + 1
    shuffle(rng, work.order, count)
    for i in range(count):
        work.is_shown[work.order[i]] = False
        work.is_shown[work.order[i]] = not finishes(work)
    return 0


cdef int remove_signs(Work* work, Rng* rng) except -1 nogil:
    cdef int count = 0, square, i, sign
    for square in range(work.solver.size):
        work.order[count] = square
        count += work.solver.blank.cells[square].sign != NO_RULE
    shuffle(rng, work.order, count)
    for i in range(count):
        sign = work.solver.blank.cells[work.order[i]].sign
        work.solver.blank.cells[work.order[i]].sign = NO_RULE
        if not finishes(work):
            work.solver.blank.cells[work.order[i]].sign = sign
    return 0


cdef int show_a_number(Work* work, Rng* rng) noexcept nogil:
    """Number a random square that the last solve could not place. False if there is none."""
    cdef const Cell* cell
    cdef int count = 0, place
    for place in range(work.solver.length):
        cell = &work.solver.base.cells[work.trail[place]]
        work.order[count] = place
        count += cell.wanted > 0 and not cell.number and not work.is_shown[place]
    if count:
        work.is_shown[work.order[below(rng, count)]] = True
    return count > 0


cdef class GradedRemoval:
    """A draft, whose every square is numbered, and the clues of it that are still shown.

    `caps` are the level's and `lower_caps` those of the level below, as a Walker takes them.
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
        work.memory = NULL
        work.caps, work.lower_caps = read_caps(caps), read_caps(lower_caps)
        read_board(&work.board, draft)
        if work.board.number_count != work.board.length:
            raise ValueError("a draft has a number on every square")
        work.memory = new_memory(work.board.size if work.caps.advanced else 0)
        lay_out(&work.solver, &work.board, 0)
        work.solver.meter = meter_for(budget)
        work.effort = Effort(0, 0, 0)
        for place in range(work.board.length):
            work.trail[place] = work.board.numbers[place]
            work.is_shown[place] = True
        learn_answer(&work.solver, work.trail)
        if not (work.solver.knows_answer and follows_its_clues(&work.solver)):
            raise ValueError("a draft's numbers are a trail that keeps to its walls and signs")

    def __dealloc__(self):
        if self.work != NULL:
            free(self.work.memory)
        PyMem_Free(self.work)

    @property
    def is_too_easy(self):
        return is_within(self.work.effort, self.work.lower_caps)

    def remove_numbers(self):
        """Try to remove each inner number, in random order."""
        with nogil:
            remove_numbers(self.work, &self.random.state)

    def remove_together(self, places):
        """Remove the numbers at these places on the trail, if the caps can do without them all."""
        cdef Work* work = self.work
        cdef int place, is_spare
        if not all([0 < each < work.board.length - 1 for each in places]):
            raise ValueError("only inner numbers can go")
        for place in places:
            work.is_shown[place] = False
        with nogil:
            is_spare = finishes(work)
        for place in places:
            work.is_shown[place] = not is_spare

    def remove_signs(self):
        """Try to remove each straight and turn sign, in random order."""
        with nogil:
            remove_signs(self.work, &self.random.state)

    def show_only(self, puzzle):
        """Keep just the clues of a puzzle made from the draft."""
        cdef Work* work = self.work
        cdef uint8_t is_numbered[MAX_SQUARES]
        cdef int i
        memset(is_numbered, 0, work.board.size)
        for square in puzzle.numbers:
            is_numbered[self.read(square)] = True
        for i in range(1, work.board.length - 1):
            work.is_shown[i] = is_numbered[work.trail[i]]
        for square in self.draft.straights + self.draft.turns:
            if square not in puzzle.straights and square not in puzzle.turns:
                work.solver.blank.cells[self.read(square)].sign = NO_RULE

    def restore_numbers(self):
        """Put numbers back until the caps finish the puzzle. Returns how many."""
        cdef Work* work = self.work
        cdef int restored = 0
        with nogil:
            while not finishes(work) and show_a_number(work, &self.random.state):
                restored += 1
        return restored

    def clues(self):
        """The numbers, straight signs and turn signs that are left."""
        cdef int place
        trail = self.draft.numbers
        numbers = [trail[place] for place in range(self.work.solver.length)
                   if self.work.is_shown[place]]
        return tuple(numbers), self.signs_of(self.draft.straights), self.signs_of(self.draft.turns)

    cdef tuple signs_of(self, squares):
        cdef const Cell* cells = &self.work.solver.blank.cells[0]
        return tuple([square for square in squares if cells[self.read(square)].sign])

    cdef int read(self, square) except -1:
        return read_square(square, self.work.board.rows, self.work.board.cols)
