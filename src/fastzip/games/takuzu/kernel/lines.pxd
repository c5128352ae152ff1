"""What the rules say about one line, with all its squares taken at once."""

from libc.stdint cimport uint32_t, uint64_t

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.words cimport lowest, ones
from fastzip.games.takuzu.kernel.board cimport (
    Board, Line, all_of, empty, first_crossing, first_parallel, known, length_of, line_bit,
)


cdef enum:
    # A player compares a line with the finished ones only when it is this near its end.
    MOST_EMPTY_TO_COMPARE = 6


cdef struct Options:
    uint32_t can_be[2]  # the squares that are 0, and 1, in some way of finishing a line


cdef inline uint32_t beside_pairs(uint32_t squares) noexcept nogil:
    cdef uint32_t pairs = squares & squares >> 1
    return pairs << 2 | pairs >> 1


cdef inline uint32_t gaps_in(uint32_t squares) noexcept nogil:
    return squares << 1 & squares >> 1


cdef inline uint32_t across(uint32_t signs, uint32_t squares) noexcept nogil:
    """The squares that one of the signs joins to one of these."""
    return (squares & signs) << 1 | squares >> 1 & signs


cdef inline uint32_t triples_in(uint32_t squares) noexcept nogil:
    """The first square of each three in a row."""
    return squares & squares >> 1 & squares >> 2


cdef inline uint32_t easily_barred(const Line* line, int length, int value) noexcept nogil:
    """The squares that pairs, gaps, ties, crosses and counting keep from holding a value."""
    cdef uint32_t own = line.has[value]
    cdef uint32_t barred = beside_pairs(own) | gaps_in(own)
    cdef int spare = length // 2 - ones(own)
    barred |= across(line.differ, own) | across(line.same, line.has[1 - value])
    if spare <= 0:
        barred |= ~own if spare == 0 else own
    return barred & all_of(length)


cdef inline Options line_options(const Line* line, int length) noexcept nogil:
    """Every way to finish the line, without listing them. No option at all means no way.

    A sweep from the left finds how many 1s there can be up to each square, as a set of counts,
    for each way of ending: in one 0, two 0s, one 1 or two 1s. A sweep from the right keeps the
    counts from which the rest can be finished.
    """
    cdef uint64_t reached[MAX_SIDE][4]
    cdef uint64_t zero = 1 & _unless(line.has[1], 0), zeros = 0
    cdef uint64_t one = 2 & _unless(line.has[0], 0), two_ones = 0
    cdef uint64_t turn, stay, to_zero, to_one
    cdef Options options
    cdef int place
    for place in range(length):
        if place:
            turn, stay = _unless(line.same, place - 1), _unless(line.differ, place - 1)
            to_zero, to_one = _unless(line.has[1], place), _unless(line.has[0], place)
            zero, zeros, one, two_ones = (
                (one | two_ones) & turn & to_zero,
                zero & stay & to_zero,
                (zero | zeros) << 1 & turn & to_one,
                one << 1 & stay & to_one,
            )
        reached[place][0], reached[place][1] = zero, zeros
        reached[place][2], reached[place][3] = one, two_ones

    options.can_be[0] = options.can_be[1] = 0
    zero = zeros = one = two_ones = <uint64_t>1 << length // 2
    for place in range(length - 1, -1, -1):
        zero, zeros = zero & reached[place][0], zeros & reached[place][1]
        one, two_ones = one & reached[place][2], two_ones & reached[place][3]
        options.can_be[0] |= <uint32_t>(zero | zeros != 0) << place
        options.can_be[1] |= <uint32_t>(one | two_ones != 0) << place
        if place:
            turn, stay = _unless(line.same, place - 1), _unless(line.differ, place - 1)
            to_zero, to_one = zero & turn, one >> 1 & turn
            zero, zeros = to_one | zeros & stay, to_one
            one, two_ones = to_zero | two_ones >> 1 & stay, to_zero
    return options


cdef inline uint64_t _unless(uint32_t mask, int place) noexcept nogil:
    """Every bit, or none if the mask has this place."""
    return <uint64_t>(mask >> place & 1) - 1


cdef inline bint obeys_rules(const Line* line, int length, uint32_t its_ones) noexcept nogil:
    """Whether the line may be finished with 1s in just these squares."""
    cdef uint32_t changes = its_ones ^ its_ones >> 1
    return (
        not (triples_in(its_ones) | triples_in(all_of(length) & ~its_ones))
        and not (changes & line.same | ~changes & line.differ)
        and 2 * ones(its_ones) == length
    )


cdef inline uint64_t lookalikes(const Board* board, int index) noexcept nogil:
    """The finished parallel lines that agree with this one so far."""
    cdef const Line* line = &board.lines[index]
    cdef const Line* other
    cdef uint32_t whole = all_of(length_of(board, index))
    cdef uint64_t found = 0
    cdef int first = first_parallel(board, index), each
    for each in range(first, first + length_of(board, first_crossing(board, index))):
        other = &board.lines[each]
        found |= <uint64_t>(
            (known(other) == whole) & (other.has[1] & known(line) == line.has[1])
        ) << each
    return found & ~line_bit(index)


cdef inline Options distinct_options(const Board* board, int index, uint64_t others) noexcept nogil:
    """The ways to finish a line with few empty squares that copy none of the other lines."""
    cdef const Line* line = &board.lines[index]
    cdef int length = length_of(board, index)
    cdef uint32_t free = empty(line, length), chosen = free, way
    cdef Options options
    options.can_be[0] = options.can_be[1] = 0
    while True:
        way = line.has[1] | chosen
        if obeys_rules(line, length, way) and not _is_among(board, others, way):
            options.can_be[0] |= all_of(length) & ~way
            options.can_be[1] |= way
        if not chosen:
            return options
        chosen = (chosen - 1) & free


cdef inline bint _is_among(const Board* board, uint64_t lines, uint32_t its_ones) noexcept nogil:
    while lines:
        if board.lines[lowest(lines)].has[1] == its_ones:
            return True
        lines &= lines - 1
    return False
