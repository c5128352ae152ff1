"""The peer for exact counts: Graphillion, which builds a decision diagram of all the trails.

Run as `python zdd.py SIDE`, it prints the number of trails between opposite corners of a square
board, and the CPU seconds that they took.
"""

import sys
import time

from graphillion import GraphSet


def count(side: int) -> int:
    squares = side * side
    links = [(s, s + 1) for s in range(squares) if (s + 1) % side]
    links += [(s, s + side) for s in range(squares - side)]
    # In reading order it is several times faster and smaller than in its own default order.
    GraphSet.set_universe(sorted(links), traversal="as-is")
    return int(GraphSet.paths(0, squares - 1, is_hamilton=True).len())


if __name__ == "__main__":
    start = time.process_time()
    print(count(int(sys.argv[1])), time.process_time() - start)
