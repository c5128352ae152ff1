"""The Python face of the random numbers. Kernels draw on the same stream through `.state`."""

from libc.stdint cimport uint32_t, uint64_t


cdef uint64_t _little_endian(const unsigned char* eight) noexcept nogil:
    cdef uint64_t word = 0
    cdef int i
    for i in range(8):
        word |= <uint64_t>eight[i] << 8 * i
    return word


cdef class Random:
    def __cinit__(self, bytes digest not None):
        if len(digest) != 32:
            raise ValueError("a digest of 32 bytes is needed")
        cdef const unsigned char* data = digest
        # An all-zero state would give only zeros.
        self.state.a = _little_endian(data) | 1
        self.state.b = _little_endian(data + 8)
        self.state.c = _little_endian(data + 16)
        self.state.d = _little_endian(data + 24)

    def below(self, uint32_t bound):
        if bound == 0:
            raise ValueError("the bound must be positive")
        return below(&self.state, bound)

    def shuffle(self, list items not None):
        cdef Py_ssize_t last, chosen
        for last in range(len(items) - 1, 0, -1):
            chosen = below(&self.state, <uint32_t>last + 1)
            items[last], items[chosen] = items[chosen], items[last]
