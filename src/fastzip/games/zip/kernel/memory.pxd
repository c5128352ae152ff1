"""The outcomes of suppositions, kept for as long as the squares that they read stay the same.

A solve goes round its suppositions at every step, and clue removal solves the board again with one
number less, so on a large board nearly every supposition has been followed before. With
the answer known, a few facts describe a square fully. They make its 64-bit key.
"""

from libc.stdint cimport int16_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport malloc
from libc.string cimport memset

from fastzip._native.limits cimport MAX_SQUARES
from fastzip.games.zip.kernel.position cimport MAX_LINKS, OUTLINED, Cell, Solver, commit, way_of


cdef enum:
    OUTCOMES = 16  # kept for each link
    WORDS_A_SQUARE = 256  # of the store; when it is full, all is forgotten


cdef struct Outcome:
    # In the store, it is followed by the squares that it read.
    uint64_t key  # of the question and those squares
    int16_t length, waves, count


cdef struct Outcomes:
    # The latest for one link. A tag comes from the squares round it, and spares reading the rest.
    uint32_t count
    uint16_t tags[OUTCOMES]
    int starts[OUTCOMES]


cdef struct Memory:
    uint32_t base_stamp  # of the position that the keys describe
    uint64_t keys[MAX_SQUARES]
    uint64_t number_keys[MAX_SQUARES + 1]
    Outcomes outcomes[MAX_LINKS]
    int used
    uint64_t* store


cdef inline Memory* new_memory(int size) except? NULL:
    """NULL for a board that fits the bitboards, whose survey reads all. The caller frees it."""
    if size <= OUTLINED:
        return NULL
    cdef Memory* memory = <Memory*>malloc(sizeof(Memory) + size * WORDS_A_SQUARE * sizeof(uint64_t))
    if memory == NULL:
        raise MemoryError
    memory.base_stamp = memory.number_keys[0] = 0
    memory.store = <uint64_t*>(memory + 1)
    forget_all(memory, size)
    return memory


cdef inline void forget_all(Memory* memory, int size) noexcept nogil:
    memory.used = 0
    memset(memory.outcomes, 0, 2 * size * sizeof(Outcomes))


cdef inline uint64_t mixed(uint64_t value) noexcept nogil:
    value = (value ^ value >> 31) * 0xbf58476d1ce4e5b9ULL
    value = (value ^ value >> 29) * 0x94d049bb133111ebULL
    return value ^ value >> 32


cdef inline void _key_square(Memory* memory, const Cell* cells, int square) noexcept nogil:
    """The number at the far end says which legs are still open."""
    cdef const Cell* cell = &cells[square]
    cdef int beyond = cells[cell.far].number
    cdef uint64_t facts = (
        memory.number_keys[cell.number] << 31 | square << 20 | cell.far << 10 | cell.sign << 6
        | (beyond > cell.number) << 5 | (beyond < cell.number) << 4 | cell.open
    )
    memory.keys[square] = mixed(facts) if cell.wanted else 0


cdef inline void key_all(Memory* memory, const Solver* solver) noexcept nogil:
    """A number is known by its square and its neighbours', as removal renumbers the board."""
    cdef int number, square
    cdef uint64_t before, after
    for number in range(1, solver.last_number + 1):
        before = solver.square_of[max(number - 1, 1)]
        after = solver.square_of[min(number + 1, solver.last_number)]
        memory.number_keys[number] = before << 21 | after << 11 | solver.square_of[number] + 1
    for square in range(solver.size):
        _key_square(memory, solver.base.cells, square)
    memory.base_stamp = solver.base_stamp


cdef inline void commit_keyed(Solver* solver, Memory* memory) noexcept nogil:
    """Commit, and bring the keys up to date from the links that were settled."""
    cdef bint is_keyed = memory != NULL and solver.has_base
    cdef int i, end, square
    is_keyed = is_keyed and memory.base_stamp == solver.base_stamp
    for i in range(solver.settled_count if is_keyed else 0):
        for end in range(2):
            square = (solver.settled[i] >> 1) + end * solver.step[way_of(solver.settled[i])]
            _key_square(memory, solver.now.cells, square)
            _key_square(memory, solver.now.cells, solver.base.cells[square].far)
    commit(solver)
    if memory != NULL:
        memory.base_stamp = solver.base_stamp if is_keyed else 0
