"""The peers of worlds.py, each set up for its best case."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
import tcod.path
from w9_pathfinding import envs, pf
from worlds_model import Array, Cell, Solver, World, square_moves

# tcod takes whole costs, and 577 / 408 is within 0.0002% of the square root of two.
UNIT = 408
DIAGONAL = 577
UNREACHED = np.iinfo(np.int32).max


def whole_costs(world: World) -> Array:
    return np.where(np.isinf(world.costs), 0, world.costs).astype(np.int8)


def tcod_hexes(world: World) -> tcod.path.CustomGraph:
    costs = whole_costs(world)[0]
    graph = tcod.path.CustomGraph(costs.shape)
    odd = np.indices(costs.shape)[0] % 2 == 1
    for offsets, condition in [
        ([(0, 1), (1, 0), (0, -1), (-1, 0)], None),
        ([(1, 1), (-1, 1)], odd),
        ([(1, -1), (-1, -1)], ~odd),
    ]:
        for offset in offsets:
            graph.add_edge(offset, UNIT, cost=costs, condition=condition)
    graph.set_heuristic(cardinal=UNIT, diagonal=UNIT)
    return graph


def tcod_squares(world: World) -> tcod.path.CustomGraph:
    axes = slice(1, None) if world.shape[0] == 1 else slice(None)
    shape = world.shape[axes]
    costs = np.broadcast_to(whole_costs(world), world.shape).reshape(shape)
    ones = np.broadcast_to(np.int8(1), shape)
    graph = tcod.path.CustomGraph(shape)
    for move in square_moves(world):
        paid = costs if move.is_step else ones
        allowed = move.allowed.reshape(shape)
        graph.add_edge(move.offset[axes], round(move.cost * UNIT), cost=paid, condition=allowed)
    climb = 0 if world.headings else round(world.stairs_cost * UNIT)
    graph.set_heuristic(cardinal=UNIT, diagonal=0 if world.moves == "4" else DIAGONAL, z=climb)
    return graph


def tcod_paths(world: World) -> Solver:
    graph = tcod_hexes(world) if world.moves == "6" else tcod_squares(world)
    finder = tcod.path.Pathfinder(graph)

    def vertices(cell: Cell) -> list[tuple[int, ...]]:
        return [(heading, *cell[1:]) for heading in range(world.headings)] or [cell[-graph.ndim :]]

    def answer(start: Cell, goal: Cell) -> float:
        # This does what `finder.clear()` does, without its slow new array of parents.
        finder.distance.fill(UNREACHED)
        tcod.lib.TCOD_frontier_clear(finder._frontier_p)
        for root in vertices(start):
            finder.traversal[root] = root
            finder.add_root(root)
        # The estimate is the same for each heading, so those that are cheaper than the first are final too.
        finder.resolve(vertices(goal)[0])
        end = min(vertices(goal), key=finder.distance.__getitem__)
        finder.path_to(end)
        return float(finder.distance[end])

    return Solver("tcod", answer, lambda cost: cost / UNIT)


def tcod_flee(world: World) -> Solver:
    """`dijkstra2d` is faster at this than a `CustomGraph`. It gives costs alone, with no next steps."""
    costs = whole_costs(world)[0]

    def answer(threat: Cell, _goal: Cell) -> Array:
        field = tcod.path.maxarray(costs.shape, dtype=np.int32)
        field[threat[1:]] = 0
        tcod.path.dijkstra2d(field, costs, UNIT, DIAGONAL, out=field)
        np.multiply(field, world.flee_scale, out=field, where=field != UNREACHED, casting="unsafe")
        tcod.path.dijkstra2d(field, costs, UNIT, DIAGONAL, out=field)
        return field

    return Solver("tcod", answer, lambda field: np.where(field == UNREACHED, math.inf, field / UNIT))


def w9_hexes(world: World) -> tuple[envs.HexGrid, Callable[[Cell], object], Callable[[Cell], object]]:
    grid = envs.HexGrid(np.where(np.isinf(world.costs), -1, world.costs)[0].tolist())
    return grid, lambda start: (start[2], start[1]), lambda goal: (goal[2], goal[1])


def w9_graph(world: World) -> tuple[envs.Graph, Callable[[Cell], object], Callable[[Cell], object]]:
    """Only the free cells are vertices. Under a turn cost, each end of a trip has one more."""
    free = np.broadcast_to(np.isfinite(world.costs), world.shape)
    costs = np.broadcast_to(world.costs, world.shape)
    numbers = np.cumsum(free).reshape(world.shape) - 1
    places = np.argwhere(free)
    ends = [cell for trip in world.trips for cell in trip] if world.headings else []
    starts, goals = ({cell: len(places) + 2 * i + k for i, cell in enumerate(ends[k::2])} for k in (0, 1))
    places = np.concatenate([places, np.array(ends, int).reshape(-1, 3)])
    coordinates = places * [world.stairs_cost, 1, 1] if len(world.costs) > 1 else places[:, 1:]
    graph = envs.Graph(len(places), coordinates=coordinates.tolist())
    for move in square_moves(world):
        sources = np.argwhere(move.allowed)
        targets = tuple((sources + move.offset).T)
        paid = move.cost * (costs[targets].astype(float) if move.is_step else np.ones(len(sources)))
        columns = numbers[move.allowed].tolist(), numbers[targets].tolist(), paid.tolist()
        graph.add_edges(zip(*columns, strict=True))
    for (_, y, x), number in starts.items():
        graph.add_edges((number, vertex, 0) for vertex in numbers[:, y, x].tolist())
    for (_, y, x), number in goals.items():
        graph.add_edges((vertex, number, 0) for vertex in numbers[:, y, x].tolist())
    return graph, lambda start: starts.get(start, numbers[start]), lambda goal: goals.get(goal, numbers[goal])


def w9_paths(world: World) -> list[Solver]:
    """Which of its searches is the fastest depends on the world."""
    env, start_of, goal_of = w9_hexes(world) if world.moves == "6" else w9_graph(world)

    def answer(finder: pf.AStar, start: Cell, goal: Cell) -> object:
        return finder.find_path(start_of(start), goal_of(goal))

    searches = [pf.AStar, pf.BiAStar] + ([pf.BiBFS] if world.moves == "6" and world.has_equal_costs else [])
    return [
        Solver(f"w9 {kind.__name__}", partial(answer, kind(env)), env.calculate_cost) for kind in searches
    ]


def peers(world: World) -> list[Callable[[World], list[Solver]]]:
    """w9-pathfinding has no field with starting values."""
    if world.flee_scale:
        return [lambda world: [tcod_flee(world)]]
    return [lambda world: [tcod_paths(world)], w9_paths]
