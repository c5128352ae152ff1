"""A person who draws the trail from one end, and what makes that slow.

They see that a move would leave a dead end, cut the board in two or lose the next number. Among
the other moves they have habits: to keep straight on, to head for the next number, and to keep
to the edge of what is left. Their surprise is how unlikely those habits make the answer.
"""

from libc.math cimport log
from libc.stdint cimport int16_t, uint8_t
from libc.string cimport memset

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.meter cimport spend
from fastzip._native.words cimport lowest
from fastzip.games.zip.kernel.position cimport Solver, count_ways, opposite


cdef enum:
    # How many times likelier each habit makes a move.
    STRAIGHT_ON = 9
    NEAREST = 3
    TIGHTEST = 3


cdef struct Drawing:
    Solver* solver
    int last  # the square at which the trail ends
    uint8_t ways[MAX_SQUARES]  # that lead to squares not yet drawn on
    int16_t number[MAX_SQUARES]  # counted from the end that they start at, or 0
    int16_t distance[MAX_SQUARES]  # from the last flood's start, plus one; or 0
    int16_t queue[MAX_SQUARES]


cdef struct Habits:
    int turns
    double detours  # the sum over the legs of log(1 + squares beyond the shortest route)
    double surprise


cdef inline int _flood(Drawing* it, int start, int barred, bint past_numbers) noexcept nogil:
    """Fill in the distances over the empty squares but `barred`. Returns how many it reaches."""
    cdef int done = 0, found = 1, square, ways, other
    memset(it.distance, 0, it.solver.size * sizeof(int16_t))
    it.queue[0], it.distance[start] = start, 1
    while done < found:
        square = it.queue[done]
        done += 1
        ways = it.ways[square]
        while ways:
            other = square + it.solver.step[lowest(ways)]
            ways &= ways - 1
            if not it.distance[other] and other != barred:
                it.distance[other] = it.distance[square] + 1
                if past_numbers or not it.number[other]:
                    it.queue[found] = other
                    found += 1
    return found


cdef inline void _draw_on(Drawing* it, int square) noexcept nogil:
    cdef int way
    for way in range(4):
        if it.solver.blank.cells[square].open >> way & 1:
            it.ways[square + it.solver.step[way]] &= ~(1 << opposite(way))


cdef inline int _open_moves(Drawing* it, int head, int wanted, int left) noexcept nogil:
    """The ways from the head that pass no number over and leave no dead end."""
    cdef int way, other, moves = 0, urgent = 0
    for way in range(4):
        if it.ways[head] >> way & 1:
            other = head + it.solver.step[way]
            if count_ways(it.ways[other]) < (1 if other == it.last else 2):
                urgent |= 1 << way
            if it.number[other] in (0, wanted) and (other != it.last or left == 1):
                moves |= 1 << way
    return moves & urgent if urgent else moves


cdef inline double _surprise(
    Drawing* it, int head, int moves, int right, int heading, int target, int left
) noexcept nogil:
    cdef int far[4]
    cdef int room[4]
    cdef int way, other, weight, total = 0, chosen = 1, nearest = MAX_SQUARES, tightest = 4
    _flood(it, target, -1, False)
    for way in range(4):
        if moves >> way & 1:
            far[way] = it.distance[head + it.solver.step[way]]
    for way in range(4):
        if moves >> way & 1:
            other = head + it.solver.step[way]
            room[way] = count_ways(it.ways[other])
            if way != right and (not far[way] or _flood(it, it.last, other, True) < left - 1):
                moves ^= 1 << way
            else:
                nearest, tightest = min(nearest, far[way]), min(tightest, room[way])
    for way in range(4):
        if moves >> way & 1:
            weight = STRAIGHT_ON if way == heading else 1
            weight *= NEAREST if far[way] == nearest else 1
            weight *= TIGHTEST if room[way] == tightest else 1
            total += weight
            chosen = weight if way == right else chosen
    return log(<double>total / chosen)


cdef inline int _numbered(const Solver* solver, int number, bint backwards) noexcept nogil:
    return solver.square_of[solver.last_number + 1 - number if backwards else number]


cdef inline void _start_drawing(Drawing* it, Solver* solver, bint backwards) noexcept nogil:
    cdef int square, number
    it.solver, it.last = solver, _numbered(solver, solver.last_number, backwards)
    for square in range(solver.size):
        it.ways[square], it.number[square] = solver.blank.cells[square].open, 0
    for number in range(1, solver.last_number + 1):
        it.number[_numbered(solver, number, backwards)] = number


cdef inline int _onward(const Solver* solver, int square, int heading) noexcept nogil:
    return lowest(solver.answer[square] & ~(1 << opposite(heading) if heading >= 0 else 0))


cdef inline double _draw(Solver* solver, bint backwards) except -1 nogil:
    cdef Drawing it
    cdef int head = _numbered(solver, 1, backwards), heading = -1, wanted = 2, left, way, moves
    cdef double surprise = 0
    _start_drawing(&it, solver, backwards)
    for left in range(solver.length - 1, 0, -1):
        _draw_on(&it, head)
        way = _onward(solver, head, heading)
        moves = _open_moves(&it, head, wanted, left) | 1 << way
        if count_ways(moves) > 1:
            spend(&solver.meter, 1 + left // 4)
            surprise += _surprise(
                &it, head, moves, way, heading, _numbered(solver, wanted, backwards), left
            )
        head, heading = head + solver.step[way], way
        wanted += it.number[head] != 0 and wanted < solver.last_number
    return surprise


cdef inline int find_habits(Solver* solver, Habits* habits) except -1 nogil:
    """For a solver that knows the answer. The person starts from the easier end."""
    cdef Drawing it
    cdef int square = solver.square_of[1], start = square, heading = -1, length = 0, way, _link
    habits[0] = Habits(0, 0, min(_draw(solver, False), _draw(solver, True)))
    _start_drawing(&it, solver, False)
    for _link in range(solver.length - 1):
        way = _onward(solver, square, heading)
        habits.turns += heading >= 0 and way != heading
        square, heading, length = square + solver.step[way], way, length + 1
        if it.number[square]:
            _flood(&it, start, -1, False)
            habits.detours += log(2 + length - it.distance[square])
            start, length = square, 0
    return 0
