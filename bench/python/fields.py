"""Times an any-angle field beside the fast marching methods of scikit-fmm and eikonalfm.

    pip install -r bench/python/fields-requirements.txt
    python bench/python/fields.py build/bench/bench_fields MAP...

A map is a file, or the side of an open square. An error is the 99th percentile over cells that are at least
30 from the source. A peer may use either order, factoring, and a map that is 3 or 5 times finer. The table
shows the fastest way of all, the fastest to an error of 1%, and the fastest to Taut's error, or to 0.1% if
that is less. Where no way gets there, it shows the most accurate.
"""

import argparse
import json
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from pathlib import Path

import eikonalfm
import numpy as np
import numpy.typing as npt
import skfmm

Array = npt.NDArray[np.float64]
MOST_NODES = 7_000_000
WALL_SPEED = 1e-6  # eikonalfm knows no walls


@dataclass(frozen=True)
class Run:
    name: str
    millis: float
    error: float


def error_of(field: Array, truth: Array) -> float:
    known = ~np.isnan(truth)
    return float(np.percentile(np.abs(field[known] / truth[known] - 1), 99))


def timed(method: Callable[[], Array]) -> tuple[float, Array]:
    start = time.perf_counter()
    field = method()
    return 1000 * (time.perf_counter() - start), field


def methods(costs: Array, source: tuple[int, int], parts: int) -> Iterator[tuple[str, Callable[[], Array]]]:
    speed = np.kron(1 / costs, np.ones((parts, parts)))
    node = (source[0] * parts + parts // 2, source[1] * parts + parts // 2)
    # The source is the one node on the zero contour.
    level = np.ma.MaskedArray(np.ones_like(speed), speed == 0)
    level[node] = 0
    slowed = np.maximum(speed, WALL_SPEED)
    spacing = (1 / parts, 1 / parts)

    def factored(order: int) -> Array:
        factor: Array = eikonalfm.factored_fast_marching(slowed, node, spacing, order)
        return factor * np.asarray(eikonalfm.distance(slowed.shape, spacing, node, indexing="ij"))

    for order in (1, 2):
        yield f"scikit-fmm {order}", partial(skfmm.travel_time, level, speed, 1 / parts, order=order)
        yield f"eikonalfm {order}", partial(eikonalfm.fast_marching, slowed, node, spacing, order)
        yield f"eikonalfm {order} factored", partial(factored, order)


def run_peers(costs: Array, source: tuple[int, int], truth: Array, accuracy: float) -> list[Run]:
    runs: list[Run] = []
    for parts in (1, 3, 5):
        if runs and (min(run.error for run in runs) <= accuracy or costs.size * parts**2 > MOST_NODES):
            break
        for name, method in methods(costs, source, parts):
            try:
                millis, field = min((timed(method) for _ in range(3 if parts == 1 else 1)), key=itemgetter(0))
            except RuntimeError:  # eikonalfm can meet a negative discriminant beside a wall
                continue
            centers = np.ma.filled(field, 1e30)[parts // 2 :: parts, parts // 2 :: parts]
            runs.append(Run(f"{name}, {parts}x", millis, error_of(centers, truth)))
    return runs


def fastest_to(accuracy: float, runs: list[Run]) -> Run:
    return min(runs, key=lambda run: (max(run.error, accuracy), run.millis))


def compare(program: Path, map_name: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        report = json.loads(subprocess.check_output([program, "--export", folder, map_name]))
        costs = np.fromfile(Path(folder, "map.f32"), np.float32).reshape(report["shape"]).astype(np.float64)
        field = np.fromfile(Path(folder, "field.f64"), np.float64).reshape(report["shape"])
        truth = np.fromfile(Path(folder, "truth.f64"), np.float64).reshape(report["shape"])
    taut = Run("Taut", report["millis"], error_of(field, truth))
    equal = max(taut.error, 0.001)
    runs = run_peers(costs, tuple(report["source"]), truth, min(equal, 0.01))
    print(f"{Path(map_name).stem:<18}{'Taut':<28}{taut.millis:>8.1f}{taut.error:>8.2%}")
    for title, accuracy in (("fastest", np.inf), ("to 1%", 0.01), ("equal error", equal)):
        run = fastest_to(accuracy, runs)
        ratio = run.millis / taut.millis
        print(f"  {title:<16}{run.name:<28}{run.millis:>8.1f}{run.error:>8.2%}{ratio:>7.1f}x", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("maps", nargs="+")
    arguments = parser.parse_args()
    print(f"{'map':<18}{'method':<28}{'ms':>8}{'error':>8}{'ratio':>8}")
    for map_name in arguments.maps:
        compare(arguments.program, map_name)


if __name__ == "__main__":
    main()
