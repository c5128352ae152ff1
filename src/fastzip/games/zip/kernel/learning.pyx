"""The learning search: each conflict teaches a clause, and restarts lose nothing that it knows."""

from libc.stdint cimport int64_t
from libc.string cimport memset
from libcpp.vector cimport vector

from fastzip._native.meter cimport Meter, spend
from fastzip.games.zip.kernel.board cimport (
    DECIDED, Board, LinkSet, Tally, first_square, has_link, holds, keep_trail, last_square, put,
)
from fastzip._native.clauses cimport (
    TRUE, Clauses, add_clause, age_activities, assign, decide, imply, most_active_unknown,
    require_either,
)
from fastzip._native.conflicts cimport Learned, analyse, forget, latest_level, luby
from fastzip.games.zip.kernel.connectivity cimport Regions, check_regions, start_regions
from fastzip.games.zip.kernel.legs cimport (
    EAST, HIGH, LOW, SOUTH, Model, build_model, stronger_bound,
)
from fastzip.games.zip.kernel.propagation cimport apply_rules, back_to, state_rules
from fastzip.games.zip.kernel.rim cimport Rim, check_gaps, check_rim, trace_rim


cdef enum:
    # So many answers are each ruled out by a clause. Later ones are passed in order.
    ANSWERS_BLOCKED = 32
    RESTART_CONFLICTS = 20
    # Conflicts between one forgetting and the next.
    FIRST_MEMORY = 2000
    MEMORY_GROWTH = 100
    # Routes cost more to keep than they save on a board that yields sooner than this.
    CONFLICTS_BEFORE_ROUTES = 50
    # So do the rim through gaps and deciding bounds, unless the whole board is near the rim.
    CONFLICTS_BEFORE_GAPS = 1000
    SMALL_BOARD = 64


cdef cppclass Learner:
    Model model
    Regions regions
    Rim rim, rim_with_gaps
    Learned learned
    # Levels whose decision has been tried the other way, with every answer there tallied.
    # No jump or restart may undo them.
    vector[int] flipped
    int64_t conflicts, restarts, next_restart, next_forgetting, memory


cdef int learn(const Board* board, Tally* tally, Meter* meter) except -1 nogil:
    """Tally the answers afresh, however long it takes."""
    cdef Learner learner
    cdef Model* model = &learner.model
    cdef int literal
    learner.conflicts = learner.restarts = 0
    learner.next_restart = RESTART_CONFLICTS
    learner.next_forgetting = learner.memory = FIRST_MEMORY
    tally.found = 0
    if tally.trails != NULL:
        tally.trails.clear()
    if not colours_balance(board):
        return DECIDED
    build_model(model, board)
    start_regions(&learner.regions, model)
    trace_rim(&learner.rim, model)
    if tally.known != NULL:
        lean_towards(model, tally.known)
    if tally.suspect >= 0:
        move_suspect(model, tally.suspect, tally.suspect_leg)
    state_rules(model)
    while True:
        spend(meter, 20 + board.size // 16)
        model.is_hard = learner.conflicts >= CONFLICTS_BEFORE_GAPS or board.size <= SMALL_BOARD
        deduce(model, &learner.rim)
        if not model.sat.failed and learner.conflicts >= CONFLICTS_BEFORE_ROUTES:
            check_regions(&learner.regions, model)
        if not model.sat.failed and model.is_hard:
            check_gaps(&learner.rim_with_gaps, model)
            if not model.sat.failed and model.taken_in < model.sat.assigned:
                continue
        if model.sat.failed:
            tally.nodes += 1
            if not recover(&learner):
                return DECIDED
            continue
        literal = most_active_unknown(&model.sat)
        if literal != TRUE:
            decide(&model.sat, literal)
            continue
        tally_answer(model, tally)
        if tally.found >= tally.limit or not pass_answer(&learner, tally.found):
            return DECIDED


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


cdef inline int decision_at(const Clauses* sat, int level) noexcept nogil:
    return sat.trail[sat.levels[level - 1].trail_start]


cdef inline int floor_of(const Learner* learner) noexcept nogil:
    return 0 if learner.flipped.empty() else learner.flipped[learner.flipped.size() - 1]


cdef int pass_answer(Learner* learner, int64_t found) except -1 nogil:
    """Move on so that this answer is not met again. False if nothing is left."""
    cdef Clauses* sat = &learner.model.sat
    cdef int level
    if found > ANSWERS_BLOCKED or sat.levels.empty():
        return flip(learner, sat.levels.size())
    learner.learned.literals.clear()
    for level in range(sat.levels.size(), 0, -1):
        learner.learned.literals.push_back(decision_at(sat, level) ^ 1)
    learner.learned.glue = 0
    apply_learned(learner)
    return True


cdef int flip(Learner* learner, int level) except -1 nogil:
    """All is tallied under a level: take the last untried branch. False if there is none."""
    while not learner.flipped.empty() and floor_of(learner) >= level:
        level -= floor_of(learner) == level
        learner.flipped.pop_back()
    if level == 0:
        return False
    cdef int decision = decision_at(&learner.model.sat, level)
    back_to(&learner.model, level - 1)
    decide(&learner.model.sat, decision ^ 1)
    learner.flipped.push_back(level)
    return True


cdef int recover(Learner* learner) except -1 nogil:
    """Learn from a conflict and jump back. False if nothing is left."""
    cdef Clauses* sat = &learner.model.sat
    cdef int level = latest_level(sat)
    sat.failed = False
    if level <= floor_of(learner):
        return flip(learner, level)
    back_to(&learner.model, level)
    analyse(sat, &learner.learned)
    apply_learned(learner)
    age_activities(sat, 1.08)
    learner.conflicts += 1
    if learner.conflicts >= learner.next_restart:
        learner.restarts += 1
        learner.next_restart = learner.conflicts + RESTART_CONFLICTS * luby(learner.restarts + 1)
        back_to(&learner.model, floor_of(learner))
    if learner.conflicts >= learner.next_forgetting:
        learner.memory += MEMORY_GROWTH
        learner.next_forgetting = learner.conflicts + learner.memory
        forget(sat)
    return True


cdef int apply_learned(Learner* learner) except -1 nogil:
    """Go back to where the clause first has something to say, and let it."""
    cdef Clauses* sat = &learner.model.sat
    cdef int* literals = learner.learned.literals.data()
    cdef int length = learner.learned.literals.size()
    if length == 1:
        back_to(&learner.model, floor_of(learner))
        return imply(sat, literals[0], NULL, 0)
    back_to(&learner.model, max(floor_of(learner), sat.variables[literals[1] >> 1].level))
    assign(sat, literals[0], add_clause(sat, literals, length, learner.learned.glue))
    return 0
