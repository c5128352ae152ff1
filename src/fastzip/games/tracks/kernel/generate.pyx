"""Drafts of puzzles: a track, then pieces until it can be solved, then fewer pieces."""

from libc.stdint cimport int16_t, uint8_t
from libc.stdlib cimport free, malloc

from fastzip._native.limits cimport EASY, EXPERT, HARD, MAX_SIDE
from fastzip._native.meter cimport spend
from fastzip._native.rng cimport Random, Rng, below
from fastzip.games.tracks.kernel.board cimport (
    CELLS, NO, UNKNOWN, YES, Board, col_of, give, give_piece, link_at, row_of, side_count,
    take_back,
)
from fastzip.games.tracks.kernel.clauses cimport add_nogood
from fastzip.games.tracks.kernel.convert cimport MAX_PLAN, load, plan_size
from fastzip.games.tracks.kernel.ideas cimport finishes
from fastzip.games.tracks.kernel.random_answer cimport (
    Track, piece_at, plan_index, random_answer, write_plan,
)
from fastzip.games.tracks.kernel.search cimport (
    Search, free_search, new_search, next_answer, start_search,
)
from fastzip.games.tracks.kernel.what_ifs cimport Caps, finishes_with_what_ifs


cdef enum:
    UNGRADED = -1


cdef struct Given:
    int16_t cell
    int16_t before  # the trail's length when the earlier pieces had told all that they could
    uint8_t sides
    uint8_t kept


cdef struct Draft:
    Search* search
    Board* board
    Rng* rng
    int level
    Caps caps
    Track track
    uint8_t plan[MAX_PLAN]
    Given givens[CELLS]
    int given_count


def generate(
    int rows, int cols, int least, bint tatham_ends, level, Caps caps, int attempts,
    Random random not None, budget,
):
    """A puzzle that the ideas of `level` finish and easier ones do not; minimal if that is None.

    Returns the attempts that are left, the plan, the track, its two ends' sides and the pieces as
    (square, sides); or None when the attempts run out.
    """
    if not (2 <= rows <= MAX_SIDE and 2 <= cols <= MAX_SIDE):
        raise ValueError("no track is laid on a board of this size")
    cdef int wanted = UNGRADED if level is None else level
    cdef bint made = False
    cdef Search* search = new_search(budget)
    cdef Draft* work = <Draft*>malloc(sizeof(Draft))
    try:
        if work == NULL:
            raise MemoryError
        work.search, work.board, work.rng = search, &search.board, &random.state
        work.level, work.caps, work.track.rows, work.track.cols = wanted, caps, rows, cols
        work.track.tatham_ends = tatham_ends
        with nogil:
            while attempts > 0 and not made:
                attempts -= 1
                made = _attempt(work, least)
        return (attempts, *_result(work)) if made else None
    finally:
        free(work)
        free_search(search)


cdef tuple _result(Draft* work):
    cdef Track* track = &work.track
    cdef int i
    return (
        (<char*>work.plan)[:plan_size(work.plan)],
        tuple([_square(track.cells[i]) for i in range(track.length)]),
        (track.end_sides[0], track.end_sides[1]),
        [
            (_square(track.cells[i]), piece_at(track, i))
            for i in range(track.length)
            if work.plan[plan_index(work.plan, track.cells[i])] & 15
        ],
    )


cdef tuple _square(int cell):
    return row_of(cell), col_of(cell)


cdef int _attempt(Draft* work, int least) except -1 nogil:
    spend(&work.search.meter, 2 * work.track.rows * work.track.cols)
    if not random_answer(&work.track, least, work.rng):
        return False
    write_plan(&work.track, work.plan)
    load(work.board, work.plan)
    _add_pieces(work)
    _remove_pieces(work)
    if work.level <= EASY:
        return True
    load(work.board, work.plan)
    return not finishes(work.board, work.level - 1)


cdef void _add_pieces(Draft* work) noexcept nogil:
    """Whenever the ideas run out, give a random piece that they have not found."""
    cdef Board* board = work.board
    cdef Given* given
    cdef int index, count
    work.given_count = 0
    while not finishes(board, HARD if work.level == UNGRADED else work.level):
        count = 0
        for index in range(work.track.length):
            board.area[count] = index
            count += side_count(board.joined[work.track.cells[index]]) < 2
        index = board.area[below(work.rng, count)]
        given = &work.givens[work.given_count]
        work.given_count += 1
        given.cell, given.sides = work.track.cells[index], piece_at(&work.track, index)
        given.before = board.length
        give_piece(board, given.cell, given.sides)


cdef int _remove_pieces(Draft* work) except -1 nogil:
    """Drop each piece that can be spared. Going from last to first reuses the earlier positions."""
    cdef Given* given
    cdef int index, later
    for index in range(work.given_count - 1, -1, -1):
        spend(&work.search.meter, work.board.rows * work.board.cols)
        given = &work.givens[index]
        take_back(work.board, given.before)
        for later in range(index + 1, work.given_count):
            if work.givens[later].kept:
                give_piece(work.board, work.givens[later].cell, work.givens[later].sides)
        given.kept = _is_needed(work, given)
        if given.kept:
            work.plan[plan_index(work.plan, given.cell)] |= given.sides
    return 0


cdef int _is_needed(Draft* work, Given* given) except -1 nogil:
    if work.level == UNGRADED:
        return not finishes(work.board, HARD) and _has_rival(work, given)
    if work.level == EXPERT:
        return not finishes_with_what_ifs(work.board, &work.caps, &work.search.meter)
    return not finishes(work.board, work.level)


cdef int _has_rival(Draft* work, Given* given) except -1 nogil:
    """Whether there is a second answer without this piece. It would lack one of its two links."""
    cdef Board* board = work.board
    cdef Search* search = work.search
    cdef int16_t both[2]
    cdef int side, link, found, count = 0, start = board.length
    for side in range(4):
        link = link_at(given.cell, side)
        if given.sides >> side & 1 and board.value[link] == UNKNOWN:
            both[count] = 2 * link + YES
            count += 1
    if count == 0:
        return False
    if count == 1:
        give(board, both[0] >> 1, NO)
    start_search(search)
    _prefer_the_track(work)
    if count == 2:
        add_nogood(&search.nogoods, board, both, 2, 0)
        search.activity[both[0] >> 1], search.preferred[both[0] >> 1] = search.bump, NO
    found = next_answer(search)
    take_back(board, start)
    board.depth = 0
    return found


cdef void _prefer_the_track(Draft* work) noexcept nogil:
    """A rival is likely to lie close to the answer."""
    cdef int index, cell
    for index in range(work.track.length):
        cell = work.track.cells[index]
        work.search.preferred[4 * cell] = YES
        work.search.preferred[link_at(cell, work.track.onward[cell])] = YES
