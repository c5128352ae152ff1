"""The learning search, with Zip's rules."""

from libc.stdint cimport INT64_MAX
from libc.string cimport memset

from fastzip._native.meter cimport Meter, spend
from fastzip.games.zip.kernel.board cimport (
    DECIDED, Board, LinkSet, Tally, first_square, has_link, holds, keep_trail, last_square, put,
)
from fastzip._native.clauses cimport require_either
from fastzip._native.learning cimport (
    ANSWER, Learner, Pace, next_answer, pass_answer, start_learner,
)
from fastzip.games.zip.kernel.connectivity cimport Regions, check_regions, start_regions
from fastzip.games.zip.kernel.legs cimport (
    EAST, HIGH, LOW, SOUTH, Model, build_model, stronger_bound,
)
from fastzip.games.zip.kernel.propagation cimport apply_rules, back_to, state_rules
from fastzip.games.zip.kernel.rim cimport Rim, check_gaps, check_rim, trace_rim


cdef enum:
    # Routes cost more to keep than they save on a board that yields sooner than this.
    CONFLICTS_BEFORE_ROUTES = 50
    # So do the rim through gaps and deciding bounds, unless the whole board is near the rim.
    CONFLICTS_BEFORE_GAPS = 1000
    SMALL_BOARD = 64


cdef cppclass Learning:
    Learner learner
    Model model
    Regions regions
    Rim rim, rim_with_gaps
    Tally* tally
    Meter* meter


cdef int learn(const Board* board, Tally* tally, Meter* meter) except -1 nogil:
    """Tally the answers afresh, however long it takes."""
    cdef Learning search
    cdef Model* model = &search.model
    cdef Pace pace = Pace(
        restart=20, memory=2000, memory_growth=100, bump_growth=1.08, answers_blocked=32
    )
    search.tally, search.meter = tally, meter
    tally.found = 0
    if tally.trails != NULL:
        tally.trails.clear()
    if not colours_balance(board):
        return DECIDED
    build_model(model, board)
    start_regions(&search.regions, model)
    trace_rim(&search.rim, model)
    if tally.known != NULL:
        lean_towards(model, tally.known)
    if tally.suspect >= 0:
        move_suspect(model, tally.suspect, tally.suspect_leg)
    state_rules(model)
    start_learner(&search.learner, &model.sat, &search, propagate, go_back, pace)
    while next_answer(&search.learner, INT64_MAX) == ANSWER:
        tally_answer(model, tally)
        if tally.found >= tally.limit or not pass_answer(&search.learner, tally.found):
            break
    return DECIDED


cdef int propagate(void* state) except -1 nogil:
    cdef Learning* search = <Learning*>state
    cdef Model* model = &search.model
    cdef int size = model.board.size
    model.is_hard = search.learner.conflicts >= CONFLICTS_BEFORE_GAPS or size <= SMALL_BOARD
    while True:
        spend(search.meter, 20 + size // 16)
        deduce(model, &search.rim)
        if not model.sat.failed and search.learner.conflicts >= CONFLICTS_BEFORE_ROUTES:
            check_regions(&search.regions, model)
        if not model.sat.failed and model.is_hard:
            check_gaps(&search.rim_with_gaps, model)
        if model.sat.failed or model.taken_in == model.sat.assigned:
            search.tally.nodes += model.sat.failed
            return 0


cdef int go_back(void* state, int level) except -1 nogil:
    return back_to(&(<Learning*>state).model, level)


cdef int deduce(Model* model, Rim* rim) except -1 nogil:
    while not model.sat.failed and model.taken_in < model.sat.assigned:
        apply_rules(model)
        check_rim(rim, model)
    return 0


cdef int foresee(const Board* board, Outlook* outlook) except -1 nogil:
    """Apply the rules to the empty board. False if they show that it has no answer."""
    cdef Model model
    cdef Rim rim
    cdef int square
    build_model(&model, board)
    trace_rim(&rim, &model)
    state_rules(&model)
    deduce(&model, &rim)
    for square in range(board.size):
        outlook.on[square], outlook.off[square] = model.cells[square].on, model.cells[square].off
        outlook.least[square] = model.cells[square].bound[LOW]
        outlook.most[square] = -model.cells[square].bound[HIGH]
    return colours_balance(board) and not model.sat.failed


cdef bint colours_balance(const Board* board) noexcept nogil:
    """On a chessboard each link has a dark end and a light one, so the degrees must agree."""
    cdef int excess = 0, square
    for square in range(board.size):
        excess += 2 * holds(board.squares, square) * colour_of(board, square)
    return excess == colour_of(board, first_square(board)) + colour_of(board, last_square(board))


cdef inline int colour_of(const Board* board, int square) noexcept nogil:
    return 1 if (square // board.cols + square % board.cols) & 1 else -1


cdef void lean_towards(Model* model, const LinkSet* answer) noexcept nogil:
    """Rivals lie close to a known answer, so try its links first."""
    cdef int literal, square, way
    for literal in range(2, model.first_bound, 2):
        square, way = model.meanings[literal].square, model.meanings[literal].value
        model.sat.variables[literal >> 1].phase = not has_link(answer, square, way == SOUTH)


cdef int move_suspect(Model* model, int square, int leg) except -1 nogil:
    cdef int later = stronger_bound(model, square, LOW, leg + 1)
    cdef int earlier = stronger_bound(model, square, HIGH, 1 - leg)
    return require_either(&model.sat, later, earlier)


cdef int tally_answer(Model* model, Tally* tally) except -1 nogil:
    cdef LinkSet links
    cdef int square
    cdef bint is_new = tally.known == NULL
    memset(&links, 0, sizeof(links))
    for square in range(model.board.size):
        if model.cells[square].on >> EAST & 1:
            put(links.east, square)
            is_new = is_new or not holds(tally.known.east, square)
        if model.cells[square].on >> SOUTH & 1:
            put(links.south, square)
            is_new = is_new or not holds(tally.known.south, square)
    if is_new:
        tally.found += 1
        if tally.trails != NULL:
            keep_trail(tally, model.board, links.east, links.south)
    return 0
