"""A world of bench/world_plans.hpp, and its moves as arrays from which a peer can be set up."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Cell = tuple[int, int, int]  # (floor, row, column)
Trip = tuple[Cell, Cell]

EAST_WALL, SOUTH_WALL, STAIRS_UP = 1, 2, 4
CLOCKWISE = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


@dataclass(frozen=True)
class World:
    costs: Array  # whole numbers from 1, and infinity for a wall
    features: Array
    moves: str
    turn_cost: float
    stairs_cost: float
    flee_scale: float
    trips: list[Trip]

    @property
    def has_equal_costs(self) -> bool:
        return bool(self.costs[np.isfinite(self.costs)].max() == 1)

    @property
    def headings(self) -> int:
        """Under moves 4 no cheapest path reverses, so opposite headings count as one."""
        return 0 if not self.turn_cost else 2 if self.moves == "4" else 8

    @property
    def shape(self) -> tuple[int, ...]:
        """That of a peer's graph, whose layers are the headings or else the floors."""
        return (self.headings or len(self.costs), *self.costs.shape[1:])

    def having(self, feature: int) -> Array:
        return self.features & feature != 0


@dataclass(frozen=True)
class Solver:
    name: str
    answer: Callable[[Cell, Cell], Any]  # this alone is timed; it traces every cell of a path
    read: Callable[[Any], Any]  # the cost of that answer, or for a flee map those of all cells


@dataclass(frozen=True)
class Move:
    offset: Cell
    cost: float  # a step multiplies it by the cost of the cell that it enters
    allowed: Array  # from where, in the shape of the graph

    @property
    def is_step(self) -> bool:
        return self.offset[0] == 0


def beyond(mask: Array, dy: int, dx: int) -> Array:
    """For each cell, the value of its neighbor."""
    padded = np.pad(mask, ((0, 0), (1, 1), (1, 1)))
    return padded[:, 1 + dy :, 1 + dx :][:, : mask.shape[1], : mask.shape[2]]


def allowed_steps(world: World, dy: int, dx: int) -> Array:
    free = np.isfinite(world.costs)
    if dy and dx:
        down, across = allowed_steps(world, dy, 0), allowed_steps(world, 0, dx)
        return down & across & beyond(across, dy, 0) & beyond(down, 0, dx)
    wall = beyond(world.having(SOUTH_WALL if dy else EAST_WALL), min(dy, 0), min(dx, 0))
    return free & beyond(free, dy, dx) & ~wall


def square_moves(world: World) -> Iterator[Move]:
    def on(layers: list[int], mask: Array) -> Array:
        allowed = np.zeros(world.shape, bool)
        allowed[layers] = mask
        return allowed

    for way, (dy, dx) in enumerate(CLOCKWISE[::2] if world.moves == "4" else CLOCKWISE):
        steps = allowed_steps(world, dy, dx)
        allowed = on([way % world.headings], steps) if world.headings else steps
        yield Move((0, dy, dx), math.hypot(dy, dx), allowed)
    if (stairs := world.having(STAIRS_UP)).any():
        yield Move((1, 0, 0), world.stairs_cost, stairs)
        yield Move((-1, 0, 0), world.stairs_cost, np.roll(stairs, 1, axis=0))
    for turn in {0: [], 2: [1, -1], 8: [1, -1, 7, -7]}[world.headings]:
        layers = [layer for layer in range(world.headings) if 0 <= layer + turn < world.headings]
        right_angles = 1 if world.moves == "4" else 0.5
        yield Move((turn, 0, 0), right_angles * world.turn_cost, on(layers, np.isfinite(world.costs)))
