"""Turns arrays of any dtype, order and stride into the few layouts that the core reads."""

import re
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._types import TerrainCosts

_BOOL = np.dtype(bool)


def native_grid(free: ArrayLike | None, blocked: ArrayLike | None, costs: ArrayLike | None) -> _core.Grid:
    if free is not None and blocked is not None:
        raise TypeError("pass free= or blocked=, not both")
    marks_walls = free is None
    given = blocked if marks_walls else free
    mask = None if given is None else _as_mask(given, "blocked" if marks_walls else "free")
    if costs is None:
        if mask is None:
            raise TypeError("a grid needs an array: free=, blocked= or costs=")
        return _core.grid_of_mask(mask, marks_walls)
    table = _as_table(costs, "costs")
    if table.dtype.kind == "b":
        raise TypeError("True could mean free or blocked, so pass a boolean array as free= or blocked=")
    if mask is None:
        return _grid_of_costs(table)
    if mask.shape != table.shape:
        raise ValueError(f"the mask has the shape {mask.shape}, but the costs have {table.shape}")
    table = np.where(mask if marks_walls else ~mask, np.inf, table)
    if not table.all():
        row, col = np.argwhere(table == 0)[0]
        raise ValueError(f"costs[{row}, {col}] is 0 in a free cell, and a cost must be a positive number")
    return _grid_of_costs(table)


def native_terrain_grid(terrain: ArrayLike, legend: TerrainCosts) -> _core.Grid:
    array = np.asanyarray(terrain)
    if array.dtype.kind in "SU":
        if np.any(np.char.str_len(array) != 1):
            raise ValueError("terrain must hold one letter for each cell")
        array = array.astype("U1").view(np.uint32)
    array = _as_table(array, "terrain")
    with np.errstate(invalid="ignore"):
        kinds = np.ascontiguousarray(array, dtype=np.uint8)
    if not np.array_equal(kinds, array):
        raise ValueError("terrain must hold letters, or whole numbers from 0 to 255")
    return _core.grid_of_terrain(kinds, dict(legend.items()))


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    """For a copy, where a write would otherwise be lost without a word."""
    array.flags.writeable = False
    return array


def _as_table(values: ArrayLike, name: str) -> NDArray[Any]:
    if type(values) is not np.ndarray and hasattr(values, "filled"):
        raise TypeError(f"{name} is a masked array; say what its masked cells are, with .filled(value)")
    array = np.asarray(values)
    if array.ndim != 2:
        raise ValueError(f"{name} must have two dimensions, [row, col], not the shape {array.shape}")
    if array.dtype.kind == "O":
        return array.astype(np.float64)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold real numbers or booleans, not {array.dtype}")
    return array


def _as_mask(values: ArrayLike, name: str) -> NDArray[np.bool_]:
    if type(values) is np.ndarray and values.dtype is _BOOL and values.ndim == 2:
        return np.ascontiguousarray(values)
    array = _as_table(values, name)
    mask = np.ascontiguousarray(array != 0)
    if mask.any() and np.any(mask & (array != array.flat[int(mask.argmax())])):
        raise ValueError(
            f"{name} must hold zeros and one other value; pass a comparison such as {name}=array > 50, "
            "or pass costs="
        )
    return mask


def _grid_of_costs(table: NDArray[Any]) -> _core.Grid:
    try:
        return _core.grid_of_costs(_as_float32(table))
    except (ValueError, FloatingPointError):
        pass  # The slower reader knows that 0 is a wall, and names the cell that is wrong.
    try:
        return _core.grid_of_table(np.require(table, np.float64, ["C", "A"]), [])
    except ValueError as error:
        advice = "say which cells are walls, with free= or blocked="
        raise ValueError(re.sub("add --blocked .*", advice, str(error))) from None


def _as_float32(table: NDArray[Any]) -> NDArray[np.float32]:
    if table.dtype == np.float32 and table.flags.c_contiguous and table.flags.aligned:
        return table
    with np.errstate(over="raise"):
        return table.astype(np.float32, order="C")
