"""Grids of small numbers, and the blocks in which they are stacked for NumPy."""

cimport cython
from libc.stdint cimport int16_t
from libcpp.vector cimport vector

from fastzip._native.limits cimport MAX_SIDE
from fastzip._native.plain_fields cimport NOT_PLAIN, square_within


cdef enum:
    MAX_AXES = 3


@cython.final
cdef class Layer:
    """A number for every square of a board. Each method that sets some returns the grid."""

    cdef int rows, cols
    cdef vector[int16_t] cells

    def __cinit__(self, size, int16_t rest=0):
        self.rows, self.cols = size
        if not (0 < self.rows <= MAX_SIDE and 0 < self.cols <= MAX_SIDE):
            raise ValueError("the board's size is out of range")
        self.cells.resize(self.rows * self.cols, rest)

    cdef int cell(self, square) except -1:
        cdef int at = square_within(square, self.rows, self.cols)
        if at == NOT_PLAIN:
            raise ValueError("a square is off the board")
        return at // MAX_SIDE * self.cols + at % MAX_SIDE

    def put(self, squares, int16_t value):
        for square in squares:
            self.cells[self.cell(square)] = value
        return self

    def number(self, squares, int first):
        """Number the squares in order."""
        for square in squares:
            self.cells[self.cell(square)] = first
            first += 1
        return self

    def add(self, pairs, values):
        """For each square and key, add the bits that `values` has for that key."""
        for square, key in pairs:
            self.cells[self.cell(square)] |= <int16_t>values[key]
        return self

    def put_east(self, links, int16_t value):
        """Set the first square of each link that runs east."""
        return self.put_links(links, value, False)

    def put_south(self, links, int16_t value):
        return self.put_links(links, value, True)

    cdef put_links(self, links, int16_t value, bint southward):
        cdef int first
        for one, other in links:
            first = self.cell(one)
            if (self.cell(other) - first == self.cols) == southward:
                self.cells[first] = value
        return self

    def join(self, route):
        """Add the sides by which a route's neighbours meet: N=1, E=2, S=4, W=8."""
        cdef int last = -1, here, low, high
        for square in route:
            here = self.cell(square)
            low, high, last = min(last, here), max(last, here), here
            if low >= 0 and high - low == self.cols:
                self.cells[low] |= 4
                self.cells[high] |= 1
            elif low >= 0 and high - low == 1 and high % self.cols:
                self.cells[low] |= 2
                self.cells[high] |= 8
        return self

    def spell(self, lines, str symbols not None):
        """Set each square to its letter's place among the symbols, or to -1."""
        cdef size_t at = 0
        cdef Py_UCS4 letter, symbol
        cdef int place
        text = "".join(lines)
        if <size_t>len(text) != self.cells.size():
            raise ValueError("the lines do not fill the board")
        for letter in text:
            self.cells[at], place = -1, 0
            for symbol in symbols:
                if symbol == letter:
                    self.cells[at] = place
                place += 1
            at += 1
        return self


cdef struct Shape:
    int lengths[MAX_AXES]


@cython.final
cdef class Block:
    """Numbers, grids or evenly nested lists, one for each record. Missing axes have length 1."""

    cdef vector[int16_t] cells
    cdef vector[Shape] shapes
    cdef Shape largest

    def add(self, value):
        cdef Shape shape
        cdef Layer grid
        cdef int axis
        cdef size_t start = self.cells.size()
        shape.lengths = [1, 1, 1]
        if type(value) is Layer:
            grid = value
            shape.lengths[1], shape.lengths[2] = grid.rows, grid.cols
            self.cells.insert(self.cells.end(), grid.cells.begin(), grid.cells.end())
        else:
            measure(&shape, value)
            self.flatten(value, 0)
        if self.cells.size() - start != volume(&shape):
            self.cells.resize(start)
            raise ValueError("the lists are uneven")
        self.shapes.push_back(shape)
        for axis in range(MAX_AXES):
            self.largest.lengths[axis] = max(self.largest.lengths[axis], shape.lengths[axis])

    cdef int flatten(self, value, int depth) except -1:
        if depth < MAX_AXES and isinstance(value, (list, tuple)):
            for each in value:
                self.flatten(each, depth + 1)
        else:
            self.cells.push_back(value)
        return 0

    def padded(self, int16_t pad):
        """The number of records, the largest length on each axis, and the cells as int16."""
        cdef vector[int16_t] out
        cdef Shape shape
        cdef size_t start = 0, taken = 0, at
        cdef int layers, rows, cols, layer, row, _
        layers, rows, cols = self.largest.lengths
        out.resize(self.shapes.size() * volume(&self.largest), pad)
        for shape in self.shapes:
            for layer in range(shape.lengths[0]):
                for row in range(shape.lengths[1]):
                    at = start + (<size_t>layer * rows + row) * cols
                    for _ in range(shape.lengths[2]):
                        out[at] = self.cells[taken]
                        at, taken = at + 1, taken + 1
            start += volume(&self.largest)
        cells = (<char*>out.data())[: out.size() * sizeof(int16_t)] if out.size() else b""
        return self.shapes.size(), (layers, rows, cols), cells


cdef int measure(Shape* shape, value) except -1:
    cdef int _
    for _ in range(MAX_AXES):
        if not isinstance(value, (list, tuple)):
            break
        shape.lengths[0], shape.lengths[1] = shape.lengths[1], shape.lengths[2]
        shape.lengths[2] = len(value)
        value = value[0] if value else None
    return 0


cdef inline size_t volume(const Shape* shape) noexcept:
    return <size_t>shape.lengths[0] * shape.lengths[1] * shape.lengths[2]
