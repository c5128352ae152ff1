"""The plain search: depth first over links, on bitboards, copying its state at each branch."""

from libc.stdint cimport int64_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from fastzip._native.bits cimport Bits, Eight, Four, One, Sixteen, Squares, Three, Two
from fastzip._native.board cimport (
    DECIDED, STUCK, Board, Tally, first_square, keep_trail, last_square
)
from fastzip._native.chains cimport End, cannot_join, join, out_of_order, start_chains
from fastzip._native.links cimport Degrees, Layout, Links, count_degrees, settle_degrees
from fastzip._native.rules cimport KNOB
from fastzip._native.meter cimport Meter, spend


cdef enum:
    FIRST_STEP = 1 << 6
    LAST_STEP = 1 << 22


cdef cppclass Node[Set]:
    # In memory, a node is followed by an End for each square.
    Links[Set] links
    Set joined_east, joined_south  # the chosen links that the chains know of
    int missing  # links that the chains still lack


cdef struct Link:
    int square
    bint is_south


cdef int64_t patience_for(const Board* board) noexcept nogil:
    """About as many nodes as take the time in which the learning search would finish."""
    return KNOB("PAT", 3000)


cdef int search(
    const Board* board, Tally* tally, Blame* blame, int64_t patience, Meter* meter
) except -1 nogil:
    """Tally answers. STUCK when `patience` nodes in a row bring none."""
    if board.size <= 64:
        return search_at_width(<Bits[One]*>NULL, board, tally, blame, patience, meter)
    if board.size <= 128:
        return search_at_width(<Bits[Two]*>NULL, board, tally, blame, patience, meter)
    if board.size <= 192:
        return search_at_width(<Bits[Three]*>NULL, board, tally, blame, patience, meter)
    if board.size <= 256:
        return search_at_width(<Bits[Four]*>NULL, board, tally, blame, patience, meter)
    if board.size <= 512:
        return search_at_width(<Bits[Eight]*>NULL, board, tally, blame, patience, meter)
    return search_at_width(<Bits[Sixteen]*>NULL, board, tally, blame, patience, meter)


cdef int search_at_width(
    Squares* _width, const Board* board, Tally* tally, Blame* blame, int64_t patience, Meter* meter
) except -1 nogil:
    cdef Layout[Squares] layout
    cdef size_t stride = sizeof(Node[Squares]) + (board.size + 1) // 2 * 2 * sizeof(End)
    # Each level of the stack chooses a link, and an answer has fewer links than squares.
    cdef Node[Squares]* root = <Node[Squares]*>malloc(stride * board.length)
    if root == NULL:
        raise MemoryError
    try:
        start(root, &layout, board)
        return explore(root, stride, &layout, board, tally, blame, patience, meter)
    finally:
        free(root)


cdef inline End* ends_of(Node[Squares]* node) noexcept nogil:
    return <End*>(node + 1)


cdef inline void start(
    Node[Squares]* root, Layout[Squares]* layout, const Board* board
) noexcept nogil:
    cdef int i
    layout.cols = board.cols
    layout.squares.load(board.squares)
    layout.straights.load(board.straights)
    layout.turns.load(board.turns)
    layout.has_marks = (layout.straights | layout.turns).any()
    layout.ends.clear()
    layout.ends.flip(first_square(board))
    layout.ends.flip(last_square(board))
    layout.numbered.clear()
    for i in range(board.number_count):
        layout.numbered.flip(board.numbers[i])

    root.links.east.load(board.links.east)
    root.links.south.load(board.links.south)
    root.links.chosen_east.clear()
    root.links.chosen_south.clear()
    root.joined_east.clear()
    root.joined_south.clear()
    root.missing = board.length - 1
    start_chains(ends_of(root), board)
    part_ends(root, &root.links, layout, layout.numbered)


cdef inline int explore(
    Node[Squares]* root, size_t stride, const Layout[Squares]* layout,
    const Board* board, Tally* tally, Blame* blame, int64_t patience, Meter* meter
) except -1 nogil:
    """A branch goes on with a link chosen, and leaves behind on the stack a node without it."""
    cdef Node[Squares]* node = root
    cdef Node[Squares]* child
    cdef Squares broken
    cdef Link link
    cdef int64_t nodes_left = patience
    while nodes_left > 0:
        nodes_left -= 1
        tally.nodes += 1
        spend(meter, 2 * broken.words())
        if not propagate(node, layout, broken):
            lay_blame(blame, broken, board.size)
        elif node.missing:
            link = choose_link(node, layout, tally, blame)
            child = <Node[Squares]*>(<char*>node + stride)
            memcpy(child, node, stride)
            node.links.east.flip_if(link.square, not link.is_south)
            node.links.south.flip_if(link.square, link.is_south)
            child.links.chosen_east.flip_if(link.square, not link.is_south)
            child.links.chosen_south.flip_if(link.square, link.is_south)
            node = child
            continue
        elif not is_known(&node.links, tally):
            tally.found += 1
            nodes_left = patience
            if tally.trails != NULL:
                keep_trail(tally, board, node.links.east.word, node.links.south.word)
            if tally.found >= tally.limit:
                return DECIDED
        if node == root:
            return DECIDED
        node = <Node[Squares]*>(<char*>node - stride)
    return STUCK


cdef inline bint is_known(const Links[Squares]* links, const Tally* tally) noexcept nogil:
    cdef Squares east, south
    if tally.known == NULL:
        return False
    east.load(tally.known.east)
    south.load(tally.known.south)
    return not (east ^ links.east | south ^ links.south).any()


cdef inline bint propagate(
    Node[Squares]* node, const Layout[Squares]* layout, Squares& broken
) noexcept nogil:
    """Apply the degree and chain rules until neither has more to say."""
    cdef Links[Squares] links = node.links
    cdef Squares east, south, moved
    while True:
        if not settle_degrees(&links, layout, broken):
            return False
        east = links.chosen_east ^ node.joined_east
        south = links.chosen_south ^ node.joined_south
        node.joined_east, node.joined_south = links.chosen_east, links.chosen_south
        moved.clear()
        if not join_all(node, east, 1, moved, broken):
            return False
        if not join_all(node, south, layout.cols, moved, broken):
            return False
        if not part_ends(node, &links, layout, moved):
            node.links = links
            return True


cdef inline bint join_all(
    Node[Squares]* node, Squares fresh, int step, Squares& moved, Squares& broken
) noexcept nogil:
    """Add links of one direction to the chains. `moved` gathers the ends that this changes."""
    cdef End* ends = ends_of(node)
    cdef Squares changed
    cdef int square
    while fresh.any():
        square = fresh.pop()
        node.missing -= 1
        if cannot_join(ends, square, square + step):
            if node.missing or out_of_order(ends[square].number, ends[square + step].number):
                broken.flip(square)
                broken.flip(square + step)
                return False
        moved.add(ends[square].other)
        moved.add(ends[square + step].other)
        join(ends, square, square + step)
    return True


cdef inline bint part_ends(
    Node[Squares]* node, Links[Squares]* links, const Layout[Squares]* layout, Squares moved
) noexcept nogil:
    """Remove the links that would wrongly join a moved end to another. Says if any went."""
    if node.missing <= 1:
        return False
    cdef int cols = layout.cols
    cdef Squares tips = (
        layout.numbered | links.chosen_east | links.chosen_east << 1
        | links.chosen_south | links.chosen_south << cols
    )
    cdef Squares east = (links.east ^ links.chosen_east) & (moved & tips >> 1 | tips & moved >> 1)
    cdef Squares south = (
        (links.south ^ links.chosen_south) & (moved & tips >> cols | tips & moved >> cols)
    )
    east = wrong_joins(ends_of(node), east, 1)
    south = wrong_joins(ends_of(node), south, cols)
    links.east = links.east ^ east
    links.south = links.south ^ south
    return (east | south).any()


cdef inline Squares wrong_joins(const End* ends, Squares candidates, int step) noexcept nogil:
    cdef Squares wrong
    cdef int square
    wrong.clear()
    while candidates.any():
        square = candidates.pop()
        wrong.flip_if(square, cannot_join(ends, square, square + step))
    return wrong


cdef inline Link choose_link(
    Node[Squares]* node, const Layout[Squares]* layout, const Tally* tally, const Blame* blame
) noexcept nogil:
    """A link of the open end with the most blame, favouring ends with just two ways on."""
    cdef Links[Squares]* links = &node.links
    cdef Squares east = links.east ^ links.chosen_east, south = links.south ^ links.chosen_south
    cdef Degrees[Squares] ways, chosen
    cdef Squares tips, known, known_east
    cdef uint64_t best = 0, score
    cdef int square, cols = layout.cols
    cdef Squares wide = (east & east << 1) & (south | south << cols) | (south & south << cols) & (east | east << 1)
    count_degrees(&chosen, layout, links.chosen_east, links.chosen_south)
    tips = chosen.one & ~chosen.two
    while tips.any():
        square = tips.pop()
        score = <uint64_t>blame.weights[square] << (11 - wide.has(square)) | square
        best = max(best, score)
    square = best & 1023
    if tally.known != NULL:
        known.load(tally.known.east)
        known_east = known & east
        known.load(tally.known.south)
        known = known & south
        if (known_east | known_east << 1 | known | known << cols).has(square):
            east, south = known_east, known
    return first_way(east, south, square, cols)


cdef inline Link first_way(Squares east, Squares south, int square, int cols) noexcept nogil:
    if east.has(square):
        return Link(square, False)
    if south.has(square):
        return Link(square, True)
    if square >= 1 and east.has(square - 1):
        return Link(square - 1, False)
    return Link(square - cols, True)


cdef void clear_blame(Blame* blame, int size) noexcept nogil:
    cdef int square
    blame.step = FIRST_STEP
    for square in range(size):
        blame.weights[square] = FIRST_STEP


cdef inline void lay_blame(Blame* blame, Squares broken, int size) noexcept nogil:
    cdef int square
    while broken.any():
        blame.weights[broken.pop()] += blame.step
    blame.step += blame.step >> 4
    if blame.step > LAST_STEP:
        blame.step >>= 12
        for square in range(size):
            blame.weights[square] = (blame.weights[square] >> 12) + 1
