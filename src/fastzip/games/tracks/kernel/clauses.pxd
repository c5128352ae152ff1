"""What the counter has learned: sets of literals (2 * fact + value) that cannot all hold.

A nogood watches its first two literals. The watches of one literal lie together in a pool, and
move to its end when they outgrow their room.
"""

from libc.stdint cimport int16_t
from libc.stdlib cimport free, realloc
from libc.string cimport memmove, memset

from fastzip.games.tracks.kernel.board cimport (
    FACTS, LEARNED, MAX_TRAIL, STRIDE, Board, begin_step, break_rule, settle,
)


cdef enum:
    MAX_GLUE = 63


cdef struct Nogood:
    int start
    int16_t size
    int16_t glue  # how many depths of the search it spanned: the fewer, the more useful


cdef struct Watch:
    int nogood
    int excuse  # a literal of it: while that is false there is nothing to do


cdef struct Watches:
    int start, count, room


cdef struct Nogoods:
    Nogood* items
    int16_t* literals
    int count, room, literal_count, literal_room
    int checked  # the trail's entries below this have been shown to the watches
    Watch* pool
    int pool_count, pool_room
    Watches watches[2 * FACTS]


cdef inline int literal_of(Board* board, int fact) noexcept nogil:
    return 2 * fact + board.value[fact]


cdef inline bint _holds(Board* board, int literal) noexcept nogil:
    return board.value[literal >> 1] == literal & 1


cdef inline bint _is_false(Board* board, int literal) noexcept nogil:
    return _holds(board, literal ^ 1)


cdef inline void init_nogoods(Nogoods* nogoods) noexcept nogil:
    nogoods.items = NULL
    nogoods.literals = NULL
    nogoods.pool = NULL
    nogoods.pool_room = 0
    nogoods.count = nogoods.room = nogoods.literal_count = nogoods.literal_room = 0


cdef inline void free_nogoods(Nogoods* nogoods) noexcept nogil:
    free(nogoods.pool)
    free(nogoods.items)
    free(nogoods.literals)


cdef inline void* _grown(void* memory, size_t size) except NULL nogil:
    memory = realloc(memory, size)
    if memory == NULL:
        with gil:
            raise MemoryError
    return memory


cdef inline int _add_watch(Nogoods* nogoods, int literal, Watch watch) except -1 nogil:
    cdef Watches* watches = &nogoods.watches[literal]
    if watches.count == watches.room:
        _make_room(nogoods, watches)
    nogoods.pool[watches.start + watches.count] = watch
    watches.count += 1
    return 0


cdef inline int _make_room(Nogoods* nogoods, Watches* watches) except -1 nogil:
    cdef int start = nogoods.pool_count
    watches.room = 2 * watches.room + 4
    nogoods.pool_count += watches.room
    if nogoods.pool_count > nogoods.pool_room:
        nogoods.pool_room = 2 * nogoods.pool_count + 1024
        nogoods.pool = <Watch*>_grown(nogoods.pool, nogoods.pool_room * sizeof(Watch))
    memmove(nogoods.pool + start, nogoods.pool + watches.start, watches.count * sizeof(Watch))
    watches.start = start
    return 0


cdef inline int _watch(Nogoods* nogoods, int number) except -1 nogil:
    cdef Nogood* nogood = &nogoods.items[number]
    cdef int16_t* literals = nogoods.literals + nogood.start
    if nogood.size >= 2:
        _add_watch(nogoods, literals[0], Watch(number, literals[1]))
        _add_watch(nogoods, literals[1], Watch(number, literals[0]))
    return 0


cdef inline void _clear_watches(Nogoods* nogoods, Board* board) noexcept nogil:
    nogoods.pool_count = 0
    memset(nogoods.watches, 0, 8 * (board.rows + 1) * STRIDE * sizeof(Watches))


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


cdef inline int forget_half(Nogoods* nogoods, Board* board) except -1 nogil:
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
    return 0


cdef inline int _show(Nogoods* nogoods, Board* board, int literal) except -1 nogil:
    """Tell a literal's watchers that it now holds. Each watches another if it can."""
    cdef Watches* watches = &nogoods.watches[literal]
    cdef int place, other, i, size, kept = watches.start
    cdef int16_t* literals
    cdef Watch watch
    for place in range(watches.start, watches.start + watches.count):
        watch = nogoods.pool[place]
        if not (_is_false(board, watch.excuse) or board.broken):
            literals = nogoods.literals + nogoods.items[watch.nogood].start
            other = watch.excuse = literals[0] ^ literals[1] ^ literal
            if not _is_false(board, other):
                i, size = 2, nogoods.items[watch.nogood].size
                while i < size and _holds(board, literals[i]):
                    i += 1
                if i == size:
                    _apply(board, watch.nogood, other)
                elif _is_false(board, literals[i]):
                    watch.excuse = literals[i]
                else:
                    literals[0], literals[1], literals[i] = other, literals[i], literal
                    _add_watch(nogoods, literals[1], watch)
                    continue
        nogoods.pool[kept] = watch
        kept += 1
    watches.count = kept - watches.start
    return 0


cdef inline void _apply(Board* board, int number, int last) noexcept nogil:
    """All of a nogood holds but its last literal."""
    if _holds(board, last):
        break_rule(board, LEARNED, number, 0)
    else:
        begin_step(board, LEARNED, number, 0)
        settle(board, last >> 1, ~last & 1)


cdef inline int nogood_step(Nogoods* nogoods, Board* board) except -1 nogil:
    """Apply the nogoods to the new facts, until one of them has something to say."""
    cdef int length = board.length
    while nogoods.count and nogoods.checked < length:
        nogoods.checked += 1
        _show(nogoods, board, literal_of(board, board.trail[nogoods.checked - 1].fact))
        if board.broken or board.length > length:
            return True
    return False
