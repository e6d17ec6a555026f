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

Cell: TypeAlias = tuple[int, int]
Place: TypeAlias = Sequence[float] | tuple[int, int, Literal["nw", "ne", "sw", "se"]] | NDArray[Any]
Places: TypeAlias = Iterable[Place] | NDArray[Any]
TerrainCosts: TypeAlias = Mapping[int, float] | Mapping[str, float]

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]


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
