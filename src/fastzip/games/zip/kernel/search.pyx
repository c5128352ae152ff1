"""The plain search: depth first over links, on bitboards, copying its state at each branch."""

from libc.stdint cimport int64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from fastzip._native.bits cimport Bits, Eight, Four, One, Sixteen, Three, Two
from fastzip._native.meter cimport Meter, spend
from fastzip.games.zip.kernel.bitboards cimport Squares
from fastzip.games.zip.kernel.board cimport (
    DECIDED, STUCK, Board, Tally, first_square, keep_trail, last_square,
)
from fastzip.games.zip.kernel.branching cimport Blame, Branch, choose_branch, lay_blame
from fastzip.games.zip.kernel.chains cimport End, join_all, part_ends, start_chains, take_third_ways
from fastzip.games.zip.kernel.links cimport Layout, Links, keep_degrees


cdef cppclass Node[Set]:
    # In memory, a node is followed by an End for each square.
    Links[Set] links
    Set joined_east, joined_south  # the chosen links that the chains know of
    int missing  # links that the chains still lack
    Branch cause  # the latest branch on the way here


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
    layout.has_signs = (layout.straights | layout.turns).any()
    layout.ends.clear()
    layout.ends.add(first_square(board))
    layout.ends.add(last_square(board))
    layout.numbered.clear()
    for i in range(board.number_count):
        layout.numbered.add(board.numbers[i])

    root.links.east.load(board.links.east)
    root.links.south.load(board.links.south)
    root.links.chosen_east.clear()
    root.links.chosen_south.clear()
    root.joined_east.clear()
    root.joined_south.clear()
    root.cause = Branch(0, 0)
    root.missing = board.length - 1
    start_chains(ends_of(root), board)
    if root.missing > 1:
        part_ends(ends_of(root), &root.links, layout, layout.numbered)


cdef inline int explore(
    Node[Squares]* root, size_t stride, const Layout[Squares]* layout,
    const Board* board, Tally* tally, Blame* blame, int64_t patience, Meter* meter
) except -1 nogil:
    cdef Node[Squares]* node = root
    cdef Squares broken
    cdef int64_t nodes_left = patience
    while nodes_left > 0:
        nodes_left -= 1
        tally.nodes += 1
        spend(meter, 2 * broken.words())
        if not propagate(node, layout, broken):
            lay_blame(blame, layout, broken, node.cause, board.size)
        elif node.missing:
            node.cause = choose_branch(&node.links, layout, ends_of(node), blame, tally.known)
            node = split(node, stride, layout.cols)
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


cdef inline Node[Squares]* split(Node[Squares]* node, size_t stride, int cols) noexcept nogil:
    """Push a copy of the node with its branch's link chosen, and leave the node without it."""
    cdef Node[Squares]* child = <Node[Squares]*>(<char*>node + stride)
    cdef int square = min(node.cause.end, node.cause.neighbour)
    cdef bint is_south = max(node.cause.end, node.cause.neighbour) - square == cols
    cdef Squares east, south
    east.clear()
    south.clear()
    east.add_if(square, not is_south)
    south.add_if(square, is_south)
    memcpy(child, node, stride)
    child.links.chosen_east = node.links.chosen_east | east
    child.links.chosen_south = node.links.chosen_south | south
    node.links.east = node.links.east ^ east
    node.links.south = node.links.south ^ south
    return child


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
    cdef End* ends = ends_of(node)
    cdef Squares east, south, moved
    cdef int missing = node.missing
    while True:
        if not keep_degrees(&links, layout, broken):
            return False
        east = links.chosen_east ^ node.joined_east
        south = links.chosen_south ^ node.joined_south
        node.joined_east, node.joined_south = links.chosen_east, links.chosen_south
        moved.clear()
        if not join_all(ends, &missing, east, 1, moved, broken):
            return False
        if not join_all(ends, &missing, south, layout.cols, moved, broken):
            return False
        # The last link closes the one loop that is wanted, so these rules stop short of it.
        if missing > 1 and part_ends(ends, &links, layout, moved):
            continue
        if missing > 2 and take_third_ways(ends, &links, layout):
            continue
        node.links, node.missing = links, missing
        return True
