"""What the technique solver knows of a board, and how settling one link changes it.

A square is `row * cols + col`. Its four ways are the bits of a mask: north, east, south, west.
A link is twice the square west or north of it, plus one if it runs south.

Joined squares form chains. Only a chain's two ends are kept up to date: each knows the other
end, the chain's size and the nearest number along it. A lone square is both ends of its own.
"""

from libc.stdint cimport int8_t, int16_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.meter cimport Meter
from fastzip._native.words cimport lowest


cdef enum:
    NORTH, EAST, SOUTH, WEST

cdef enum:
    MAX_LINKS = 2 * MAX_SQUARES
    MAX_SUPPOSITIONS = 2 * MAX_LINKS
    SQUARES_A_LINK = 32  # copying so many costs as much as taking one link back
    WORDS = 4
    OUTLINED = 64 * WORDS

cdef enum:
    NO_RULE
    # The basic ideas, easiest first. All but the first two also name a way to break a rule.
    TWO_WAYS_IN, FULL_SQUARE, STRAIGHT, TURN, NO_LOOP, IN_ORDER, NO_EARLY_FINISH
    SUPPOSITION
    DEAD_END, BRANCH, POCKET, STRANDED_END, BLOCKED_LEG


cdef struct Cell:
    uint8_t open, joined  # masks of ways: undecided, and on the trail
    int8_t wanted  # links that the square still needs; it is full at 0
    int8_t slack  # open ways beyond those
    int16_t far, size, number
    uint8_t sign  # STRAIGHT, TURN or NO_RULE
    uint8_t leg_done  # on a number's own square: it is joined to the next number


cdef struct Outline:
    # The same facts with a bit a square. On a board of over OUTLINED squares they mean nothing.
    uint64_t open[2][WORDS]  # the links east, and south
    uint64_t joined[2][WORDS]
    uint64_t live[WORDS]  # not full
    uint64_t numbered[WORDS]  # of the live squares, those on a numbered chain
    uint64_t open_legs


cdef struct Position:
    int links_wanted
    Outline outline
    Cell cells[MAX_SQUARES]


cdef struct Deduction:
    # A broken rule is recorded as one too; its `yes` is the way that could not be joined.
    int16_t square
    uint8_t rule
    uint8_t yes, no  # the ways that it settles
    uint8_t open, joined  # the square's ways before it


cdef struct Solver:
    int size, length, last_number
    int step[4]  # from a square to its neighbour
    int link_step[4]  # from twice a square to its link
    uint8_t row[MAX_SQUARES]
    uint8_t col[MAX_SQUARES]
    uint8_t sides[MAX_SQUARES]  # the ways that stay on the board
    uint8_t answer[MAX_SQUARES]  # the trail's ways, if `knows_answer`
    bint knows_answer
    bint follows_answer  # it is known, and `base` agrees with it
    int16_t square_of[MAX_SQUARES + 2]  # by number
    Meter meter

    Position blank  # walls, holes and signs only
    Position base  # what is proved
    Position now  # that, and what a supposition leads to
    int live_count
    int16_t live[MAX_SQUARES]  # the squares of `base` that are not full

    # Since `base`: the squares to look at, the deductions, and which one settled each link.
    int head, tail
    int16_t queue[MAX_SQUARES + 4 * MAX_LINKS + 1]
    int logged
    bint is_broken
    Deduction log[MAX_LINKS + 2]
    int16_t settled_by[MAX_LINKS]
    bint has_base  # False from `begin` to the first commit
    int settled_count, legs_ended
    int16_t settled[MAX_LINKS]

    # Scratch. An entry of a uint32 array is set when it holds the stamp of the job in hand.
    uint32_t stamp
    uint32_t square_seen[MAX_SQUARES]
    uint32_t square_noted[MAX_SQUARES]
    uint32_t number_seen[MAX_SQUARES + 2]
    uint32_t number_noted[MAX_SQUARES + 2]
    uint32_t link_seen[MAX_LINKS]
    uint32_t is_harmless[MAX_SUPPOSITIONS]  # by supposition, under the stamp `base_stamp`
    uint32_t base_stamp
    int region_size, rim_size
    int16_t region[MAX_SQUARES + 1]
    int16_t rim[MAX_SQUARES + 1]
    uint32_t square_doubted[MAX_SQUARES]
    uint32_t number_doubted[MAX_SQUARES + 2]
    uint32_t square_queued[MAX_SQUARES]
    int16_t both_ways[2 * MAX_SQUARES + 4]  # a queue that starts in the middle
    int doubt_count
    int16_t doubts[MAX_SQUARES + 1]
    int16_t end_of[MAX_SQUARES + 2]  # by number: an end that had it when last looked at


cdef inline uint64_t bit(int index) noexcept nogil:
    return <uint64_t>1 << (index & 63)


cdef inline void flip(uint64_t* squares, int square, bint is_changed) noexcept nogil:
    squares[square >> 6 & WORDS - 1] ^= <uint64_t>is_changed << (square & 63)


cdef inline int opposite(int way) noexcept nogil:
    return way ^ 2


cdef inline int count_ways(int ways) noexcept nogil:
    return <uint64_t>0x4332322132212110 >> 4 * ways & 15


cdef inline int link_at(const Solver* solver, int square, int way) noexcept nogil:
    return 2 * square + solver.link_step[way]


cdef inline int way_of(int link) noexcept nogil:
    """From the link's square, which is `link >> 1`."""
    return EAST + (link & 1)


cdef inline int way_between(const Solver* solver, int square, int other) noexcept nogil:
    """-1 if they are not neighbours."""
    cdef int way
    for way in range(4):
        if solver.sides[square] >> way & 1 and square + solver.step[way] == other:
            return way
    return -1


cdef inline void clear_stamps(Solver* solver) noexcept nogil:
    cdef size_t row = solver.size * sizeof(uint32_t)
    solver.stamp = solver.base_stamp = 0
    memset(solver.square_seen, 0, row)
    memset(solver.square_noted, 0, row)
    memset(solver.number_seen, 0, row + 2 * sizeof(uint32_t))
    memset(solver.number_noted, 0, row + 2 * sizeof(uint32_t))
    memset(solver.square_doubted, 0, row)
    memset(solver.square_queued, 0, row)
    memset(solver.number_doubted, 0, row + 2 * sizeof(uint32_t))
    memset(solver.end_of, 0, (solver.size + 2) * sizeof(int16_t))
    memset(solver.link_seen, 0, 2 * row)
    memset(solver.is_harmless, 0, 4 * row)


cdef inline uint32_t new_stamp(Solver* solver) noexcept nogil:
    solver.stamp += 1
    return solver.stamp


cdef inline void _copy(const Solver* solver, Position* to, const Position* source) noexcept nogil:
    to.links_wanted = source.links_wanted
    to.outline = source.outline
    memcpy(to.cells, source.cells, solver.size * sizeof(Cell))


cdef inline void _forget_log(Solver* solver) noexcept nogil:
    solver.head = solver.tail = solver.logged = solver.settled_count = solver.legs_ended = 0
    solver.is_broken = False


cdef inline void look_at(Solver* solver, int square) noexcept nogil:
    solver.queue[solver.tail] = square
    solver.tail += 1


cdef inline void begin(Solver* solver) noexcept nogil:
    """Start from the blank board and the numbers in `square_of`, with every square to look at."""
    cdef Cell* cells = &solver.now.cells[0]
    cdef int number, square
    _copy(solver, &solver.now, &solver.blank)
    _forget_log(solver)
    solver.has_base = solver.follows_answer = False
    for number in range(1, solver.last_number + 1):
        square = solver.square_of[number]
        cells[square].number = number
        flip(solver.now.outline.numbered, square, True)
        if number == 1 or number == solver.last_number:
            cells[square].wanted -= 1
            cells[square].slack += 1
    solver.now.outline.open_legs = bit(solver.last_number - 1) - 1
    for square in range(solver.size):
        look_at(solver, square)


cdef inline void commit(Solver* solver) noexcept nogil:
    """Take what is known now as proved."""
    cdef int square, count = 0, astray = 0
    cdef const Cell* cell
    _copy(solver, &solver.base, &solver.now)
    _forget_log(solver)
    for square in range(solver.size):
        cell = &solver.base.cells[square]
        solver.live[count] = square
        count += cell.wanted > 0
        astray |= (cell.joined ^ solver.answer[square]) & ~cell.open
    solver.live_count = count
    solver.has_base, solver.follows_answer = True, solver.knows_answer and not astray
    # Between two commits, far fewer stamps are drawn than are left.
    if solver.stamp >> 31:
        clear_stamps(solver)
    solver.base_stamp = new_stamp(solver)


cdef inline void _restore(Solver* solver, int square) noexcept nogil:
    """A link changes no more than its squares, their chains' far ends and their numbers."""
    cdef const Cell* before = &solver.base.cells[0]
    cdef int far = before[square].far
    solver.now.cells[square], solver.now.cells[far] = before[square], before[far]
    if solver.legs_ended and before[square].number:
        square = solver.square_of[before[square].number]
        solver.now.cells[square] = before[square]


cdef inline void take_back(Solver* solver) noexcept nogil:
    cdef int i, link
    if solver.has_base and SQUARES_A_LINK * (solver.settled_count + 2) < solver.size:
        solver.now.links_wanted, solver.now.outline = solver.base.links_wanted, solver.base.outline
        for i in range(solver.settled_count):
            link = solver.settled[i]
            _restore(solver, link >> 1)
            _restore(solver, (link >> 1) + solver.step[way_of(link)])
    else:
        _copy(solver, &solver.now, &solver.base)
    _forget_log(solver)


cdef inline void record(Solver* solver, int rule, int square, int yes, int no) noexcept nogil:
    cdef Deduction* deduction = &solver.log[solver.logged]
    solver.logged += 1
    deduction.rule, deduction.square, deduction.yes, deduction.no = rule, square, yes, no
    deduction.open = solver.now.cells[square].open
    deduction.joined = solver.now.cells[square].joined


cdef inline bint breaks(Solver* solver, int rule, int square, int way_refused) noexcept nogil:
    record(solver, rule, square, way_refused, 0)
    solver.is_broken = True
    return False


cdef struct Shapes:
    # Of the shapes that the trail could take on a square: the ways in all, and in any.
    int certain, possible


cdef inline Shapes shapes_left(int sign, int open, int joined) noexcept nogil:
    cdef Shapes shapes = Shapes(certain=15, possible=0)
    cdef int pairs = 0x5a if sign == STRAIGHT else 0x36c9, pair
    while pairs:
        pair = pairs & 15
        pairs >>= 4
        if not (joined & ~pair or pair & ~(open | joined)):
            shapes.certain &= pair
            shapes.possible |= pair
    return shapes


cdef inline bint is_leg_open(const Solver* solver, int number) noexcept nogil:
    """Whether the trail from this number to the next is still to be finished."""
    return 0 < number < solver.last_number and not (
        solver.now.cells[solver.square_of[number]].leg_done
    )


cdef inline int objection(const Solver* solver, int square, int other) noexcept nogil:
    """The rule against joining two chain ends, if there is one."""
    cdef const Cell* cells = &solver.now.cells[0]
    cdef int one = cells[square].number, two = cells[other].number
    if cells[square].far == other:
        return NO_LOOP
    if not (one and two):
        return NO_RULE
    if abs(one - two) != 1:
        return IN_ORDER
    cdef int first = solver.square_of[1], last = solver.square_of[solver.last_number]
    cdef int far = cells[square].far, other_far = cells[other].far
    if (far == first and other_far == last) or (far == last and other_far == first):
        if cells[square].size + cells[other].size < solver.length:
            return NO_EARLY_FINISH
    return NO_RULE


cdef inline bint _keeps_sign(Solver* solver, int square) noexcept nogil:
    cdef const Cell* cell = &solver.now.cells[square]
    if not shapes_left(cell.sign, cell.open, cell.joined).possible:
        return breaks(solver, cell.sign, square, 0)
    look_at(solver, square)
    return True


cdef inline bint _after_closing(Solver* solver, int square) noexcept nogil:
    cdef const Cell* cell = &solver.now.cells[square]
    if cell.slack < 0:
        return breaks(solver, DEAD_END, square, 0)
    if cell.sign:
        return _keeps_sign(solver, square)
    solver.queue[solver.tail] = square
    solver.tail += (cell.slack == 0) & (cell.open != 0)
    return True


cdef inline void _note_settled(Solver* solver, int link) noexcept nogil:
    flip(solver.now.outline.open[link & 1], link >> 1, True)
    solver.settled[solver.settled_count] = link
    solver.settled_count += 1


cdef inline bint close(Solver* solver, int square, int way) noexcept nogil:
    """Rule out an open link. False if that breaks a rule."""
    cdef int other = square + solver.step[way], link = link_at(solver, square, way)
    cdef Cell* cells = &solver.now.cells[0]
    solver.settled_by[link] = solver.logged - 1
    _note_settled(solver, link)
    cells[square].open ^= 1 << way
    cells[square].slack -= 1
    cells[other].open ^= 1 << opposite(way)
    cells[other].slack -= 1
    return _after_closing(solver, square) and _after_closing(solver, other)


cdef inline void _take_way(Solver* solver, int square, int way) noexcept nogil:
    cdef Cell* cell = &solver.now.cells[square]
    cell.open ^= 1 << way
    cell.joined |= 1 << way
    cell.wanted -= 1
    flip(solver.now.outline.live, square, cell.wanted == 0)


cdef inline bint _after_joining(Solver* solver, int square) noexcept nogil:
    cdef const Cell* cell = &solver.now.cells[square]
    if cell.sign:
        return _keeps_sign(solver, square)
    solver.queue[solver.tail] = square
    solver.tail += (cell.wanted == 0) & (cell.open != 0)
    return True


cdef inline void set_end(Solver* solver, int end, int far, int size, int number) noexcept nogil:
    cdef Cell* cell = &solver.now.cells[end]
    cell.far, cell.size = far, size
    flip(solver.now.outline.numbered, end, (cell.number == 0) & (number != 0))
    cell.number = cell.number if cell.number else number
    solver.queue[solver.tail] = end
    solver.tail += cell.open != 0


cdef inline bint join(Solver* solver, int square, int way) noexcept nogil:
    """Put an open link on the trail. False if that breaks a rule."""
    cdef int other = square + solver.step[way], link = link_at(solver, square, way)
    cdef Cell* cells = &solver.now.cells[0]
    solver.settled_by[link] = solver.logged - 1
    if not cells[square].wanted:
        return breaks(solver, BRANCH, square, 1 << way)
    if not cells[other].wanted:
        return breaks(solver, BRANCH, other, 1 << opposite(way))
    cdef int rule = objection(solver, square, other)
    if rule:
        return breaks(solver, rule, square, 1 << way)
    cdef int one = cells[square].number, two = cells[other].number
    cdef int far = cells[square].far, other_far = cells[other].far
    cdef int size = cells[square].size + cells[other].size
    if one and two:
        cells[solver.square_of[min(one, two)]].leg_done = True
        solver.now.outline.open_legs ^= bit(min(one, two) - 1)
        solver.legs_ended += 1
    solver.now.links_wanted -= 1
    _note_settled(solver, link)
    flip(solver.now.outline.joined[link & 1], link >> 1, True)
    _take_way(solver, square, way)
    _take_way(solver, other, opposite(way))
    if not (_after_joining(solver, square) and _after_joining(solver, other)):
        return False
    set_end(solver, far, other_far, size, two)
    set_end(solver, other_far, far, size, one)
    return True


cdef inline bint deduce(Solver* solver, int rule, int square, int yes, int no) noexcept nogil:
    """Record a deduction and settle its links. False if that breaks a rule."""
    record(solver, rule, square, yes, no)
    while yes:
        if not join(solver, square, lowest(yes)):
            return False
        yes &= yes - 1
    while no:
        if not close(solver, square, lowest(no)):
            return False
        no &= no - 1
    return True
