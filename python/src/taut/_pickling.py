"""A grid as plain values, which later releases must be able to read."""

import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arrays import by_floors


def state_of(grid: _core.Grid) -> dict[str, Any]:
    """Format 2 adds to format 1 what a flat map lacks, so that an earlier release refuses to drop that."""
    state = {
        "format": 1,
        "shape": grid.shape(),
        "costs": _pack(grid.costs(), "<f4"),
        "terrain": _pack(grid.terrain(), "u1"),
        "covered": _pack(grid.covered(), "<f4"),
    }
    (layout, wrap, is_flat), links, heights = grid.layout(), grid.links(), grid.heights()
    if is_flat and len(links) == 0 and heights is None:
        return state
    return state | {
        "format": 2,
        "hex": layout,
        "wrap": wrap,
        "sides": _pack(grid.closed_sides(), "<i2"),
        "links": _pack(links, "<f8"),
        "heights": None if heights is None else _pack(heights, "<f4"),
    }


def grid_of(state: dict[str, Any]) -> _core.Grid:
    if state["format"] not in (1, 2):
        raise ValueError("this grid was pickled by a later release of Taut")
    grid = by_floors(_unpack(state["costs"], "<f4").reshape(state["shape"]), _core.grid_of_costs)
    if (terrain := _unpack(state["terrain"], "u1")).any():
        grid.restore_terrain(terrain)
    if "covered" in state:
        grid.restore_covered(_unpack(state["covered"], "<f4"))
    if state["format"] == 2:
        grid.set_hex(state["hex"])
        grid.set_wrap(state["wrap"])
        grid.restore_sides(_unpack(state["sides"], "<i2"))
        links = _unpack(state["links"], "<f8").reshape(-1, 9)
        grid.add_links(links[:, :3], links[:, 3:6], *links[:, 6:].T)
        if state["heights"] is not None:
            grid.assign_heights(_unpack(state["heights"], "<f4").reshape(state["shape"]))
    return grid


def _pack(array: NDArray[Any], dtype: str) -> bytes:
    return zlib.compress(array.astype(dtype, copy=False).ravel().data, 1)


def _unpack(data: bytes, dtype: str) -> NDArray[Any]:
    return np.frombuffer(zlib.decompress(data), dtype)
