"""The peers of costs.py, each set up for its best case, with the model of cost that it uses.

Cells are (row, column). A map holds whole costs from 1, and infinity for a wall. Every peer lets a
diagonal slip between two walls, which is Taut's `8-squeeze`.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyastar2d
import scipy.sparse
import scipy.sparse.csgraph
import skimage.graph
import tcod.path
from numpy.typing import NDArray

Array = NDArray[Any]
Cell = tuple[int, int]

# tcod takes whole step lengths, and 99 / 70 is within 0.006% of the square root of two.
TCOD_STRAIGHT = 70
TCOD_DIAGONAL = 99


@dataclass(frozen=True)
class CostModel:
    """A step costs its length times a blend of the cell that it leaves and the one that it enters."""

    diagonal: float
    entered_share: float

    def price(self, costs: Array, cells: Array) -> float:
        along = costs[cells[:, 0], cells[:, 1]].astype(np.float64)
        lengths = np.where(np.abs(np.diff(cells, axis=0)).sum(axis=1) == 2, self.diagonal, 1)
        return float(lengths @ (self.entered_share * along[1:] + (1 - self.entered_share) * along[:-1]))


MEAN_OF_CELLS = CostModel(math.sqrt(2), 0.5)  # Taut, Boost.Graph, scikit-image and SciPy


@dataclass(frozen=True)
class PathPeer:
    name: str
    model: CostModel
    find: Callable[[Cell, Cell], Array]  # every cell of the path, both ends included


@dataclass(frozen=True)
class FieldPeer:
    name: str
    flood: Callable[[Cell], Array]  # this alone is timed
    read: Callable[[Array, Cell], Array]  # its result as Taut would give it
    is_exact: bool = True


def whole_costs(costs: Array) -> Array:
    return np.where(np.isinf(costs), 0, costs).astype(np.int8)


def path_peers(costs: Array, diagonals: bool) -> list[PathPeer]:
    tcod_model = CostModel(TCOD_DIAGONAL / TCOD_STRAIGHT, 1)
    diagonal = TCOD_DIAGONAL if diagonals else 0
    graph = tcod.path.SimpleGraph(cost=whole_costs(costs), cardinal=TCOD_STRAIGHT, diagonal=diagonal)

    def by_pyastar2d(start: Cell, goal: Cell) -> Array:
        return np.asarray(pyastar2d.astar_path(costs, start, goal, allow_diagonal=diagonals))

    def by_tcod(start: Cell, goal: Cell) -> Array:
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start)
        return np.asarray(finder.path_to(goal))

    return [PathPeer("pyastar2d", CostModel(1, 1), by_pyastar2d), PathPeer("tcod", tcod_model, by_tcod)]


def sparse_graph(costs: Array, diagonals: bool) -> Any:
    side = costs.shape[1]
    steps = [(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if (y or x) and (diagonals or not (y and x))]
    padded = np.pad(costs.astype(np.float64), 1, constant_values=np.inf)
    weights = np.stack(
        [(math.hypot(y, x) * (costs + padded[1 + y :, 1 + x :][:side, :side]) / 2).ravel() for y, x in steps],
        axis=1,
    )
    offsets = np.array([y * side + x for y, x in steps], dtype=np.int32)
    targets = np.arange(costs.size, dtype=np.int32)[:, None] + offsets
    legal = np.isfinite(weights)
    firsts = np.concatenate([[0], np.cumsum(legal.sum(axis=1))]).astype(np.int32)
    return scipy.sparse.csr_matrix((weights[legal], targets[legal], firsts), shape=(costs.size, costs.size))


def field_peers(costs: Array, diagonals: bool) -> list[FieldPeer]:
    """Graphs are built here, outside the timing. tcod and SciPy give costs alone, with no next steps."""
    whole = whole_costs(costs)
    graph = sparse_graph(costs, diagonals)
    geometric = skimage.graph.MCP_Geometric(costs, fully_connected=diagonals)

    def by_tcod(source: Cell) -> Array:
        field = tcod.path.maxarray(costs.shape, dtype=np.int32)
        field[source] = 0
        tcod.path.dijkstra2d(field, whole, TCOD_STRAIGHT, TCOD_DIAGONAL if diagonals else 0, out=field)
        return np.asarray(field)

    def read_tcod(field: Array, source: Cell) -> Array:
        # Over orthogonal steps, paying for the cells entered differs from the mean only at the two ends.
        ends = (whole[source] - whole) / 2
        return np.where(field == np.iinfo(np.int32).max, np.inf, field / TCOD_STRAIGHT + ends)

    def by_scikit_image(source: Cell) -> Array:
        return np.asarray(geometric.find_costs([source])[0])

    def by_scipy(source: Cell) -> Array:
        first = source[0] * costs.shape[1] + source[1]
        return np.asarray(scipy.sparse.csgraph.dijkstra(graph, indices=first, min_only=True))

    def read(field: Array, _source: Cell) -> Array:
        return field.reshape(costs.shape)

    return [
        FieldPeer("tcod", by_tcod, read_tcod, is_exact=not diagonals),
        FieldPeer("scikit-image", by_scikit_image, read),
        FieldPeer("SciPy", by_scipy, read),
    ]
