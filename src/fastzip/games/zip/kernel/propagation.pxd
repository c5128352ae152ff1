"""The local rules of the learning search. Each gives a reason for what it implies."""

from fastzip._native.limits cimport MAX_SQUARES
from fastzip._native.words cimport lowest
from fastzip.games.zip.kernel.board cimport holds
from fastzip._native.clauses cimport (
    TRUE, Clauses, fail, imply, imply_by, is_false, offer, require_either, visit_watches,
)
from fastzip.games.zip.kernel.legs cimport (
    ALL_WAYS, HIGH, LOW, NO_NUMBER, Cell, Meaning, Model, may_be_on, stronger_bound, ways_in,
    weakest_bound, why_not_on,
)


cdef inline int state_rules(Model* model) except -1 nogil:
    """Turn the signs into clauses, and apply each rule once to the empty board."""
    cdef Cell* cell
    cdef int square, way, turns
    for square in range(model.board.size):
        cell = &model.cells[square]
        turns = holds(model.board.turns, square)
        if turns or holds(model.board.straights, square):
            # Opposite links are alike on a straight, and differ on a turn.
            for way in range(2):
                require_either(&model.sat, cell.link[way], cell.link[way ^ 2] ^ 1 ^ turns)
                require_either(&model.sat, cell.link[way] ^ 1, cell.link[way ^ 2] ^ turns)
        _need_links(model, cell)
        if cell.number != NO_NUMBER:
            _serve_number(model, square)
    return 0


cdef inline int apply_rules(Model* model) except -1 nogil:
    """Take in the trail's new literals until there are none, or something fails."""
    cdef Clauses* sat = &model.sat
    cdef int literal
    while model.taken_in < sat.assigned and not sat.failed:
        literal = sat.trail[model.taken_in]
        model.taken_in += 1
        if literal >= model.first_bound:
            _take_bound(model, literal)
        elif literal & 1:
            _take_gap(model, literal)
        else:
            _take_link(model, literal)
        visit_watches(sat, literal ^ 1)
    return 0


cdef inline int back_to(Model* model, int level) except -1 nogil:
    """Undo every level above this one."""
    cdef Clauses* sat = &model.sat
    cdef int literal
    if level >= <int>sat.levels.size():
        return 0
    cdef int start = sat.levels[level].trail_start
    while sat.assigned > start:
        sat.assigned -= 1
        literal = sat.trail[sat.assigned]
        if sat.assigned < model.taken_in:
            _undo(model, literal)
        sat.values[literal] = sat.values[literal ^ 1] = 0
        sat.variables[literal >> 1].phase = literal & 1
        if literal < model.first_bound or model.is_hard and sat.variables[literal >> 1].activity:
            offer(sat, literal >> 1)
    model.taken_in = min(model.taken_in, start)
    sat.reasons_used = sat.levels[level].reasons_start
    sat.levels.resize(level)
    return 0


cdef inline void _undo(Model* model, int literal) noexcept nogil:
    cdef Meaning* meaning = &model.meanings[literal]
    cdef Cell* cell = &model.cells[meaning.square]
    cdef int way = meaning.value, other
    if literal >= model.first_bound:
        cell.bound_literal[literal & 1] = meaning.replaced
        cell.bound[literal & 1] = model.meanings[meaning.replaced].value
    elif literal & 1:
        cell.off ^= 1 << way
        cell[model.step[way]].off ^= 1 << (way ^ 2)
    else:
        other = meaning.square + model.step[way]
        cell.on ^= 1 << way
        model.cells[other].on ^= 1 << (way ^ 2)
        if meaning.replaced >= 0:
            model.cells[meaning.replaced % MAX_SQUARES].other_end = meaning.square
            model.cells[meaning.replaced // MAX_SQUARES].other_end = other


cdef inline int _take_gap(Model* model, int literal) except -1 nogil:
    cdef int square = model.meanings[literal].square, way = model.meanings[literal].value
    cdef int other = square + model.step[way]
    model.cells[square].off |= 1 << way
    model.cells[other].off |= 1 << (way ^ 2)
    _lose_way(model, square)
    return _lose_way(model, other)


cdef inline int _lose_way(Model* model, int square) except -1 nogil:
    cdef Cell* cell = &model.cells[square]
    _need_links(model, cell)
    if cell.number != NO_NUMBER:
        _serve_number(model, square)
    elif ways_in(cell.off) == 1 and not cell.on:
        _support(model, square, LOW)
        _support(model, square, HIGH)
    return 0


cdef inline int _take_link(Model* model, int literal) except -1 nogil:
    cdef int square = model.meanings[literal].square, way = model.meanings[literal].value
    cdef int other = square + model.step[way], side
    cdef Cell* one = &model.cells[square]
    cdef Cell* two = &model.cells[other]
    one.on |= 1 << way
    two.on |= 1 << (way ^ 2)
    model.meanings[literal].replaced = -1
    _limit_links(model, one)
    _limit_links(model, two)
    if model.sat.failed:
        return 0
    _join_chains(model, literal, square, other)
    for side in range(2):
        if one.bound[side] > two.bound[side]:
            _spread(model, square, way, side)
        elif one.bound[side] < two.bound[side]:
            _spread(model, other, way ^ 2, side)
    if one.number != NO_NUMBER:
        _serve_number(model, square)
    if two.number != NO_NUMBER:
        _serve_number(model, other)
    return 0


cdef inline int _take_bound(Model* model, int literal) except -1 nogil:
    cdef Meaning* meaning = &model.meanings[literal]
    cdef int square = meaning.square, side = literal & 1, weaker = meaning.weaker, way, ways
    cdef Cell* cell = &model.cells[square]
    cdef Cell* other
    cdef int before = cell.bound_literal[side]
    meaning.replaced = before
    if meaning.value <= cell.bound[side]:
        return 0
    cell.bound[side], cell.bound_literal[side] = meaning.value, literal
    model.rim_changed |= cell.is_on_rim
    while weaker != before:
        imply_by(&model.sat, weaker, literal, TRUE)
        weaker = model.meanings[weaker].weaker
    ways = ALL_WAYS ^ cell.off
    while ways and not model.sat.failed:
        way = lowest(ways)
        ways &= ways - 1
        other = cell + model.step[way]
        if cell.bound[side] > other.bound[side]:
            _spread(model, square, way, side)
            if other.number != NO_NUMBER:
                _serve_number(model, square + model.step[way])
            elif not other.on and not cell.on >> way & 1:
                _support(model, square + model.step[way], side)
    return 0


cdef inline int _spread(Model* model, int square, int way, int side) except -1 nogil:
    """Joined squares are on one leg: pass a bound along a link, or rule the link out."""
    cdef Cell* cell = &model.cells[square]
    cdef Cell* other = cell + model.step[way]
    cdef int link = cell.link[way], bound = cell.bound[side], literal
    if bound + other.bound[side ^ 1] > 0:
        literal = weakest_bound(model, other, side ^ 1, 1 - bound)
        bound = 1 - model.meanings[literal].value
        imply_by(&model.sat, link ^ 1, weakest_bound(model, cell, side, bound), literal)
    elif cell.on >> way & 1 and other.number == NO_NUMBER:
        literal = stronger_bound(model, square + model.step[way], side, bound)
        imply_by(&model.sat, literal, link, cell.bound_literal[side])
    return 0


cdef inline int _support(Model* model, int square, int side) except -1 nogil:
    """A square shares its leg with two neighbours, so it has the second weakest of their bounds."""
    cdef Cell* cell = &model.cells[square]
    cdef int weakest = MAX_SQUARES, second = MAX_SQUARES, spared = 0, length = 0, way, bound
    cdef int reason[4]
    for way in range(4):
        if not cell.off >> way & 1:
            bound = cell[model.step[way]].bound[side]
            second = min(second, max(weakest, bound))
            if bound < weakest:
                weakest, spared = bound, way
    if second <= cell.bound[side] or ways_in(cell.off) > 2 or model.sat.failed:
        return 0
    for way in range(4):
        if cell.off >> way & 1:
            reason[length] = cell.link[way]
            length += 1
        elif way != spared:
            reason[length] = weakest_bound(model, cell + model.step[way], side, second) ^ 1
            length += 1
    return imply(&model.sat, stronger_bound(model, square, side, second), reason, length)


cdef inline int _need_links(Model* model, Cell* cell) except -1 nogil:
    """A square with no way to spare takes all that it has."""
    cdef int spare = 4 - ways_in(cell.off) - cell.degree
    if spare < 0 or spare == 0 and cell.on | cell.off != ALL_WAYS:
        _settle_rest(model, cell, cell.off, 0, spare < 0)
    return 0


cdef inline int _limit_links(Model* model, Cell* cell) except -1 nogil:
    """A square with all its links takes no more."""
    cdef int room = cell.degree - ways_in(cell.on)
    if room < 0 or room == 0 and cell.on | cell.off != ALL_WAYS:
        _settle_rest(model, cell, cell.on, 1, room < 0)
    return 0


cdef inline int _settle_rest(
    Model* model, Cell* cell, int ways, int are_on, bint broken
) except -1 nogil:
    """Because of the links in `ways`, the cell's undecided links must be the opposite."""
    cdef int reason[4]
    cdef int length = 0, rest = ALL_WAYS ^ (cell.on | cell.off)
    while ways:
        reason[length] = cell.link[lowest(ways)] ^ are_on
        length += 1
        ways &= ways - 1
    if broken:
        return fail(&model.sat, reason, length)
    while rest:
        imply(&model.sat, cell.link[lowest(rest)] ^ are_on, reason, length)
        rest &= rest - 1
    return 0


cdef inline int _serve_number(Model* model, int square) except -1 nogil:
    """A number has one link on each of its legs."""
    cdef Cell* cell = &model.cells[square]
    cdef int early = 0, late = 0, ways = ALL_WAYS ^ cell.off, way
    if cell.degree == 1 or model.sat.failed:
        return 0
    while ways:
        way = lowest(ways)
        ways &= ways - 1
        early |= may_be_on(cell + model.step[way], cell.number - 1) << way
        late |= may_be_on(cell + model.step[way], cell.number) << way
    _serve_leg(model, square, HIGH, early, late)
    return _serve_leg(model, square, LOW, late, early)


cdef inline int _serve_leg(
    Model* model, int square, int side, int ways, int other_ways
) except -1 nogil:
    """Serve the leg after the number (LOW) or before it (HIGH), which only `ways` can take."""
    cdef Cell* cell = &model.cells[square]
    cdef int leg = cell.number - side, other_leg = cell.number - 1 + side
    cdef int bound = -leg if side == HIGH else leg, only = ways & ~other_ways
    cdef int reason[4]
    cdef int length = 0, way, taken
    if only & cell.on:
        # The leg has its link, so ways that could serve no other are ruled out.
        taken = lowest(only & cell.on)
        for way in range(4):
            if only >> way & 1 and way != taken:
                reason[0] = cell.link[taken] ^ 1
                reason[1] = why_not_on(model, cell + model.step[taken], other_leg)
                reason[2] = why_not_on(model, cell + model.step[way], other_leg)
                imply(&model.sat, cell.link[way] ^ 1, reason, 3)
        return 0
    if ways_in(ways) > 1:
        return 0
    for way in range(4):
        if cell.off >> way & 1:
            reason[length] = cell.link[way]
            length += 1
        elif not ways >> way & 1:
            reason[length] = why_not_on(model, cell + model.step[way], leg)
            length += 1
    if not ways:
        return fail(&model.sat, reason, length)
    way = lowest(ways)
    imply(&model.sat, cell.link[way], reason, length)
    square += model.step[way]
    if model.cells[square].number == NO_NUMBER and model.cells[square].bound[side] < bound:
        imply(&model.sat, stronger_bound(model, square, side, bound), reason, length)
    return 0


cdef inline int _join_chains(Model* model, int literal, int one, int other) except -1 nogil:
    """Keep each chain's ends known to each other, and rule out the link that would join them."""
    cdef int left = model.cells[one].other_end, right = model.cells[other].other_end, way
    if left == other:
        # The link that closes the loop became true before the reason against it was taken in.
        _list_chain(model, one, other, model.meanings[literal].value)
        model.reason.push_back(literal ^ 1)
        return fail(&model.sat, model.reason.data(), model.reason.size())
    model.meanings[literal].replaced = right * MAX_SQUARES + left
    model.cells[left].other_end = right
    model.cells[right].other_end = left
    cdef Cell* end = &model.cells[left]
    for way in range(4):
        if left + model.step[way] == right and not (end.on | end.off) >> way & 1:
            if not is_false(&model.sat, end.link[way]):
                _list_chain(model, left, right, way)
                imply(&model.sat, end.link[way] ^ 1, model.reason.data(), model.reason.size())
    return 0


cdef inline int _list_chain(Model* model, int square, int end, int behind) except -1 nogil:
    """Make `model.reason` of the links from a square to an end, not setting out by `behind`."""
    cdef int way
    model.reason.clear()
    while square != end:
        way = lowest(model.cells[square].on & ~(1 << behind))
        model.reason.push_back(model.cells[square].link[way] ^ 1)
        square += model.step[way]
        behind = way ^ 2
    return 0
