"""Times worlds beside python-tcod, w9-pathfinding and Boost.Graph, on the same trips in one run.

    pip install -r bench/python/worlds-requirements.txt
    python bench/python/worlds.py build/bench/bench_worlds

bench/world_plans.hpp describes the worlds. Every query is asked once, and its costs must agree. Times are
milliseconds a query, and in brackets those from plain arrays to the answer of one more query. The ratio of
Taut's Python package is to the fastest peer in Python, and that of its C++ library to the fastest of all.
"""

import argparse
import gc
import itertools
import json
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from worlds_model import EAST_WALL, SOUTH_WALL, STAIRS_UP, Array, Cell, Solver, World
from worlds_peers import peers

import taut

KINDS = ["floors", "walls", "hexes", "turns-4", "turns-8", "flee"]


@dataclass(frozen=True)
class Run:
    name: str
    millis: float
    setup_millis: float
    costs: Array | None = None

    def __str__(self) -> str:
        return f"{self.millis:.3f} ({self.setup_millis:.1f})"


def run_program(program: Path, kind: str, ground: str, side: int, queries: int) -> tuple[World, Run, Run]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.check_output([program, kind, ground, str(side), str(queries), folder])
        report = json.loads(Path(folder, "report.json").read_text())
        costs = np.fromfile(Path(folder, "costs.f32"), np.float32).reshape(-1, side, side)
        features = np.fromfile(Path(folder, "features.u8"), np.uint8).reshape(costs.shape)
    ends = [tuple(cell) for cell in np.transpose(np.unravel_index(report["ends"], costs.shape)).tolist()]
    rules = {name: report[name] for name in ("moves", "turn_cost", "stairs_cost", "flee_scale")}
    world = World(costs, features, trips=list(zip(ends[::2], ends[1::2], strict=True)), **rules)
    return world, Run("Taut", *report["taut"]), Run("Boost.Graph", *report["boost"])


def taut_solvers(world: World) -> list[Solver]:
    has_floors = len(world.costs) > 1
    floors, axes = (slice(None), slice(None)) if has_floors else (0, slice(1, None))
    grid = taut.Grid(costs=world.costs[floors], coords="rc", hex="odd-r" if world.moves == "6" else None)
    for side, feature in [("e", EAST_WALL), ("s", SOUTH_WALL)]:
        if (walls := world.having(feature)).any():
            grid.set_side(walls[floors], side)
    if has_floors:
        stairs = np.argwhere(world.having(STAIRS_UP))
        grid.add_links(stairs, np.add(stairs, [1, 0, 0]), world.stairs_cost)
    options: dict[str, Any] = {"moves": world.moves}
    if world.turn_cost:
        options["turn_cost"] = world.turn_cost
    if not world.has_equal_costs:
        options["pay"] = "enter"
    if not world.flee_scale:
        grid.warm_up(**options)

    def find(start: Cell, goal: Cell) -> tuple[Array, float]:
        path = grid.find(start[axes], goal[axes], **options)
        return path.cells, path.cost

    def flee(threat: Cell, _goal: Cell) -> Array:
        # The peers' fields pay for the cell that the flood enters.
        outward = "pay" in options
        values = world.flee_scale * taut.Field(grid, threat[axes], outward=outward, **options).costs
        return taut.Field(grid, values=values, outward=outward, **options).costs

    return [Solver("Taut", flee, np.asarray) if world.flee_scale else Solver("Taut", find, lambda it: it[1])]


def timed(task: Callable[..., Any], *arguments: object) -> tuple[float, Any]:
    start = time.perf_counter()
    result = task(*arguments)
    return 1000 * (time.perf_counter() - start), result


def run(set_up: Callable[[World], list[Solver]], world: World) -> list[Run]:
    """The first trip is part of the set-up."""
    setup_millis, solvers = timed(set_up, world)
    runs = []
    for solver in solvers:
        times, costs = [], []
        for trip in world.trips:
            millis, answer = timed(solver.answer, *trip)
            times.append(millis)
            costs.append(np.array(solver.read(answer)))
        runs.append(Run(solver.name, float(np.mean(times[1:])), setup_millis + times[0], np.array(costs)))
    return runs


def compare(program: Path, kind: str, ground: str, side: int, queries: int) -> None:
    title = f"{kind:<9}{ground:<7}{side:>5}"
    world, native, boost = run_program(program, kind, ground, side, queries)
    [ours] = run(taut_solvers, world)
    # A flee map in whole numbers rounds its starting values.
    rounding = 0.02 if world.flee_scale else 0
    rivals = []
    for set_up in peers(world):
        runs = run(set_up, world)
        for theirs in runs:
            if not np.allclose(theirs.costs, ours.costs, rtol=1e-5, atol=rounding):
                raise SystemExit(f"{title}: {theirs.name} and Taut disagree")
        rivals.append(min(runs, key=lambda theirs: theirs.millis))
    fastest = min(theirs.millis for theirs in rivals)
    print(
        f"{title}{ours!s:>18}{fastest / ours.millis:>7.1f}x"
        f"{native!s:>18}{min(fastest, boost.millis) / native.millis:>7.1f}x ",
        ", ".join(f"{theirs.name} {theirs}" for theirs in [*rivals, boost]),
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program", type=Path, help="the built bench_worlds")
    usual_kinds = [kind for kind in KINDS if kind != "turns-8"]
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=usual_kinds, help="all but turns-8")
    parser.add_argument("--grounds", nargs="+", choices=["equal", "patchy"], default=["equal", "patchy"])
    parser.add_argument("--sides", type=int, nargs="+", default=[64, 256, 1024])
    parser.add_argument("--queries", type=int, help="a row; by default, fewer on larger worlds")
    arguments = parser.parse_args()
    gc.disable()  # It would slow down the peers that are set up from lists.
    print(f"{'world':<9}{'ground':<7}{'side':>5}{'Taut, Python':>18}{'':>8}{'Taut, C++':>18}{'':>8}  peers")
    for kind, ground, side in itertools.product(arguments.kinds, arguments.grounds, arguments.sides):
        compare(arguments.program, kind, ground, side, arguments.queries or max(4, 5120 // side))
        gc.collect()


if __name__ == "__main__":
    main()
