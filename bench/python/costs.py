"""Times A* on costs and a full field beside their peers, on the same maps in one run.

    pip install -r bench/python/costs-requirements.txt
    python bench/python/costs.py build/bench/bench_costs

Under moves 4 every peer solves Taut's problem, and its answers must agree. With diagonals, tcod charges
a step for the cell entered, and pyastar2d also prices a diagonal like a straight step. Their paths must
then be the best by their own model, and the table shows how far they are from the best by Taut's.
"""

import argparse
import itertools
import json
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from costs_peers import MEAN_OF_CELLS, Array, PathPeer, field_peers, path_peers

Result = TypeVar("Result")
ROUNDING = 1e-6


@dataclass(frozen=True)
class Case:
    """A map, and what the C++ program made of it."""

    title: str
    costs: Array
    diagonals: bool
    field: Array
    report: dict[str, Any]


def run_taut(program: Path, kind: str, side: int, moves: str) -> Case:
    queries = 20 if side <= 512 else 3
    with tempfile.TemporaryDirectory() as folder:
        report = json.loads(subprocess.check_output([program, kind, str(side), moves, str(queries), folder]))
        costs = np.fromfile(Path(folder, "map.f32"), np.float32).reshape(side, side)
        field = np.fromfile(Path(folder, "field.f64"), np.float64).reshape(side, side)
    return Case(f"{kind:<8}{side:>5} {moves:<10}", costs, moves != "4", field, report)


def best_millis_of(task: Callable[[], Result]) -> tuple[float, Result]:
    """The best of five passes, or of two if they are slow."""
    times: list[float] = []
    while True:
        start = time.perf_counter()
        result = task()
        times.append(1000 * (time.perf_counter() - start))
        if len(times) == (5 if times[0] < 100 else 2):
            return min(times), result


def filled_in(turns: list[list[int]]) -> Array:
    cells = [np.array(turns[:1])]
    for first, last in itertools.pairwise(np.array(turns)):
        counts = np.arange(1, np.abs(last - first).max() + 1)
        cells.append(first + counts[:, None] * np.sign(last - first))
    return np.concatenate(cells)


def require(condition: bool, case: Case, peer: str) -> None:
    if not condition:
        raise SystemExit(f"{case.title}: {peer} and Taut disagree")


def print_row(case: Case, what: str, ours: float, peers: dict[str, float], gaps: dict[str, float]) -> None:
    times = ", ".join(
        f"{name} {millis:.2f}" + (f" ({gaps[name]:.1%} off)" if gaps.get(name, 0) > ROUNDING else "")
        for name, millis in peers.items()
    )
    print(f"{what:<6}{case.title}{ours:>8.2f}{min(peers.values()) / ours:>7.1f}x  {times}", flush=True)


def compare_paths(case: Case) -> None:
    ours = [filled_in(path["turns"]) for path in case.report["paths"]]
    ends = [(tuple(cells[0].tolist()), tuple(cells[-1].tolist())) for cells in ours]
    best = sum(path["cost"] for path in case.report["paths"])

    def find_all(peer: PathPeer) -> list[Array]:
        return [peer.find(start, goal) for start, goal in ends]

    times = {"Boost.Graph": case.report["boost_micros"] / 1000 / len(ours)}
    gaps = {}
    for peer in path_peers(case.costs, case.diagonals):
        millis, theirs = best_millis_of(partial(find_all, peer))
        times[peer.name] = millis / len(ours)
        for own, other in zip(ours, theirs, strict=True):
            require(np.array_equal(own[[0, -1]], other[[0, -1]]), case, peer.name)
            most = peer.model.price(case.costs, own) * (1 + ROUNDING)
            require(peer.model.price(case.costs, other) <= most, case, peer.name)
        gaps[peer.name] = sum(MEAN_OF_CELLS.price(case.costs, cells) for cells in theirs) / best - 1
        require(gaps[peer.name] > -ROUNDING, case, peer.name)
    print_row(case, "A*", case.report["astar_micros"] / 1000 / len(ours), times, gaps)


def compare_fields(case: Case) -> None:
    source = tuple(case.report["source"])
    reached = np.isfinite(case.field)
    times = {}
    gaps = {}
    for peer in field_peers(case.costs, case.diagonals):
        times[peer.name], result = best_millis_of(partial(peer.flood, source))
        theirs = peer.read(result, source)
        require(np.array_equal(np.isfinite(theirs), reached), case, peer.name)
        gaps[peer.name] = np.abs(theirs[reached] - case.field[reached]).sum() / case.field[reached].sum()
        agrees = np.allclose(theirs[reached], case.field[reached], rtol=ROUNDING)
        require(agrees or not peer.is_exact, case, peer.name)
    print_row(case, "field", case.report["field_micros"] / 1000, times, gaps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program", type=Path, help="the built bench_costs")
    parser.add_argument("--sides", type=int, nargs="+", default=[256, 2048])
    parser.add_argument("--kinds", nargs="+", default=["smooth", "noisy", "patchy"], help="also: uniform")
    parser.add_argument("--moves", nargs="+", choices=["4", "8-squeeze"], default=["4", "8-squeeze"])
    arguments = parser.parse_args()
    print(f"{'':<6}{'map':<8}{'side':>5} {'moves':<10}{'Taut ms':>8}{'ratio':>8}  peers, ms")
    for side, kind, moves in itertools.product(arguments.sides, arguments.kinds, arguments.moves):
        case = run_taut(arguments.program, kind, side, moves)
        compare_paths(case)
        compare_fields(case)


if __name__ == "__main__":
    main()
