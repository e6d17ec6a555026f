from __future__ import annotations

import math
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arrays import read_only
from ._grid_like import GridT
from ._options import Options
from ._path import Path
from ._types import Floats, Integers, Place, Places, Status, one_or_many

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Field(Generic[GridT]):
    """For every cell, the cost to the nearest source, the step that leads there and which source that is.

    It is a snapshot, and follows no edits. Its arrays are read-only, have the grid's shape and are indexed
    `[row, col]`. It takes `moves` and the options that describe an agent. Under `moves="any"` the costs are
    those in the plane, and the paths run at any angle.
    """

    AT_SOURCE = 8
    NO_STEP = 255

    def __init__(
        self, grid: GridT, source: Place | Places, *, limit: float = math.inf, **options: Unpack[Options]
    ) -> None:
        self._grid = grid
        self._native = _core.compute_field(grid._native, *one_or_many(source), limit, options)

    def __bool__(self) -> bool:
        return self.status == "found"

    @property
    def grid(self) -> GridT:
        """The grid that was flooded."""
        return self._grid

    @property
    def status(self) -> Status:
        """Either "found", "goal_blocked" if every source is, or "out_of_bounds" if one is off the map."""
        return self._native.status()

    @property
    def area(self) -> tuple[slice, slice]:
        """The rows and columns outside which nothing is reached, as an index for the arrays."""
        top, left, rows, columns = self._native.area()
        return slice(top, top + rows), slice(left, left + columns)

    @cached_property
    def costs(self) -> Floats:
        """Infinity where a cell is blocked, cut off or beyond the limit."""
        costs, scale = self._native.costs(), self._native.scale()
        return self._over_map(costs if scale == 1 else costs * scale, math.inf)

    @cached_property
    def steps(self) -> NDArray[np.uint8]:
        """0 to 7, clockwise from east; `AT_SOURCE`; or `NO_STEP` where a cell is not reached."""
        return self._over_map(self._native.steps(), self.NO_STEP)

    @cached_property
    def sources(self) -> NDArray[np.int32]:
        """The number of each cell's source, and -1 where it is not reached."""
        return self._over_map(self._native.sources(), -1)

    @cached_property
    def offsets(self) -> Integers:
        """What to add to each cell to take its step: (rows, columns, 2), with zeros where there is none."""
        by_step = np.zeros((self.NO_STEP + 1, 2), np.int64)
        by_step[: self.AT_SOURCE] = self._native.offsets()
        return read_only(by_step[self.steps])

    @cached_property
    def directions(self) -> NDArray[np.float32]:
        """The way to go from each cell: (rows, columns, 2) unit vectors, with zeros where there is none."""
        axes = np.array(self._native.axes(), np.float32)
        if (ways := self._native.directions()) is not None:
            if np.array_equal(axes, [[0, 1], [1, 0]]):
                ways = ways[..., ::-1]
            elif not np.array_equal(axes, np.identity(2)):
                ways = (ways.reshape(-1, 2) @ axes).reshape(ways.shape)
            return self._over_map(ways, 0)
        by_step = np.zeros((self.NO_STEP + 1, 2), np.float32)
        by_step[: self.AT_SOURCE] = _core.STEP_OFFSETS @ axes / np.hypot(*_core.STEP_OFFSETS.T)[:, np.newaxis]
        return read_only(by_step[self.steps])

    def direction(self, place: Place) -> tuple[float, float]:
        """The way to go from one place, as a unit vector along the axes of the places; (0, 0) if none."""
        return self._native.direction(place)

    def cost(self, place: Place) -> float:
        """The cost from one place; infinity if it is not reached."""
        return self._native.cost(place)

    def next(self, place: Place) -> tuple[float, float] | None:
        """The cell to step to, or in real units its center: the same at a source, None if not reached."""
        return self._native.next(place)

    def path(self, place: Place) -> Path[GridT]:
        """The path from a place's cell to its source, which is `Path.goal`."""
        return Path(self._native.path(place), self._grid)

    def _over_map(self, values: NDArray[Any], unreached: float) -> NDArray[Any]:
        if values.shape[:2] == self._grid.shape:
            return read_only(values)
        whole = np.full(self._grid.shape + values.shape[2:], unreached, values.dtype)
        whole[self.area] = values
        return read_only(whole)

    def __repr__(self) -> str:
        reached = np.isfinite(self._native.costs()).sum()
        return f"<taut.{type(self).__name__} {self.status}: {reached} cells reached>"

    def _repr_png_(self) -> bytes:
        from ._picture import png_of

        return png_of(self._grid.costs, field_costs=self.costs)
