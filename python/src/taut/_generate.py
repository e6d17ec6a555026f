from typing import Literal, NamedTuple

from . import _core
from ._grid import Grid
from ._types import Cell, Coords


class GeneratedMap(NamedTuple):
    """A grid, and two cells that are far apart with a path between them under every rule of movement."""

    grid: Grid
    start: Cell
    goal: Cell


def generate(
    kind: Literal["drunkard", "maze", "rooms", "random", "labyrinth"],
    *,
    width: int,
    height: int,
    seed: int = 1,
    coords: Coords = "xy",
) -> GeneratedMap:
    """Makes a map. The same arguments give the same one on every platform, and in `taut generate`."""
    native, start, goal = _core.generate(kind, width, height, seed)
    if coords == "rc":
        start, goal = start[::-1], goal[::-1]
    return GeneratedMap(Grid._wrap(native, coords), start, goal)
