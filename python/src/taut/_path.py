from __future__ import annotations

from typing import Any, Generic

import numpy as np

from . import _core
from ._grid_like import GridT
from ._options import Algorithm, Moves, Vertices
from ._types import Cell, Floats, Integers, Place, Status


class Path(Generic[GridT]):
    """The answer to a query. It is true when it holds a path; `status` says why when it does not.

    Its places are in the order of the grid's `coords`, with a floor if the grid has several. Its distances
    are in the units of the query. Segment i leads from `points[i]` to the next point.
    """

    __slots__ = ("_grid", "_native")

    def __init__(self, native: _core.Path, grid: GridT) -> None:
        self._native = native
        self._grid = grid

    def __bool__(self) -> bool:
        return self._native.holds_path()

    @property
    def grid(self) -> GridT:
        """The grid that was searched."""
        return self._grid

    @property
    def status(self) -> Status:
        """With a path, "found" or "partial". Otherwise "unreachable", "start_blocked", "goal_blocked",
        "out_of_bounds" or "budget_exhausted"."""
        return self._native.status()

    @property
    def points(self) -> Floats:
        """The start, every turning point and the goal, a row for each. The first square's center is 0.5."""
        return self._native.points()

    @property
    def floors(self) -> Integers:
        """The floor of each point."""
        return self._native.floors()

    @property
    def links(self) -> Integers:
        """A row for each link that the path takes: the segment, and the link's number in `Grid.links`."""
        return self._native.links()

    @property
    def wraps(self) -> Integers:
        """The segments that are one step across a border that wraps."""
        return self._native.wraps()

    @property
    def legs(self) -> list[Floats]:
        """The points, split at each link and wrap into lines that can be drawn."""
        return self._split(self.points)

    def _split(self, points: Floats) -> list[Floats]:
        return np.split(points, np.union1d(self.links[:, 0], self.wraps) + 1) if len(points) else []

    def _drawn_legs(self) -> list[Floats]:
        """The legs in the plane, as rows of x, y and floor."""
        return self._split(np.column_stack([self._native.plane_xy(self._grid._native), self.floors]))

    @property
    def length(self) -> float:
        """The sum of the segments' lengths, without the links; infinity without a path."""
        return self._native.length()

    @property
    def cost(self) -> float:
        """The integral of cell cost, with the links and the rules of movement; infinity without a path."""
        return self._native.cost()

    @property
    def expansions(self) -> int:
        """How many vertices the search expanded."""
        return self._native.expansions()

    @property
    def goal(self) -> int:
        """Which of several goals the path leads to, or nearest to."""
        return self._native.goal()

    @property
    def first_cell(self) -> Cell:
        """The cell that the first point belongs to."""
        return self._native.ends()[0]

    @property
    def last_cell(self) -> Cell:
        """The cell that the last point belongs to."""
        return self._native.ends()[1]

    @property
    def algorithm(self) -> Algorithm:
        """The algorithm that ran, with "auto" resolved."""
        return self._native.method()[0]

    @property
    def moves(self) -> Moves:
        """The moves that the path takes, as text."""
        return self._native.method()[1]

    @property
    def vertices(self) -> Vertices:
        """The points between which the search ran."""
        return self._native.method()[2]

    @property
    def optimal(self) -> bool:
        """True only when no cheaper path exists under its moves."""
        return self._native.flags()[0]

    @property
    def snapped(self) -> bool:
        """Whether `snap` moved the start."""
        return self._native.flags()[1]

    @property
    def indexed(self) -> bool:
        """Whether an index gave the answer."""
        return self._native.flags()[2]

    def cells(self) -> Integers:
        """Every cell on the way, a row for each, so that each step is a legal move or a link.

        Raises `ValueError` if the grid has been edited so that the path is no longer clear.
        """
        return self._native.cells(self._grid._native)

    def indices(self) -> tuple[Integers, ...]:
        """`cells` as an index, so that `array[path.indices()]` is right for any `coords`."""
        axes = tuple(self.cells().T)
        return axes if self._grid.coords == "rc" else axes[::-1]

    def poses(self, spacing: float = 0) -> Floats:
        """The points with a heading each, as an (n, 3) array, and more between them at most `spacing` apart.

        A heading is in radians, from the x axis toward the y axis. With several floors, a fourth column has
        the floor under either `coords`. A link or a wrap has no pose between its ends.
        """
        return self._native.poses(spacing)

    def is_clear(self) -> bool:
        """Whether the same agent can still walk the path, on the grid as it is now."""
        return self._native.is_clear(self._grid._native)

    def first_blocked(self, now: Place | None = None) -> int | None:
        """The first segment that can no longer be walked, or None.

        Args:
            now: Where the agent is, in the units of the query. Only the rest of the path counts, from its
                place that is nearest to this. By default, all of it does.
        """
        return self._native.first_blocked(self._grid._native, now)

    def smooth(self) -> Path[GridT]:
        """The path with its detours cut, wherever a clear segment costs no more."""
        return Path(self._native.smooth(self._grid._native), self._grid)

    @property
    def __geo_interface__(self) -> dict[str, Any]:
        """The path as a GeoJSON geometry, in map coordinates if the grid has a frame. Shapely reads it."""
        affine = np.reshape(_core.affine_of(self._grid._native), (2, 3))
        lines = [(leg[:, :2] @ affine[:, :2].T + affine[:, 2]).tolist() for leg in self._drawn_legs()]
        lines = [line * 2 if len(line) == 1 else line for line in lines]
        if len(lines) == 1:
            return {"type": "LineString", "coordinates": lines[0]}
        return {"type": "MultiLineString", "coordinates": lines}

    def __getstate__(self) -> tuple[GridT, dict[str, Any]]:
        return self._grid, self._native.save()

    def __setstate__(self, state: tuple[GridT, dict[str, Any]]) -> None:
        self._grid, saved = state
        self._native = _core.restore_path(saved, self._grid._native)

    def __repr__(self) -> str:
        if not self:
            return f"<taut.Path {self.status}>"
        return f"<taut.Path {self.status} by {self.algorithm}: cost {self.cost:g}, {len(self.points)} points>"

    def _repr_png_(self) -> bytes:
        from ._picture import png_of

        return png_of(self._grid._native, legs=self._drawn_legs())
