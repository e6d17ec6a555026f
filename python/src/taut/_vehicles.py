"""Paths that a vehicle can drive."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._grid_like import GridLike
from ._ongoing import own_copy
from ._options import Options
from ._types import Floats, Status, Units

if TYPE_CHECKING:
    from typing_extensions import Unpack

Pose: TypeAlias = tuple[float, float, float]
GivenPose: TypeAlias = Sequence[float] | NDArray[Any]


@dataclass(frozen=True, eq=False)
class Vehicle:
    """What a vehicle is and how it may move, in the units of its planner.

    Attributes:
        footprint: A rectangle's (length, width) around the pose. Or the corners of a polygon, with x along
            the heading, also as Nav2's text "[[x, y], ...]". Without one it is a disc of the option `radius`.
        turning_radius: No curve is tighter. With 0 the vehicle turns on the spot.
        reverse: It may drive backward, at this many times the cost. Without this it cannot.
        gear_cost: Added for each change between forward and backward.
        wall_decay: Above 0, the option `wall_cost` falls off as exp(-wall_decay * distance), as in Nav2.
    """

    footprint: ArrayLike | None = None
    turning_radius: float = 0
    reverse: float | None = None
    gear_cost: float = 0
    wall_decay: float = 0

    def _numbers(self) -> tuple[Any, ...]:
        factors = (self.turning_radius, self.reverse or 0, self.gear_cost, self.wall_decay)
        return (_corners_of(self.footprint), *map(float, factors))


class Motion(NamedTuple):
    """A line, an arc or a turn on the spot. `turn` is added to the yaw, evenly over the `length`."""

    start: Pose
    length: float
    turn: float
    reverse: bool


@dataclass(frozen=True)
class VehiclePath:
    """The answer to a vehicle's query. It is true when it holds a path; `status` says why when it does not.

    Attributes:
        start: The first pose, or None without a path.
        end: The last pose, likewise.
        motions: Each starts where the one before ends.
        length: How far the pose travels; infinity without a path.
        cost: With the wall cost, the factor for reversing, and the costs of turns and changes of gear.
        start_snapped: Whether `snap` moved the start.
        goal_snapped: Whether it moved the goal.
        units: Those of the query. Poses are in the plane if that was in cells.
    """

    status: Status
    start: Pose | None
    end: Pose | None
    motions: tuple[Motion, ...] = field(repr=False)
    length: float
    cost: float
    gear_changes: int
    expansions: int
    start_snapped: bool
    goal_snapped: bool
    units: Units
    _is_row_first: bool = field(repr=False)

    def __bool__(self) -> bool:
        return self.status == "found"

    def poses(self, spacing: float = 0) -> Floats:
        """The ends of the motions as an (n, 3) array, and more poses between them at most `spacing` apart.

        The third number is the body's heading, also in reverse.
        """
        return self._rows(spacing)[:, [1, 0, 2] if self._is_row_first else [0, 1, 2]]

    def is_reverse(self, spacing: float = 0) -> NDArray[np.bool_]:
        """Whether the vehicle leaves each of those poses backward. The last repeats the one before."""
        return self._rows(spacing)[:, 3] < 0

    def _rows(self, spacing: float) -> Floats:
        if self.end is None:
            return np.empty((0, 4))
        return _core.poses_of_drive(_ordered(self.end, self._is_row_first), self._xy_motions(), spacing)

    def _xy_motions(self) -> list[Motion]:
        return [each._replace(start=_ordered(each.start, self._is_row_first)) for each in self.motions]


class VehiclePlanner:
    """Finds paths for one vehicle, and sees every edit of the grid. Threads take turns at it.

    A pose is a place and a yaw, in radians from the x axis toward the y axis under either `coords`. Options
    that are given here serve every query, and a query may add others. With `units="world"` all is in meters,
    in the grid's frame as it is at each query.
    """

    def __init__(self, grid: GridLike, vehicle: Vehicle, **options: Unpack[Options]) -> None:
        self._grid = grid
        self._vehicle = vehicle._numbers()
        self._options = {name: own_copy(value) for name, value in options.items()}
        self._native = _core.VehiclePlanner(grid._native, self._vehicle, self._options)

    def find(
        self, start: GivenPose, goal: GivenPose, *, yaw_tolerance: float = 0, **options: Unpack[Options]
    ) -> VehiclePath:
        """A path from pose to pose. A goal without a yaw takes any, and the option `within` lets it end near.

        Args:
            yaw_tolerance: How far the last yaw may be from the goal's.
        """
        call = self._call(options, yaw_tolerance)
        return call.path(self._native.find(call.query(start, goal), call.options))

    def batch(
        self,
        starts: Iterable[GivenPose],
        goals: Iterable[GivenPose],
        *,
        yaw_tolerance: float = 0,
        threads: int = 0,
        **options: Unpack[Options],
    ) -> list[VehiclePath]:
        """A path for each start and its goal, on at most so many threads; 0 is one for each core."""
        call = self._call(options, yaw_tolerance)
        queries = [call.query(start, goal) for start, goal in zip(starts, goals, strict=True)]
        return list(map(call.path, self._native.batch(queries, threads, call.options)))

    def search(
        self, start: GivenPose, goal: GivenPose, *, yaw_tolerance: float = 0, **options: Unpack[Options]
    ) -> VehicleSearch:
        """The same query as `find`, to be run a slice at a time."""
        call = self._call(options, yaw_tolerance)
        native = _core.VehicleSearch(self._grid._native, self._vehicle, call.query(start, goal), call.options)
        return VehicleSearch(native, call)

    def is_clear(self, path: VehiclePath, **options: Unpack[Options]) -> bool:
        """Whether the vehicle can still drive a path, on the grid as it is now."""
        call = self._call(options)
        if (path.units == "world") != (call.units == "world"):
            raise ValueError(f"the path has units={path.units!r}, and the planner {call.units!r}")
        return path.start is not None and self._native.is_clear(
            _ordered(path.start, path._is_row_first), path._xy_motions(), call.options
        )

    def warm_up(self, **options: Unpack[Options]) -> None:
        """Does now what the first queries would do on the way. It changes no answer."""
        self._native.warm_up(self._call(options).options)

    def _call(self, options: Options, yaw_tolerance: float = 0) -> _Call:
        merged: dict[str, Any] = {**self._options, **options}
        within = merged.pop("within", None) or 0
        units: Units = merged.get("units") or "cells"
        is_row_first = self._grid.coords == "rc" and units != "world"
        return _Call(merged, units, is_row_first, float(yaw_tolerance), float(within))


class VehicleSearch:
    """One query that runs a slice at a time. An edit of the grid starts it again."""

    def __init__(self, native: _core.VehicleSearch, call: _Call) -> None:
        self._native = native
        self._call = call

    def resume(self, expansions: int | None = None) -> bool:
        """Does the work of at most this many more expansions, or all, and says whether it is over."""
        return self._native.resume(expansions)

    @property
    def done(self) -> bool:
        """Whether the search is over."""
        return self._native.resume(0)

    @property
    def path(self) -> VehiclePath:
        """The answer. Until the search is over, its status is "budget_exhausted"."""
        return self._call.path(self._native.path())


class _Call(NamedTuple):
    """Turns one call's poses into the core's order, and its answers into the caller's."""

    options: dict[str, Any]
    units: Units
    is_row_first: bool
    yaw_tolerance: float
    within: float

    def query(self, start: GivenPose, goal: GivenPose) -> tuple[Any, ...]:
        if len(start) != 3 or len(goal) not in (2, 3):
            raise TypeError(
                "a start is a place and a yaw, as in (3, 7, 1.57), and a goal may leave out its yaw"
            )
        x, y, *yaw = _ordered(goal, self.is_row_first)
        tolerance = self.yaw_tolerance if yaw else 0
        return _ordered(start, self.is_row_first), (x, y), yaw[0] if yaw else None, tolerance, self.within

    def path(self, numbers: tuple[Any, ...]) -> VehiclePath:
        status, start, end, motions, *facts = numbers
        ends = [_ordered(pose, self.is_row_first) if status == "found" else None for pose in (start, end)]
        listed = tuple(Motion(_ordered(pose, self.is_row_first), *rest) for pose, *rest in motions)
        fields: list[Any] = [status, *ends, listed, *facts, self.units, self.is_row_first]
        return VehiclePath(*fields)


def _ordered(pose: GivenPose, is_row_first: bool) -> Any:
    first, second, *yaw = map(float, pose)
    return (second, first, *yaw) if is_row_first else (first, second, *yaw)


def _corners_of(footprint: ArrayLike | None) -> list[Any]:
    mistake = f"a footprint is (length, width) or a list of corners (x, y), not {footprint!r}"
    if footprint is None:
        return []
    try:
        numbers = np.array(json.loads(footprint) if isinstance(footprint, str) else footprint, np.float64)
    except (TypeError, ValueError):
        raise ValueError(mistake) from None
    if numbers.shape == (2,) and (numbers > 0).all():
        return _core.rectangle_footprint(*numbers)
    if numbers.ndim != 2 or numbers.shape[1] != 2:
        raise ValueError(mistake)
    return list(numbers.tolist())
