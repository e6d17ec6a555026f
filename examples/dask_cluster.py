"""Spreads a batch of queries over a Dask cluster.

    pip install . "dask[distributed]"
    python examples/dask_cluster.py

The cluster here is two local processes. For a real one, give `Client` its scheduler's address.
"""

import numpy as np
from dask.distributed import Client, LocalCluster

import taut


def costs_of(index: taut.Index, starts: np.ndarray, goals: np.ndarray) -> np.ndarray:
    # Dask already runs a task on each core.
    return index.batch(starts, goals, threads=1, paths=False).cost


def main() -> None:
    grid = taut.generate("rooms", width=256, height=256).grid
    index = taut.Index(grid, moves="any")
    starts, goals = grid.random_trips(20_000)

    cluster = LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None)
    with cluster, Client(cluster) as client:
        # The index is pickled with its grid, and reaches each worker once.
        shared = client.scatter(index, broadcast=True)
        shares = zip(np.array_split(starts, 8), np.array_split(goals, 8), strict=True)
        costs = np.concatenate(client.gather([client.submit(costs_of, shared, *share) for share in shares]))

    agrees = np.array_equal(costs, costs_of(index, starts, goals))
    print(f"{len(costs)} paths of mean cost {costs.mean():.2f}, the same as on one machine: {agrees}")


if __name__ == "__main__":
    main()
