"""The part of `Grid` that is about thin walls, links, heights, hexes and wrapping."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import height_values, read_only, records
from ._types import (
    Cell,
    Coords,
    Flags,
    HexLayout,
    Numbers,
    Passage,
    Place,
    Places,
    Side,
    Units,
    Wrap,
    one_or_many,
)


class Structure:
    __slots__ = ()
    _native: _core.Grid
    _coords: Coords

    @property
    def floors(self) -> int:
        """The number of floors. With several, arrays and places have one more dimension."""
        shape = self._native.shape()
        return shape[0] if len(shape) == 3 else 1

    @property
    def is_flat(self) -> bool:
        """Whether it is one floor of squares that does not wrap, with no closed side and no enabled link."""
        return self._native.layout()[2]

    @property
    def hex(self) -> HexLayout | None:
        """Which rows (r) of hexes are pushed right, or columns (q) down, by half a cell. None for squares."""
        layout = self._native.layout()[0]
        return None if layout == "none" else layout

    @property
    def wrap(self) -> Wrap | None:
        """Along which axes a step over the border comes in on the opposite one. x counts the columns."""
        wrap = self._native.layout()[1]
        return None if wrap == "none" else wrap

    def set_hex(self, layout: HexLayout | None) -> None:
        """Turns the cells into hexes, or with None into squares. No side may be closed."""
        self._native.set_hex(layout)

    def set_wrap(self, wrap: Wrap | None) -> None:
        """Hexes wrap across their rows or columns only if the number of those is even."""
        self._native.set_wrap(wrap)

    def neighbor(self, cell: Place, side: Side) -> Cell | None:
        """The cell beyond a side, or a corner of a square; None outside the map. North is toward row 0."""
        return self._native.neighbor(cell, side)

    def side(self, cell: Place, side: Side) -> Passage:
        """How a side of a cell can be crossed: see `set_side`."""
        return self._native.side(cell, side)

    def set_side(self, cells: Place | Places, side: Side, passage: Passage = "wall") -> None:
        """Closes or opens one side of a cell, of a list of cells, or of all that a boolean mask marks.

        Args:
            side: A square has "n", "e", "s" and "w". A hex in a row has all but "n" and "s", and one in a
                column all but "e" and "w". The neighbor shares the side.
            passage: "wall" is a thin wall. An "out" side can be crossed only by leaving the cell, and an "in"
                side only by entering it. An "open" one can be crossed both ways.
        """
        self._native.set_sides(*one_or_many(cells), side, passage)

    @property
    def closed_sides(self) -> NDArray[np.void]:
        """Each side that is not open, once: a read-only array with the fields `at`, `side` and `passage`."""
        rows = self._native.closed_sides()
        return read_only(
            records(
                at=self._cells_of(rows[:, :3]),
                side=np.array(_core.SIDES, "U2")[rows[:, 3]],
                passage=np.array(_core.PASSAGES)[rows[:, 4]],
            )
        )

    @property
    def links(self) -> NDArray[np.void]:
        """The links by number: a read-only array with `start`, `end`, `cost`, `one_way` and `enabled`."""
        rows = self._native.links()
        return read_only(
            records(
                start=self._cells_of(rows[:, :3]),
                end=self._cells_of(rows[:, 3:6]),
                cost=rows[:, 6],
                one_way=rows[:, 7] != 0,
                enabled=rows[:, 8] != 0,
            )
        )

    def add_link(
        self, start: Place, end: Place, cost: float = 1, *, one_way: bool = False, enabled: bool = True
    ) -> int:
        """Joins two cells, as stairs, a lift or a teleporter do, and gives the link's number."""
        return self.add_links([start], [end], cost, one_way=one_way, enabled=enabled)[0]

    def add_links(
        self,
        starts: Places,
        ends: Places,
        cost: Numbers = 1,
        *,
        one_way: Flags = False,
        enabled: Flags = True,
    ) -> range:
        """Joins each start to its end, and gives the links' numbers. The rest is one for all, or one each."""
        return range(*self._native.add_links(starts, ends, cost, one_way, enabled))

    def set_link(
        self,
        number: int,
        start: Place,
        end: Place,
        cost: float = 1,
        *,
        one_way: bool = False,
        enabled: bool = True,
    ) -> None:
        """Replaces a link."""
        self._native.set_link(number, start, end, cost, bool(one_way), bool(enabled))

    def enable_link(self, number: int, enabled: bool = True) -> None:
        """Switches a link on or off. It keeps its number."""
        self._native.enable_link(number, bool(enabled))

    def remove_link(self, number: int) -> None:
        """Removes a link, which lowers the numbers of those after it."""
        self._native.remove_link(number)

    @property
    def heights(self) -> NDArray[np.float32]:
        """A read-only copy of the heights. They matter only under `max_step` and `climb_cost`."""
        heights = self._native.heights()
        return read_only(np.zeros(self._native.shape(), np.float32) if heights is None else heights)

    def height_at(self, cell: Place) -> float:
        """The height of one cell, which is 0 until it is set."""
        return self._native.height_at(cell)

    def set_height(self, cell: Place, height: float) -> None:
        """Gives a cell a finite height."""
        self._native.set_height(cell, height)

    def assign_heights(self, heights: ArrayLike) -> None:
        """Replaces all heights, from an array of the grid's shape."""
        self._native.assign_heights(height_values(heights))

    def to_axial(self, cells: Place | Places) -> Any:
        """Hexes as (q, r), in which each neighbor is at a constant offset. A floor comes last.

        This and the other conversions give a tuple for one place, and an array for many.
        """
        return _convert(cells, self._native.to_axial)

    def from_axial(self, hexes: Place | Places) -> Any:
        """The cells of hexes that are given as (q, r). They may be outside the map."""
        return _convert(hexes, self._native.from_axial)

    def hex_distance(self, start: Place, goal: Place) -> int:
        """The number of steps between two hexes on open ground, without wrapping."""
        return self._native.hex_distance(start, goal)

    def to_pixels(
        self, places: Place | Places, *, width: float, height: float, units: Units = "cells"
    ) -> Any:
        """Where places are as (x, y), if the box around one hex is `width` by `height` pixels.

        A cell gives its center. For the points of a path, pass `units="plane"`.
        """
        return _convert(places, self._native.to_pixels, width, height, units)

    def from_pixels(
        self, pixels: Place | Places, *, width: float, height: float, units: Units = "cells"
    ) -> Any:
        """The hexes under pixels, which may be outside the map; or in other units the very positions."""
        return _convert(pixels, self._native.from_pixels, width, height, units)

    def _cells_of(self, xy_floor: NDArray[Any]) -> NDArray[np.int64]:
        cells = xy_floor[:, : len(self._native.shape())].astype(np.int64)
        return cells[:, ::-1] if self._coords == "rc" else cells


def _convert(places: Place | Places, convert: Callable[..., NDArray[Any]], *arguments: object) -> Any:
    listed, is_single = one_or_many(places)
    return tuple(convert([listed], *arguments)[0].tolist()) if is_single else convert(listed, *arguments)
