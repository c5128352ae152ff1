"""The features of a solve that every game reports, for estimating effort.

A game numbers its marks as it likes. For each step it names the marks that the step rests on,
then counts the step, then names the marks that it sets.
"""

from libc.stdint cimport int16_t, uint8_t
from libc.string cimport memset

from fastzip._native.limits cimport EASY, EXPERT, HARD, MAX_SIDE, MEDIUM, UNFAIR


cdef enum:
    # Four marks a square, on a board with a margin. Every step sets at least one.
    MAX_NOTED = 4 * (MAX_SIDE + 2) * (MAX_SIDE + 2)


cdef struct Features:
    int blanks  # what is undecided at the start
    int at_level[UNFAIR + 1]  # steps; a what-if counts as EXPERT, and a guess as UNFAIR
    int supposed  # deductions made under a supposition
    int search  # what was undecided, summed over the steps above EASY
    int depth  # of the longest chain of steps that each rest on the one before
    double bottleneck  # the sum over the steps of 1 / (steps available)
    double hard_bottleneck  # the same over the steps above EASY


cdef struct Steps:
    # They are numbered from 1; 0 stands for the clues.
    Features features
    int count
    int latest, deepest  # of those that the next step rests on
    int16_t set_by[MAX_NOTED]
    int16_t depth[MAX_NOTED]
    int16_t freed[MAX_NOTED]  # how many steps waited for this one last
    uint8_t is_hard[MAX_NOTED]


cdef inline void start_features(Features* features, int blanks) noexcept nogil:
    memset(features, 0, sizeof(Features))
    features.blanks = blanks


cdef inline void start_steps(Steps* steps, int marks, int blanks) noexcept nogil:
    start_features(&steps.features, blanks)
    steps.count = steps.latest = steps.deepest = steps.depth[0] = steps.freed[0] = 0
    memset(steps.set_by, 0, marks * sizeof(int16_t))


cdef inline void _waits_for(Steps* steps, int step) noexcept nogil:
    steps.latest = max(steps.latest, step)
    steps.deepest = max(steps.deepest, <int>steps.depth[step])


cdef inline void rests_on(Steps* steps, int mark) noexcept nogil:
    _waits_for(steps, steps.set_by[mark])


cdef inline void count_step(Steps* steps, int level, int blanks) noexcept nogil:
    """Nobody supposes or guesses while anything else is left, so those wait for the last step."""
    if level >= EXPERT:
        _waits_for(steps, steps.count)
    steps.features.at_level[level] += 1
    steps.features.search += blanks if level > EASY else 0
    steps.features.depth = max(steps.features.depth, steps.deepest + 1)
    steps.is_hard[steps.count] = level > EASY
    steps.count += 1
    steps.freed[steps.latest] += 1
    steps.depth[steps.count], steps.freed[steps.count] = steps.deepest + 1, 0
    steps.latest = steps.deepest = 0


cdef inline void sets(Steps* steps, int mark) noexcept nogil:
    steps.set_by[mark] = steps.count


cdef inline Features* finish_steps(Steps* steps) noexcept nogil:
    cdef int step, available = 0
    for step in range(steps.count):
        available += steps.freed[step]
        steps.features.bottleneck += 1.0 / available
        steps.features.hard_bottleneck += <double>steps.is_hard[step] / available
        available -= 1
    return &steps.features


cdef inline dict by_name(const Features* features):
    return {
        "blanks": features.blanks,
        "easy": features.at_level[<int>EASY],
        "medium": features.at_level[<int>MEDIUM],
        "hard": features.at_level[<int>HARD],
        "expert": features.at_level[<int>EXPERT],
        # The larger the board, the longer it takes to find what to suppose.
        "expert_by_blanks": features.at_level[<int>EXPERT] * features.blanks,
        "guesses": features.at_level[<int>UNFAIR],
        "supposed": features.supposed,
        "search": features.search,
        "depth": features.depth,
        "bottleneck": features.bottleneck,
        "hard_bottleneck": features.hard_bottleneck,
    }
