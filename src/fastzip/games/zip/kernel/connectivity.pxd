"""Connectivity for the learning search: each leg's numbers must lie in one region open to it."""

from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memset
from libcpp.vector cimport vector

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.words cimport lowest
from fastzip._native.clauses cimport FALSE, fail
from fastzip.games.zip.kernel.legs cimport ALL_WAYS, Cell, Model, may_be_on, why_not_on


cdef enum:
    UNSEEN = 0
    START = 5  # in `came`, where the others are a way plus one
    BEYOND = 6


cdef cppclass Regions:
    # For each leg, the ways of a route that was open when last looked at. Going back cannot
    # close one, so most checks just walk it.
    vector[vector[uint8_t]] routes
    uint8_t came[MAX_SQUARES]
    uint16_t queue[MAX_SQUARES]
    int reached


cdef inline int start_regions(Regions* regions, const Model* model) except -1 nogil:
    regions.routes.resize(model.board.number_count - 1)
    return 0


cdef inline int check_regions(Regions* regions, Model* model) except -1 nogil:
    cdef int leg
    for leg in range(model.board.number_count - 1):
        if not _is_open(regions, model, leg) and not _find_route(regions, model, leg):
            return _fail_blocked(regions, model, leg)
    return 0


cdef inline bint _is_open(Regions* regions, const Model* model, int leg) noexcept nogil:
    cdef const Cell* cell = &model.cells[model.board.numbers[leg]]
    cdef uint8_t way
    for way in regions.routes[leg]:
        if cell.off >> way & 1:
            return False
        cell += model.step[way]
        if not may_be_on(cell, leg):
            return False
    return not regions.routes[leg].empty()


cdef inline bint _flood(
    Regions* regions, const Model* model, int leg, int start, int goal
) noexcept nogil:
    """Spread from one of a leg's numbers over the squares that it may use, until the other."""
    cdef int done = 0, reached = 1, square, other, ways, way
    memset(regions.came, UNSEEN, model.board.size)
    regions.came[start] = START
    regions.queue[0] = start
    while done < reached and regions.came[goal] == UNSEEN:
        square = regions.queue[done]
        done += 1
        ways = ALL_WAYS ^ model.cells[square].off
        while ways:
            way = lowest(ways)
            ways &= ways - 1
            other = square + model.step[way]
            if regions.came[other] == UNSEEN and may_be_on(&model.cells[other], leg):
                regions.came[other] = way + 1
                regions.queue[reached] = other
                reached += 1
    regions.reached = reached
    return regions.came[goal] != UNSEEN


cdef inline int _find_route(Regions* regions, const Model* model, int leg) except -1 nogil:
    cdef int square = model.board.numbers[leg], way
    if not _flood(regions, model, leg, model.board.numbers[leg + 1], square):
        return False
    regions.routes[leg].clear()
    while regions.came[square] != START:
        way = (regions.came[square] - 1) ^ 2
        regions.routes[leg].push_back(way)
        square += model.step[way]
    return True


cdef inline int _fail_blocked(Regions* regions, Model* model, int leg) except -1 nogil:
    """Blame the edge of the smaller flood, but only where it faces the leg's other number."""
    cdef int start = model.board.numbers[leg], goal = model.board.numbers[leg + 1]
    cdef int from_goal = regions.reached, done = 0, reached = 1, square, other, way
    cdef Cell* cell
    _flood(regions, model, leg, start, goal)
    if from_goal < regions.reached:
        start, goal = goal, start
        _flood(regions, model, leg, start, goal)
    model.reason.clear()
    regions.came[goal] = BEYOND
    regions.queue[0] = goal
    while done < reached:
        square = regions.queue[done]
        cell = &model.cells[square]
        done += 1
        for way in range(4):
            if cell.link[way] == FALSE:
                continue
            other = square + model.step[way]
            if regions.came[other] == UNSEEN:
                regions.came[other] = BEYOND
                regions.queue[reached] = other
                reached += 1
            elif regions.came[other] != BEYOND:
                if not may_be_on(cell, leg):
                    model.reason.push_back(why_not_on(model, cell, leg))
                else:
                    model.reason.push_back(cell.link[way])
    return fail(&model.sat, model.reason.data(), model.reason.size())
