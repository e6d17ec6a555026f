"""The paths must be those of every other build and package. tests/determinism/queries.txt has the rules."""

import numpy as np

import taut


def fnv1a(data):
    value = 2166136261
    for byte in data:
        value = (value ^ byte) * 16777619 % 2**32
    return f"{value:08x}"


def hash_of(kind, width, height, seed, costs, algorithm, moves, ends, radius):
    grid = taut.generate(kind, width=int(width), height=int(height), seed=int(seed)).grid
    starts, goals = grid.random_trips(16, seed=int(seed))
    if costs == "varied":
        y, x = np.indices(grid.shape)
        grid.assign(costs=(5 + (x // 4 * 3 + y // 4 * 5) % 23) / 10, free=grid.free)
    options = {"algorithm": algorithm, "moves": moves, "radius": float(radius)}
    if ends == "plane":
        answers = grid.batch(np.add(starts, (0.3, 0.7)), np.add(goals, (0.3, 0.7)), units="plane", **options)
    else:
        answers = grid.batch(starts, goals, vertices=ends, **options)
    return fnv1a(b"".join(path.points.astype("<f8").tobytes() for path in answers))


def test_paths_have_their_pinned_hashes(checkout):
    lines = (checkout / "tests/determinism/queries.txt").read_text().splitlines()
    cases = [line.split() for line in lines if line and not line.startswith("#")]
    assert cases
    assert [[*case[:-1], hash_of(*case[:-1])] for case in cases] == cases
