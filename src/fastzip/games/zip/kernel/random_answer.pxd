"""Random trails, and the walls and signs that go with them. Every draw is part of recipe 1."""

from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memset

from fastzip._native.limits cimport MAX_SIDE, MAX_SQUARES
from fastzip._native.meter cimport Meter, spend
from fastzip._native.rng cimport Rng, below, next_word
from fastzip._native.words cimport highest
from fastzip.games.zip.kernel.board cimport squares_as_tuples
from fastzip.games.zip.kernel.small_trail cimport (
    MARGIN, MAX_SMALL, SmallTrail, is_small, lay_out_small, move_small,
)


cdef enum:
    # Here a square is (row + 1) * STRIDE + col + 1, so that every square has four neighbours.
    STRIDE = MAX_SIDE + 2
    FRAMED = STRIDE * STRIDE
    ABSENT = 0xFFFF
    MOVES_A_WORD = 21


cdef struct Trail:
    int rows, cols, length
    uint16_t squares[MAX_SQUARES]
    uint16_t places[FRAMED]  # of each square along the trail; ABSENT for holes and the frame


cdef inline void zigzag(Trail* trail, int rows, int cols) noexcept nogil:
    cdef int row, col, square
    trail.rows, trail.cols, trail.length = rows, cols, 0
    memset(trail.places, 0xFF, (rows + 2) * STRIDE * sizeof(uint16_t))
    for row in range(rows):
        for col in range(cols):
            square = (row + 1) * STRIDE + (cols - col if row & 1 else col + 1)
            trail.squares[trail.length] = square
            trail.places[square] = trail.length
            trail.length += 1


cdef inline void turn_round(Trail* trail, int first, int last) noexcept nogil:
    cdef uint16_t one, other
    while first < last:
        one, other = trail.squares[first], trail.squares[last]
        trail.squares[first], trail.squares[last] = other, one
        trail.places[other], trail.places[one] = first, last
        first += 1
        last -= 1


cdef inline void move(Trail* trail, int choice) noexcept nogil:
    """Join an end to a neighbour and turn the loose piece round. `choice` is three random bits.

    A move off the board is lost, not drawn again: that makes all trails equally likely.
    """
    cdef int step = (STRIDE if choice & 2 else 1) * (-1 if choice & 4 else 1)
    cdef int last = trail.length - 1
    cdef int place = trail.places[trail.squares[last if choice & 1 else 0] + step]
    if place != ABSENT:
        turn_round(trail, place + 1 if choice & 1 else 0, last if choice & 1 else place - 1)


cdef inline void reshape(Trail* trail, int moves, Rng* rng) noexcept nogil:
    cdef uint64_t choices
    cdef int words = (moves + MOVES_A_WORD - 1) // MOVES_A_WORD, _word, _move
    if is_small(trail.rows, trail.cols):
        reshape_small(trail, words, rng)
        return
    for _word in range(words):
        choices = next_word(rng)
        for _move in range(MOVES_A_WORD):
            move(trail, choices & 7)
            choices >>= 3


cdef inline void reshape_small(Trail* trail, int words, Rng* rng) noexcept nogil:
    cdef SmallTrail small
    cdef uint64_t choices
    cdef uint8_t room[MAX_SMALL + 2 * MARGIN]
    cdef uint16_t plain[MAX_SMALL]
    cdef uint16_t framed[MAX_SMALL]
    cdef int i, _word, _move
    lay_out_small(&small, trail.rows, trail.cols, room)
    small.last = trail.length - 1
    for i in range(trail.length):
        framed[i] = trail.squares[i]
        plain[i] = (framed[i] // STRIDE - 1) * small.stride + framed[i] % STRIDE - 1
        small.places[plain[i]] = i
    small.ends[0], small.ends[1] = plain[0], plain[small.last]
    for _word in range(words):
        choices = next_word(rng)
        for _move in range(MOVES_A_WORD):
            move_small(&small, choices & 7)
            choices >>= 3
    for i in range(trail.length):
        trail.places[framed[i]] = small.places[plain[i]]
        trail.squares[small.places[plain[i]]] = framed[i]


cdef inline int draw_trail(
    Trail* trail, int rows, int cols, int holes, Rng* rng, Meter* meter
) except -1 nogil:
    # The ends wander at random, and a random walk needs about n log(n)**2 steps to go everywhere.
    # The zigzag's excess of links across falls about eightfold in each quarter of these moves.
    cdef int size = rows * cols, digits = highest(size) + 1, _
    zigzag(trail, rows, cols)
    reshape(trail, size * digits * digits // 2, rng)
    for _ in range(holes):
        spend(meter, size)
        if below(rng, 2):
            turn_round(trail, 0, trail.length - 1)
        trail.length -= 1
        trail.places[trail.squares[trail.length]] = ABSENT
        reshape(trail, 2 * size, rng)
    # Otherwise the first number would always have the colour of the top left corner.
    if below(rng, 2):
        turn_round(trail, 0, trail.length - 1)
    return 0


cdef inline int spare_links(const Trail* trail, uint16_t* links) noexcept nogil:
    """List the links off the trail, in order, as twice the square, plus one for south."""
    cdef int count = 0, row, square, is_south, here, there
    for row in range(1, trail.rows + 1):
        for square in range(row * STRIDE + 1, row * STRIDE + trail.cols + 1):
            for is_south in range(2):
                here = trail.places[square]
                there = trail.places[square + (STRIDE if is_south else 1)]
                links[count] = 2 * square + is_south
                count += (here != ABSENT) & (there != ABSENT) & (abs(here - there) != 1)
    return count


cdef inline int inner_squares(const Trail* trail, bint straight, uint16_t* squares) noexcept nogil:
    """List the squares where the trail goes straight, or those where it turns."""
    cdef const uint16_t* at = &trail.squares[0]
    cdef int count = 0, i
    for i in range(1, trail.length - 1):
        if (at[i - 1] + at[i + 1] == 2 * at[i]) == straight:
            squares[count] = at[i]
            count += 1
    return count


cdef inline list sample(uint16_t* items, int count, int wanted, Rng* rng):
    """So many of the items, or all if there are fewer, sorted."""
    cdef int i, chosen
    wanted = min(wanted, count)
    for i in range(wanted):
        chosen = i + below(rng, count - i)
        items[i], items[chosen] = items[chosen], items[i]
    return sorted([items[i] for i in range(wanted)])


cdef inline tuple unframed(const uint16_t* squares, int count):
    cdef uint16_t plain[MAX_SQUARES]
    cdef int i
    for i in range(count):
        plain[i] = (squares[i] // STRIDE - 1) * MAX_SIDE + squares[i] % STRIDE - 1
    return squares_as_tuples(plain, count, MAX_SIDE)


cdef inline tuple row_and_col(int square):
    return square // STRIDE - 1, square % STRIDE - 1


cdef inline tuple wall_on(int link):
    return row_and_col(link // 2), row_and_col(link // 2 + (STRIDE if link & 1 else 1))


cdef inline tuple draw_signs(const Trail* trail, bint straight, int wanted, Rng* rng):
    cdef uint16_t squares[MAX_SQUARES]
    if wanted == 0:
        return ()
    cdef int count = inner_squares(trail, straight, squares)
    return tuple([row_and_col(square) for square in sample(squares, count, wanted, rng)])


cdef inline tuple holes_of(const Trail* trail):
    cdef int row, col
    return tuple([
        (row, col)
        for row in range(trail.rows)
        for col in range(trail.cols)
        if trail.places[(row + 1) * STRIDE + col + 1] == ABSENT
    ])
