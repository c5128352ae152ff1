"""The crossing argument, for the squares round the outside of the board.

Cut the trail anywhere: its two parts cannot cross, so round the rim they cannot alternate. If two
early squares part a third from a late one, the third is early too. So the rim rises once and
falls once, which bounds the leg of every square on it.
"""

from libcpp.vector cimport vector

from fastzip._native.limits cimport MAX_SQUARES
from fastzip.games.zip.kernel.board cimport holds
from fastzip._native.clauses cimport FALSE, fail, imply
from fastzip.games.zip.kernel.legs cimport (
    ALL_WAYS, EAST, HIGH, LOW, NO_NUMBER, Cell, Model, stronger_bound, weakest_bound,
)


cdef cppclass Rim:
    vector[int] squares  # clockwise; one that the rim touches twice is there twice
    vector[int] times  # scratch space, twice round
    vector[int] best_ahead


cdef inline int trace_rim(Rim* rim, Model* model) except -1 nogil:
    """Walk round the outside with the left hand on the wall."""
    cdef int start = 0, way, square, first_way
    while not holds(model.board.squares, start):
        start += 1
    if model.cells[start].off == ALL_WAYS:
        return 0
    square = start
    way = first_way = _leftmost(&model.cells[start], EAST)
    while rim.squares.empty() or square != start or way != first_way:
        rim.squares.push_back(square)
        model.cells[square].is_on_rim = True
        square += model.step[way]
        way = _leftmost(&model.cells[square], way)
    rim.times.resize(2 * rim.squares.size())
    rim.best_ahead.resize(2 * rim.squares.size())
    return 0


cdef inline int _leftmost(const Cell* cell, int heading) noexcept nogil:
    cdef int way = (heading + 3) & 3
    while cell.link[way] == FALSE:
        way = (way + 1) & 3
    return way


cdef inline int check_rim(Rim* rim, Model* model) except -1 nogil:
    if model.rim_changed and not model.sat.failed and not rim.squares.empty():
        model.rim_changed = False
        _level_rim(rim, model, LOW)
        _level_rim(rim, model, HIGH)
    return 0


cdef inline int _time(const Cell* cell, int side) noexcept nogil:
    """A bound in half legs, so that the number at index i is at 2i and leg i is at 2i + 1."""
    if cell.number != NO_NUMBER:
        return 2 * cell.number * (1 - 2 * side)
    return 2 * cell.bound[side] + 1 - 2 * side


cdef inline int _why_time(const Model* model, int square, int side, int time) noexcept nogil:
    """A false literal that a square would need in order to break a bound on its time."""
    cdef const Cell* cell = &model.cells[square]
    if cell.number != NO_NUMBER:
        return FALSE
    return weakest_bound(model, cell, side, (time + 2 * side) >> 1) ^ 1


cdef inline int _level_rim(Rim* rim, Model* model, int side) except -1 nogil:
    """For LOW: seen from the earliest square, whatever lies between two late ones is as late."""
    cdef int length = rim.squares.size(), origin = 0, extreme = -2 * MAX_SQUARES
    cdef int i, time, behind, ahead
    cdef int* times = rim.times.data()
    cdef const Cell* cell
    for i in range(length):
        cell = &model.cells[rim.squares[i]]
        times[i] = times[length + i] = _time(cell, side)
        time = _time(cell, side ^ 1)
        if time > extreme:
            origin, extreme = i, time
    ahead = origin + length - 1
    for i in range(origin + length - 1, origin, -1):
        if times[i] >= times[ahead]:
            ahead = i
        rim.best_ahead[i] = ahead
    behind = origin + 1
    for i in range(origin + 1, origin + length):
        if times[i] >= times[behind]:
            behind = i
        time = min(times[behind], times[rim.best_ahead[i]])
        if time > times[i] and time + extreme > 0:
            _raise_time(rim, model, i, side, time, origin, behind)
    return 0


cdef inline int _raise_time(
    Rim* rim, Model* model, int place, int side, int time, int origin, int behind
) except -1 nogil:
    cdef int length = rim.squares.size(), square = rim.squares[place % length]
    cdef int reason[3]
    reason[0] = _why_time(model, rim.squares[behind % length], side, time)
    reason[1] = _why_time(model, rim.squares[rim.best_ahead[place] % length], side, time)
    reason[2] = _why_time(model, rim.squares[origin], side ^ 1, 1 - time)
    if model.cells[square].number != NO_NUMBER:
        return fail(&model.sat, reason, 3)
    return imply(&model.sat, stronger_bound(model, square, side, (time + 2 * side) >> 1), reason, 3)
