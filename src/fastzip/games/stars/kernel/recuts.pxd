"""Random changes that keep a layout's look. Every draw here is part of the recipe.

Each returns False if it came to nothing, and then leaves the regions unfit for use.
"""

from fastzip._native.rng cimport Rng, below
from fastzip.games.stars.kernel.bitboards cimport Set
from fastzip.games.stars.kernel.partition cimport (
    Partition, Plan, Shape, Tile, any_of, image_of, is_symmetric, opposite, paint, piece_at,
    region_at, spread, strays, tiled,
)


cdef enum:
    PLACES_TRIED = 12
    MERGES_TRIED = 4


cdef inline int _reach(int side, Rng* rng) noexcept nogil:
    cdef int draw = below(rng, 8)
    return 0 if draw < 3 else draw - 2 if draw < 5 else side


cdef inline Set _block_round(Plan[Set]* plan, int square, Rng* rng) noexcept nogil:
    """A random rectangle. Cutting along its sides is what keeps borders straight."""
    cdef int side = plan.side
    cdef int row = square // side, col = square % side
    cdef int up = _reach(side, rng)
    cdef int down = _reach(side, rng)
    cdef int left = _reach(side, rng)
    cdef int right = _reach(side, rng)
    cdef Set rows = plan.above[min(row + down + 1, side)] - plan.above[max(row - up, 0)]
    return rows & (plan.left_of[min(col + right + 1, side)] - plan.left_of[max(col - left, 0)])


cdef inline Set _with_cut_offs(Plan[Set]* plan, Set region, Set part) noexcept nogil:
    """A part of a region, and what its loss would cut off. Nothing, if that cannot be spared."""
    cdef Set rest = region - part
    cdef Set shore = spread(plan, part) & rest
    cdef Set anchors = plan.pinned | plan.answer
    cdef Set kept, piece
    kept.clear()
    while shore.any():
        piece = piece_at(plan, rest, shore.first())
        shore -= piece
        if piece.meets(anchors) and kept.meets(anchors):
            part.clear()
            break
        if piece.meets(anchors) or (not kept.meets(anchors) and piece.count() > kept.count()):
            part |= kept
            kept = piece
        else:
            part |= piece
    return part


cdef inline Set _part_round(
    Plan[Set]* plan, Set region, int square, bint single, Rng* rng
) noexcept nogil:
    cdef Set part
    cdef int _step, steps
    part.clear()
    part.add(square)
    if single:
        return _with_cut_offs(plan, region, part)
    if below(rng, 3) == 0:
        # A diamond, whose sides are stairs.
        steps = 1 + below(rng, 4)
        for _step in range(steps):
            part = spread(plan, part) & (region - plan.pinned)
    else:
        part = piece_at(plan, _block_round(plan, square, rng) & (region - plan.pinned), square)
    return _with_cut_offs(plan, region, part)


cdef inline bint _hand_over(
    Plan[Set]* plan, Partition[Set]* p, Set part, Set own, Rng* rng
) noexcept nogil:
    """Give a part of the region `own` to one beside it."""
    cdef Set beside = spread(plan, part) - own - tiled(plan, p)
    if not beside.any():
        return False
    cdef int target = any_of(beside, rng)
    if not paint(plan, p, part, region_at(p, target)):
        return False
    if not plan.turn:
        return True
    return paint(plan, p, image_of(plan, part), region_at(p, opposite(plan, target)))


cdef inline bint _shift_border(
    Plan[Set]* plan, Partition[Set]* p, int square, Rng* rng
) noexcept nogil:
    cdef Set region = p.region[region_at(p, square)]
    cdef bint single = plan.single_squares or below(rng, 4) == 0
    cdef Set part = _part_round(plan, region, square, single, rng)
    return not region.within(part) and _hand_over(plan, p, part, region, rng)


cdef inline bint _split(Plan[Set]* plan, Partition[Set]* p, int square, Rng* rng) noexcept nogil:
    cdef Set region = p.region[region_at(p, square)]
    cdef Set part = _part_round(plan, region, square, False, rng)
    cdef Set image
    if not part.any() or region.within(part):
        return False
    if plan.turn:
        image = image_of(plan, part)
        if image.meets(part):
            part |= image
        elif not paint(plan, p, image, p.count):
            return False
    return paint(plan, p, part, p.count)


cdef inline bint _merge(Plan[Set]* plan, Partition[Set]* p, Rng* rng) noexcept nogil:
    """Join regions while there are too many. One without a neighbour in its zone is passed over."""
    cdef Set region
    cdef int _try
    for _try in range(MERGES_TRIED):
        if p.count <= plan.side or p.count == plan.lasting:
            break
        region = p.region[plan.lasting + below(rng, p.count - plan.lasting)]
        if (spread(plan, region) - region).within(tiled(plan, p)):
            continue
        if not _hand_over(plan, p, region, region, rng):
            return False
    return True


cdef inline Set _place_for(Plan[Set]* plan, Partition[Set]* p, int index, Rng* rng) noexcept nogil:
    """Free squares in a tile's shape, as often as not near where it stands; or nothing."""
    cdef const Tile* tile = &plan.tiles[index - plan.drawn]
    cdef const Shape* shape
    cdef Set old = p.region[index]
    cdef Set others = tiled(plan, p) - old
    cdef Set room = plan.field - (spread(plan, others) if plan.apart else others)
    cdef Set place
    cdef int side = plan.side
    cdef int row, col, corner, i, _try
    cdef bint near = old.any() and below(rng, 2) == 0
    for _try in range(PLACES_TRIED):
        shape = &tile.shape[below(rng, tile.turns)]
        if near:
            corner = old.first() - shape.offset[0]
            row = corner // side - 1 + <int>below(rng, 3)
            col = corner % side - 1 + <int>below(rng, 3)
            if corner < 0 or not (0 <= row <= side - shape.height):
                continue
            if not 0 <= col <= side - shape.width:
                continue
        else:
            row = below(rng, side - shape.height + 1)
            col = below(rng, side - shape.width + 1)
        place.clear()
        for i in range(shape.size):
            place.add(row * side + col + shape.offset[i])
        if place.within(room) and not place.within(old):
            return place
    place.clear()
    return place


cdef inline bint move_tile(Plan[Set]* plan, Partition[Set]* p, int index, Rng* rng) noexcept nogil:
    cdef Set place = _place_for(plan, p, index, rng)
    cdef Set left = p.region[index] - place
    cdef Set piece, beside, covered
    cdef int taker
    if not place.any():
        return False
    covered = (tiled(plan, p) - left) | place
    while left.any():
        piece = piece_at(plan, left, left.first())
        left -= piece
        beside = spread(plan, piece) - piece - covered
        taker = region_at(p, any_of(beside, rng)) if beside.any() else p.count
        if not paint(plan, p, piece, taker):
            return False
    return paint(plan, p, place, index) and _merge(plan, p, rng)


cdef inline int _square_of(Set some, Set favoured, Rng* rng) noexcept nogil:
    if some.meets(favoured) and below(rng, 3):
        some &= favoured
    return any_of(some, rng)


cdef inline bint recut(
    Plan[Set]* plan, Partition[Set]* p, Set movable, Set undecided, Rng* rng
) noexcept nogil:
    """Move a tile, shift a border, or cut a new region and join two others.

    `movable` is the squares on borders. The change is likeliest where squares are undecided.
    """
    cdef int tiles = plan.lasting - plan.drawn
    cdef int index
    cdef Set loose
    if tiles and (p.count == plan.lasting + 1 == plan.side or below(rng, 3)):
        index = plan.drawn + below(rng, tiles)
        if not p.region[index].meets(undecided):
            index = plan.drawn + below(rng, tiles)
        return move_tile(plan, p, index, rng)
    if plan.drawn < plan.side and (p.count < plan.side or below(rng, 4) == 0):
        loose = plan.squares - plan.pinned - tiled(plan, p)
        if not (loose.any() and _split(plan, p, _square_of(loose, undecided, rng), rng)):
            return False
    else:
        if plan.single_squares and below(rng, 3) == 0:
            undecided = strays(plan, p)
        if not (movable.any() and _shift_border(plan, p, _square_of(movable, undecided, rng), rng)):
            return False
    return _merge(plan, p, rng) and (not plan.turn or is_symmetric(plan, p))
