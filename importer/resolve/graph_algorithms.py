"""Cycles, depth and reach in a directed graph, which is given as its links."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Generic, TypeVar

import rustworkx

Node = TypeVar("Node")


class Digraph(Generic[Node]):
    """It holds only the nodes that have a link. A link from a node to itself is left out."""

    def __init__(self, links: Iterable[tuple[Node, Node]]) -> None:
        numbers: dict[Node, int] = {}
        self._links = [
            (numbers.setdefault(source, len(numbers)), numbers.setdefault(target, len(numbers)))
            for source, target in links
            if source != target
        ]
        self._nodes = list(numbers)

    @cached_property
    def _groups(self) -> list[list[int]]:
        return rustworkx.strongly_connected_components(_graph(len(self._nodes), self._links))

    def cycles(self) -> list[list[Node]]:
        """Return the groups of nodes that all lead to each other."""
        return [self._members(group) for group in self._groups if len(group) > 1]

    def depths(self) -> dict[Node, int | None]:
        """Return the length of the longest chain from each node. It is None if a cycle lies ahead."""
        graph = _graph(len(self._nodes), [(target, source) for source, target in self._links])
        depths: dict[Node, int | None] = dict.fromkeys(self._nodes)
        # It never comes to a node of a cycle, or to one that waits for such a node.
        sorter, depth = rustworkx.TopologicalSorter(graph, check_cycle=False), 0
        while ready := sorter.get_ready():
            depths.update(dict.fromkeys(self._members(ready), depth))
            sorter.done(ready)
            depth += 1
        return depths

    def reach(self) -> dict[Node, int]:
        """Return how many other nodes each node leads to."""
        order = list(self._targets_first())
        sources_left = Counter(target for _, targets in order for target in targets)
        reached: dict[int, int] = {}  # One bit for each node. It is dropped once no source needs it.
        counts = {}
        for number, targets in order:
            bits = sum(1 << node for node in self._groups[number])
            for target in targets:
                sources_left[target] -= 1
                bits |= reached[target] if sources_left[target] else reached.pop(target)
            if sources_left[number]:
                reached[number] = bits
            counts.update(dict.fromkeys(self._members(self._groups[number]), bits.bit_count() - 1))
        return counts

    def _members(self, group: list[int]) -> list[Node]:
        return [self._nodes[node] for node in group]

    def _targets_first(self) -> Iterator[tuple[int, list[int]]]:
        """Yield the number of each group, with those that it has a link to. They come before it."""
        group_of = {node: number for number, group in enumerate(self._groups) for node in group}
        links = {(group_of[source], group_of[target]) for source, target in self._links}
        between = _graph(
            len(self._groups), [(source, target) for source, target in links if source != target]
        )
        for number in reversed(list(rustworkx.topological_sort(between))):
            yield number, list(between.successor_indices(number))


def _graph(size: int, links: list[tuple[int, int]]) -> "rustworkx.PyDiGraph[int, None]":
    graph: rustworkx.PyDiGraph[int, None] = rustworkx.PyDiGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from_no_data(links)
    return graph
