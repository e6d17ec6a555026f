"""What a picture of a grid shows, for notebooks and for `taut.plot`: its floors side by side on one plane."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._types import Floats

PATH_COLOR = "#e4572e"
START_COLOR = "#1b9e5a"
WALL_COLOR = "#2c303a"
ONE_WAY_COLOR = "#0f7c8c"
LINK_COLOR = "#7b3fbf"
DISABLED_LINK_COLOR = "#9a9a9a"
_WALL = (44, 48, 58)
_BACKGROUND = (255, 255, 255)
_CHEAP_TO_DEAR = ((250, 249, 245), (176, 148, 96))
_NEAR_TO_FAR = ((255, 232, 140), (70, 130, 200))

_MOST_NUMBERED_LINKS = 30


class Scene:
    """Positions are (x, y) in cells, with y down. The first floor that is shown lies where it really is."""

    def __init__(self, grid: _core.Grid, floor: int | None = None) -> None:
        self._grid = grid
        count, self._rows, self._columns = (1, *grid.shape())[-3:]
        if floor not in (None, *range(count)):
            raise ValueError(f"the grid has no floor {floor!r}")
        self._floors = range(count) if floor is None else [floor]
        self._floor_size = np.ceil(grid.extent()).astype(np.int64)

        gap = math.ceil(self._floor_size.max() / 10)
        across = len(self._floors) if len(self._floors) <= 3 else math.ceil(math.sqrt(len(self._floors)))
        places = np.arange(len(self._floors))
        self._origins = np.full((count, 2), np.nan)
        self._origins[self._floors] = np.c_[places % across, places // across] * (self._floor_size + gap)
        self.width, self.height = map(int, np.nanmax(self._origins, axis=0) + self._floor_size)

    def titles(self) -> list[tuple[Floats, str]]:
        """The top-left corner and the name of each floor, if the grid has several."""
        return [(self._origins[floor], f"floor {floor}") for floor in self._floors if len(self._origins) > 1]

    def place(self, xy_floor: NDArray[Any]) -> Floats:
        """Where points are in the picture; NaN on a floor that is not shown."""
        return np.asarray(xy_floor[:, :2] + self._origins[xy_floor[:, 2].astype(np.intp)])

    def pixels(self, longer_side: int, field_costs: Floats | None = None) -> NDArray[np.uint8]:
        """An RGB image of it all. A square is one pixel, and hexes get about `longer_side` for the whole."""
        colors = _colors_of(self._grid, field_costs).reshape(-1, self._rows, self._columns, 3)
        scale = 1
        if self._grid.layout()[0] != "none":
            scale = min(max(longer_side // max(self.width, self.height), 1), 64)
            colors = self._as_hexes(colors, scale)
        if len(self._floors) == 1:
            return np.asarray(colors[self._floors[0]])
        whole = np.full((self.height * scale, self.width * scale, 3), _BACKGROUND, np.uint8)
        for floor in self._floors:
            left, top = (self._origins[floor] * scale).astype(int)
            whole[top : top + colors.shape[1], left : left + colors.shape[2]] = colors[floor]
        return whole

    def _as_hexes(self, colors: NDArray[np.uint8], scale: int) -> NDArray[np.uint8]:
        across, down = np.meshgrid(*((np.arange(side * scale) + 0.5) / scale for side in self._floor_size))
        x, y = self._grid.cells_holding(np.c_[across.ravel(), down.ravel()]).T.reshape(2, *across.shape)
        is_inside = (x >= 0) & (x < self._columns) & (y >= 0) & (y < self._rows)
        pixels = colors[:, y * is_inside, x * is_inside]
        if scale >= 8:
            hexes = np.where(is_inside, y * self._columns + x, -1)
            is_border = (np.diff(hexes, axis=0, append=-1) != 0) | (np.diff(hexes, axis=1, append=-1) != 0)
            pixels[:, is_border] = pixels[:, is_border] * 0.8
        pixels[:, ~is_inside] = _BACKGROUND
        return pixels

    def sides(self) -> tuple[Floats, Floats]:
        """Thin walls as lines of two points, and one-way sides as arrowheads of three."""
        rows = self._grid.side_lines()
        rows = rows[np.isin(rows[:, 4], self._floors)]
        first, last = self.place(rows[:, [0, 1, 4]]), self.place(rows[:, [2, 3, 4]])
        middles, along = (first + last) / 2, last - first
        ahead = along[:, ::-1] * (0.15, -0.15) * np.where(rows[:, 5:] == _core.PASSAGES.index("in"), -1, 1)
        walls = np.stack([first, last], axis=1)
        arrows = np.stack(
            [middles - ahead - 0.3 * along, middles + ahead, middles - ahead + 0.3 * along], axis=1
        )
        is_wall = rows[:, 5] == _core.PASSAGES.index("wall")
        return walls[is_wall], arrows[~is_wall]

    def link_ends(self) -> list[tuple[Floats, str, str]]:
        """The position, color and label of each. Both ends show a link's number, unless there are many."""
        links = self._grid.links()
        is_numbered = len(links) <= _MOST_NUMBERED_LINKS
        return [
            (end, LINK_COLOR if links[number, 8] else DISABLED_LINK_COLOR, str(number) if is_numbered else "")
            for ends in (links[:, :3], links[:, 3:6])
            for number, end in enumerate(self._centers(ends))
            if not math.isnan(end[0])
        ]

    def _centers(self, cells: NDArray[Any]) -> Floats:
        return self.place(np.c_[self._grid.centers_of(cells[:, :2]), cells[:, 2]])


def _colors_of(grid: _core.Grid, field_costs: Floats | None) -> NDArray[np.uint8]:
    """An RGB pixel for each cell. Without a field, higher ground is lighter."""
    costs = grid.costs()
    pixels = np.full((*costs.shape, 3), _WALL, np.uint8)
    _shade(pixels, np.log(costs), _CHEAP_TO_DEAR)
    if field_costs is not None:
        _shade(pixels, field_costs, _NEAR_TO_FAR)
    elif (heights := grid.heights()) is not None:
        depths = _shares(-heights.astype(np.float64)) * np.isfinite(costs)
        pixels = (pixels * (1 - 0.3 * depths[..., np.newaxis])).astype(np.uint8)
    return pixels


def _shade(pixels: NDArray[np.uint8], values: NDArray[Any], ends: tuple[tuple[int, ...], ...]) -> None:
    """Colors the cells of finite value, from one end color at the least to the other at the greatest."""
    finite = np.isfinite(values)
    if finite.any():
        levels = (_shares(values[finite]) * 255).astype(np.uint8)
        pixels[finite] = np.linspace(ends[0], ends[1], 256).astype(np.uint8)[levels]


def _shares(values: NDArray[Any]) -> NDArray[Any]:
    """From 0 at the least to 1 at the greatest."""
    return np.asarray((values - values.min()) / (float(np.ptp(values)) or 1))
