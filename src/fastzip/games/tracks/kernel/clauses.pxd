"""What the counter has learned: sets of literals (2 * fact + value) that cannot all hold.

A nogood watches its first two literals. A *watch* is 2 * the nogood's number + 0 or 1, and the
watches of one literal form a linked list.
"""

from libc.stdint cimport int16_t
from libc.stdlib cimport free, realloc
from libc.string cimport memmove, memset

from fastzip.games.tracks.kernel.board cimport *


cdef enum:
    NO_WATCH = -1
    MAX_GLUE = 63


cdef struct Nogood:
    int next_watch[2]
    int16_t excuse[2]  # a literal of the nogood: while it is false there is nothing to do
    int start
    int16_t size
    int16_t glue  # how many depths of the search it spanned: the fewer, the more useful


cdef struct Nogoods:
    Nogood* items
    int16_t* literals
    int count, room, literal_count, literal_room
    int checked  # the trail's entries below this have been shown to the watches
    int first_watch[2 * FACTS]


cdef inline int literal_of(Board* board, int fact) noexcept nogil:
    return 2 * fact + board.value[fact]


cdef inline bint _holds(Board* board, int literal) noexcept nogil:
    return board.value[literal >> 1] == literal & 1


cdef inline bint _is_false(Board* board, int literal) noexcept nogil:
    return _holds(board, literal ^ 1)


cdef inline void init_nogoods(Nogoods* nogoods) noexcept nogil:
    nogoods.items = NULL
    nogoods.literals = NULL
    nogoods.count = nogoods.room = nogoods.literal_count = nogoods.literal_room = 0


cdef inline void free_nogoods(Nogoods* nogoods) noexcept nogil:
    free(nogoods.items)
    free(nogoods.literals)


cdef inline void* _grown(void* memory, size_t size) except NULL nogil:
    memory = realloc(memory, size)
    if memory == NULL:
        with gil:
            raise MemoryError
    return memory


cdef inline void _watch(Nogoods* nogoods, int number) noexcept nogil:
    cdef Nogood* nogood = &nogoods.items[number]
    cdef int16_t* literals = nogoods.literals + nogood.start
    cdef int slot
    if nogood.size < 2:
        return
    for slot in range(2):
        nogood.next_watch[slot] = nogoods.first_watch[literals[slot]]
        nogood.excuse[slot] = literals[1 - slot]
        nogoods.first_watch[literals[slot]] = 2 * number + slot


cdef inline void _clear_watches(Nogoods* nogoods, Board* board) noexcept nogil:
    memset(nogoods.first_watch, NO_WATCH, 8 * (board.rows + 1) * STRIDE * sizeof(int))


cdef inline int add_nogood(
    Nogoods* nogoods, Board* board, const int16_t* literals, int size, int glue
) except -1 nogil:
    """Keep a nogood, and return its number."""
    cdef Nogood* nogood
    if nogoods.count == 0:
        _clear_watches(nogoods, board)
        nogoods.literal_count = 0
    if nogoods.count == nogoods.room:
        nogoods.room = 2 * nogoods.room + 64
        nogoods.items = <Nogood*>_grown(nogoods.items, nogoods.room * sizeof(Nogood))
    if nogoods.literal_count + size > nogoods.literal_room:
        nogoods.literal_room = 2 * nogoods.literal_room + MAX_TRAIL
        nogoods.literals = <int16_t*>_grown(
            nogoods.literals, nogoods.literal_room * sizeof(int16_t)
        )
    nogood = &nogoods.items[nogoods.count]
    nogood.start, nogood.size, nogood.glue = nogoods.literal_count, size, min(glue, <int>MAX_GLUE)
    memmove(nogoods.literals + nogood.start, literals, size * sizeof(int16_t))
    nogoods.literal_count += size
    _watch(nogoods, nogoods.count)
    nogoods.count += 1
    return nogoods.count - 1


cdef inline void forget_half(Nogoods* nogoods, Board* board) noexcept nogil:
    """Keep the half with the least glue, the newer among equals. It renumbers them."""
    cdef int with_glue[MAX_GLUE + 1]
    cdef int number, worst = MAX_GLUE, count = nogoods.count, excess = count // 2
    cdef Nogood nogood
    memset(with_glue, 0, sizeof(with_glue))
    for number in range(count):
        with_glue[nogoods.items[number].glue] += 1
    while with_glue[worst] < excess:
        excess -= with_glue[worst]
        worst -= 1
    _clear_watches(nogoods, board)
    nogoods.count = nogoods.literal_count = 0
    for number in range(count):
        nogood = nogoods.items[number]
        excess -= nogood.glue == worst
        if nogood.glue < worst or (nogood.glue == worst and excess < 0):
            memmove(
                nogoods.literals + nogoods.literal_count,
                nogoods.literals + nogood.start,
                nogood.size * sizeof(int16_t),
            )
            nogood.start = nogoods.literal_count
            nogoods.literal_count += nogood.size
            nogoods.items[nogoods.count] = nogood
            _watch(nogoods, nogoods.count)
            nogoods.count += 1


cdef inline bint _move_watch(Nogoods* nogoods, Board* board, int watch) noexcept nogil:
    """Watch a literal that does not hold yet, if there is one."""
    cdef Nogood* nogood = &nogoods.items[watch >> 1]
    cdef int16_t* literals = nogoods.literals + nogood.start
    cdef int i, slot = watch & 1
    for i in range(2, nogood.size):
        if not _holds(board, literals[i]):
            literals[slot], literals[i] = literals[i], literals[slot]
            nogood.next_watch[slot] = nogoods.first_watch[literals[slot]]
            nogoods.first_watch[literals[slot]] = watch
            return True
    return False


cdef inline void _show(Nogoods* nogoods, Board* board, int literal) noexcept nogil:
    """Tell a literal's watchers that it now holds."""
    cdef int* link = &nogoods.first_watch[literal]
    cdef int watch, slot, following, other
    cdef Nogood* nogood
    while link[0] != NO_WATCH and not board.broken:
        watch = link[0]
        nogood, slot = &nogoods.items[watch >> 1], watch & 1
        following = nogood.next_watch[slot]
        if not _is_false(board, nogood.excuse[slot]):
            other = nogood.excuse[slot] = nogoods.literals[nogood.start + 1 - slot]
            if _is_false(board, other):
                pass
            elif _move_watch(nogoods, board, watch):
                link[0] = following
                continue
            elif _holds(board, other):
                break_rule(board, LEARNED, watch >> 1, 0)
            else:
                begin_step(board, LEARNED, watch >> 1, 0)
                settle(board, other >> 1, ~other & 1)
        link = &nogood.next_watch[slot]


cdef inline bint nogood_step(Nogoods* nogoods, Board* board) noexcept nogil:
    """Apply the nogoods to the new facts, until one of them has something to say."""
    cdef int length = board.length
    while nogoods.count and nogoods.checked < length:
        nogoods.checked += 1
        _show(nogoods, board, literal_of(board, board.trail[nogoods.checked - 1].fact))
        if board.broken or board.length > length:
            return True
    return False
