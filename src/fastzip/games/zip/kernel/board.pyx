"""Between Python's puzzles and trails and the engines' boards."""

from cpython.tuple cimport PyTuple_New
from libc.stdint cimport int16_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset
from libcpp.vector cimport vector

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.plain_fields cimport NOT_PLAIN, put_item, square_within


cdef enum:
    ANY = 1 << 16  # a bound that every packed word is below

# Every trail shares these, so that handing one to Python allocates a single tuple.
cdef tuple SQUARES = tuple([(row, col) for row in range(MAX_SIDE) for col in range(MAX_SIDE)])


cdef int read_square(object square, int rows, int cols) except -1:
    cdef int at = square_within(square, rows, cols)
    if at == NOT_PLAIN:
        raise ValueError("a square is off the board")
    return at // MAX_SIDE * cols + at % MAX_SIDE


cdef tuple squares_as_tuples(const uint16_t* squares, int length, int cols):
    cdef int i
    cdef tuple found = PyTuple_New(length)
    for i in range(length):
        put_item(found, i, SQUARES[squares[i] // cols * MAX_SIDE + squares[i] % cols])
    return found


def pack(puzzle):
    """The clues as one run of 16-bit words, which is far quicker to read than nested tuples.

    It is rows and cols, then holes, the squares of walls, numbers, straights and turns, each list
    after its length. It is for this process alone.
    """
    cdef int rows = puzzle.rows, cols = puzzle.cols
    cdef vector[uint16_t] words
    check_size(rows, cols)
    words.reserve(128)
    words.push_back(rows)
    words.push_back(cols)
    walls = [square for wall in puzzle.walls for square in wall]
    for squares in (puzzle.holes, walls, puzzle.numbers, puzzle.straights, puzzle.turns):
        words.push_back(len(squares))
        for square in squares:
            words.push_back(read_square(square, rows, cols))
    return (<char*>words.data())[: words.size() * sizeof(uint16_t)]


cdef inline int check_size(int rows, int cols) except -1:
    if not (0 < rows <= MAX_SIDE and 0 < cols <= MAX_SIDE):
        raise ValueError("the board's size is out of range")
    return 0


cdef struct Reader:
    const char* next
    const char* end


cdef inline int take(Reader* reader, int bound) except -1:
    cdef uint16_t word
    if reader.end - reader.next >= 2:
        memcpy(&word, reader.next, 2)
        reader.next += 2
        if word < bound:
            return word
    raise ValueError("not a packed board")


cdef int read_board(Board* board, object puzzle) except -1:
    """Fill in a board, refusing whatever an engine could not safely be given."""
    cdef bytes packed = puzzle._packed or pack(puzzle)
    cdef Reader reader
    cdef int rows, cols, one, _
    reader.next = packed
    reader.end = reader.next + len(packed)
    rows = take(&reader, ANY)
    cols = take(&reader, ANY)
    check_size(rows, cols)
    lay_out(board, rows, cols)
    for _ in range(take(&reader, ANY)):
        dig_hole(board, take(&reader, board.size))
    for _ in range(take(&reader, ANY) // 2):
        one = take(&reader, board.size)
        build_wall(board, one, take(&reader, board.size))
    read_numbers(board, &reader)
    read_signs(board, board.straights, &reader)
    read_signs(board, board.turns, &reader)
    return 0


cdef bint read_row(Board* board, const int16_t* numbers, int rows, int cols) noexcept nogil:
    """The same from a row of arrays. False if the constructor would refuse it."""
    cdef int size = rows * cols, square, place
    cdef const int16_t* east = numbers + size
    cdef const int16_t* south = east + size
    cdef const int16_t* straights = south + size
    cdef const int16_t* turns = straights + size
    cdef const int16_t* playable = turns + size
    lay_out(board, rows, cols)
    memset(board.numbers, 0, size * sizeof(uint16_t))
    for square in range(size):
        if numbers[square]:
            if not 0 < numbers[square] <= size:
                return False
            board.numbers[numbers[square] - 1] = square
            board.number_count += 1
    for place in range(board.number_count):
        if numbers[board.numbers[place]] != place + 1:
            return False
    for square in range(size):
        if east[square]:
            if square % cols == cols - 1:
                return False
            drop(board.links.east, square)
        if south[square]:
            if square + cols >= size:
                return False
            drop(board.links.south, square)
        if straights[square] or turns[square]:
            if (straights[square] and turns[square]) or numbers[square] in (1, board.number_count):
                return False
            put(&board.turns[0] if turns[square] else &board.straights[0], square)
        if not playable[square]:
            if numbers[square] or straights[square] or turns[square]:
                return False
            dig_hole(board, square)
    return board.number_count >= 2


cdef void lay_out(Board* board, int rows, int cols) noexcept nogil:
    cdef int row
    memset(board, 0, sizeof(Board) - sizeof(board.numbers))
    board.rows, board.cols = rows, cols
    board.size = board.length = rows * cols
    put_first(board.squares, board.size)
    put_first(board.links.east, board.size)
    put_first(board.links.south, board.size - cols)
    for row in range(rows):
        drop(board.links.east, row * cols + cols - 1)


cdef inline void put_first(uint64_t* squares, int count) noexcept nogil:
    while count >= 64:
        squares[0] = ~<uint64_t>0
        squares += 1
        count -= 64
    if count:
        squares[0] = (<uint64_t>1 << count) - 1


cdef void dig_hole(Board* board, int square) noexcept nogil:
    board.length -= holds(board.squares, square)
    drop(board.squares, square)
    drop(board.links.east, square)
    drop(board.links.south, square)
    if square >= 1:
        drop(board.links.east, square - 1)
    if square >= board.cols:
        drop(board.links.south, square - board.cols)


cdef inline void build_wall(Board* board, int one, int other) noexcept:
    cdef bint is_south = abs(one - other) == board.cols
    drop(&board.links.south[0] if is_south else &board.links.east[0], min(one, other))


cdef int read_numbers(Board* board, Reader* reader) except -1:
    cdef uint64_t vacant[MAX_WORDS]
    cdef int square, _
    memcpy(vacant, board.squares, sizeof(vacant))
    for _ in range(take(reader, ANY)):
        square = take(reader, board.size)
        if not holds(vacant, square):
            raise ValueError("a number is on a hole or on another number")
        drop(vacant, square)
        board.numbers[board.number_count] = square
        board.number_count += 1
    if board.number_count < 2:
        raise ValueError("a board needs two numbers")
    return 0


cdef int read_signs(Board* board, uint64_t* signs, Reader* reader) except -1:
    cdef int square, _
    for _ in range(take(reader, ANY)):
        square = take(reader, board.size)
        if square in (first_square(board), last_square(board)) or not holds(board.squares, square):
            raise ValueError("a sign is on a hole or on an end")
        put(signs, square)
    return 0


cdef int keep_trail(
    Tally* tally, const Board* board, const uint64_t* east, const uint64_t* south
) except -1 nogil:
    """Follow an answer's links from the first number, and add its squares to the tally."""
    cdef int before = 0, here = first_square(board), cols = board.cols, joined
    cdef size_t start = tally.trails.size(), place
    tally.trails.resize(start + board.length)
    for place in range(start, start + board.length):
        tally.trails[0][place] = here
        # The sum of the squares joined to this one, less the last, is the next: no branch to miss.
        joined = holds(east, here) * (here + 1) + holds(south, here) * (here + cols)
        joined += holds(east, max(here - 1, 0)) * max(here - 1, 0)
        joined += holds(south, max(here - cols, 0)) * max(here - cols, 0)
        before, here = here, joined - before
    return 0
