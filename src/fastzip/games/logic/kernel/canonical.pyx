"""A case's canonical form: the same just when two cases differ by relabelling or reversal.

The case becomes a set of facts about sets of items, with no order and no direction in them.
Items are told apart by the facts that they are in. Where some stay alike, each in turn is singled
out, and the least relabelled set of facts wins. Hashes only choose which labellings are compared,
so a collision cannot make two cases equal; but they are frozen, as fingerprints are stored.
"""

from libc.stdint cimport int64_t, uint64_t
from libc.stdlib cimport bsearch, qsort
from libc.string cimport memcpy
from libcpp.vector cimport vector

from fastzip._native.meter cimport Meter, meter_for, spend
from fastzip._native.words cimport lowest, ones
from fastzip.games.logic.kernel.board cimport (
    DIFFERENT, EITHER, MAX_ITEMS, NEXT_TO, OFFSET, PAIRS, SIDE, Board, Case, Clue, Items, bit,
    category_of, is_apart, is_order, is_single, take,
)

from fastzip.errors import GaveUp


cdef enum:
    ROLES = 3
    # A fact's tag is a byte of every fingerprint, so these never change.
    STEP = 9  # between the tags of offsets
    ONE_CATEGORY = 100
    NEIGHBOURS = 101
    LATER_KINDS = 110
    MAX_SYMMETRIES = 256
    # In facts looked at. It takes seconds to reach, and rules out an endless search.
    MAX_WORK = 400_000_000


cdef inline int tag_of(int kind) noexcept nogil:
    return kind if kind <= NEXT_TO else LATER_KINDS + kind


cdef struct Fact:
    uint64_t tag
    Items sets[ROLES]


# Items that are still alike share a rank: the number of items ranked below them.
cdef struct Ranks:
    unsigned char of[MAX_ITEMS]


cdef inline uint64_t mixed(uint64_t word) noexcept nogil:
    word = (word + 0x9e3779b97f4a7c15ULL) * 0xbf58476d1ce4e5b9ULL
    word = (word ^ word >> 29) * 0x94d049bb133111ebULL
    return word ^ word >> 32


cdef int compare_facts(const void* left, const void* right) noexcept nogil:
    cdef const Fact* one = <const Fact*>left
    cdef const Fact* other = <const Fact*>right
    cdef int role
    if one.tag != other.tag:
        return -1 if one.tag < other.tag else 1
    for role in range(ROLES):
        if one.sets[role] != other.sets[role]:
            return -1 if one.sets[role] < other.sets[role] else 1
    return 0


cdef Items relabelled(Items items, const Ranks* labels) noexcept nogil:
    cdef Items result = 0
    while items:
        result |= bit(labels.of[take(&items)])
    return result


cdef class Labeller:
    cdef Items everything
    cdef int item_count
    cdef Meter meter
    cdef int64_t work
    cdef vector[Fact] facts, candidate, best
    # The best labelling so far, the items singled out for it, and what was seen after each.
    cdef bint has_best
    cdef Ranks best_ranks
    cdef int best_path[MAX_ITEMS]
    cdef uint64_t best_traces[MAX_ITEMS]
    cdef int traced
    cdef int path[MAX_ITEMS]
    cdef vector[Ranks] symmetries

    cdef int add(self, uint64_t tag, Items one, Items two, Items three) except -1 nogil:
        cdef Fact fact
        fact.tag, fact.sets[0], fact.sets[1], fact.sets[2] = tag, one, two, three
        self.facts.push_back(fact)
        return 0

    cdef int add_order(self, const Clue* clue, int size) except -1 nogil:
        """The clue as each end of the line sees it: which item is nearer to that end."""
        cdef Items one = bit(clue.items[0]), other = bit(clue.items[1])
        cdef int start = SIDE * clue.along, place
        cdef uint64_t tag = OFFSET + STEP * clue.steps if clue.kind == OFFSET else tag_of(clue.kind)
        if clue.kind == NEXT_TO:
            self.add(tag, clue.members, bit(start) | bit(start + size - 1), 0)
        else:
            self.add(tag, one, other, bit(start))
            self.add(tag, other, one, bit(start + size - 1))
        for place in range(start, start + size - 1):
            self.add(NEIGHBOURS, bit(place) | bit(place + 1), 0, 0)
        return 0

    cdef int add_clue(self, const Clue* clue, int size) except -1 nogil:
        cdef Items first = bit(clue.items[0]), two = first | bit(clue.items[1])
        if is_order(clue):
            self.add_order(clue, size)
        elif clue.kind == PAIRS:
            self.add(PAIRS, two, clue.members & ~two, 0)
            self.add(PAIRS, clue.members & ~two, two, 0)
        elif clue.kind == EITHER:
            self.add(EITHER, first, clue.members & ~first, 0)
        else:
            self.add(DIFFERENT if is_apart(clue) else tag_of(clue.kind), clue.members, 0, 0)
        return 0

    cdef int read(self, const Case* case) except -1 nogil:
        cdef size_t kept = 1, fact
        cdef int index
        self.everything, self.item_count = case.everything, ones(case.everything)
        for index in range(case.categories):
            self.add(ONE_CATEGORY, case.everything & category_of(SIDE * index), 0, 0)
        for index in range(case.clue_count):
            self.add_clue(&case.clues[index], case.size)
        qsort(self.facts.data(), self.facts.size(), sizeof(Fact), compare_facts)
        for fact in range(1, self.facts.size()):
            if compare_facts(&self.facts[fact], &self.facts[kept - 1]):
                self.facts[kept] = self.facts[fact]
                kept += 1
        self.facts.resize(kept)
        self.candidate.resize(kept)
        self.best.resize(kept)
        return 0

    cdef int charge(self, int times) except -1 nogil:
        cdef int work = times * (<int>self.facts.size() + self.item_count)
        self.work += work
        if self.work > MAX_WORK:
            with gil:
                raise GaveUp("the clues are too regular to be fingerprinted")
        return spend(&self.meter, work // 4)

    cdef void group(self, const Ranks* ranks, Items* alike) noexcept nogil:
        """The items of each rank."""
        cdef Items rest = self.everything
        cdef int item
        for item in range(self.item_count):
            alike[item] = 0
        while rest:
            item = take(&rest)
            alike[ranks.of[item]] |= bit(item)

    cdef uint64_t survey(self, const Ranks* ranks, uint64_t* views) noexcept nogil:
        """Hash the facts that each item is in, knowing items only by rank. Returns their total."""
        cdef uint64_t shades[MAX_ITEMS]
        cdef uint64_t total = 0, digest, shade
        cdef Items rest
        cdef size_t fact
        cdef int item, role
        for item in range(MAX_ITEMS):
            shades[item], views[item] = mixed(ranks.of[item]), 0
        for fact in range(self.facts.size()):
            digest = mixed(self.facts[fact].tag)
            for role in range(ROLES):
                rest = self.facts[fact].sets[role]
                while rest:
                    digest += shades[take(&rest)]
                digest = mixed(digest)
            total += digest
            for role in range(ROLES):
                rest, shade = self.facts[fact].sets[role], mixed(digest + role)
                while rest:
                    views[take(&rest)] += shade
        return total

    cdef bint split(self, Ranks* ranks, const uint64_t* keys) noexcept nogil:
        """Rank the items of each tie by their keys. False if that changes nothing."""
        cdef Items alike[MAX_ITEMS]
        cdef Items rest, others
        cdef bint changed = False
        cdef int rank, item
        self.group(ranks, alike)
        for rank in range(self.item_count):
            rest = alike[rank]
            while rest:
                item, others = take(&rest), alike[rank]
                while others:
                    if keys[take(&others)] < keys[item]:
                        ranks.of[item] += 1
                        changed = True
        return changed

    cdef uint64_t refine(self, Ranks* ranks) except? 0 nogil:
        """Tell items apart until no more can be. The trace starts with the ties that are left."""
        cdef uint64_t views[MAX_ITEMS]
        cdef uint64_t trace = 0, ranks_used = 0
        cdef Items rest = self.everything
        while True:
            self.charge(1)
            trace = mixed(trace + self.survey(ranks, views))
            if not self.split(ranks, views):
                break
        while rest:
            ranks_used |= bit(ranks.of[take(&rest)])
        return <uint64_t>(self.item_count - ones(ranks_used)) << 56 | trace >> 8

    cdef Items ranked_with(self, const Ranks* ranks, int item) noexcept nogil:
        """The other items of an item's rank."""
        cdef Items rest = self.everything & ~bit(item), tie = 0
        cdef int other
        while rest:
            other = take(&rest)
            if ranks.of[other] == ranks.of[item]:
                tie |= bit(other)
        return tie

    cdef Items tied_items(self, const Ranks* ranks) noexcept nogil:
        cdef Items alike[MAX_ITEMS]
        cdef Items tied = 0
        cdef int rank
        self.group(ranks, alike)
        for rank in range(self.item_count):
            if not is_single(alike[rank]):
                tied |= alike[rank]
        return tied

    cdef uint64_t single_out(self, Ranks* ranks, int item) except? 0 nogil:
        """The least trace is for the item that tells most apart, then for the smallest tie."""
        cdef Items tie = self.ranked_with(ranks, item)
        cdef uint64_t origin = ones(tie) << 6 | ranks.of[item], trace
        while tie:
            ranks.of[take(&tie)] += 1
        trace = self.refine(ranks)
        return trace >> 56 << 56 | origin << 44 | trace << 20 >> 20

    cdef int are_twins(self, Items two) except -1 nogil:
        """Whether swapping two items leaves the facts as they are."""
        cdef Fact swapped
        cdef size_t fact, length = self.facts.size()
        cdef int role
        self.charge(1)
        for fact in range(length):
            swapped = self.facts[fact]
            for role in range(ROLES):
                if is_single(swapped.sets[role] & two):
                    swapped.sets[role] ^= two
            if compare_facts(&swapped, &self.facts[fact]):
                if not bsearch(&swapped, self.facts.data(), length, sizeof(Fact), compare_facts):
                    return False
        return True

    cdef int part_twins(self, Ranks* ranks) except -1 nogil:
        """Number each set of twins in any order, since all orders come to the same."""
        cdef uint64_t numbers[MAX_ITEMS]
        cdef Items waiting = self.tied_items(ranks), others
        cdef int item, other
        for item in range(MAX_ITEMS):
            numbers[item] = 0
        while waiting:
            item = take(&waiting)
            others = waiting & category_of(item) & self.ranked_with(ranks, item)
            while others:
                other = take(&others)
                if self.are_twins(bit(item) | bit(other)):
                    numbers[other] = numbers[item] + 1
                    break
        if self.split(ranks, numbers):
            self.refine(ranks)
        return 0

    cdef Items orbit(self, Items items, int depth) noexcept nogil:
        """Where the known symmetries that leave the path alone can take the items."""
        cdef Items before = 0
        cdef const Ranks* symmetry
        cdef size_t index
        cdef int fixed
        while before != items:
            before = items
            for index in range(self.symmetries.size()):
                symmetry, fixed = &self.symmetries[index], 0
                while fixed < depth and symmetry.of[self.path[fixed]] == self.path[fixed]:
                    fixed += 1
                if fixed == depth:
                    items |= relabelled(items, symmetry)
        return items

    cdef int note_symmetry(self, const Ranks* ranks) except -1 nogil:
        cdef Items alike[MAX_ITEMS]
        cdef Items rest = self.everything
        cdef Ranks symmetry = ranks[0]
        cdef int item
        self.group(ranks, alike)
        while rest:
            item = take(&rest)
            symmetry.of[item] = lowest(alike[self.best_ranks.of[item]])
        if self.symmetries.size() == MAX_SYMMETRIES:
            self.symmetries.erase(self.symmetries.begin())
        self.symmetries.push_back(symmetry)
        return 0

    cdef int compare_labelling(self, const Ranks* ranks, int depth) except -1 nogil:
        """Returns the depth to go on from: past a symmetry there is nothing new to see."""
        cdef size_t fact, length = self.facts.size()
        cdef int role, order = 0 if self.has_best else -1, shared = 0
        self.charge(8)
        for fact in range(length):
            self.candidate[fact].tag = self.facts[fact].tag
            for role in range(ROLES):
                self.candidate[fact].sets[role] = relabelled(self.facts[fact].sets[role], ranks)
        qsort(self.candidate.data(), length, sizeof(Fact), compare_facts)
        for fact in range(length):
            order = order or compare_facts(&self.candidate[fact], &self.best[fact])
        if order < 0:
            self.best.swap(self.candidate)
            self.has_best, self.best_ranks = True, ranks[0]
            memcpy(self.best_path, self.path, sizeof(self.path))
        if order:
            return depth
        self.note_symmetry(ranks)
        while shared < depth and self.path[shared] == self.best_path[shared]:
            shared += 1
        return shared

    cdef int trace_best_child(self, const Ranks* ranks, Items tie, int depth) except -1 nogil:
        """On new ground, look at every choice first, so that only the best are followed."""
        cdef Items rest = tie
        cdef Ranks child
        cdef uint64_t trace
        self.best_traces[depth], self.traced = <uint64_t>-1, depth + 1
        while rest:
            child = ranks[0]
            trace = self.single_out(&child, lowest(rest))
            self.best_traces[depth] = min(self.best_traces[depth], trace)
            rest &= ~self.orbit(bit(lowest(rest)), depth)
        return 0

    cdef int search(self, const Ranks* ranks, int depth) except -1 nogil:
        cdef Items tie = self.tied_items(ranks), tried = 0
        cdef Ranks child
        cdef uint64_t trace
        cdef int item, resume
        if not tie:
            return self.compare_labelling(ranks, depth)
        if depth >= self.traced:
            self.trace_best_child(ranks, tie, depth)
        while tie & ~tried:
            item = self.path[depth] = lowest(tie & ~tried)
            child = ranks[0]
            trace = self.single_out(&child, item)
            if trace < self.best_traces[depth]:
                self.best_traces[depth], self.traced, self.has_best = trace, depth + 1, False
            if trace == self.best_traces[depth]:
                resume = self.search(&child, depth + 1)
                if resume < depth:
                    return resume
            tried = self.orbit(tried | bit(item), depth)
        return depth


def canonical_form(Board board not None, budget):
    """The facts under the winning labelling, as little-endian words."""
    cdef Labeller labeller = Labeller()
    cdef Ranks ranks = labeller.best_ranks  # all zero
    cdef vector[char] data
    cdef uint64_t word
    cdef size_t fact
    cdef int role, byte
    labeller.meter = meter_for(budget)
    with nogil:
        labeller.read(&board.case)
        labeller.refine(&ranks)
        labeller.part_twins(&ranks)
        labeller.search(&ranks, 0)
        for fact in range(labeller.best.size()):
            data.push_back(<char>labeller.best[fact].tag)
            for role in range(ROLES):
                word = labeller.best[fact].sets[role]
                for byte in range(8):
                    data.push_back(<char>(word >> 8 * byte & 0xff))
    return data.data()[:data.size()]
