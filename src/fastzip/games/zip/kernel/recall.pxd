"""Refuting a supposition from memory, or else afresh, noting the squares that it reads."""

from libc.stdint cimport int16_t, uint16_t, uint32_t, uint64_t

from fastzip._native.words cimport highest, lowest
from fastzip.games.zip.kernel.memory cimport (
    OUTCOMES, WORDS_A_SQUARE, Memory, Outcome, Outcomes, forget_all, key_all, mixed,
)
from fastzip.games.zip.kernel.position cimport Solver, new_stamp, way_of
from fastzip.games.zip.kernel.reasons cimport Reasons
from fastzip.games.zip.kernel.what_ifs cimport Refutation, follow, refute


cdef inline Refutation recall(
    Solver* solver, Reasons* reasons, Memory* memory, int supposition, int most, int short_enough
) noexcept nogil:
    """What `refute` returns. What it leaves in `solver.now` is of no use."""
    if memory == NULL or not solver.follows_answer:
        return refute(solver, reasons, supposition, most, short_enough)
    if memory.base_stamp != solver.base_stamp:
        key_all(memory, solver)
    cdef Outcomes* kept = &memory.outcomes[supposition >> 1]
    cdef uint64_t question = mixed(<uint64_t>most << 32 | short_enough << 1 | supposition & 1)
    cdef uint16_t tag = (question + _key_round(memory, solver, supposition >> 1)) >> 48 | 1
    cdef Outcome* outcome
    cdef Refutation found
    cdef uint32_t started = solver.stamp, alike = 0
    cdef int place
    for place in range(OUTCOMES):
        alike |= (kept.tags[place] == tag) << place
    while alike:
        place = highest(alike)
        alike ^= 1 << place
        outcome = <Outcome*>&memory.store[kept.starts[place]]
        if outcome.key == question + _key_of(memory, outcome):
            return Refutation(supposition, outcome.length, outcome.waves)
    found = refute(solver, reasons, supposition, most, short_enough)
    if memory.used + solver.size > solver.size * WORDS_A_SQUARE:
        forget_all(memory, solver.size)
    outcome = <Outcome*>&memory.store[memory.used]
    outcome.length, outcome.waves = found.length, found.waves
    outcome.count = _list_read(solver, <int16_t*>(outcome + 1), started, supposition, most)
    outcome.key = question + _key_of(memory, outcome)
    kept.tags[kept.count % OUTCOMES], kept.starts[kept.count % OUTCOMES] = tag, memory.used
    kept.count += 1
    memory.used += (sizeof(Outcome) + outcome.count * sizeof(int16_t) + 7) // 8
    return found


cdef inline uint64_t _key_round(Memory* memory, const Solver* solver, int link) noexcept nogil:
    """Of the link's squares, and those that are open to them."""
    cdef uint64_t key = 0
    cdef int end, square, way, ways
    for end in range(2):
        square = (link >> 1) + end * solver.step[way_of(link)]
        ways = solver.base.cells[square].open
        for way in range(4):
            key += memory.keys[square + solver.step[way] * (ways >> way & 1)]
    return key


cdef inline uint64_t _key_of(const Memory* memory, const Outcome* outcome) noexcept nogil:
    cdef const int16_t* read = <const int16_t*>(outcome + 1)
    cdef uint64_t key = 0
    cdef int i
    for i in range(outcome.count):
        key += memory.keys[read[i]]
    return key


cdef inline int _list_read(
    Solver* solver, int16_t* read, uint32_t started, int supposition, int most
) noexcept nogil:
    """List the squares that the waves, the surveys and the reasons looked at. Returns how many."""
    cdef uint32_t stamp = new_stamp(solver)
    cdef int i, square, ways, count = 0
    follow(solver, supposition, most)
    solver.square_seen[supposition >> 2] = stamp
    solver.square_seen[(supposition >> 2) + solver.step[way_of(supposition >> 1)]] = stamp
    for i in range(solver.tail):
        square = solver.queue[i]
        solver.square_seen[square] = stamp
        ways = solver.base.cells[square].open if i <= solver.head else 0
        while ways:
            solver.square_seen[square + solver.step[lowest(ways)]] = stamp
            ways &= ways - 1
    for i in range(solver.live_count):
        square = read[count] = solver.live[i]
        count += started < max(
            solver.square_seen[square], solver.square_noted[square], solver.square_doubted[square]
        )
    return count
