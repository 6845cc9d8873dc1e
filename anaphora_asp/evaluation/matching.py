"""The best way to pair two sets of things, one to one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

lazy import numpy
lazy from scipy.optimize import linear_sum_assignment

Pair = tuple[int, int]


def best_pairs(worth: Mapping[Pair, float]) -> Iterator[Pair]:
    """Those whose worth adds up to the most. Pairs that are not listed are worth nothing."""
    for group in _connected(worth):
        lefts, rights = (sorted(set(side)) for side in zip(*group, strict=True))
        if len(lefts) == 1 or len(rights) == 1:
            yield max(sorted(group), key=worth.__getitem__)
            continue
        rows, columns = ({each: at for at, each in enumerate(side)} for side in (lefts, rights))
        table = numpy.zeros((len(rows), len(columns)))
        for left, right in group:
            table[rows[left], columns[right]] = worth[left, right]
        chosen = zip(*linear_sum_assignment(table, maximize=True), strict=True)
        yield from ((lefts[row], rights[column]) for row, column in chosen if table[row, column])


def _connected(pairs: Mapping[Pair, float]) -> Iterator[list[Pair]]:
    """In groups that share no member, so that a long document needs no large table."""
    holding: defaultdict[tuple[int, int], list[Pair]] = defaultdict(list)
    for pair in pairs:
        for member in enumerate(pair):
            holding[member].append(pair)
    while holding:
        group: set[Pair] = set()
        waiting = holding.popitem()[1]
        while waiting:
            group.add(pair := waiting.pop())
            waiting += [other for member in enumerate(pair) for other in holding.pop(member, ())]
        yield list(group)
