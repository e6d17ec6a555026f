"""The words and small values that the whole package shares."""

import math
from collections.abc import Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

Coords: TypeAlias = Literal["xy", "rc"]
Units: TypeAlias = Literal["cells", "plane", "world"]
Status: TypeAlias = Literal[
    "found", "partial", "unreachable", "start_blocked", "goal_blocked", "out_of_bounds", "budget_exhausted"
]
CostmapKind: TypeAlias = Literal["nav2", "occupancy"]
IndexForm: TypeAlias = Literal["blocks", "labels", "search", "landmarks"]
HexLayout: TypeAlias = Literal["odd-r", "even-r", "odd-q", "even-q"]
Wrap: TypeAlias = Literal["x", "y", "xy"]
Side: TypeAlias = Literal["e", "se", "s", "sw", "w", "nw", "n", "ne"]
Passage: TypeAlias = Literal["open", "in", "out", "wall"]

Cell: TypeAlias = tuple[int, ...]
Place: TypeAlias = Sequence[float] | tuple[int, int, Literal["nw", "ne", "sw", "se"]] | NDArray[Any]
Places: TypeAlias = Iterable[Place] | NDArray[Any]
TerrainCosts: TypeAlias = Mapping[int, float] | Mapping[str, float]
CellCosts: TypeAlias = Mapping[Any, float] | NDArray[Any]
Numbers: TypeAlias = float | Sequence[float] | NDArray[Any]
Flags: TypeAlias = bool | Sequence[bool] | NDArray[np.bool_]

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]


class GoalOptions(TypedDict, total=False):
    """The options that describe goals, or a field's sources. Each is one value for all, or one for each.

    Attributes:
        within: Any vertex this near to the goal will do.
        in_sight: Only places with a line of sight to the goal count.
        goal_width: The goal is a rectangle of so many columns, and its place is the top-left cell.
        goal_height: The rows of that rectangle.
        goal_cost: The price of ending at the goal, which may be negative. It decides between goals, and is no
            part of `Path.cost`. In a field it is the source's starting value.
    """

    within: Numbers
    in_sight: Flags
    goal_width: int | Sequence[int] | NDArray[Any]
    goal_height: int | Sequence[int] | NDArray[Any]
    goal_cost: Numbers


class CostmapOptions(TypedDict, total=False):
    """How a costmap or an occupancy grid is read.

    Attributes:
        unknown: What unknown cells cost. They are blocked unless this is given, and have the terrain "?".
        lethal: Values from this up are walls: by default 253 in a costmap, and 99 in an occupancy grid.
        cost_scale: A costmap's value v costs 1 + cost_scale * v / 252, by default with a scale of 2. An
            occupancy v costs 1 + cost_scale * v / 100, by default with 100.
    """

    unknown: float
    lethal: int
    cost_scale: float


@dataclass(frozen=True)
class Frame:
    """Where a grid lies in the world: meters, with y up, as in ROS. Row 0 of the grid is the top one.

    Attributes:
        resolution: Meters a cell.
        origin: The (x, y) of the grid's lower left corner.
        yaw: The heading of its rows, in radians.
    """

    resolution: float
    origin: tuple[float, float] = (0.0, 0.0)
    yaw: float = 0.0

    def __post_init__(self) -> None:
        if not 0 < self.resolution < math.inf:
            raise ValueError(f"the resolution must be a positive number, not {self.resolution!r}")
        if len(self.origin) != 2 or not all(map(math.isfinite, (*self.origin, self.yaw))):
            raise ValueError("the origin must be a finite (x, y), with a finite yaw= apart from it")


def one_or_many(places: Place | Places) -> tuple[Any, bool]:
    """The places in a form that can be read again, and whether they are a single one."""
    listed: Any = places if isinstance(places, Sequence | np.ndarray) else list(places)
    return listed, len(listed) > 0 and not isinstance(listed[0], Sized)


def ignore_progress(*_report: object) -> None:
    """Stands in for a callback, since Python looks for Ctrl-C whenever it runs one."""
