"""The quick solve, with which generators and repair try thousands of puzzles.

It knows the answer, and uses any glance as soon as it sees it. It only proposes puzzles: a Walker
decides their level. One puzzle differs little from the next, so a solve first tries the glances
of the last that was adopted. Caps with no length for a what-if are rough: their `glance` counts
waves, not deductions.
"""

from libc.string cimport memcpy

from fastzip.games.zip.kernel.caps cimport Caps, Effort
from fastzip.games.zip.kernel.memory cimport Memory
from fastzip.games.zip.kernel.position cimport MAX_LINKS, MAX_SUPPOSITIONS, Solver
from fastzip.games.zip.kernel.reasons cimport Reasons


cdef enum:
    EVERYWHERE = -1


cdef struct Quick:
    Solver solver
    Reasons reasons
    Memory* memory  # or NULL
    Effort effort  # of the last solve
    int glanced[MAX_LINKS]  # the links of its glances, in order
    int adopted_count
    int adopted[MAX_LINKS]
    int suppositions[MAX_SUPPOSITIONS]


cdef int solve_quickly(Quick* quick, Caps caps, int centre) except -1 nogil


cdef inline void adopt(Quick* quick) noexcept nogil:
    quick.adopted_count = quick.effort.glances
    memcpy(quick.adopted, quick.glanced, quick.adopted_count * sizeof(int))
