"""A* and Dijkstra's algorithm on any graph whose nodes can be the keys of a dict.

`neighbors` is a function of a node, or a mapping by node. It gives `(next, cost)` pairs, or a mapping from
each next node to its cost. `goal` is a node, or a function that says whether a node is a goal.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from . import _core

__all__ = ["DistanceMap", "EstimateReport", "Route", "astar", "check_estimate", "dijkstra", "distance_map"]

Node = TypeVar("Node", bound=Hashable)
Edges: TypeAlias = Iterable[tuple[Node, float]] | Mapping[Node, float]
Neighbors: TypeAlias = Callable[[Node], Edges[Node]] | Mapping[Node, Edges[Node]]


@dataclass(frozen=True)
class Route(Generic[Node]):
    """The answer to a search, which is true when it holds a route. Without one the cost is infinite."""

    status: Literal["found", "unreachable", "budget_exhausted"]
    nodes: list[Node]
    cost: float
    expansions: int

    def __bool__(self) -> bool:
        return self.status == "found"


@dataclass(frozen=True)
class DistanceMap(Generic[Node]):
    """The least cost of each node from the nearest start.

    Attributes:
        costs: By node, in order of cost.
        parents: By node, the one before it on its route. A start has none.
        is_complete: False if the search reached `max_expansions`. The map then holds the nearest nodes.
    """

    costs: dict[Node, float]
    parents: dict[Node, Node]
    is_complete: bool

    def route_to(self, node: Node) -> Route[Node]:
        """From the nearest start. It is unreachable if the map lacks the node."""
        if node not in self.costs:
            return Route("unreachable", [], math.inf, 0)
        nodes = [node]
        while nodes[-1] in self.parents:
            nodes.append(self.parents[nodes[-1]])
        return Route("found", nodes[::-1], self.costs[node], 0)


@dataclass(frozen=True)
class EstimateReport(Generic[Node]):
    """What `check_estimate` found, nearest to the start first. It is true when there is no fault.

    Attributes:
        overestimates: (node, estimate, true cost). These can cost A* the best route.
        inconsistencies: (node, next, fall of the estimate, cost of the edge). These can cost it time.
        bad_edges: (node, next), where the cost is negative or NaN.
        is_complete: False if the graph is larger than the limit, so that there may be more faults.
    """

    overestimates: list[tuple[Node, float, float]]
    inconsistencies: list[tuple[Node, Node, float, float]]
    bad_edges: list[tuple[Node, Node]]
    is_complete: bool

    def __bool__(self) -> bool:
        return not (self.overestimates or self.inconsistencies or self.bad_edges)


def astar(
    start: Node,
    goal: Node | Callable[[Node], object],
    neighbors: Neighbors[Node],
    estimate: Callable[[Node], float] | None,
    *,
    max_expansions: int | None = None,
    ties: Literal["fifo", "lifo", "least-estimate"] = "fifo",
) -> Route[Node]:
    """The cheapest route from `start` to a goal, if `estimate(node)` never exceeds the cost that is left.

    A cost that is negative or NaN raises `ValueError`; an infinite one is no edge. Among nodes of equal
    priority, `ties` expands the first queued, the last queued, or the one that seems nearest to a goal.
    """
    problem = _problem(start, goal, neighbors, estimate)
    is_cut_short, nodes, cost, expansions = _core.search_graph(problem, max_expansions, ties)
    if is_cut_short:
        return Route("budget_exhausted", nodes, cost, expansions)
    return Route("found" if nodes else "unreachable", nodes, cost, expansions)


def dijkstra(
    start: Node,
    goal: Node | Callable[[Node], object],
    neighbors: Neighbors[Node],
    *,
    max_expansions: int | None = None,
) -> Route[Node]:
    """`astar` without an estimate."""
    return astar(start, goal, neighbors, None, max_expansions=max_expansions)


def distance_map(
    starts: list[Node] | set[Node],
    neighbors: Neighbors[Node],
    *,
    max_cost: float = math.inf,
    max_expansions: int | None = None,
) -> DistanceMap[Node]:
    """Every node that one of the starts reaches for `max_cost` or less."""
    # A string or a tuple may well be one node, so it must not be read as several.
    if not isinstance(starts, list | set):
        raise TypeError(f"starts must be a list or a set of nodes, as in [start], not {starts!r}")
    return DistanceMap(*_core.map_graph(list(starts), _edge_lister(neighbors), max_cost, max_expansions))


def check_estimate(
    start: Node,
    goal: Node | Callable[[Node], object],
    neighbors: Neighbors[Node],
    estimate: Callable[[Node], float],
    *,
    max_expansions: int | None = 1_000_000,
) -> EstimateReport[Node]:
    """Explores the graph from `start`, and compares the estimate with the true costs."""
    return EstimateReport(*_core.check_graph(_problem(start, goal, neighbors, estimate), max_expansions))


def _problem(start: object, goal: Any, neighbors: Any, estimate: object) -> tuple[object, ...]:
    return start, goal if callable(goal) else {goal}.__contains__, _edge_lister(neighbors), estimate


def _edge_lister(neighbors: Any) -> Callable[[object], object]:
    # A node that a mapping leaves out is a dead end.
    look_up = (lambda node: neighbors.get(node, ())) if isinstance(neighbors, Mapping) else neighbors

    def edges_of(node: object) -> object:
        edges = look_up(node)
        return edges.items() if hasattr(edges, "items") else edges

    return edges_of
