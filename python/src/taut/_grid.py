from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core, _pickling
from ._arrays import message_data, native_grid, native_terrain_grid, read_only
from ._field import Field
from ._finder import Finder
from ._ongoing import LiveField, Replanner, Search
from ._options import Options
from ._path import Path
from ._structure import Structure
from ._types import (
    Cell,
    Coords,
    CostmapKind,
    CostmapOptions,
    Frame,
    HexLayout,
    Integers,
    Place,
    Places,
    TerrainCosts,
    Units,
    Wrap,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Grid(Finder["Grid"], Structure):
    """A map of cells, each blocked or free at a positive cost. It copies the arrays that it is given.

    Arrays are always indexed `[row, col]`, or with several floors `[floor, row, col]`. A grid may also have
    thin walls, links and heights, be made of hexes, or wrap around. Threads may share it and edit it: an edit
    waits for the searches under way, and every later search sees it.

    Args:
        free: True, or not 0, where a cell is free.
        blocked: True, or not 0, where a cell is a wall.
        costs: The price of a unit of length in each cell, with infinity for a wall. It may come with one of
            the masks. If that leaves only zeros, they cost 1.
        zero_cost: What a 0 among the costs costs; infinity makes it a wall. Without this it is refused.
        coords: The order of every place that this grid takes and gives: "xy" for (x, y), which is
            (column, row), or "rc" for (row, col). With floors these are (x, y, floor) and
            (floor, row, col), and a pair is on floor 0.
        frame: Where the grid lies in the world, for `units="world"`.
        heights: The height of each cell, for `max_step` and `climb_cost`.
        hex: The cells are hexes in this layout: "odd-r", "even-r", "odd-q" or "even-q".
        wrap: "x", "y" or "xy": a step over that border comes in on the opposite one.
    """

    __slots__ = ("_coords", "_native")

    def __init__(
        self,
        *,
        coords: Coords,
        free: ArrayLike | None = None,
        blocked: ArrayLike | None = None,
        costs: ArrayLike | None = None,
        zero_cost: float | None = None,
        frame: Frame | None = None,
        heights: ArrayLike | None = None,
        hex: HexLayout | None = None,
        wrap: Wrap | None = None,
    ) -> None:
        self._adopt(native_grid(free, blocked, costs, zero_cost), coords, frame)
        self._shape_world(heights, hex, wrap)

    @classmethod
    def open(
        cls,
        *,
        width: int,
        height: int,
        floors: int = 1,
        coords: Coords = "xy",
        frame: Frame | None = None,
        heights: ArrayLike | None = None,
        hex: HexLayout | None = None,
        wrap: Wrap | None = None,
    ) -> Grid:
        """A map with no walls, on which every cell costs 1."""
        grid = cls._wrap(_core.open_grid(width, height, floors), coords, frame)
        grid._shape_world(heights, hex, wrap)
        return grid

    @classmethod
    def from_terrain(
        cls,
        terrain: ArrayLike,
        legend: TerrainCosts,
        *,
        coords: Coords,
        frame: Frame | None = None,
        heights: ArrayLike | None = None,
        hex: HexLayout | None = None,
        wrap: Wrap | None = None,
    ) -> Grid:
        """A map of letters or numbers from 1 to 255, at the legend's costs. An agent may bring its own."""
        grid = cls._wrap(native_terrain_grid(terrain, legend), coords, frame)
        grid._shape_world(heights, hex, wrap)
        return grid

    @classmethod
    def from_floors(cls, floors: Iterable[Grid]) -> Grid:
        """A map with all the floors of some grids, which have one size, hex layout, wrap, order and frame."""
        parts = list(floors)
        if not all(isinstance(part, Grid) for part in parts):
            raise TypeError("from_floors takes grids; an array of three dimensions goes to Grid itself")
        native = _core.stack_floors([part._native for part in parts])
        coords, frame = parts[0].coords, parts[0].frame
        if any((part.coords, part.frame) != (coords, frame) for part in parts):
            raise ValueError("all floors must have the same coords and the same frame")
        return cls._wrap(native, coords, frame)

    @classmethod
    def from_costmap(
        cls,
        data: ArrayLike,
        frame: Frame,
        *,
        width: int | None = None,
        coords: Coords = "xy",
        **options: Unpack[CostmapOptions],
    ) -> Grid:
        """A map from a Nav2 costmap: 0 to 252 are graded, 253 and 254 are walls, and 255 is unknown.

        Args:
            data: The message's values, bottom row first: in two dimensions, or flat with `width`.
            frame: The message's resolution and origin.
            options: See `taut.CostmapOptions`.
        """
        return cls._wrap(_core.grid_of_message(*_message("nav2", data, width, frame, options)), coords)

    @classmethod
    def from_occupancy(
        cls,
        data: ArrayLike,
        frame: Frame,
        *,
        width: int | None = None,
        coords: Coords = "xy",
        **options: Unpack[CostmapOptions],
    ) -> Grid:
        """The same from an `OccupancyGrid`: 0 to 98 are graded, 99 and 100 are walls, and -1 is unknown."""
        return cls._wrap(_core.grid_of_message(*_message("occupancy", data, width, frame, options)), coords)

    @classmethod
    def _wrap(cls, native: _core.Grid, coords: Coords, frame: Frame | None = None) -> Grid:
        grid = cls.__new__(cls)
        grid._adopt(native, coords, frame)
        return grid

    def _adopt(self, native: _core.Grid, coords: Coords, frame: Frame | None) -> None:
        if coords not in ("xy", "rc"):
            raise ValueError(f"coords must be 'xy' for (x, y) or 'rc' for (row, col), not {coords!r}")
        native.place(coords == "rc", None if frame is None else _numbers_of(frame))
        self._native = native
        self._coords = coords
        self._finder = _core.Finder(native)

    def _shape_world(self, heights: ArrayLike | None, hex: HexLayout | None, wrap: Wrap | None) -> None:
        if heights is not None:
            self.assign_heights(heights)
        if hex is not None:
            self.set_hex(hex)
        if wrap is not None:
            self.set_wrap(wrap)

    @property
    def _map(self) -> Grid:
        return self

    @property
    def coords(self) -> Coords:
        """The order of this grid's places. Meters are always (x, y)."""
        return self._coords

    @property
    def shape(self) -> tuple[int, ...]:
        """The (rows, columns) of this grid's arrays, or with several floors (floors, rows, columns)."""
        return self._native.shape()

    @property
    def width(self) -> int:
        """The number of columns."""
        return self.shape[-1]

    @property
    def height(self) -> int:
        """The number of rows."""
        return self.shape[-2]

    @property
    def frame(self) -> Frame | None:
        """Where the grid lies in the world, if that is known. It moves with `assign` and its like."""
        return _frame_of(self._native)

    @property
    def version(self) -> int:
        """A number that rises with every edit that changes something."""
        return self._native.state()[0]

    @property
    def is_uniform(self) -> bool:
        """Whether all free cells cost the same."""
        return self._native.state()[1]

    @property
    def costs(self) -> NDArray[np.float32]:
        """A read-only copy of the costs, with infinity for a wall."""
        return read_only(self._native.costs())

    @property
    def free(self) -> NDArray[np.bool_]:
        """A read-only copy that is True where a cell is free."""
        return read_only(np.isfinite(self._native.costs()))

    @property
    def terrain(self) -> NDArray[np.uint8]:
        """A read-only copy of the terrains: the codes of a text map's letters, and 0 where there is none."""
        return read_only(self._native.terrain())

    def agent_costs(self, **options: Unpack[Options]) -> NDArray[np.float32]:
        """What the agent of these options pays in each cell, with infinity where it cannot stand."""
        return self._native.agent_costs(options)

    def cost(self, place: Place, *, units: Units = "cells") -> float:
        """The cost of one cell; infinity for a wall or outside the map."""
        return self._native.cost(place, units)

    def is_free(self, place: Place, *, units: Units = "cells") -> bool:
        """Whether the place is on the map and no wall."""
        return self.cost(place, units=units) != math.inf

    def cell_at(self, position: Place, *, units: Units) -> Cell | None:
        """The cell that holds a position in the plane or the world; None outside the map."""
        return self._native.cell_at(position, units)

    def center_of(self, cell: Place, *, units: Units) -> tuple[float, ...]:
        """A cell's center, in the plane or the world."""
        return self._native.center_of(cell, units)

    def line_of_sight(self, start: Place, goal: Place, **options: Unpack[Options]) -> bool:
        """Whether the segment between two places is clear, for the agent that the options describe."""
        return self._native.line_of_sight(start, goal, options)

    def random_trips(self, count: int, *, seed: int = 1) -> tuple[Integers, Integers]:
        """Starts, and goals that they can reach, as two arrays of places. The same on every platform."""
        return self._native.random_trips(count, seed)

    def set_blocked(self, place: Place, blocked: bool = True, *, units: Units = "cells") -> None:
        """Makes a cell a wall, or frees it as `unblock` does."""
        self._native.set_blocked(place, bool(blocked), units)

    def unblock(self, *, x: int, y: int, width: int, height: int, floor: int = 0) -> None:
        """Frees the walls of a block. Each gets back the cost and terrain that it had, or else costs 1."""
        self._native.unblock((x, y, width, height), floor)

    def set_cost(self, place: Place, cost: float, *, units: Units = "cells") -> None:
        """Gives a cell a positive cost, or infinity for a wall."""
        self._native.set_cost(place, cost, units)

    def fill(
        self, cost: float, *, x: int, y: int, width: int, height: int, floor: int = 0, terrain: int | str = 0
    ) -> None:
        """Gives a cost, and optionally a terrain, to the block whose top-left cell is in column x, row y."""
        self._native.fill((x, y, width, height), floor, cost, terrain)

    def assign(
        self,
        *,
        free: ArrayLike | None = None,
        blocked: ArrayLike | None = None,
        costs: ArrayLike | None = None,
        zero_cost: float | None = None,
        frame: Frame | None = None,
    ) -> None:
        """Replaces all cells, and the frame if one is given. Only the cells that differ count as edits."""
        other = native_grid(free, blocked, costs, zero_cost)
        if other.shape() != self.shape:
            raise ValueError(f"the array has the shape {other.shape()}, but the grid has {self.shape}")
        self._native.assign(other, None if frame is None else _numbers_of(frame))

    def assign_costmap(
        self, data: ArrayLike, frame: Frame, *, width: int | None = None, **options: Unpack[CostmapOptions]
    ) -> None:
        """Takes the cells and the frame of the next costmap, as `from_costmap` reads it, in one edit.

        It must have the grid's size. Paths and replanners in world units keep their place in the world.
        """
        _core.assign_message(self._native, *_message("nav2", data, width or self.width, frame, options))

    def assign_occupancy(
        self, data: ArrayLike, frame: Frame, *, width: int | None = None, **options: Unpack[CostmapOptions]
    ) -> None:
        """The same for the next `OccupancyGrid`."""
        _core.assign_message(self._native, *_message("occupancy", data, width or self.width, frame, options))

    def search(self, start: Place, goal: Place | Places, **options: Unpack[Options]) -> Search[Grid]:
        """A query to one goal or several that runs a slice at a time, with `Search.resume`."""
        return Search(self, start, goal, **options)

    def field(
        self,
        source: Place | Places | None = None,
        *,
        values: ArrayLike | None = None,
        limit: float = math.inf,
        outward: bool = False,
        **options: Unpack[Options],
    ) -> Field[Grid]:
        """The cost and the way from every cell to the nearest source. `taut.Field` explains the arguments."""
        return Field(self, source, values=values, limit=limit, outward=outward, **options)

    def live_field(
        self,
        source: Place | Places,
        *,
        limit: float = math.inf,
        outward: bool = False,
        **options: Unpack[Options],
    ) -> LiveField[Grid]:
        """A field that is computed a slice at a time, and repaired after edits."""
        return LiveField(self, source, limit=limit, outward=outward, **options)

    def replanner(self, goal: Place | Places, **options: Unpack[Options]) -> Replanner[Grid]:
        """A planner for one agent that moves while the grid changes."""
        return Replanner(self, goal, **options)

    def to_text(self, kind: Literal["drawing", "movingai"] = "drawing") -> str:
        """The grid as text that `taut.parse` reads. Costs that the format cannot hold raise `ValueError`."""
        if kind not in ("drawing", "movingai"):
            raise ValueError(f"kind must be 'drawing' or 'movingai', not {kind!r}")
        return self._native.text(kind == "movingai")

    def floor(self, number: int) -> Grid:
        """A copy of one floor with all that is on it, and without links."""
        return self._wrap(self._native.floor(number), self._coords)

    def copy(self) -> Grid:
        """A grid with all that this one has, and with its own edits."""
        return self._wrap(self._native.copy(), self._coords)

    __copy__ = copy

    def __getstate__(self) -> dict[str, Any]:
        still = self._native.copy()
        return _pickling.state_of(still) | {"coords": self._coords, "frame": _frame_of(still)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._adopt(_pickling.grid_of(state), state["coords"], state["frame"])

    def __repr__(self) -> str:
        floors = f"{self.floors} floors, " if self.floors > 1 else ""
        layout = "".join(
            f", {name}={value!r}" for name, value in (("hex", self.hex), ("wrap", self.wrap)) if value
        )
        return f"<taut.Grid {self.width} wide, {self.height} high, {floors}coords={self._coords!r}{layout}>"

    def _repr_png_(self) -> bytes:
        from ._picture import png_of

        return png_of(self._native)


def _numbers_of(frame: Frame) -> tuple[float, ...]:
    return frame.resolution, *frame.origin, frame.yaw


def _frame_of(native: _core.Grid) -> Frame | None:
    numbers = native.frame()
    return None if numbers is None else Frame(numbers[0], (numbers[1], numbers[2]), numbers[3])


def _message(
    kind: CostmapKind, data: ArrayLike, width: int | None, frame: Frame, options: CostmapOptions
) -> tuple[NDArray[Any], tuple[float, ...], CostmapOptions]:
    return message_data(data, width, kind), _numbers_of(frame), options


def find_path(
    start: Place,
    goal: Place,
    *,
    coords: Coords,
    free: ArrayLike | None = None,
    blocked: ArrayLike | None = None,
    costs: ArrayLike | None = None,
    zero_cost: float | None = None,
    heights: ArrayLike | None = None,
    hex: HexLayout | None = None,
    wrap: Wrap | None = None,
    **options: Unpack[Options],
) -> Path[Grid]:
    """One path on an array that is given as to `Grid`. For more on one map, keep a `Grid`: it is quicker."""
    grid = Grid(
        coords=coords,
        free=free,
        blocked=blocked,
        costs=costs,
        zero_cost=zero_cost,
        heights=heights,
        hex=hex,
        wrap=wrap,
    )
    return grid.find(start, goal, **options)
