"""Timed paths for many agents that never collide."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arrays import records
from ._grid_like import GridLike
from ._options import Options
from ._types import Integers, Place, Places, Status, Units

if TYPE_CHECKING:
    from typing_extensions import Unpack


class FleetProgress(NamedTuple):
    """The best sum of costs so far, if any; its lower bound; and the share of the work that is done."""

    sum_of_costs: int | None
    lower_bound: int
    share: float


@dataclass(frozen=True, eq=False, repr=False)
class FleetPlan:
    """A timed path for each agent. It is true if a plan was found.

    Attributes:
        status: "unreachable" is proven.
        message: Why there is no plan.
        agents: Those that the message names, counted from 0.
        lower_bound: The sum of costs if each agent were alone and took the fewest steps.
        arrivals: The tick at which each agent last arrives. It then stays on its goal.
    """

    status: Status
    message: str
    agents: tuple[int, ...]
    lower_bound: int
    arrivals: Integers
    _places: NDArray[Any]

    @cached_property
    def paths(self) -> list[NDArray[Any]]:
        """For each agent, its place at each tick up to its arrival."""
        return np.split(self._places, np.cumsum(self.arrivals + 1))[:-1]

    def at(self, tick: int | NDArray[Any]) -> NDArray[Any]:
        """The places of all agents at a tick. An array of ticks gives the shape (ticks, agents, 2)."""
        if np.any(np.less(tick, 0)):
            raise ValueError("a tick must be 0 or more")
        firsts = np.cumsum(self.arrivals + 1) - self.arrivals - 1
        return np.take(self._places, firsts + np.minimum.outer(tick, self.arrivals), axis=0)

    @property
    def sum_of_costs(self) -> int:
        """The sum of the arrivals."""
        return int(self.arrivals.sum())

    @property
    def makespan(self) -> int:
        """The latest arrival."""
        return int(self.arrivals.max(initial=0))

    def __bool__(self) -> bool:
        return self.status == "found"

    def __repr__(self) -> str:
        facts = f"{len(self.arrivals)} agents, sum of costs {self.sum_of_costs}, makespan {self.makespan}"
        return f"<taut.FleetPlan: {facts if self else self.message}>"


@dataclass(frozen=True)
class PlanCheck:
    """The earliest fault of a plan, with the place of its first agent. It is true if there is none."""

    fault: Literal[
        "none", "wrong_end", "blocked", "illegal_step", "same_cell", "swap", "crossing", "rotation"
    ]
    message: str
    agents: tuple[int, ...]
    tick: int
    place: tuple[float, ...]

    def __bool__(self) -> bool:
        return self.fault == "none"


def plan_fleet(
    grid: GridLike,
    starts: Places,
    goals: Places,
    *,
    effort: int | None = None,
    seconds: float | None = None,
    threads: int = 0,
    rotations: bool = True,
    progress: Callable[[FleetProgress], bool | None] | None = None,
    **options: Unpack[Options],
) -> FleetPlan:
    """Plans all agents at once. Given time, it finds a plan if there is one. `moves` is 4, or 6 on hexes.

    Two agents with one start or one goal raise `ValueError`. On Ctrl-C, the `KeyboardInterrupt` has the best
    plan so far as its `plan`.

    Args:
        effort: The work for a better plan than the first, 10 unless `seconds` is given. The plan is the
            same on every platform and number of threads.
        seconds: The time for the whole call.
        threads: At most how many to use; 0 is one for each core.
        rotations: Whether a ring of agents may all move in one tick.
        progress: Called now and then. If it returns `False`, the call gives the best plan so far.
    """
    report = progress and (lambda *facts: progress(FleetProgress(*facts)) not in (False,))
    kept: list[tuple[Any, ...]] = []
    try:
        _core.plan_fleet(
            grid._native,
            starts,
            goals,
            options,
            bool(rotations),
            effort,
            seconds,
            threads,
            report,
            kept.append,
        )
    except KeyboardInterrupt as interrupt:
        vars(interrupt)["plan"] = FleetPlan(*kept[0]) if kept else None
        raise
    return FleetPlan(*kept[0])


def plan_around(
    grid: GridLike,
    others: Iterable[Places],
    start: Place,
    goal: Place,
    *,
    now: int = 0,
    rotations: bool = True,
    **options: Unpack[Options],
) -> FleetPlan:
    """Plans one more agent around the timed paths of others. Its path starts at their tick `now`."""
    return FleetPlan(*_core.plan_around(grid._native, others, start, goal, now, options, bool(rotations)))


def check_plan(
    grid: GridLike,
    paths: Iterable[Places],
    starts: Places = (),
    goals: Places = (),
    *,
    rotations: bool = True,
    **options: Unpack[Options],
) -> PlanCheck:
    """Checks any timed paths, and that they join the starts and goals if those are given."""
    return PlanCheck(*_core.check_plan(grid._native, paths, starts, goals, options, bool(rotations)))


def passing_order(grid: GridLike, paths: Iterable[Places], *, units: Units = "cells") -> NDArray[np.void]:
    """The order in which the agents of a valid plan pass each cell. Under it, no delay causes a collision.

    In each record, `agent` may start its step into its place of `tick` once `other` has reached its place of
    `other_tick`. Those with `is_in_rotation` all wait for each other, and must move together.
    """
    agent, tick, other, other_tick, rings = (
        _core.passing_order(grid._native, paths, {"units": units}).astype(np.int64).T
    )
    return records(agent=agent, tick=tick, other=other, other_tick=other_tick, is_in_rotation=rings != 0)
