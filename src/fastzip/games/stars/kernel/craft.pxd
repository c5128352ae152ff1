"""The search that fills a layout: recut its zones until the board is unique at the wanted level.

It serves crafted boards, a setter's layout and repair. Every draw is part of the recipe.
"""

from libc.stdint cimport uint8_t
from libc.string cimport memcpy
from libcpp.vector cimport vector

from fastzip._native.limits cimport EASY, HARD, MAX_SIDE, MAX_SQUARES
from fastzip._native.meter cimport Meter, spend
from fastzip._native.rng cimport Rng, below, next_word
from fastzip._native.words cimport lowest
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.board cimport Board, Deduction, Solver, change_region, set_up
from fastzip.games.stars.kernel.convert cimport checked
from fastzip.games.stars.kernel.partition cimport (
    MAX_TILES, MAX_TILE_SQUARES, MAX_TURNS, Partition, Plan, Shape, Tile, add_pieces, borders,
    copy_regions, corners, rectangles, spread, strays,
)
from fastzip.games.stars.kernel.recuts cimport move_tile, recut
from fastzip.games.stars.kernel.shortfall cimport NO_ANSWER, PER_LEVEL, Goal, Judge, shortfall


# What a layout says of a square, as bits.
cdef enum:
    PINNED = 1
    FIELD = 2
    STAR = 4

cdef enum:
    TILE_TRIES = 4
    RECTANGLE = 8  # in corners: without it, tidying would leave little but bars and blocks
    FITTING_STEPS = 2  # without gain, for each square and star


cdef struct Filling:
    Board board
    Rng* rng
    Goal goal
    uint8_t zone[MAX_SQUARES]
    uint8_t start[MAX_SQUARES]
    uint8_t home[MAX_SQUARES]
    uint8_t flags[MAX_SQUARES]
    int drawn, tile_count, turn
    bint apart, single_squares
    Tile tiles[MAX_TILES]
    int smallest_drawn, smallest, largest
    int steps, tidying, loosening, heat, corner_cost, stray_cost, most_strays


cdef cppclass Climb[S]:
    Plan[S] plan
    Judge[S] judge
    Partition[S] now
    Partition[S] trial
    S shown[MAX_SIDE]  # the regions as the solver and the board have them
    S movable
    S undecided


cdef inline int _read_squares(uint8_t* to, bytes values, int side) except -1:
    memcpy(to, <const char*>values, checked(len(values), side * side, side * side))
    return 0


cdef inline int read_layout(Filling* job, layout) except -1:
    cdef int side = job.board.side
    cdef int index, turn
    _read_squares(job.zone, layout.zones, side)
    _read_squares(job.start, layout.start, side)
    _read_squares(job.home, layout.home, side)
    _read_squares(job.flags, layout.flags, side)
    job.drawn = checked(layout.drawn, 0, side)
    for index in range(job.drawn):
        if index not in layout.start:
            raise ValueError("a drawn region has no squares")
    job.turn, job.apart = layout.turn, layout.apart
    if job.turn not in (0, 3, 4, 7):
        raise ValueError("the symmetry is neither a half turn nor a diagonal mirror")
    most_tiles = 0 if job.turn or job.drawn else min(side - 1, <int>MAX_TILES)
    job.tile_count = checked(len(layout.tiles), 0, most_tiles)
    for index in range(job.tile_count):
        shapes = layout.tiles[index]
        job.tiles[index].turns = checked(len(shapes), 1, MAX_TURNS)
        for turn in range(job.tiles[index].turns):
            _read_shape(&job.tiles[index].shape[turn], shapes[turn], side)
    return 0


cdef inline int _read_shape(Shape* shape, tuple squares, int side) except -1:
    cdef int index, row, col
    shape.size = checked(len(squares), 1, MAX_TILE_SQUARES)
    shape.height = shape.width = 0
    for index in range(shape.size):
        row, col = squares[index]
        shape.height = max(shape.height, checked(row, 0, side - 1) + 1)
        shape.width = max(shape.width, checked(col, 0, side - 1) + 1)
        shape.offset[index] = checked(row * side + col, 0, 255)
    return 0


cdef inline void _draw_plan(Plan[Set]* plan, Filling* job) noexcept nogil:
    cdef int side = job.board.side
    cdef int line, other, square
    cdef Set nothing
    nothing.clear()
    plan.side, plan.turn, plan.apart, plan.tiles = side, job.turn, job.apart, job.tiles
    plan.drawn, plan.lasting = job.drawn, job.drawn + job.tile_count
    plan.single_squares = job.single_squares
    plan.pinned = plan.field = plan.answer = plan.joins_right = plan.joins_down = nothing
    plan.above[0] = plan.left_of[0] = nothing
    for line in range(side):
        plan.home[line] = nothing
        plan.above[line + 1], plan.left_of[line + 1] = plan.above[line], plan.left_of[line]
        for other in range(side):
            plan.above[line + 1].add(line * side + other)
            plan.left_of[line + 1].add(other * side + line)
    plan.squares = plan.above[side]
    for square in range(side * side):
        plan.pinned.add_if(square, job.flags[square] & PINNED != 0)
        plan.field.add_if(square, job.flags[square] & FIELD != 0)
        plan.answer.add_if(square, job.flags[square] & STAR != 0)
        if job.home[square] < job.drawn:
            plan.home[job.home[square]].add(square)
        if square % side < side - 1 and job.zone[square] == job.zone[square + 1]:
            plan.joins_right.add(square)
        if square // side < side - 1 and job.zone[square] == job.zone[square + side]:
            plan.joins_down.add(square)


cdef inline bint _begin(Climb[Set]* c, Filling* job) noexcept nogil:
    """The drawn regions, the tiles dropped at random, and a region for each piece left."""
    cdef Set rest = c.plan.squares
    cdef int index, square, _try
    c.undecided.clear()
    c.now.count = c.plan.lasting
    for index in range(c.plan.lasting):
        c.now.region[index].clear()
    for square in range(c.plan.side * c.plan.side):
        if job.start[square] < job.drawn:
            c.now.region[job.start[square]].add(square)
            rest.remove(square)
    if not add_pieces(&c.plan, &c.now, rest):
        return False
    for index in range(c.plan.drawn, c.plan.lasting):
        for _try in range(TILE_TRIES):
            copy_regions(&c.trial, &c.now)
            if move_tile(&c.plan, &c.trial, index, job.rng):
                break
        else:
            return False
        copy_regions(&c.now, &c.trial)
    c.movable = borders(&c.plan, &c.now)
    return True


cdef inline bint _propose(Climb[Set]* c, Filling* job) noexcept nogil:
    copy_regions(&c.trial, &c.now)
    return recut(&c.plan, &c.trial, c.movable, c.undecided, job.rng)


cdef inline void _accept(Climb[Set]* c) noexcept nogil:
    copy_regions(&c.now, &c.trial)
    c.movable = borders(&c.plan, &c.now)


cdef inline int _misfit(Plan[Set]* plan, Partition[Set]* p, const Filling* job) noexcept nogil:
    """0 when the regions are right in number and size, and each holds its wanted stars."""
    cdef int total = 4 * max(p.count - plan.side, plan.side - p.count)
    cdef int index, size, stars
    cdef bint is_drawn
    for index in range(p.count):
        size = p.region[index].count()
        total += max(size - job.largest, 0)
        if size < job.smallest:
            is_drawn = index < plan.lasting or spread(plan, p.region[index]).within(p.region[index])
            total += 3 * max((job.smallest_drawn if is_drawn else job.smallest) - size, 0)
        if plan.answer.any():
            stars = (p.region[index] & plan.answer).count()
            total += 2 * max(stars - job.board.stars, job.board.stars - stars)
    return total


cdef inline int _untidiness(Plan[Set]* plan, Partition[Set]* p, const Filling* job) noexcept nogil:
    cdef int outlines = corners(plan, p) + RECTANGLE * rectangles(plan, p)
    return job.corner_cost * outlines + job.stray_cost * strays(plan, p).count()


cdef inline int _fit(Climb[Set]* c, Filling* job, Meter* meter) except -1 nogil:
    """Recut until nothing misfits, unless that stalls."""
    cdef int misfit = _misfit(&c.plan, &c.now, job)
    cdef int after, idle = 0
    while misfit and idle < FITTING_STEPS * c.plan.side * c.plan.side * job.board.stars:
        spend(meter, c.plan.side)
        idle += 1
        if not _propose(c, job):
            continue
        after = _misfit(&c.plan, &c.trial, job)
        if after <= misfit:
            idle = idle if after == misfit else 0
            misfit = after
            _accept(c)
    return misfit == 0


cdef inline void _show(
    Solver[Set]* s, Climb[Set]* c, Partition[Set]* p, Filling* job
) noexcept nogil:
    cdef Set gained
    cdef int index, square
    for index in range(p.count):
        gained = p.region[index] - c.shown[index]
        c.shown[index] = p.region[index]
        while gained.any():
            square = gained.pop()
            job.board.region[square] = index
            change_region(s, square, index)


cdef inline int _slack(int heat, Rng* rng) noexcept nogil:
    """How much worse a board may get. Each `heat` more is half as likely."""
    cdef int halvings = lowest(next_word(rng) | 256)
    return heat * halvings + <int>below(rng, heat)


cdef inline int _climb(Solver[Set]* s, Climb[Set]* c, Filling* job) except -1 nogil:
    """Anneal until the board will do; then keep each change that leaves it so, and no untidier."""
    cdef int index, bar, trial_short, trial_look
    for index in range(c.plan.side * c.plan.side):
        job.board.region[index] = 0
    for index in range(c.plan.side):
        c.shown[index].clear()
    set_up(s, &job.board)
    _show(s, c, &c.now, job)
    cdef int short_by = shortfall(s, &c.judge, NO_ANSWER)
    c.undecided = c.judge.undecided
    cdef int look = _untidiness(&c.plan, &c.now, job)
    cdef int nearest = short_by
    cdef int steps = job.steps if short_by else job.tidying
    while steps:
        steps -= 1
        spend(&s.meter, c.plan.side)
        if not _propose(c, job) or _misfit(&c.plan, &c.trial, job):
            continue
        trial_look = _untidiness(&c.plan, &c.trial, job)
        bar = short_by + look - trial_look + (_slack(job.heat, job.rng) if short_by else 0)
        if bar < 0 or strays(&c.plan, &c.trial).count() > job.most_strays:
            continue
        _show(s, c, &c.trial, job)
        bar = bar if short_by else 0
        trial_short = shortfall(s, &c.judge, bar)
        if trial_short > bar:
            continue
        if trial_short < nearest:
            nearest, steps = trial_short, job.steps if trial_short else job.tidying
        _accept(c)
        short_by, look, c.undecided = trial_short, trial_look, c.judge.undecided
    _show(s, c, &c.now, job)
    return short_by == 0


cdef inline int _loosen(Solver[Set]* s, Climb[Set]* c, Filling* job) except -1 nogil:
    """Keep each change that leaves the board too easy and no easier, until one makes it do."""
    cdef int look = _untidiness(&c.plan, &c.now, job)
    cdef int short_by = NO_ANSWER - 1, trial_short, _step
    c.judge.goal = job.goal
    for _step in range(job.loosening):
        spend(&s.meter, c.plan.side)
        if not _propose(c, job) or _misfit(&c.plan, &c.trial, job):
            continue
        if _untidiness(&c.plan, &c.trial, job) > look + job.heat:
            continue
        _show(s, c, &c.trial, job)
        trial_short = shortfall(s, &c.judge, 0)
        if trial_short == 0:
            return True
        if PER_LEVEL <= trial_short <= short_by:
            short_by = trial_short
            _accept(c)
    return False


cdef inline int fill_layout(Solver[Set]* s, Deduction[Set]* log, Filling* job) except -1 nogil:
    cdef vector[Climb[Set]] on_the_heap
    on_the_heap.resize(1)
    cdef Climb[Set]* c = on_the_heap.data()
    c.judge.goal, c.judge.board, c.judge.log = job.goal, &job.board, log
    _draw_plan(&c.plan, job)
    c.judge.witness = c.plan.answer
    if job.loosening:
        c.judge.goal.easiest, c.judge.goal.hardest = EASY, HARD
    if not (_begin(c, job) and _fit(c, job, &s.meter) and _climb(s, c, job)):
        return False
    return not job.loosening or _loosen(s, c, job)
