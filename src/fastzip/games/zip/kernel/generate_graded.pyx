"""Taking clues from a draft while the quick solve still finishes it."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int16_t, uint8_t
from libc.stdlib cimport free
from libc.string cimport memset

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.meter cimport meter_for
from fastzip._native.rng cimport Random, Rng, below, shuffle
from fastzip.games.zip.kernel.board cimport Board, read_board, read_square
from fastzip.games.zip.kernel.caps cimport Caps, Effort, is_within, read_caps
from fastzip.games.zip.kernel.deduce cimport EVERYWHERE, Quick, adopt, solve_quickly
from fastzip.games.zip.kernel.memory cimport new_memory
from fastzip.games.zip.kernel.position cimport NO_RULE, Cell, Solver, shapes_left, way_of
from fastzip.games.zip.kernel.set_up cimport lay_out, learn_answer


cdef struct Work:
    Board board
    Quick quick
    bint adopts
    Effort effort  # of the last solve that finished
    int16_t trail[MAX_SQUARES]
    uint8_t is_shown[MAX_SQUARES]  # by square
    int order[MAX_SQUARES]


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


cdef int links_left(Work* work, Caps caps, int loss=EVERYWHERE) except -1 nogil:
    """Solve with the clues now shown. The loss of a needed clue mostly shows in its own patch."""
    cdef Solver* solver = &work.quick.solver
    cdef int place, left
    solver.last_number = 0
    for place in range(solver.length):
        solver.square_of[solver.last_number + 1] = work.trail[place]
        solver.last_number += work.is_shown[work.trail[place]]
    if work.adopts and caps.advanced and loss != EVERYWHERE:
        left = solve_quickly(&work.quick, caps, loss)
        if left:
            return left
    left = solve_quickly(&work.quick, caps, EVERYWHERE)
    if not left:
        work.effort = work.quick.effort
        if work.adopts:
            adopt(&work.quick)
    return left


cdef int remove_numbers(Work* work, Caps caps, Rng* rng) except -1 nogil:
    cdef int count = 0, i
    for i in range(1, work.board.length - 1):
        work.order[count] = work.trail[i]
        count += work.is_shown[work.trail[i]]
    shuffle(rng, work.order, count)
    for i in range(count):
        work.is_shown[work.order[i]] = False
        work.is_shown[work.order[i]] = links_left(work, caps, work.order[i]) > 0
    return 0


cdef int remove_signs(Work* work, Caps caps, Rng* rng) except -1 nogil:
    cdef Cell* cells = &work.quick.solver.blank.cells[0]
    cdef int count = 0, square, i, sign
    for square in range(work.board.size):
        work.order[count] = square
        count += cells[square].sign != NO_RULE
    shuffle(rng, work.order, count)
    for i in range(count):
        sign = cells[work.order[i]].sign
        cells[work.order[i]].sign = NO_RULE
        if links_left(work, caps, work.order[i]):
            cells[work.order[i]].sign = sign
    return 0


cdef int show_a_number(Work* work, Rng* rng) noexcept nogil:
    """Number a random square that the last solve could not place. False if there is none."""
    cdef const Cell* cell
    cdef int count = 0, place
    for place in range(work.board.length):
        cell = &work.quick.solver.base.cells[work.trail[place]]
        work.order[count] = work.trail[place]
        count += cell.wanted > 0 and not cell.number
    if count:
        work.is_shown[work.order[below(rng, count)]] = True
    return count > 0


cdef class GradedRemoval:
    """A draft, whose every square is numbered, and the clues of it that are now shown.

    Caps are as a Walker takes them. If it `adopts`, each solve that finishes leads the next.
    """

    cdef Work* work
    cdef Random random
    cdef object draft, budget

    def __cinit__(self, draft, Random random not None, budget, bint adopts=False):
        cdef Work* work = <Work*>PyMem_Malloc(sizeof(Work))
        cdef int place
        if work is NULL:
            raise MemoryError
        self.work, self.random, self.draft, self.budget = work, random, draft, budget
        work.quick.memory = NULL
        work.quick.adopted_count = 0
        work.adopts, work.effort = adopts, Effort(0, 0, 0)
        read_board(&work.board, draft)
        if work.board.number_count != work.board.length:
            raise ValueError("a draft has a number on every square")
        work.quick.memory = new_memory(work.board.size)
        work.quick.solver.meter = meter_for(budget)
        for place in range(work.board.length):
            work.trail[place] = work.board.numbers[place]
        self.take_clues(&work.board)

    def __dealloc__(self):
        if self.work != NULL:
            free(self.work.quick.memory)
        PyMem_Free(self.work)

    cdef int take_clues(self, const Board* board) except -1:
        cdef Work* work = self.work
        cdef int i
        lay_out(&work.quick.solver, board, 0)
        learn_answer(&work.quick.solver, work.trail)
        if not (work.quick.solver.knows_answer and follows_its_clues(&work.quick.solver)):
            raise ValueError("a draft's numbers are a trail that keeps to its walls and signs")
        memset(work.is_shown, False, board.size)
        for i in range(board.number_count):
            work.is_shown[board.numbers[i]] = True
        work.is_shown[work.trail[0]] = work.is_shown[work.trail[board.length - 1]] = True
        return 0

    def show_only(self, puzzle):
        """Take the clues of a puzzle that the draft's trail answers."""
        cdef Board board
        read_board(&board, puzzle)
        if puzzle.size != self.draft.size or puzzle.holes != self.draft.holes:
            raise ValueError("the puzzle is on another board")
        self.take_clues(&board)

    def links_left(self, caps, loss=None):
        """How many links these caps fail to find; or some of them, if a square has lost a clue."""
        cdef Caps allowed = read_caps(caps)
        cdef int left, square = EVERYWHERE if loss is None else self.read(loss)
        with nogil:
            left = links_left(self.work, allowed, square)
        return left

    def open_links(self, caps):
        """The links that these caps do not settle."""
        cdef Solver* solver = &self.work.quick.solver
        cdef int link, cols = self.work.board.cols
        self.links_left(caps)
        adopt(&self.work.quick)
        return [
            (divmod(link >> 1, cols), divmod((link >> 1) + solver.step[way_of(link)], cols))
            for link in range(2 * solver.size)
            if solver.base.cells[link >> 1].open >> way_of(link) & 1
        ]

    def is_within(self, caps):
        """Whether the last solve that finished needed no more than these caps."""
        return is_within(self.work.effort, read_caps(caps))

    def remove_numbers(self, caps):
        """Try to remove each inner number, in random order."""
        cdef Caps allowed = read_caps(caps)
        with nogil:
            remove_numbers(self.work, allowed, &self.random.state)

    def remove_together(self, squares, caps):
        """Remove these inner numbers, if the caps can do without them all."""
        cdef list group = [self.read(each) for each in squares]
        cdef int square, last = self.work.board.length - 1
        if self.work.trail[0] in group or self.work.trail[last] in group:
            raise ValueError("only inner numbers can go")
        for square in group:
            self.work.is_shown[square] = False
        if self.links_left(caps, squares[0]):
            for square in group:
                self.work.is_shown[square] = True

    def remove_signs(self, caps):
        """Try to remove each straight and turn, in random order."""
        cdef Caps allowed = read_caps(caps)
        with nogil:
            remove_signs(self.work, allowed, &self.random.state)

    def restore_numbers(self, caps):
        """Put numbers back until the caps finish the puzzle. Returns how many."""
        cdef Work* work = self.work
        cdef Caps allowed = read_caps(caps)
        cdef int restored = 0
        with nogil:
            while links_left(work, allowed) and show_a_number(work, &self.random.state):
                restored += 1
        return restored

    def puzzle(self):
        """The draft with just the numbers and signs that are left."""
        cdef Work* work = self.work
        cdef const Cell* cells = &work.quick.solver.blank.cells[0]
        cdef int place
        draft, trail = self.draft, self.draft.numbers
        return draft._with(
            numbers=tuple([
                trail[place] for place in range(len(trail)) if work.is_shown[work.trail[place]]
            ]),
            straights=tuple([each for each in draft.straights if cells[self.read(each)].sign]),
            turns=tuple([each for each in draft.turns if cells[self.read(each)].sign]),
        )

    cdef int read(self, square) except -1:
        return read_square(square, self.work.board.rows, self.work.board.cols)
