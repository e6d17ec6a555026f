from __future__ import annotations

import math
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import read_only, starting_values
from ._grid_like import GridT
from ._options import Options
from ._path import Path
from ._types import Floats, Integers, Place, Places, Status, one_or_many

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Field(Generic[GridT]):
    """For every cell, the cost to the nearest source, the step that leads there and which source that is.

    It is a snapshot, and follows no edits. Its arrays are read-only and have the grid's shape. It takes
    `moves`, the rules of movement, and the options that describe an agent or a goal. Under `moves="any"` the
    costs are those in the plane, and the paths run at any angle.

    Args:
        source: A place, a list of them, or a boolean mask. The option `goal_cost` gives them starting values.
        values: In place of sources, a starting value for each cell; one that is not finite is none. A
            source's number is then its place in `values.flat`.
        limit: It reaches only the cells that cost at most this.
        outward: It holds the costs of the ways from the sources, as a movement range does. Its paths start at
            a source, and its steps lead back there.
    """

    AT_SOURCE = 8
    BY_LINK = 9
    NO_STEP = 255

    def __init__(
        self,
        grid: GridT,
        source: Place | Places | None = None,
        *,
        values: ArrayLike | None = None,
        limit: float = math.inf,
        outward: bool = False,
        **options: Unpack[Options],
    ) -> None:
        self._grid = grid
        if source is not None and values is None:
            self._native = _core.compute_field(
                grid._native, *one_or_many(source), limit, bool(outward), options
            )
        elif source is None and values is not None:
            self._native = _core.compute_field_from(
                grid._native, starting_values(values), limit, bool(outward), options
            )
        else:
            raise TypeError("a field needs either a source or values=")

    def flee(
        self, scale: float = -1.2, *, limit: float = math.inf, **options: Unpack[Options]
    ) -> Field[GridT]:
        """A field that leads away from this one's sources. It starts from these costs times `scale`.

        The further `scale` is below -1, the sooner a unit runs past a threat to get out of a corner. The new
        field has the options of this one, but for `heading` and those that are given.
        """
        field: Field[GridT] = Field.__new__(Field)
        field._grid = self._grid
        field._native = self._native.flee(self._grid._native, self.costs, scale, limit, options)
        return field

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
    def area(self) -> tuple[slice, ...]:
        """The floors, rows and columns outside which nothing is reached, as an index for the arrays."""
        top, left, rows, columns = self._native.area()
        return (slice(None), slice(top, top + rows), slice(left, left + columns))[-len(self._grid.shape) :]

    @cached_property
    def costs(self) -> Floats:
        """Infinity where a cell is blocked, cut off or beyond the limit."""
        costs, scale = self._native.costs(), self._native.scale()
        return self._over_map(costs if scale == 1 else costs * scale, math.inf)

    @cached_property
    def steps(self) -> NDArray[np.uint8]:
        """0 to 7, clockwise from east; `AT_SOURCE`; `BY_LINK`; or `NO_STEP` where a cell is not reached."""
        return self._over_map(self._native.steps(), self.NO_STEP)

    @cached_property
    def sources(self) -> NDArray[np.int32]:
        """The number of each cell's source, and -1 where it is not reached."""
        return self._over_map(self._native.sources(), -1)

    @cached_property
    def offsets(self) -> Integers:
        """What to add to each cell to get the next, along a last axis; zeros where there is no step."""
        return self._over_map(self._native.offsets(), 0)

    @cached_property
    def directions(self) -> NDArray[np.float32]:
        """The way to go from each cell, as a unit vector along a last axis; zeros where there is none."""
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

    def next(self, place: Place) -> tuple[float, ...] | None:
        """The cell to step to, or in real units its center: the same at a source, None if not reached."""
        return self._native.next(place)

    def path(self, place: Place) -> Path[GridT]:
        """The path from a place's cell to its source, which is `Path.goal`; if outward, from there."""
        return Path(self._native.path(place), self._grid)

    def _over_map(self, values: NDArray[Any], unreached: float) -> NDArray[Any]:
        shape = self._grid.shape
        if values.shape[: len(shape)] == shape:
            return read_only(values)
        whole = np.full(shape + values.shape[len(shape) :], unreached, values.dtype)
        whole[self.area] = values
        return read_only(whole)

    def __repr__(self) -> str:
        reached = np.isfinite(self._native.costs()).sum()
        return f"<taut.{type(self).__name__} {self.status}: {reached} cells reached>"

    def _repr_png_(self) -> bytes:
        from ._picture import png_of

        return png_of(self._grid._native, field_costs=self.costs)
