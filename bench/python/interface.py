"""Times the Python package beside pyastar2d and python-tcod, on the same maps and queries in one run.

    pip install . -r bench/python/costs-requirements.txt
    python bench/python/interface.py

Each library gets the array that it likes best, made beforehand, and gives every cell of the path. A one-shot
call starts from the array; a repeated one keeps whatever the library lets it keep. tcod is timed through
both of its interfaces, and the faster counts.

Every pass draws new trips and gives them to each library in turn, so none is timed on a trip twice. A figure
is the mean over all passes, after one that is not timed.

The peers clear arrays as large as the map for every query. Where that is most of the faster peer's time, as
a trip of one step shows, a repeated query gets no ratio.

Under moves 4 all solve the same problem. The peers' diagonals slip between walls, as Taut's `8-squeeze` do,
and pyastar2d prices them like straight steps, so its paths are then not the shortest.
"""

import argparse
import itertools
import math
import time
import timeit
from collections.abc import Callable, Iterable
from dataclasses import dataclass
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
Trip = tuple[Cell, Cell]

TCOD_INTERFACES = ("AStar", "Pathfinder")
WARM_UP_SEED = 1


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


def draw_trips(grid: taut.Grid, seed: int) -> list[Trip]:
    starts, goals = grid.random_trips(max(8, 8192 // grid.width), seed=seed)
    return list(zip(map(tuple, starts.tolist()), map(tuple, goals.tolist()), strict=True))


def micros_each(find: Find, trips: list[Trip]) -> float:
    begin = time.perf_counter()
    ends = [find(start, goal)[-1] for start, goal in trips]
    seconds = time.perf_counter() - begin
    if [tuple(end) for end in ends] != [goal for _, goal in trips]:
        raise SystemExit("a path does not reach its goal")
    return 1e6 * seconds / len(trips)


@dataclass(frozen=True)
class Timing:
    trips: int
    micros: dict[str, float]
    one_step_micros: dict[str, float]  # what a query takes that has nothing to search

    @property
    def tcod_micros(self) -> float:
        return min(self.micros.get(name, math.inf) for name in TCOD_INTERFACES)

    @property
    def faster_peer(self) -> str:
        return min(self.micros.keys() & {"pyastar2d", *TCOD_INTERFACES}, key=self.micros.__getitem__)

    def speed_up(self, name: str) -> float:
        return self.micros[self.faster_peer] / self.micros[name]


def first_steps(grid: taut.Grid, trips: list[Trip]) -> list[Trip]:
    paths = [grid.find(start, goal, moves=4).cells().tolist() for start, goal in trips]
    return [(tuple(path[0]), tuple(path[1])) for path in paths if len(path) > 1]


def time_fresh_trips(grid: taut.Grid, finds: dict[str, Find], passes: int) -> Timing:
    trips = draw_trips(grid, WARM_UP_SEED)
    steps = first_steps(grid, trips)
    warm_up = {name: micros_each(find, trips) for name, find in finds.items()}
    # An interface of tcod that is far behind the other would only take time.
    limit = 3 * min(warm_up[name] for name in TCOD_INTERFACES)
    names = [name for name in finds if name not in TCOD_INTERFACES or warm_up[name] <= limit]
    timing = Timing(passes * len(trips), dict.fromkeys(names, 0.0), dict.fromkeys(names, 0.0))
    for seed in range(WARM_UP_SEED + 1, WARM_UP_SEED + 1 + passes):
        trips = draw_trips(grid, seed)
        for name in names:
            timing.micros[name] += micros_each(finds[name], trips) / passes
        for name in names:
            timing.one_step_micros[name] += micros_each(finds[name], steps) / passes
    return timing


def find_once(set_up: Callable[[], Find], start: Cell, goal: Cell) -> Any:
    return set_up()(start, goal)


def ratio_text(ratio: float | None) -> str:
    return "-" if ratio is None else f"{ratio:.1f}x"


def compare(kind: str, side: int, moves: str, with_index: bool, passes: int) -> list[float | None]:
    """Prints a row, and returns the speed-up over the faster peer: one-shot, and repeated."""
    costs = make_costs(kind, side)
    grid = taut.Grid(costs=costs, coords="rc")
    libraries = set_ups(costs, moves)
    one_shots: dict[str, Find] = {name: partial(find_once, set_up) for name, set_up in libraries.items()}
    once = time_fresh_trips(grid, one_shots, passes)
    kept = {name: set_up() for name, set_up in libraries.items()}
    if with_index and moves == "8" and grid.is_uniform:
        index = taut.Index(grid)
        kept["index"] = lambda start, goal: index.find(start, goal).cells()
    again = time_fresh_trips(grid, kept, passes)
    peer_searches = again.one_step_micros[again.faster_peer] < again.micros[again.faster_peer] / 2

    ratios = [once.speed_up("taut"), again.speed_up("taut") if peer_searches else None]
    row = f"{Path(kind).stem[:13]:<14}{grid.width:>5}{moves:>10}"
    for timing, ratio in zip((once, again), ratios, strict=True):
        row += f" |{timing.trips:>6}{timing.micros['taut']:>9.1f}{timing.micros['pyastar2d']:>10.1f}"
        row += f"{timing.tcod_micros:>9.1f}{ratio_text(ratio):>8}"
    if "index" in kept:
        ratio = again.speed_up("index") if peer_searches else None
        row += f" | index {again.micros['index']:.1f}, {ratio_text(ratio)}"
    print(row, flush=True)
    return ratios


def mean_text(ratios: Iterable[float | None]) -> str:
    known = [ratio for ratio in ratios if ratio is not None]
    return f"{ratio_text(geometric_mean(known))} over {len(known)} maps" if known else "-"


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
    parser.add_argument("--passes", type=int, default=12, help="each has 8 trips at 1024², and more below")
    arguments = parser.parse_args()
    print_overhead()
    columns = f" |{'trips':>6}{'Taut':>9}{'pyastar2d':>10}{'tcod':>9}{'ratio':>8}"
    print(f"{'microseconds a query':<29} |{'one-shot':^42} |{'repeated':^42}")
    print(f"{'map':<14}{'side':>5}{'moves':>10}{columns}{columns}")
    for side, moves in itertools.product([0] if arguments.maps else arguments.sides, arguments.moves):
        kinds = arguments.maps or arguments.kinds
        rows = [compare(kind, side, moves, arguments.index, arguments.passes) for kind in kinds]
        means = "".join(f" |{mean_text(ratios):>42}" for ratios in zip(*rows, strict=True))
        print(f"{'geometric mean':<14}{side or '':>5}{moves:>10}{means}\n")


if __name__ == "__main__":
    main()
