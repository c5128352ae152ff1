"""The technique solver: always the easiest idea, with a record of what each step rests on."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int16_t

from fastzip._native.features cimport (
    Steps, by_name, count_step, finish_steps, rests_on, sets, start_steps,
)
from fastzip._native.limits cimport EASY, EXPERT, MAX_SQUARES, MEDIUM, UNFAIR
from fastzip._native.meter cimport meter_for, spend
from fastzip._native.symmetries cimport RELABEL
from fastzip._native.words cimport lowest
from fastzip.games.zip.kernel.board cimport Board, read_board, read_square
from fastzip.games.zip.kernel.features cimport Habits, find_habits
from fastzip.games.zip.kernel.ideas cimport Idea, idea_at
from fastzip.games.zip.kernel.position cimport (
    BLOCKED_LEG, NO_RULE, SUPPOSITION, TWO_WAYS_IN, Deduction, Solver, begin, close, commit, deduce,
    join, link_at, take_back, way_between, way_of,
)
from fastzip.games.zip.kernel.reasons cimport Reasons, cite, trim
from fastzip.games.zip.kernel.regions cimport record_broken_region
from fastzip.games.zip.kernel.set_up cimport lay_out, learn_answer, solver_square
from fastzip.games.zip.kernel.what_ifs cimport (
    MAX_SUPPOSITIONS, UNREFUTED, Caps, Refutation, charge, conclude, find_what_if, follow,
    is_harmless, list_suppositions, read_caps, refute, unrefuted,
)

# In the order of the rules in position.pxd, and then of the advanced ideas below.
cdef tuple NAMES = (
    None,
    "two-ways-in", "full-square", "straight", "turn", "no-loop", "in-order", "no-early-finish",
    "suppose",
    "dead-end", "branch", "pocket", "stranded-end", "blocked-leg",
    "pocket", "one-route", "glance", "what-if",
)

cdef enum:
    POCKET_IDEA = BLOCKED_LEG + 1
    ONE_ROUTE, GLANCE, WHAT_IF
    NAME_COUNT


cdef struct Work:
    Board board
    Solver solver
    Reasons reasons
    int symmetry
    Caps caps
    int longest_sought  # the same at every level, so that all levels take the same steps
    int uses[NAME_COUNT]
    int longest
    Refutation refutation  # behind the last step, if that was advanced
    int16_t order[MAX_SQUARES]  # in which squares are searched for a basic idea
    int16_t given_square[MAX_SQUARES]  # the caller's, by the solver's
    int suppositions[MAX_SUPPOSITIONS]


cdef int take_basic_step(Work* work) noexcept nogil:
    cdef Solver* solver = &work.solver
    cdef Idea idea, best = Idea(NO_RULE, 0, 0)
    cdef int i, square, best_square = 0
    for i in range(solver.size):
        square = work.order[i]
        if solver.now.cells[square].open:
            idea = idea_at(solver, square)
            if idea.rule and (not best.rule or idea.rule < best.rule):
                best, best_square = idea, square
                if best.rule == TWO_WAYS_IN:
                    break
    if best.rule:
        deduce(solver, best.rule, best_square, best.yes, best.no)
    return best.rule


cdef int find_glance(Work* work, int count, int least, int most) except -1 nogil:
    """The first of the shortest refutations, knowing that none is shorter than `least`."""
    cdef Solver* solver = &work.solver
    cdef Refutation found
    cdef int i
    for i in range(count):
        if not is_harmless(solver, work.suppositions[i]):
            charge(solver)
            found = refute(solver, &work.reasons, work.suppositions[i], most, least)
            if found.length != UNREFUTED:
                work.refutation = found
                most = found.length - 1
                if most < least:
                    break
    return 0


cdef void replay(Work* work) noexcept nogil:
    follow(&work.solver, work.refutation.supposition, work.refutation.waves)
    record_broken_region(&work.solver)


cdef int find_advanced_step(Work* work) except -1 nogil:
    """The idea, with its chain left in the log; NO_RULE if the caps allow none."""
    cdef Solver* solver = &work.solver
    cdef Refutation* found = &work.refutation
    cdef int count = list_suppositions(solver, work.suppositions)
    found[0] = unrefuted()
    find_glance(work, count, 0, 0)
    if found.length == UNREFUTED:
        find_glance(work, count, 1, work.caps.glance)
    if found.length == UNREFUTED and work.uses[WHAT_IF] < work.caps.what_ifs:
        find_what_if(solver, &work.reasons, work.suppositions, count, work.longest_sought, found)
    if found.length > max(work.caps.glance, work.caps.length) or found.length == UNREFUTED:
        return NO_RULE
    replay(work)
    if found.length > work.caps.glance:
        work.longest = max(work.longest, found.length)
        return WHAT_IF
    if found.length:
        return GLANCE
    return ONE_ROUTE if solver.log[solver.logged - 1].rule == BLOCKED_LEG else POCKET_IDEA


cdef int take_step(Work* work, bint explained) except -1 nogil:
    """The easiest idea, or NO_RULE. An advanced one is left to be concluded."""
    cdef Solver* solver = &work.solver
    cdef int idea
    if solver.is_broken or not solver.now.links_wanted:
        return NO_RULE
    spend(&solver.meter, 1 + solver.size // 16)
    if explained:
        commit(solver)
    idea = take_basic_step(work)
    if not idea and work.caps.advanced:
        commit(solver)
        idea = find_advanced_step(work)
        solver.is_broken |= not idea
    work.uses[idea] += 1
    return idea


cdef void guess(Solver* solver) noexcept nogil:
    """Join the answer's first missing link."""
    cdef int square = 0
    take_back(solver)
    while not solver.now.cells[square].open & solver.answer[square]:
        square += 1
    cdef int way = lowest(solver.now.cells[square].open & solver.answer[square])
    deduce(solver, SUPPOSITION, square, 1 << way, 0)


cdef void cite_entry(Work* work, Steps* steps, int index) noexcept nogil:
    cdef int i
    cite(&work.solver, &work.reasons, index)
    for i in range(work.reasons.link_count):
        rests_on(steps, work.reasons.links[i])


cdef int count_steps(Work* work, Steps* steps) except -1 nogil:
    """A solve that goes on past the caps, counted for its effort."""
    cdef Solver* solver = &work.solver
    cdef int idea, blanks, level, ways
    start_steps(steps, 2 * solver.size, solver.now.links_wanted)
    while solver.now.links_wanted and not solver.is_broken:
        blanks = solver.now.links_wanted
        work.uses[WHAT_IF] = 0
        idea = take_step(work, True)
        if not idea:
            level = UNFAIR
            guess(solver)
        elif idea < POCKET_IDEA:
            level = EASY
            cite_entry(work, steps, 0)
        else:
            level = EXPERT if idea == WHAT_IF else MEDIUM
            steps.features.supposed += work.refutation.length
            cite_entry(work, steps, solver.logged - 1)
            conclude(solver, work.refutation.supposition, 0)
        count_step(steps, level, blanks)
        ways = solver.log[0].yes | solver.log[0].no
        while ways:
            sets(steps, link_at(solver, solver.log[0].square, lowest(ways)))
            ways &= ways - 1
    return 0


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
        read_board(&work.board, puzzle)
        work.symmetry = symmetry
        work.caps = read_caps(caps)
        if not 0 <= work.caps.glance <= sought < UNREFUTED:
            raise ValueError("the caps are out of range")
        work.longest_sought, work.longest = sought, 0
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
