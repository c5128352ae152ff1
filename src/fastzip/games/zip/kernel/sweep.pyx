"""Exact counts without listing the answers: a frontier sweeps the board a square at a time.

    . . . . . .        Each link that crosses the frontier is a plug. It is empty; or a bracket,
    . . ._._._.        one end of a chain without numbers, whose other end is the matching bracket;
    ._.|x . . .        or the leg of a chain that comes from a number. Partial trails with the same
    . . . . . .        plugs can be finished in the same ways, so only how many they are is kept.
"""

from libc.stdint cimport uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.meter cimport Meter, meter_for, spend
from fastzip._native.words cimport highest
from fastzip.games.zip.kernel.board cimport Board, holds, read_board
from fastzip.games.zip.kernel.learning cimport Outlook, foresee
from fastzip.games.zip.kernel.legs cimport EAST, NORTH, SOUTH, WEST, ways_in
from fastzip.games.zip.kernel.sweep_table cimport (
    States, add_ways, clear_states, entry_at, limbs_needed_next,
)


cdef enum:
    EMPTY = 0
    OPENS = 1
    CLOSES = 2
    FIRST_LEG = 3
    MAX_PLUGS = MAX_SIDE + 1
    MOST_MEMORY = 0x7FFFFFFF  # so that sizes and indexes fit 32 bits
    MAX_KEY_WORDS = 7  # five plugs of eleven bits to a word


cdef struct Key:
    uint64_t words[MAX_KEY_WORDS]


cdef struct Frontier:
    # Where in a key each plug is, from left to right.
    int word[MAX_PLUGS]
    int shift[MAX_PLUGS]
    uint64_t mask
    int plugs, key_words


cdef struct Step:
    # The square being passed. Plugs `col` and `col + 1` enter it from the west and the north, and
    # afterwards leave it to the south and the east.
    const Frontier* frontier
    int col
    int shapes  # bit w is set if the square may have just the ways in w
    int legs[2]  # as plugs: those of a number, or EMPTY where it has fewer than two
    int least, most  # the plugs of the legs that the square may be on
    int least_below, most_below


def count(puzzle, uint64_t memory, budget):
    """The number of answers; None if the sweep would need more than so many bytes."""
    cdef Board board
    cdef Outlook outlook
    cdef States tables[2]
    cdef Meter meter = meter_for(budget)
    cdef bint finished
    read_board(&board, puzzle)
    if not foresee(&board, &outlook):
        return 0
    memset(tables, 0, sizeof(tables))
    try:
        with nogil:
            finished = sweep(&board, &outlook, tables, min(memory, <uint64_t>MOST_MEMORY), &meter)
        return total_of(&tables[board.size & 1]) if finished else None
    finally:
        free(tables[0].entries)
        free(tables[1].entries)


cdef object total_of(States* states):
    """Past the last square every plug is empty, so there is one state at most."""
    cdef int limb
    total = 0
    if states.count:
        for limb in reversed(range(states.limbs)):
            total = total << 64 | entry_at(states, 0)[states.key_words + limb]
    return total


cdef int sweep(
    const Board* board, const Outlook* outlook, States* tables, uint64_t memory, Meter* meter
) except -1 nogil:
    cdef Frontier frontier = frontier_for(board)
    cdef Key empty = Key([0, 0, 0, 0, 0, 0, 0])
    cdef uint64_t one_way = 1
    cdef States* before
    cdef States* after
    cdef Step step
    cdef int square, limbs
    cdef size_t index, room
    if not clear_states(&tables[0], frontier.key_words, 1, 1, memory):
        return False
    add_ways(&tables[0], empty.words, &one_way, 1)
    for square in range(board.size):
        before, after = &tables[square & 1], &tables[~square & 1]
        step = step_at(board, outlook, &frontier, square)
        limbs = limbs_needed_next(before)
        room = before.count * (2 if step.legs[1] == EMPTY else 4)
        if not clear_states(after, frontier.key_words, limbs, room, memory - before.bytes):
            return False
        for index in range(before.count):
            spend(meter, 1)
            advance(&step, before, entry_at(before, index), after)
        if step.col == board.cols - 1:
            start_row(&frontier)
    return True


cdef Frontier frontier_for(const Board* board) noexcept nogil:
    cdef Frontier frontier
    cdef int bits = highest(FIRST_LEG + board.number_count - 2) + 1, per_word = 64 // bits, plug
    frontier.plugs = board.cols + 1
    frontier.mask = (1 << bits) - 1
    frontier.key_words = board.cols // per_word + 1
    for plug in range(frontier.plugs):
        frontier.word[plug] = plug // per_word
        frontier.shift[plug] = plug % per_word * bits
    return frontier


cdef void start_row(Frontier* frontier) noexcept nogil:
    """The empty plug at the right edge becomes the one at the left, and no key has to change."""
    cdef int plug
    for plug in range(frontier.plugs - 1, 0, -1):
        frontier.word[plug], frontier.word[plug - 1] = frontier.word[plug - 1], frontier.word[plug]
        frontier.shift[plug], frontier.shift[plug - 1] = (
            frontier.shift[plug - 1], frontier.shift[plug]
        )


cdef Step step_at(
    const Board* board, const Outlook* outlook, const Frontier* frontier, int square
) noexcept nogil:
    cdef Step step
    cdef int below = min(square + board.cols, board.size - 1), legs = 0, index
    step.frontier, step.col = frontier, square % board.cols
    step.least, step.most = FIRST_LEG + outlook.least[square], FIRST_LEG + outlook.most[square]
    step.least_below = FIRST_LEG + outlook.least[below]
    step.most_below = FIRST_LEG + outlook.most[below]
    step.legs[0] = step.legs[1] = EMPTY
    for index in range(board.number_count):
        if board.numbers[index] == square:
            legs = step.most - step.least + 1
            step.legs[0] = step.least
            step.legs[1] = step.most if legs == 2 else EMPTY
    step.shapes = shapes_at(board, outlook, square, legs or 2 * holds(board.squares, square))
    return step


cdef int shapes_at(
    const Board* board, const Outlook* outlook, int square, int degree
) noexcept nogil:
    cdef int shapes = 0, ways
    cdef bint is_straight
    for ways in range(16):
        is_straight = ways in (1 << EAST | 1 << WEST, 1 << SOUTH | 1 << NORTH)
        if ways_in(ways) != degree or ways & outlook.off[square] or outlook.on[square] & ~ways:
            continue
        if not (holds(board.turns, square) if is_straight else holds(board.straights, square)):
            shapes |= 1 << ways
    return shapes


cdef inline int plug_at(const Frontier* frontier, const Key* key, int plug) noexcept nogil:
    return key.words[frontier.word[plug]] >> frontier.shift[plug] & frontier.mask


cdef inline void set_plug(const Frontier* frontier, Key* key, int plug, int value) noexcept nogil:
    cdef uint64_t change = plug_at(frontier, key, plug) ^ value
    key.words[frontier.word[plug]] ^= change << frontier.shift[plug]


cdef inline int partner_of(const Frontier* frontier, const Key* key, int plug) noexcept nogil:
    cdef int bracket = plug_at(frontier, key, plug), depth = 1, value
    while depth:
        plug += 1 if bracket == OPENS else -1
        value = plug_at(frontier, key, plug)
        depth += (value == bracket) - (value == OPENS + CLOSES - bracket)
    return plug


cdef inline void advance(
    const Step* step, const States* before, const uint64_t* entry, States* after
) noexcept nogil:
    """Carry one state past the square, in every way that the square allows."""
    cdef Key key, moved
    cdef int i, leaving, order
    for i in range(before.key_words):
        key.words[i] = entry[i]
    cdef int west = plug_at(step.frontier, &key, step.col)
    cdef int north = plug_at(step.frontier, &key, step.col + 1)
    cdef int entering = (west != EMPTY) << WEST | (north != EMPTY) << NORTH
    if not (fits(west, step.least, step.most) and fits(north, step.least, step.most)):
        return
    for leaving in range(4):
        if not step.shapes >> (entering | leaving) & 1:
            continue
        for order in range(2 if step.legs[1] != EMPTY else 1):
            moved = key
            if step.legs[0] != EMPTY:
                if not pass_number(step, &moved, entering | leaving, order):
                    continue
            elif not pass_plain(step, &moved, west, north, leaving):
                continue
            if fits(plug_at(step.frontier, &moved, step.col), step.least_below, step.most_below):
                add_ways(after, moved.words, entry + before.key_words, before.limbs)


cdef inline bint fits(int value, int least, int most) noexcept nogil:
    return (value < FIRST_LEG) | (least <= value) & (value <= most)


cdef inline bint pass_plain(
    const Step* step, Key* key, int west, int north, int leaving
) noexcept nogil:
    cdef int south = EMPTY, east = EMPTY
    if leaving == 1 << SOUTH | 1 << EAST:
        south, east = OPENS, CLOSES
    elif leaving == 1 << SOUTH:
        south = west | north
    elif leaving == 1 << EAST:
        east = west | north
    elif west != EMPTY and not meet(step, key, west, north):
        return False
    set_plug(step.frontier, key, step.col, south)
    set_plug(step.frontier, key, step.col + 1, east)
    return True


cdef inline bint meet(const Step* step, Key* key, int west, int north) noexcept nogil:
    """Join the chains that enter from the west and the north."""
    if west >= FIRST_LEG:
        return put_on_leg(step.frontier, key, step.col + 1, west)
    if north >= FIRST_LEG:
        return put_on_leg(step.frontier, key, step.col, north)
    if west != north:
        return west == CLOSES  # otherwise they are one chain, and this would close a loop
    cdef int inner = step.col + 1 if west == OPENS else step.col
    set_plug(step.frontier, key, partner_of(step.frontier, key, inner), west)
    return True


cdef inline bint put_on_leg(const Frontier* frontier, Key* key, int plug, int leg) noexcept nogil:
    """Use up a plug as part of a leg. A bracket's other end takes that leg."""
    cdef int value = plug_at(frontier, key, plug)
    if value >= FIRST_LEG:
        return value == leg
    set_plug(frontier, key, partner_of(frontier, key, plug), leg)
    set_plug(frontier, key, plug, EMPTY)
    return True


cdef inline bint pass_number(const Step* step, Key* key, int ways, int order) noexcept nogil:
    """Give the number's legs to its links, starting with the leg `order`."""
    cdef int way, leg
    for way in range(WEST, NORTH + 1):
        if ways >> way & 1:
            if not put_on_leg(step.frontier, key, step.col + (way == NORTH), step.legs[order]):
                return False
            order ^= 1
    for way in range(EAST, SOUTH + 1):
        leg = step.legs[order] if ways >> way & 1 else EMPTY
        set_plug(step.frontier, key, step.col + (way == EAST), leg)
        order ^= ways >> way & 1
    return True
