"""The complete search: suppose a fact, deduce, and learn a nogood from each failure.

It yields every answer once without storing any. After an answer, the last supposition is replaced
by its opposite, and the *floor* rises to that depth: no jump or restart goes below the floor, and
a failure on the floor reverses the supposition there in the same way.
"""

from libc.stdint cimport int16_t, uint8_t, uint32_t
from libc.stdlib cimport free, malloc
from libc.string cimport memset

from fastzip._native.conflicts cimport luby
from fastzip._native.meter cimport Meter, meter_for, spend
from fastzip._native.words cimport lowest
from fastzip.games.tracks.kernel.banks cimport corner_at, show_banks, start_banks
from fastzip.games.tracks.kernel.board cimport (
    CORNER, CUT_OFF, FACTS, HIDDEN, LEARNED, MAX_TRAIL, NO, SUPPOSED, UNKNOWN, YES, Board, Cause,
    Entry, begin_step, break_rule, cause_now, cell_at, is_finished, link_at, settle, take_back,
)
from fastzip.games.tracks.kernel.clauses cimport (
    Nogood, Nogoods, add_nogood, forget_half, free_nogoods, init_nogoods, literal_of, nogood_step,
)
from fastzip.games.tracks.kernel.ideas cimport blank_step, easy_step, medium_step, parity_step
from fastzip.games.tracks.kernel.reasons cimport flood, premises_of


cdef enum:
    MAX_NESTING = 8  # of the test for a redundant literal
    RESTART_UNIT = 400
    FIRST_NOGOOD_CAP = 4000
    LAST_NOGOOD_CAP = 40000
    LONGEST_SURVEY_GAP = 64

cdef enum:
    UNSEEN, IN_NOGOOD, REDUNDANT, ESSENTIAL


cdef struct Search:
    Board board
    Nogoods nogoods
    Meter meter
    int floor, failures_left, restarts, nogood_cap
    int survey_gap, until_survey
    bint at_answer, has_banks
    int banks_checked  # the trail's entries below this have been shown to the banks
    int16_t depth_start[MAX_TRAIL + 1]  # where each depth's supposition is on the trail

    int16_t choices[MAX_TRAIL]  # the facts that the clues leave open
    int choice_count
    uint32_t activity[FACTS]  # grows with each failure that the fact had a part in
    uint32_t bump
    uint8_t preferred[FACTS]

    uint8_t seen[FACTS]
    int16_t seen_facts[MAX_TRAIL]
    int16_t nogood[MAX_TRAIL]
    int seen_count, nogood_size
    int16_t premises[MAX_NESTING + 1][MAX_TRAIL]


cdef inline Search* new_search(object budget) except NULL:
    cdef Search* search = <Search*>malloc(sizeof(Search))
    if search == NULL:
        raise MemoryError
    search.meter = meter_for(budget)
    init_nogoods(&search.nogoods)
    return search


cdef inline void free_search(Search* search) noexcept nogil:
    free_nogoods(&search.nogoods)
    free(search)


cdef inline int start_search(Search* search) except -1 nogil:
    """Get ready to search from the board's position."""
    cdef Board* board = &search.board
    cdef int row, fact
    search.nogoods.count = search.nogoods.checked = 0
    search.floor = search.restarts = search.choice_count = board.depth = 0
    search.failures_left, search.nogood_cap = RESTART_UNIT, FIRST_NOGOOD_CAP
    search.survey_gap = search.until_survey = 4
    search.at_answer, search.has_banks, search.bump = False, False, 1 << 8
    _deduce(search)
    for row in range(board.rows):
        for fact in range(4 * cell_at(row, 0), 4 * cell_at(row, board.cols)):
            if fact & 3 != 3 and board.value[fact] == UNKNOWN:
                _offer(search, fact)
    return 0


# Deducing

cdef inline int _deduce(Search* search) except -1 nogil:
    cdef Board* board = &search.board
    while not board.broken and (
        easy_step(board)
        or _banks_step(search)
        or nogood_step(&search.nogoods, board)
        or medium_step(board)
        or blank_step(board)
    ):
        pass
    return 0


cdef inline bint _banks_step(Search* search) noexcept nogil:
    cdef Board* board = &search.board
    cdef int length = board.length
    while search.has_banks and search.banks_checked < board.length and not board.broken:
        search.banks_checked += 1
        show_banks(board, board.trail[search.banks_checked - 1].fact)
    return board.broken or board.length > length


cdef inline void _add_banks(Search* search) noexcept nogil:
    """They pay only in a long search. With a total hidden, they could outlast a finished track."""
    cdef Board* board = &search.board
    cdef int index, row, cell
    for index in range(board.rows):
        if board.lines[index].need > HIDDEN:
            return
    search.has_banks, search.banks_checked = True, board.length
    start_banks(board)
    for row in range(board.rows - 1):
        for cell in range(cell_at(row, 0), cell_at(row, board.cols - 1)):
            _offer(search, corner_at(cell))


cdef inline void _offer(Search* search, int fact) noexcept nogil:
    search.choices[search.choice_count] = fact
    search.choice_count += 1
    search.activity[fact], search.seen[fact], search.preferred[fact] = 0, UNSEEN, NO


cdef inline bint _find_cut_off(Board* board) noexcept nogil:
    """Break a rule if some track square cannot be reached from the first gate."""
    cdef Cause reach = cause_now(board, CUT_OFF, board.far_end[board.gates[0]], 0)
    cdef uint32_t track
    cdef int row
    flood(board, &reach)
    for row in range(board.rows):
        track = board.lines[row].track
        while track:
            if not board.rank[cell_at(row, lowest(track))]:
                return break_rule(board, CUT_OFF, cell_at(row, lowest(track)), 0)
            track &= track - 1
    return False


cdef inline bint _survey(Search* search) noexcept nogil:
    """Look at the whole board. That is slow, so it is done less often while it finds nothing."""
    cdef bint found
    search.until_survey -= 1
    if search.until_survey > 0:
        return False
    found = not search.has_banks and parity_step(&search.board) or _find_cut_off(&search.board)
    search.survey_gap = (
        search.survey_gap // 2 if found else min(2 * search.survey_gap + 1, <int>LONGEST_SURVEY_GAP)
    )
    search.until_survey = search.survey_gap
    return found


# Supposing and taking back

cdef inline void _suppose(Search* search) noexcept nogil:
    """Take the fact most involved in recent failures, or else lay the next link from the gate."""
    cdef Board* board = &search.board
    cdef int i, fact, chosen = 0, value = YES, head = board.far_end[board.gates[0]]
    cdef uint32_t most = 0
    for i in range(search.choice_count):
        fact = search.choices[i]
        if search.activity[fact] > most and board.value[fact] == UNKNOWN:
            chosen, most = fact, search.activity[fact]
    if chosen:
        value = search.preferred[chosen]
    else:
        for i in range(4):
            fact = link_at(head, i)
            if board.value[fact] == UNKNOWN and (not chosen or search.preferred[fact] == YES):
                chosen = fact
    board.depth += 1
    search.depth_start[board.depth] = board.length
    begin_step(board, SUPPOSED, 0, 0)
    settle(board, chosen, value)


cdef inline void _back_to(Search* search, int depth) noexcept nogil:
    cdef Board* board = &search.board
    cdef int i, length
    if depth >= board.depth:
        return
    length = search.depth_start[depth + 1]
    for i in range(length, board.length):
        search.preferred[board.trail[i].fact] = board.value[board.trail[i].fact]
    take_back(board, length)
    board.depth = depth
    search.nogoods.checked = min(search.nogoods.checked, length)
    search.banks_checked = min(search.banks_checked, length)


cdef inline bint _reverse(Search* search, int depth) noexcept nogil:
    """Nothing is left under this depth's supposition, so take its opposite. False: all is done."""
    cdef Board* board = &search.board
    cdef int fact, value
    if depth == 0:
        return False
    fact = board.trail[search.depth_start[depth]].fact
    value = board.value[fact]
    search.floor = depth - 1
    _back_to(search, search.floor)
    begin_step(board, SUPPOSED, 0, 0)
    settle(board, fact, 1 - value)
    return True


cdef inline int _restart(Search* search) except -1 nogil:
    _back_to(search, search.floor)
    if not (search.has_banks or search.floor):
        _add_banks(search)
    search.restarts = search.restarts % (1 << 20) + 1
    search.failures_left = RESTART_UNIT * luby(search.restarts)
    if search.nogoods.count >= search.nogood_cap:
        # Facts on or below the floor are never explained, so none needs its nogood.
        forget_half(&search.nogoods, &search.board)
        search.nogood_cap = min(search.nogood_cap + 200, <int>LAST_NOGOOD_CAP)
    return 0


# Learning

cdef inline int _depth_of(Board* board, int fact) noexcept nogil:
    return board.trail[board.position[fact]].depth


cdef inline int _explain(Search* search, Cause* cause, int fact, int16_t* facts) noexcept nogil:
    cdef Nogood* nogood
    cdef int i, count = 0
    if cause.rule != LEARNED:
        return premises_of(&search.board, cause, fact, facts)
    nogood = &search.nogoods.items[cause.place]
    for i in range(nogood.size):
        facts[count] = search.nogoods.literals[nogood.start + i] >> 1
        count += facts[count] != fact
    return count


cdef inline void _see(Search* search, int fact, int state) noexcept nogil:
    search.seen[fact] = state
    search.seen_facts[search.seen_count] = fact
    search.seen_count += 1


cdef inline int _resolve(Search* search, int count, int depth) noexcept nogil:
    """Trace the failure's `count` premises back until one fact of its depth is left: return it."""
    cdef Board* board = &search.board
    cdef int16_t* premises = search.premises[0]
    cdef int i, fact, pending = 0, position = board.length
    while True:
        for i in range(count):
            fact = premises[i]
            if _depth_of(board, fact) == 0 or search.seen[fact]:
                continue
            _see(search, fact, IN_NOGOOD)
            # Links count half: squares also move the totals, and corners stand for many links.
            search.activity[fact] += search.bump >> (0 < fact & 3 < CORNER)
            if _depth_of(board, fact) == depth:
                pending += 1
            else:
                search.nogood[search.nogood_size] = literal_of(board, fact)
                search.nogood_size += 1
        position -= 1
        while not search.seen[board.trail[position].fact]:
            position -= 1
        fact = board.trail[position].fact
        pending -= 1
        if pending == 0:
            return fact
        count = _explain(search, &board.trail[position].cause, fact, premises)


cdef inline bint _is_redundant(Search* search, int fact, int nesting) noexcept nogil:
    """Whether a fact follows from the rest of the nogood."""
    cdef Board* board = &search.board
    cdef Entry* entry = &board.trail[board.position[fact]]
    cdef int i, premise
    if entry.depth <= search.floor or entry.cause.rule == SUPPOSED or nesting > MAX_NESTING:
        return False
    for i in range(_explain(search, &entry.cause, fact, search.premises[nesting])):
        premise = search.premises[nesting][i]
        if _depth_of(board, premise) == 0:
            continue
        if not search.seen[premise]:
            _see(
                search,
                premise,
                REDUNDANT if _is_redundant(search, premise, nesting + 1) else ESSENTIAL,
            )
        if search.seen[premise] == ESSENTIAL:
            return False
    return True


cdef inline int _shorten(Search* search) noexcept nogil:
    """Drop the redundant literals and put the deepest of the others second. Returns the glue."""
    cdef Board* board = &search.board
    cdef int16_t* nogood = search.nogood
    cdef int i, depth, size = 1, deepest = 0, glue = 1
    memset(board.needed, 0, board.depth + 1)
    for i in range(1, search.nogood_size):
        if _is_redundant(search, nogood[i] >> 1, 0):
            continue
        nogood[size], depth = nogood[i], _depth_of(board, nogood[i] >> 1)
        if depth > deepest:
            deepest = depth
            nogood[1], nogood[size] = nogood[size], nogood[1]
        glue += not board.needed[depth]
        board.needed[depth] = True
        size += 1
    search.nogood_size = size
    return glue


cdef inline void _age(Search* search) noexcept nogil:
    """Make later failures count for more than earlier ones."""
    cdef int i
    search.bump += search.bump >> 4
    if search.bump >> 26:
        search.bump >>= 14
        for i in range(search.choice_count):
            search.activity[search.choices[i]] >>= 14


cdef inline int _recover(Search* search) except -1 nogil:
    """Learn from the broken rule and jump back. 0: there is nowhere left to go."""
    cdef Board* board = &search.board
    cdef int i, fact, value, glue, number, depth = 0
    cdef int count = _explain(search, &board.fault, 0, search.premises[0])
    for i in range(count):
        depth = max(depth, _depth_of(board, search.premises[0][i]))
    if depth <= search.floor:
        return _reverse(search, depth)
    search.seen_count, search.nogood_size = 0, 1
    fact = _resolve(search, count, depth)
    value, search.nogood[0] = board.value[fact], literal_of(board, fact)
    glue = _shorten(search)
    for i in range(search.seen_count):
        search.seen[search.seen_facts[i]] = UNSEEN
    depth = _depth_of(board, search.nogood[1] >> 1) if search.nogood_size > 1 else 0
    _back_to(search, max(depth, search.floor))
    number = add_nogood(&search.nogoods, board, search.nogood, search.nogood_size, glue)
    begin_step(board, LEARNED, number, 0)
    settle(board, fact, 1 - value)
    _age(search)
    search.failures_left -= 1
    return 1


cdef inline int next_answer(Search* search) except -1 nogil:
    """Leave the next answer on the board, or return 0 when there is none."""
    cdef Board* board = &search.board
    if search.at_answer and not _reverse(search, board.depth):
        return 0
    while True:
        spend(&search.meter, 10 + search.choice_count // 16)
        _deduce(search)
        if board.broken:
            if not _recover(search):
                return 0
        elif is_finished(board):
            search.at_answer = True
            return 1
        elif search.failures_left <= 0 or search.nogoods.count >= 2 * search.nogood_cap:
            _restart(search)
        elif not _survey(search):
            _suppose(search)
