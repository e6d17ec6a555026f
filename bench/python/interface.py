"""Times the Python package beside pyastar2d and python-tcod, on the same maps and queries in one run.

    pip install . -r bench/python/costs-requirements.txt
    python bench/python/interface.py

Each library gets the array that it likes best, made beforehand, and gives every cell of the path. A one-shot
call starts from the array; a repeated one keeps whatever the library lets it keep. tcod is timed through
both of its interfaces, and the faster counts.

Under moves 4 all solve the same problem. The peers' diagonals slip between walls, as Taut's `8-squeeze` do,
and pyastar2d prices them like straight steps, so its paths are then not the shortest.
"""

import argparse
import itertools
import math
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import numpy as np
import pyastar2d
import tcod.path
from numpy.typing import NDArray

import taut

Cell = tuple[int, int]
Find = Callable[[Cell, Cell], Any]
Array = NDArray[Any]


def make_costs(kind: str, side: int) -> Array:
    """Whole costs, with infinity for a wall."""
    if Path(kind).is_file():
        return taut.load(kind).costs.copy()
    if kind == "open":
        return np.ones((side, side), np.float32)
    if kind == "weighted":
        patches = np.random.default_rng(1).integers(1, 10, (side // 8, side // 8))
        return np.kron(patches, np.ones((8, 8))).astype(np.float32)
    return taut.generate(kind, width=side, height=side).grid.costs.copy()


def set_ups(costs: Array, moves: str) -> dict[str, Callable[[], Find]]:
    """For each library, what turns its array into a function that finds paths."""
    whole = np.where(np.isinf(costs), 0, costs).astype(np.int8)
    arrays = {"free": whole > 0} if whole.max() == 1 else {"costs": costs}
    diagonals = moves != "4"

    def by_taut() -> Find:
        grid = taut.Grid(coords="rc", **arrays)
        return lambda start, goal: grid.find(start, goal, moves=moves).cells()

    def by_pyastar2d() -> Find:
        return partial(pyastar2d.astar_path, costs, allow_diagonal=diagonals)

    def by_tcod_astar() -> Find:
        finder = tcod.path.AStar(whole, diagonal=math.sqrt(2) if diagonals else 0)
        return lambda start, goal: finder.get_path(*start, *goal)

    def by_tcod_pathfinder() -> Find:
        graph = tcod.path.SimpleGraph(cost=whole, cardinal=70, diagonal=99 if diagonals else 0)
        finder = tcod.path.Pathfinder(graph)
        is_used = False

        def find(start: Cell, goal: Cell) -> Array:
            nonlocal is_used
            if is_used:
                finder.clear()
            is_used = True
            finder.add_root(start)
            return finder.path_to(goal)

        return find

    return {
        "taut": by_taut,
        "pyastar2d": by_pyastar2d,
        "AStar": by_tcod_astar,
        "Pathfinder": by_tcod_pathfinder,
    }


def micros_each(find: Find, trips: list[tuple[Cell, Cell]]) -> float:
    """The best of five passes, or of fewer if they are slow."""
    times: list[float] = []
    while len(times) < 5 and sum(times) < 0.1:
        begin = time.perf_counter()
        ends = [find(start, goal)[-1] for start, goal in trips]
        times.append(time.perf_counter() - begin)
    if [tuple(end) for end in ends] != [goal for _, goal in trips]:
        raise SystemExit("a path does not reach its goal")
    return 1e6 * min(times) / len(trips)


def find_once(set_up: Callable[[], Find], start: Cell, goal: Cell) -> Any:
    return set_up()(start, goal)


def compare(kind: str, side: int, moves: str, with_index: bool) -> list[float]:
    """Prints a row, and returns the speed-up over the faster peer: one-shot, and repeated."""
    costs = make_costs(kind, side)
    grid = taut.Grid(costs=costs, coords="rc")
    starts, goals = grid.random_trips(max(16, 12800 // grid.width))
    trips = list(zip(map(tuple, starts.tolist()), map(tuple, goals.tolist()), strict=True))
    libraries = set_ups(costs, moves)
    once = {name: micros_each(partial(find_once, set_up), trips) for name, set_up in libraries.items()}
    again = {name: micros_each(set_up(), trips) for name, set_up in libraries.items()}
    row = f"{Path(kind).stem[:13]:<14}{grid.width:>5}{moves:>10}"
    ratios = []
    for times in (once, again):
        ours, theirs = times["taut"], (times["pyastar2d"], min(times["AStar"], times["Pathfinder"]))
        ratios.append(min(theirs) / ours)
        row += f" |{ours:>9.1f}{theirs[0]:>10.1f}{theirs[1]:>9.1f}{ratios[-1]:>7.1f}x"
    if with_index and moves == "8" and grid.is_uniform:
        index = taut.Index(grid)
        ours = micros_each(lambda start, goal: index.find(start, goal).cells(), trips)
        row += f" | index {ours:.1f}, {min(theirs) / ours:.1f}x"
    print(row, flush=True)
    return ratios


def print_overhead() -> None:
    """A query to the next cell, whose whole time bounds what Python adds."""
    grid = taut.Grid.open(width=32, height=32)
    for call in ("find((3, 4), (4, 4))", "find((3, 4), (4, 4), moves=4)", "find((3, 4), (4, 4)).points"):
        seconds = min(timeit.repeat(f"grid.{call}", globals={"grid": grid}, number=10_000, repeat=7))
        print(f"grid.{call}: {seconds * 100:.2f} microseconds")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sides", type=int, nargs="+", default=[32, 256, 1024])
    parser.add_argument(
        "--kinds", nargs="+", default=["open", "rooms", "drunkard", "maze", "random", "weighted"]
    )
    parser.add_argument("--moves", nargs="+", choices=["4", "8", "8-squeeze"], default=["4", "8"])
    parser.add_argument("--maps", nargs="+", help="map files, in place of the generated ones")
    parser.add_argument("--index", action="store_true", help="also time repeated queries on a taut.Index")
    arguments = parser.parse_args()
    print_overhead()
    columns = f" |{'Taut':>9}{'pyastar2d':>10}{'tcod':>9}{'ratio':>8}"
    print(f"{'microseconds a query':<29} |{'one-shot':^36} |{'repeated':^36}")
    print(f"{'map':<14}{'side':>5}{'moves':>10}{columns}{columns}")
    for side, moves in itertools.product([0] if arguments.maps else arguments.sides, arguments.moves):
        rows = [compare(kind, side, moves, arguments.index) for kind in arguments.maps or arguments.kinds]
        means = "".join(f" |{geometric_mean(ratios):>35.1f}x" for ratios in zip(*rows, strict=True))
        print(f"{'geometric mean':<14}{side or '':>5}{moves:>10}{means}\n")


if __name__ == "__main__":
    main()
