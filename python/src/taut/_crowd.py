"""Many agents that move tick by tick and never overlap."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import repeat
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._grid_like import GridLike
from ._options import Options
from ._types import Flags, Integers, Numbers, Place, Places, one_or_many

if TYPE_CHECKING:
    from typing_extensions import Unpack

_STATES = np.array(_core.AGENT_STATES)


class CrowdAgent(NamedTuple):
    """An agent of a crowd.

    Attributes:
        at: Its top-left cell.
        goal: Agents with the same goal are a group, and gather around it. An agent without one is idle.
        size: It is a solid square of so many cells each way.
        priority: Of two agents that are under way, the one with the lower priority gives way.
        ticks_per_step: After a step it rests until so many ticks have passed.
        is_pinned: It never moves, and is a wall to the others.
    """

    at: Place
    goal: Place | None = None
    size: int = 1
    priority: int = 0
    ticks_per_step: int = 1
    is_pinned: bool = False


class Crowd:
    """Moves many agents one tick at a time. It sees edits of the grid by itself.

    The same calls give the same moves on every platform. A call that raises `ValueError` has changed nothing.
    """

    def __init__(self, grid: GridLike, **options: Unpack[Options]) -> None:
        self._native = _core.Crowd(grid._native, options)

    def add(
        self,
        at: Place,
        goal: Place | None = None,
        *,
        size: int = 1,
        priority: int = 0,
        ticks_per_step: int = 1,
        is_pinned: bool = False,
    ) -> int:
        """Adds an agent where it fits, and gives its id: the lowest that is not in use. See `CrowdAgent`."""
        return self._native.add((at, goal, size, priority, ticks_per_step, is_pinned))

    def add_many(
        self,
        places: Places,
        goal: Place | Places | None = None,
        *,
        size: Numbers = 1,
        priority: Numbers = 0,
        ticks_per_step: Numbers = 1,
        is_pinned: Flags = False,
    ) -> Integers:
        """Adds an agent at each place, and gives their ids. Other values are one for all, or one for each."""
        places = list(places)
        given: Any
        given, is_single = (None, True) if goal is None else one_or_many(goal)
        goals: list[Any] = list(repeat(given, len(places)) if is_single else given)
        if len(goals) != len(places):
            raise ValueError(f"there are {len(places)} places but {len(goals)} goals")
        traits = [
            np.broadcast_to(value, len(places)) for value in (size, priority, ticks_per_step, is_pinned)
        ]
        ids: list[int] = []
        try:
            ids.extend(map(self._native.add, zip(places, goals, *traits, strict=True)))
        except (TypeError, ValueError) as error:
            for added in ids:
                self.remove(added)
            raise type(error)(f"place {len(ids)}: {error}") from None
        return np.array(ids, dtype=np.int64)

    def remove(self, agent: int) -> None:
        """Takes an agent out, and frees its id."""
        self._native.remove(agent)

    def update(self, agent: int, **changes: Any) -> None:
        """Changes any fields of `CrowdAgent`. The agent may be put in another place where it fits."""
        self._native.update(agent, self.agent(agent)._replace(**changes))

    def send(self, agents: int | Iterable[int], goal: Place | None) -> None:
        """Gives an agent, or several, one goal or none."""
        self._native.send(agents if isinstance(agents, Iterable) else [agents], goal)

    def tick(self, budget: int | None = _core.CROWD_BUDGET) -> Integers:
        """Lets each agent take a step or wait, and gives `cells`.

        Searching takes about `budget` expansions at most, and goes on in later ticks. `None` is no limit.
        """
        return self._native.tick(budget)

    @property
    def cells(self) -> Integers:
        """The top-left cell of each agent, by id."""
        return self._native.cells()

    @property
    def states(self) -> NDArray[np.str_]:
        """By id: "absent", "idle", "moving", "waiting", "arrived", "cut_off", "pinned" or "blocked"."""
        return np.take(_STATES, self._native.states())

    def agent(self, agent: int) -> CrowdAgent:
        """The agent with this id, as it is now."""
        return CrowdAgent(*self._native.agent(agent))

    def agent_at(self, place: Place) -> int | None:
        """The id of the agent that covers a cell."""
        return self._native.agent_at(place)

    @property
    def under_way(self) -> int:
        """How many agents are moving or waiting."""
        return self._native.counts()[0]

    @property
    def work(self) -> int:
        """The expansions of all ticks so far."""
        return self._native.counts()[1]
