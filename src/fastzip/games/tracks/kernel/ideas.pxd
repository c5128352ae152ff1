"""The deductions. Each function takes at most one step, and says whether it did.

None of them assumes that the puzzle is unique, so the counter uses them too. Knowing more never
stops one from reaching its conclusion, so where they come to rest does not depend on their order.
Their order does decide the steps, which grades record: changing it is a new grade version.
"""

from libc.stdint cimport int16_t, uint32_t, uint64_t
from libc.string cimport memset

from fastzip._native.limits cimport HARD, MAX_SIDE, MEDIUM
from fastzip._native.words cimport lowest
from fastzip.games.tracks.kernel.board cimport (
    CELLS, DEAD_END, EARLY_FINISH, EAST, FULL_LINE, HIDDEN, LAST_SQUARE, LOOSE_ENDS, MUST_HOLD, NO,
    NORTH, NO_EARLY_FINISH, NO_LOOP, NO_ROOM_FOR_TWO, ODD_AREA, ONE_BLANK, PARITY, SOUTH, STRIDE,
    STUCK, TOO_FEW, TOO_MANY, TWO_WAYS, UNKNOWN, WEST, YES, Board, Line, Visit, all_lines,
    begin_step, beside, bit, break_rule, cell_at, col_of, is_finished, link_at, link_between,
    open_sides, row_of, settle, side_count,
)


cdef enum:
    NO_LINE = -1


# Easy: squares, totals and chains

cdef inline bint _use_square(Board* board, int cell) noexcept nogil:
    cdef int value = board.value[4 * cell], ways = 4 - side_count(board.closed[cell])
    cdef int side, sides = open_sides(board, cell)
    if value == UNKNOWN:
        begin_step(board, DEAD_END, cell, 0)
        settle(board, 4 * cell, NO)
        return True
    if value == YES and ways < 2:
        return break_rule(board, STUCK, cell, 0)
    if not sides:
        return False
    begin_step(board, TWO_WAYS, cell, 0)
    for side in range(4):
        if sides >> side & 1:
            settle(board, link_at(cell, side), YES)
    return True


cdef inline bint _fill(
    Board* board, int rule, int index, uint32_t detail, uint32_t squares, int value
) noexcept nogil:
    """Settle some undecided squares of a line."""
    cdef Line* line = &board.lines[index]
    if not squares:
        return False
    begin_step(board, rule, index, detail)
    while squares:
        settle(board, 4 * (line.first + line.step * lowest(squares)), value)
        squares &= squares - 1
    return True


cdef inline bint _use_total(Board* board, int index) noexcept nogil:
    cdef Line* line = &board.lines[index]
    if line.need < 0:
        return break_rule(board, TOO_MANY, index, 0)
    if line.spare < 0:
        return break_rule(board, TOO_FEW, index, 0)
    if line.need == 0:
        return _fill(board, FULL_LINE, index, 0, line.undecided, NO)
    return line.spare == 0 and _fill(board, MUST_HOLD, index, 0, line.undecided, YES)


cdef inline bint _avoid_loop(Board* board, int cell) noexcept nogil:
    cdef int link = link_between(cell, board.far_end[cell])
    # A gate has no undecided link, and the margin's other facts are never set.
    if not link or _is_gate(board, cell) or _is_gate(board, board.far_end[cell]):
        return False
    if board.value[link] != UNKNOWN:
        return False
    begin_step(board, NO_LOOP, cell, 0)
    settle(board, link, NO)
    return True


cdef inline bint _is_gate(Board* board, int cell) noexcept nogil:
    return cell == board.gates[0] or cell == board.gates[1]


cdef inline int follow(Board* board, int gate, int16_t* cells) noexcept nogil:
    """List the squares of the chain that starts at a gate, and return their number."""
    cdef int count = 0, cell = gate, sides = board.joined[gate], side
    while sides:
        side = lowest(sides)
        cell = beside(cell, side)
        if _is_gate(board, cell):
            break
        cells[count] = cell
        count += 1
        sides = board.joined[cell] & ~(1 << (side ^ 2))
    return count


cdef inline int _short_line(Board* board) noexcept nogil:
    cdef uint64_t lines = all_lines(board)
    while lines:
        if 0 < board.lines[lowest(lines)].need <= HIDDEN:
            return lowest(lines)
        lines &= lines - 1
    return NO_LINE


cdef inline int _stray_square(Board* board) noexcept nogil:
    """A track square that is joined to neither gate, or 0."""
    cdef uint32_t strays[MAX_SIDE]
    cdef int row, gate, i
    for row in range(board.rows):
        strays[row] = board.lines[row].track
    for gate in range(1 if is_finished(board) else 2):
        for i in range(follow(board, board.gates[gate], board.area)):
            strays[row_of(board.area[i])] &= ~bit(col_of(board.area[i]))
    for row in range(board.rows):
        if strays[row]:
            return cell_at(row, lowest(strays[row]))
    return 0


cdef inline bint _avoid_early_finish(Board* board) noexcept nogil:
    cdef int link = 0, line, stray
    if not is_finished(board):
        link = link_between(board.far_end[board.gates[0]], board.far_end[board.gates[1]])
        if not link or board.value[link] != UNKNOWN:
            return False
    line = _short_line(board)
    stray = _stray_square(board) if line == NO_LINE else 0
    if line == NO_LINE and not stray:
        return False
    if not link:
        return break_rule(board, EARLY_FINISH, line, stray)
    begin_step(board, NO_EARLY_FINISH, line, stray)
    settle(board, link, NO)
    return True


cdef inline bint easy_step(Board* board) noexcept nogil:
    cdef int index
    while board.next_square < board.last_square:
        board.next_square += 1
        if _use_square(board, board.squares_due[board.next_square - 1]):
            return True
    while board.lines_due:
        index = lowest(board.lines_due)
        board.lines_due &= board.lines_due - 1
        if _use_total(board, index):
            return True
    while board.chain_count:
        board.chain_count -= 1
        if _avoid_loop(board, board.chains_due[board.chain_count]):
            return True
    return _avoid_early_finish(board)


# Medium and hard: the last few squares of a line. The easy ideas have come to rest.

cdef inline int across(int index) noexcept nogil:
    """The sides by which the track leaves a line."""
    return 1 << NORTH | 1 << SOUTH if index < MAX_SIDE else 1 << EAST | 1 << WEST


cdef inline int towards(int index, int at, uint32_t squares) noexcept nogil:
    """The sides of a line's square that face one of these squares of the line."""
    cdef int back = WEST if index < MAX_SIDE else NORTH
    cdef uint64_t near = <uint64_t>squares << 1 >> at
    return <int>((near & 1) << back | (near >> 2 & 1) << (back ^ 2))


cdef inline bint _place_last_square(Board* board, int index) noexcept nogil:
    """With one track square to come, none can lean on an undecided neighbour in the line."""
    cdef Line* line = &board.lines[index]
    cdef uint32_t rest = line.undecided, crossable = 0, apart = 0, leaning = 0
    cdef int at, ways, to_track
    while rest:
        at = lowest(rest)
        rest &= rest - 1
        ways = open_sides(board, line.first + line.step * at)
        to_track = ways & towards(index, at, line.track)
        if ways & across(index) == across(index):
            crossable |= bit(at)
        elif side_count(ways & across(index) | to_track) < 2:
            leaning |= bit(at)
            apart |= 0 if to_track else bit(at)
    if apart and not crossable:
        return _fill(board, LAST_SQUARE, index, 0, apart, NO)
    return _fill(board, NO_ROOM_FOR_TWO, index, 0, leaning, NO)


cdef inline bint _spend_on_loose_ends(Board* board, int index) noexcept nogil:
    """Track squares that must each run on along the line may use up its total."""
    cdef Line* line = &board.lines[index]
    cdef uint32_t rest = line.track & line.undecided << 1 & line.undecided >> 1
    cdef uint32_t loose = 0, claimed = 0, neighbours
    cdef int at, need = line.need
    while rest and need:
        at = lowest(rest)
        rest &= rest - 1
        neighbours = bit(at - 1) | bit(at + 1)
        if board.closed[line.first + line.step * at] & across(index) and not neighbours & claimed:
            loose, claimed, need = loose | bit(at), claimed | neighbours, need - 1
    return need == 0 and _fill(board, LOOSE_ENDS, index, loose, line.undecided & ~claimed, NO)


cdef inline bint _place_last_blank(Board* board, int index) noexcept nogil:
    """With one empty square to come, it cannot be one that a neighbour in the line depends on."""
    cdef Line* line = &board.lines[index]
    cdef uint32_t rest = line.undecided, partners
    cdef int at, cell, ways
    while rest:
        at = lowest(rest)
        rest &= rest - 1
        cell = line.first + line.step * at
        ways = open_sides(board, cell)
        if side_count(ways) == 2:
            partners = line.undecided & _squares_towards(index, at, ways)
            if _fill(board, ONE_BLANK, index, cell, partners, YES):
                return True
    return False


cdef inline uint32_t _squares_towards(int index, int at, int sides) noexcept nogil:
    cdef int back = WEST if index < MAX_SIDE else NORTH
    cdef uint64_t near = (sides >> back & 1) | (sides >> (back ^ 2) & 1) << 2
    return <uint32_t>(near << at >> 1)


cdef inline bint medium_step(Board* board) noexcept nogil:
    cdef int index
    board.medium_due |= board.lines_touched
    board.hard_due |= board.lines_touched
    board.lines_touched = 0
    while board.medium_due:
        index = lowest(board.medium_due)
        board.medium_due &= board.medium_due - 1
        if board.lines[index].need == 1 and _place_last_square(board, index):
            return True
        if _spend_on_loose_ends(board, index):
            return True
    return False


cdef inline bint blank_step(Board* board) noexcept nogil:
    cdef int index
    while board.hard_due:
        index = lowest(board.hard_due)
        board.hard_due &= board.hard_due - 1
        if board.lines[index].spare == 1 and _place_last_blank(board, index):
            return True
    return False


# Hard: the track crosses the edge of any area an even number of times

cdef inline void clear_ranks(Board* board) noexcept nogil:
    memset(board.rank, 0, (board.rows + 2) * STRIDE * sizeof(int16_t))


cdef inline void _visit(Board* board, int number, int cell, int parent, int side) noexcept nogil:
    cdef Visit* visit = &board.visits[number]
    board.rank[cell] = visit.low = number
    visit.cell, visit.parent, visit.side, visit.size = cell, parent, side, 1
    visit.untried = open_sides(board, cell) & ~(1 << side)
    visit.odd = side_count(board.joined[cell]) & 1


cdef inline int _explore(Board* board, int cell) noexcept nogil:
    """Number the squares that undecided links reach, depth first from 1, and return how many.

    The link above a square is the only way into its subtree just when `low` stays its own number.
    """
    cdef int count = 1, number = 1, side, other
    cdef Visit* visit
    cdef Visit* parent
    _visit(board, 1, cell, 0, 4)
    while True:
        visit = &board.visits[number]
        if visit.untried:
            side = lowest(visit.untried)
            visit.untried &= visit.untried - 1
            other = beside(visit.cell, side)
            if board.rank[other]:
                visit.low = min(visit.low, board.rank[other])
            else:
                count += 1
                _visit(board, count, other, number, side ^ 2)
                number = count
        elif number == 1:
            return count
        else:
            number = visit.parent
            parent = &board.visits[number]
            parent.low = min(parent.low, visit.low)
            parent.size += visit.size
            parent.odd ^= visit.odd


cdef inline bint parity_step(Board* board) noexcept nogil:
    """Settle the one undecided link on the edge of an area: the smallest such area."""
    cdef int row, cell, count, number, size, smallest = CELLS, inside = 0, link = 0, odd = 0
    cdef Visit* visit
    clear_ranks(board)
    for row in range(board.rows):
        for cell in range(cell_at(row, 0), cell_at(row, board.cols)):
            if board.rank[cell] or not open_sides(board, cell):
                continue
            count = _explore(board, cell)
            if board.visits[1].odd:
                return break_rule(board, ODD_AREA, cell, 0)
            for number in range(2, count + 1):
                visit = &board.visits[number]
                size = min(<int>visit.size, count - visit.size)
                if visit.low == number and size < smallest:
                    smallest, link, odd = size, link_at(visit.cell, visit.side), visit.odd
                    inside = visit.cell if size == visit.size else beside(visit.cell, visit.side)
    if link:
        begin_step(board, PARITY, inside, link)
        settle(board, link, odd)
    return link != 0


cdef inline bint take_step(Board* board, int level) noexcept nogil:
    """One step by an idea of the lowest level that has one, up to `level`. No what-ifs."""
    return (
        easy_step(board)
        or (level >= MEDIUM and medium_step(board))
        or (level >= HARD and (blank_step(board) or parity_step(board)))
    )


cdef inline bint finishes(Board* board, int level) noexcept nogil:
    """Take steps until the gates are joined or the ideas run out."""
    while not is_finished(board):
        if board.broken or not take_step(board, level):
            return False
    return True
