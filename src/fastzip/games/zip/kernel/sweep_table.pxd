"""The sweep's table: for each state of the frontier, in how many ways it can be reached.

An entry is `key_words` words of key, then a count in `limbs` words, the lowest first.
"""

from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memset

from fastzip._native.words cimport highest


cdef enum:
    # Far fewer than 2**16 states lead to any one, so a step cannot overflow this much room.
    SPARE_BITS = 16


cdef struct States:
    int key_words, limbs, slot_bits
    size_t count
    uint64_t bytes  # of the one block that holds the entries and then the slots
    uint64_t* entries
    uint32_t* slots  # an entry's index plus one, or 0; never more than half are used


cdef inline uint64_t* entry_at(States* states, size_t index) noexcept nogil:
    return states.entries + index * (states.key_words + states.limbs)


cdef inline int clear_states(
    States* states, int key_words, int limbs, uint64_t room, uint64_t memory
) except -1 nogil:
    """Empty the table and make room for so many states. False if `memory` bytes are too few."""
    cdef int slot_bits = highest(2 * room + 1) + 1
    cdef uint64_t words = room * (key_words + limbs), slot_bytes = <uint64_t>4 << slot_bits
    cdef uint64_t needed = words * sizeof(uint64_t) + slot_bytes
    if needed > states.bytes:
        if needed > memory:
            return False
        free(states.entries)
        states.bytes = min(needed + needed // 4, memory)
        states.entries = <uint64_t*>malloc(states.bytes)
        if states.entries == NULL:
            return False
    states.key_words, states.limbs, states.slot_bits, states.count = key_words, limbs, slot_bits, 0
    states.slots = <uint32_t*>(states.entries + words)
    memset(states.slots, 0, slot_bytes)
    return True


cdef inline void add_ways(
    States* states, const uint64_t* key, const uint64_t* ways, int limbs
) noexcept nogil:
    """Add a count of `limbs` words, which may be one fewer than the table's, to a state's."""
    cdef uint64_t* count = _entry_for(states, key) + states.key_words
    cdef uint64_t carry = 0, part
    cdef int i
    for i in range(limbs):
        part = ways[i] + carry
        count[i] += part
        carry = (part < carry) | (count[i] < part)
    if carry:
        count[limbs] += 1


cdef inline uint64_t* _entry_for(States* states, const uint64_t* key) noexcept nogil:
    cdef uint64_t mixed = 0, differs
    cdef uint64_t* entry
    cdef int words = states.key_words, i
    for i in range(words):
        mixed = (mixed ^ key[i]) * 0x9E3779B97F4A7C15ULL
        mixed ^= mixed >> 29
    cdef size_t slot = mixed * 0xBF58476D1CE4E5B9ULL >> (64 - states.slot_bits)
    while states.slots[slot]:
        entry = entry_at(states, states.slots[slot] - 1)
        differs = 0
        for i in range(words):
            differs |= entry[i] ^ key[i]
        if not differs:
            return entry
        slot = (slot + 1) & ((<size_t>1 << states.slot_bits) - 1)
    entry = entry_at(states, states.count)
    states.count += 1
    states.slots[slot] = states.count
    for i in range(words + states.limbs):
        entry[i] = key[i] if i < words else 0
    return entry


cdef inline int limbs_needed_next(States* states) noexcept nogil:
    cdef uint64_t tops = 0
    cdef size_t index
    for index in range(states.count):
        tops |= entry_at(states, index)[states.key_words + states.limbs - 1]
    return states.limbs + (tops >> (64 - SPARE_BITS) != 0)
