"""The technique solver: always the easiest idea, with a record of what each step rests on."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int16_t
from libc.stdlib cimport free

from fastzip._native.features cimport Steps, by_name, finish_steps
from fastzip._native.meter cimport meter_for, spend
from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.symmetries cimport RELABEL
from fastzip.games.zip.kernel.board cimport read_board, read_square
from fastzip.games.zip.kernel.caps cimport Caps, Effort, read_caps
from fastzip.games.zip.kernel.features cimport count_steps
from fastzip.games.zip.kernel.habits cimport Habits, find_habits
from fastzip.games.zip.kernel.ideas cimport spread
from fastzip.games.zip.kernel.long_what_ifs cimport shortest_long_what_if, suppose
from fastzip.games.zip.kernel.memory cimport commit_keyed, new_memory
from fastzip.games.zip.kernel.patches cimport begin_patch
from fastzip.games.zip.kernel.position cimport (
    MAX_LINKS, TWO_WAYS_IN, Deduction, Solver, begin, close, join, way_between, way_of,
)
from fastzip.games.zip.kernel.reasons cimport Reasons, cite, trim
from fastzip.games.zip.kernel.recall cimport recall
from fastzip.games.zip.kernel.set_up cimport lay_out, learn_answer, solver_square
from fastzip.games.zip.kernel.steps cimport NAME_COUNT, POCKET_IDEA, Work, take_step
from fastzip.games.zip.kernel.what_ifs cimport (
    UNREFUTED, Refutation, against_answer, breaks_within, charge, conclude, find_what_if,
    is_harmless, list_suppositions,
)

cdef enum:
    RIVAL = -2  # in place of a refuted supposition: there is a second answer
    NONE = -1

# In the order of the rules in position.pxd, and then of the advanced ideas in steps.pxd.
cdef tuple NAMES = (
    None,
    "two-ways-in", "full-square", "straight", "turn", "no-loop", "in-order", "no-early-finish",
    "suppose",
    "dead-end", "branch", "pocket", "stranded-end", "blocked-leg",
    "pocket", "one-route", "glance", "what-if",
)


cdef class Walker:
    """One solve. It works on the board as `symmetry` turns it, and speaks of the caller's.

    `caps` is (advanced, glance, what_ifs, length).
    """

    cdef Work* work
    cdef object budget

    def __cinit__(self, puzzle, int symmetry, caps, int sought, budget):
        cdef Work* work = <Work*>PyMem_Malloc(sizeof(Work))
        cdef int i, count, number
        if work is NULL:
            raise MemoryError
        self.work, self.budget = work, budget
        work.memory = NULL
        read_board(&work.board, puzzle)
        work.memory = new_memory(work.board.size)
        work.symmetry = symmetry
        work.caps = read_caps(caps)
        if not 0 <= work.caps.glance <= sought < UNREFUTED:
            raise ValueError("the caps are out of range")
        work.longest_sought, work.longest = sought, 0
        work.is_supposing = work.is_stuck = False
        for i in range(NAME_COUNT):
            work.uses[i] = 0
        for i in range(work.board.size):
            work.order[i] = i
            work.given_square[self.placed(i)] = i
        lay_out(&work.solver, &work.board, symmetry)
        work.solver.meter = meter_for(budget)
        work.solver.last_number = count = work.board.number_count
        for i in range(count):
            number = count - i if symmetry & RELABEL else i + 1
            work.solver.square_of[number] = self.placed(work.board.numbers[i])
        begin(&work.solver)

    def __dealloc__(self):
        if self.work != NULL:
            free(self.work.memory)
        PyMem_Free(self.work)

    cdef int placed(self, int given) noexcept:
        return solver_square(&self.work.board, self.work.symmetry, given)

    cdef int read(self, square) except -1:
        return self.placed(read_square(square, self.work.board.rows, self.work.board.cols))

    def expect(self, tuple answer not None):
        """Be told the answer. The steps stay the same, and come sooner."""
        cdef int16_t trail[MAX_SQUARES]
        cdef int i
        if len(answer) != self.work.solver.length:
            raise ValueError("the answer does not fill the board")
        for i in range(len(answer)):
            trail[i] = self.read(answer[i])
        learn_answer(&self.work.solver, trail)

    def settle(self, one, other, bint is_joined):
        """Start from a link that the player has settled."""
        cdef Solver* solver = &self.work.solver
        cdef int square = self.read(one)
        cdef int way = way_between(solver, square, self.read(other))
        if way < 0:
            raise ValueError("the squares are not neighbours")
        if solver.now.cells[square].open >> way & 1 and not solver.is_broken:
            if is_joined:
                join(solver, square, way)
            else:
                close(solver, square, way)

    def prefer(self, list squares not None):
        """Of equally easy basic steps, take the one on the earliest of these squares."""
        cdef int i
        if len(squares) != self.work.solver.size:
            raise ValueError("every square must be listed")
        for i in range(self.work.solver.size):
            self.work.order[i] = self.read(squares[i])

    @property
    def finished(self):
        return not (self.work.solver.now.links_wanted or self.work.solver.is_broken)

    def run(self):
        """Take every step. Returns the uses of each technique, and the longest what-if."""
        cdef Work* work = self.work
        cdef int idea = TWO_WAYS_IN
        with nogil:
            while idea:
                idea = take_step(work, False)
                if idea >= POCKET_IDEA:
                    conclude(&work.solver, work.refutation.supposition, 0)
        uses = {NAMES[idea]: work.uses[idea] for idea in range(1, NAME_COUNT) if work.uses[idea]}
        return uses, work.longest

    def features(self):
        """Take every step, once told the answer. Returns the features of the solve."""
        cdef Steps steps
        cdef Habits habits
        if not self.work.solver.knows_answer:
            raise ValueError("the answer is not known")
        with nogil:
            find_habits(&self.work.solver, &habits)
            count_steps(self.work, &steps)
        return by_name(finish_steps(&steps)) | <dict>habits

    def step(self):
        """Take one step. Returns its technique and its chain of deductions, or None."""
        cdef Work* work = self.work
        cdef int idea, i
        with nogil:
            idea = take_step(work, True)
        if not idea:
            return None
        if idea < POCKET_IDEA:
            return NAMES[idea], [self.explained(0)]
        trim(&work.solver, &work.reasons, UNREFUTED)
        chain = [self.explained(i) for i in range(work.solver.logged) if work.reasons.is_needed[i]]
        conclude(&work.solver, work.refutation.supposition, 0)
        return NAMES[idea], chain

    def long_what_if(self):
        """The steps from the best supposition to a broken rule, untrimmed; or none.

        The walker must have no step left to take, and is of no use afterwards.
        """
        cdef Work* work = self.work
        cdef int supposition
        with nogil:
            supposition = shortest_long_what_if(work)
        if supposition < 0:
            return []
        suppose(work, supposition)
        steps = [("suppose", [self.explained(0)])]
        steps += iter(self.step, None)
        return [*steps, ("fault", [self.explained(work.solver.logged - 1)])]

    cdef tuple explained(self, int index):
        """The fields of wording.Deduction."""
        cdef Solver* solver = &self.work.solver
        cdef Reasons* reasons = &self.work.reasons
        cdef const Deduction* it = &solver.log[index]
        cdef bint is_break = solver.is_broken and index == solver.logged - 1
        cdef int i, way
        cite(solver, reasons, index)
        return (
            NAMES[it.rule],
            self.named(it.square),
            {
                self.named(it.square + solver.step[way]): bool(it.yes >> way & 1)
                for way in range(4)
                if (it.yes | it.no) >> way & 1
            },
            is_break,
            [self.named_link(reasons.links[i]) for i in range(reasons.link_count)],
            [self.named(reasons.numbered[i]) for i in range(reasons.number_count)],
            [self.named(solver.region[i]) for i in range(solver.region_size)],
        )

    cdef tuple named(self, int square):
        cdef int given = self.work.given_square[square]
        return given // self.work.board.cols, given % self.work.board.cols

    cdef tuple named_link(self, int link):
        one = self.named(link >> 1)
        other = self.named((link >> 1) + self.work.solver.step[way_of(link)])
        return (one, other) if one < other else (other, one)


cdef int solve_quickly(Quick* quick, Caps caps, int centre) except -1 nogil:
    """How many links the caps fail to find, with the numbers in `square_of`.

    Unless `centre` is EVERYWHERE, the answer is given outside the patch round that square.
    """
    cdef Solver* solver = &quick.solver
    cdef Effort* effort = &quick.effort
    cdef Refutation what_if
    cdef int count, refuted, last = 0, turn = 0
    effort[0] = Effort(0, 0, 0)
    spend(&solver.meter, solver.size)
    if centre == EVERYWHERE:
        begin(solver)
    else:
        begin_patch(solver, centre)
    spread(solver, MAX_LINKS)
    commit_keyed(solver, quick.memory)
    while solver.base.links_wanted and caps.advanced:
        refuted = adopted_glance(quick, &turn, caps)
        if refuted == NONE:
            refuted = last = any_glance(quick, last, caps)
        if refuted >= 0:
            quick.glanced[effort.glances] = refuted >> 1
            effort.glances += 1
        elif refuted == RIVAL or effort.what_ifs >= caps.what_ifs:
            break
        else:
            count = list_suppositions(solver, quick.suppositions)
            find_what_if(solver, &quick.reasons, quick.suppositions, count, caps.length, &what_if)
            if what_if.length == UNREFUTED:
                break
            refuted = last = what_if.supposition
            effort.what_ifs += 1
            effort.longest = max(effort.longest, what_if.length)
        conclude(solver, refuted, MAX_LINKS)
        commit_keyed(solver, quick.memory)
    return solver.base.links_wanted


cdef int adopted_glance(Quick* quick, int* turn, Caps caps) except -3 nogil:
    """The next of the adopted glances that holds, going round from `turn`."""
    cdef int found, _
    for _ in range(quick.adopted_count):
        found = glance_at(quick, quick.adopted[turn[0]], caps)
        turn[0] = turn[0] + 1 if turn[0] + 1 < quick.adopted_count else 0
        if found != NONE:
            return found
    return NONE


cdef int any_glance(Quick* quick, int after, Caps caps) except -3 nogil:
    """The next supposition that a glance refutes, going round from the last one."""
    cdef const int16_t* live = quick.solver.live
    cdef int links = 2 * quick.solver.live_count, first = 0, turn, found
    while first < links and live_link(live, first) < after >> 1:
        first += 1
    for turn in range(first, first + links):
        found = glance_at(quick, live_link(live, turn if turn < links else turn - links), caps)
        if found != NONE:
            return found
    return NONE


cdef inline int live_link(const int16_t* live, int place) noexcept nogil:
    """Each live square has two: east, then south."""
    return 2 * live[place >> 1] + (place & 1)


cdef inline int glance_at(Quick* quick, int link, Caps caps) except -3 nogil:
    cdef Solver* solver = &quick.solver
    if not solver.base.cells[link >> 1].open >> way_of(link) & 1:
        return NONE
    cdef int supposition = against_answer(solver, link), most = caps.glance
    if is_harmless(solver, supposition):
        return NONE
    charge(solver)
    if not caps.length:
        if breaks_within(solver, supposition, most):
            return supposition
    elif recall(solver, &quick.reasons, quick.memory, supposition, most, most).length != UNREFUTED:
        return supposition
    return NONE if solver.now.links_wanted or solver.is_broken else RIVAL
