"""The moves of random_answer.pxd on a small board, without a branch.

Turning a piece round is a loop of random length, which the processor mispredicts. Here a trail is
only a byte for each square, its place, and a move renumbers them all, sixteen to an instruction.
"""

from libc.stdint cimport uint8_t
from libc.string cimport memset


cdef enum:
    # Here a square is row * (cols + 1) + col, with a margin of two rows before and after.
    MAX_SMALL = 240
    MARGIN = 80
    NOWHERE = 255  # the place of a hole or of a square off the board


cdef struct SmallTrail:
    int stride, size, last  # `size` is rounded up to 16, and `last` is the trail's last place
    int ends[2]
    int steps[4]  # east, south, west and north
    uint8_t* places


cdef inline bint is_small(int rows, int cols) noexcept nogil:
    return rows * (cols + 1) <= MAX_SMALL


cdef inline void lay_out_small(SmallTrail* trail, int rows, int cols, uint8_t* room) noexcept nogil:
    """`room` has MAX_SMALL bytes and two margins."""
    memset(room, NOWHERE, MAX_SMALL + 2 * MARGIN)
    trail.places, trail.stride = room + MARGIN, cols + 1
    trail.size = (rows * trail.stride + 15) & ~15
    trail.steps = [1, trail.stride, -1, -trail.stride]


cdef inline void move_small(SmallTrail* trail, int choice) noexcept nogil:
    cdef int end = choice & 1, joined = trail.ends[end] + trail.steps[choice >> 1]
    cdef const uint8_t* at = trail.places + joined
    cdef int moves = -<int>(at[0] != NOWHERE)  # all ones, unless the move is lost
    # The neighbour of `joined` that comes loose is the next end.
    cdef uint8_t loose = at[0] + 2 * end - 1
    cdef int east = <int>(at[1] == loose) - <int>((at - 1)[0] == loose)
    cdef int south = <int>(at[trail.stride] == loose) - <int>((at - trail.stride)[0] == loose)
    trail.ends[end] += (trail.steps[choice >> 1] + east + south * trail.stride) & moves
    renumber(trail, loose & -end & moves, (loose & (end - 1) | trail.last & -end) & moves)


cdef inline void renumber(SmallTrail* trail, uint8_t first, uint8_t last) noexcept nogil:
    """Turn round the piece between two places."""
    cdef uint8_t* places = trail.places
    cdef uint8_t span = last - first, total = first + last, place, mirrored
    cdef int square
    for square in range(trail.size & ~15):
        place = places[square]
        mirrored = total - place
        places[square] = mirrored if <uint8_t>(place - first) <= span else place
