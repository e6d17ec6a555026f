"""Turns arrays of any dtype, order and stride into the few layouts that the core reads."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._types import CostmapKind, Floats, TerrainCosts

_BOOL = np.dtype(bool)
_ARRAY_ADVICE = {
    "costs == math.nan": "np.isnan(costs)",
    "'nav2'": "Grid.from_costmap",
    "'occupancy'": "Grid.from_occupancy",
}


def native_grid(
    free: ArrayLike | None, blocked: ArrayLike | None, costs: ArrayLike | None, zero_cost: float | None
) -> _core.Grid:
    if free is not None and blocked is not None:
        raise TypeError("pass free= or blocked=, not both")
    marks_walls = free is None
    given = blocked if marks_walls else free
    mask = None if given is None else _as_mask(given, "blocked" if marks_walls else "free")
    if costs is None:
        if mask is None:
            raise TypeError("a grid needs an array: free=, blocked= or costs=")
        if zero_cost is not None:
            raise TypeError("zero_cost= goes with costs=")
        return by_floors(mask, lambda floor: _core.grid_of_mask(floor, marks_walls))
    table = _as_floors(costs, "costs")
    if table.dtype.kind == "b":
        raise TypeError("True could mean free or blocked, so pass a boolean array as free= or blocked=")
    if mask is None:
        return _grid_of_costs(table, (), zero_cost)
    if mask.shape != table.shape:
        raise ValueError(f"the mask has the shape {mask.shape}, but the costs have {table.shape}")
    table = np.where(mask if marks_walls else ~mask, np.inf, table)
    return _grid_of_costs(table, (math.inf,), zero_cost)


def by_floors(array: NDArray[Any], make: Callable[[NDArray[Any]], _core.Grid]) -> _core.Grid:
    """The grid of an array of one floor or several, where `make` gives that of one."""
    return make(array) if array.ndim == 2 else _core.stack_floors([make(floor) for floor in array])


def height_values(heights: ArrayLike) -> NDArray[np.float32]:
    with np.errstate(over="ignore"):
        return np.require(_as_numbers(heights, "heights"), np.float32, ["C", "A"])


def starting_values(values: ArrayLike) -> Floats:
    array = _as_numbers(values, "values")
    if array.dtype.kind == "b":
        raise TypeError("values must hold numbers; pass a boolean mask as the source")
    return np.require(array, np.float64, ["C", "A"])


def table_options(
    blocked: float | Sequence[float] = (),
    zero_cost: float | None = None,
    free: float | Sequence[float] = (),
    costmap: CostmapKind | None = None,
    unknown: float = math.inf,
    value_costs: Mapping[float, float] | None = None,
    as_heights: bool = False,
) -> _core.TableOptions:
    walls, floors = (np.atleast_1d(np.asarray(values, np.float64)).tolist() for values in (blocked, free))
    return _core.TableOptions(
        walls, zero_cost, floors, costmap, unknown, dict(value_costs or {}), bool(as_heights)
    )


def respell(message: str, form: str, **forms_by_option: str) -> str:
    """Rewrites the options that the core advises, such as `{.blocked = {0}}`, as Python."""

    def spell(option: str, value: str) -> str:
        literal = repr(value) if option == "costmap" else re.sub("^(-?)(inf|nan)$", r"\1math.\2", value)
        return forms_by_option.get(option, form).format(option=option, value=literal)

    return _core.respell_options(message, spell)


def message_data(data: ArrayLike, width: int | None, kind: CostmapKind) -> NDArray[Any]:
    """The values of a robot's message in rows, in the message's own dtype."""
    dtype, values = (np.uint8, "0 to 255") if kind == "nav2" else (np.int8, "-1 to 100")
    array = np.frombuffer(data, dtype) if isinstance(data, bytes | bytearray) else np.asanyarray(data)
    if array.ndim == 1:
        if width is None or width < 1 or array.size % width:
            raise ValueError(f"flat data needs a width= that divides its {array.size} values, not {width}")
        array = array.reshape(-1, width)
    array = _as_numbers(array, "data")
    if array.ndim != 2:
        raise ValueError(f"data must have two dimensions, [row, col], not the shape {array.shape}")
    if width not in (None, array.shape[1]):
        raise ValueError(f"the data has {array.shape[1]} columns, not width={width}")
    with np.errstate(invalid="ignore"):
        converted = np.ascontiguousarray(array, dtype)
    if array.dtype.kind == "b" or (array.dtype != dtype and not np.array_equal(converted, array)):
        raise ValueError(f"the data must hold whole numbers from {values}")
    return converted


def native_terrain_grid(terrain: ArrayLike, legend: TerrainCosts) -> _core.Grid:
    array = np.asanyarray(terrain)
    if array.dtype.kind in "SU":
        if np.any(np.char.str_len(array) != 1):
            raise ValueError("terrain must hold one letter for each cell")
        array = array.astype("U1").view(np.uint32)
    array = _as_floors(array, "terrain")
    with np.errstate(invalid="ignore"):
        kinds = np.ascontiguousarray(array, dtype=np.uint8)
    if not np.array_equal(kinds, array):
        raise ValueError("terrain must hold letters, or whole numbers from 0 to 255")
    return by_floors(kinds, lambda floor: _core.grid_of_terrain(floor, dict(legend.items())))


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    """For a copy, where a write would otherwise be lost without a word."""
    array.flags.writeable = False
    return array


def records(**columns: NDArray[Any]) -> NDArray[np.void]:
    """A structured array with these fields."""
    fields = [(name, column.dtype, column.shape[1:]) for name, column in columns.items()]
    table = np.empty(len(next(iter(columns.values()))), fields)
    for name, column in columns.items():
        table[name] = column
    return table


def _as_numbers(values: ArrayLike, name: str) -> NDArray[Any]:
    if type(values) is not np.ndarray and hasattr(values, "filled"):
        raise TypeError(f"{name} is a masked array; say what its masked cells are, with .filled(value)")
    if hasattr(values, "transform") and hasattr(values, "crs"):
        raise TypeError(f"{name} is a raster; pass it to taut.from_raster")
    array = np.asarray(values)
    if array.dtype.kind == "O":
        return array.astype(np.float64)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold real numbers or booleans, not {array.dtype}")
    return array


def _as_floors(values: ArrayLike, name: str) -> NDArray[Any]:
    array = _as_numbers(values, name)
    if array.ndim not in (2, 3):
        raise ValueError(
            f"{name} must have two dimensions, [row, col], or three, [floor, row, col], "
            f"not the shape {array.shape}"
        )
    if array.ndim == 3 and array.shape[2] <= 4 and min(array.shape[:2]) > 4:
        raise ValueError(
            f"{name} has the shape {array.shape}, as a color image does, but floors come first: "
            "[floor, row, col]. If these are its floors, pass them to Grid.from_floors"
        )
    return array


def _as_mask(values: ArrayLike, name: str) -> NDArray[np.bool_]:
    if type(values) is np.ndarray and values.dtype is _BOOL and values.ndim == 2:
        return np.ascontiguousarray(values)
    array = _as_floors(values, name)
    mask = np.ascontiguousarray(array != 0)
    if not mask.any():
        return mask
    marker = array.flat[int(mask.argmax())]
    # Where -1 is an empty tile, 0 is a tile like any other.
    if marker < 0 or np.any(mask & (array != marker)):
        raise ValueError(
            f"{name} must hold zeros and one positive value; pass a comparison such as {name}=array > 50 or "
            f"{name}=array {'==' if name == 'free' else '!='} -1, or pass costs="
        )
    return mask


def _grid_of_costs(table: NDArray[Any], walls: Sequence[float], zero_cost: float | None) -> _core.Grid:
    try:
        return by_floors(_as_float32(table), _core.grid_of_costs)
    except (ValueError, FloatingPointError):
        pass  # The slower reader knows what the options make of a 0, and names the cell that is wrong.
    # What a 0 means depends on all other values, so the floors are read as one table.
    rows = np.concatenate(list(table)) if table.ndim == 3 else table
    try:
        grid = _core.grid_of_table(np.require(rows, np.float64, ["C", "A"]), table_options(walls, zero_cost))
    except ValueError as error:
        message = respell(
            str(error), "{option}=costs == {value}", zero_cost="zero_cost={value}", costmap="{value}"
        )
        for generic, own in _ARRAY_ADVICE.items():
            message = message.replace(generic, own)
        note = " (rows are counted through all floors)" if table.ndim == 3 else ""
        raise ValueError(message + note) from None
    return grid if table.ndim == 2 else by_floors(grid.costs().reshape(table.shape), _core.grid_of_costs)


def _as_float32(table: NDArray[Any]) -> NDArray[np.float32]:
    if table.dtype == np.float32 and table.flags.c_contiguous and table.flags.aligned:
        return table
    with np.errstate(over="raise"):
        return table.astype(np.float32, order="C")
