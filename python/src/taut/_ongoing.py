"""Searches that last from one call to the next."""

from __future__ import annotations

import math
from collections.abc import Iterable
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Generic

import numpy as np

from . import _core
from ._field import Field
from ._grid_like import GridT
from ._options import Options
from ._path import Path
from ._types import GoalOptions, Place, Places, one_or_many

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Search(Generic[GridT]):
    """One query that runs a slice at a time, and holds memory only for what it has explored.

    The grid may be edited between slices. The path is then clear on the edited grid, but not `optimal`.
    A search in world units raises `ValueError` if the frame moves before it is over.
    """

    def __init__(self, grid: GridT, start: Place, goal: Place | Places, **options: Unpack[Options]) -> None:
        self._grid = grid
        self._native = _core.Search(grid._native, start, *one_or_many(goal), options)

    def resume(self, expansions: int | None = None) -> bool:
        """Runs at most this many more expansions, or to the end, and says whether the search is over."""
        return self._native.resume(expansions)

    @property
    def done(self) -> bool:
        """Whether the search is over."""
        return self._native.is_done()

    @property
    def path(self) -> Path[GridT]:
        """The answer. Until the search is over, its status is "budget_exhausted"."""
        return Path(self._native.path(), self._grid)


class _GoalSearch(Generic[GridT]):
    """A search from some goals. It keeps what it was asked, to start afresh when the grid's frame moves."""

    _native: Any

    def __init__(self, grid: GridT, goal: Place | Places, options: Options) -> None:
        self._grid = grid
        self._goals = deepcopy(one_or_many(goal))
        self._options = {name: own_copy(value) for name, value in options.items()}

    def _set_goals(self, goal: Place | Places, options: GoalOptions) -> None:
        if others := options.keys() - GoalOptions.__annotations__.keys():
            raise TypeError(f"{min(others)!r} is no option that describes a goal")
        goals = deepcopy(one_or_many(goal))
        changes = {name: own_copy(value) for name, value in options.items() if value is not None}
        self._native.set_goals(*goals, changes)
        self._goals = goals
        self._options.update(changes)

    def set_avoid(self, places: Places) -> None:
        """Replaces the option `avoid`, with places or a mask. The cells that differ count as edits."""
        places = own_copy(places)
        self._native.set_avoid(places)
        self._options["avoid"] = places


class Replanner(_GoalSearch[GridT]):
    """Plans again and again for one agent, with D* Lite. It sees edits by itself and repairs its search.

    In world units its goals stay where they are in the world: when the frame moves, it starts afresh.
    """

    _native: _core.Replanner

    def __init__(self, grid: GridT, goal: Place | Places, **options: Unpack[Options]) -> None:
        super().__init__(grid, goal, options)
        self._restart()

    def _restart(self) -> None:
        self._native = _core.Replanner(self._grid._native, *self._goals, self._options)

    def find(self, start: Place) -> Path[GridT]:
        """The path from where the agent is now, on the grid as it is now."""
        while (native := self._native.find(start)) is None:
            self._restart()
        return Path(native, self._grid)

    def set_goal(self, goal: Place | Places, **options: Unpack[GoalOptions]) -> None:
        """Replaces the goals, and the options that are given. The search starts again unless a goal stays."""
        self._set_goals(goal, options)


class LiveField(_GoalSearch[GridT], Field[GridT]):
    """A field that is computed a slice at a time, and repaired after edits. It does no work until `update`.

    While an update is unfinished it reaches nothing, and its status is "budget_exhausted". Its arrays are
    copied when first read after an update. In world units it starts afresh when the frame moves.
    """

    _native: _core.LiveField

    def __init__(
        self,
        grid: GridT,
        source: Place | Places,
        *,
        limit: float = math.inf,
        outward: bool = False,
        **options: Unpack[Options],
    ) -> None:
        _GoalSearch.__init__(self, grid, source, options)
        self._limit = limit
        self._outward = bool(outward)
        self._restart()

    def _restart(self) -> None:
        self._native = _core.LiveField(
            self._grid._native, *self._goals, self._limit, self._outward, self._options
        )

    def update(self, work: int | None = None) -> bool:
        """Computes or repairs for about `work` expansions, or to the end, and gives `is_current`."""
        try:
            while (is_current := self._native.update(work)) is None:
                self._restart()
            return is_current
        finally:
            for array in ("costs", "steps", "sources", "offsets", "directions"):
                vars(self).pop(array, None)

    @property
    def is_current(self) -> bool:
        """Whether the field is that of the grid as it is now."""
        return self._native.is_current()

    @property
    def work(self) -> int:
        """The expansions of all updates so far."""
        return self._native.work()

    def set_source(self, source: Place | Places, **options: Unpack[GoalOptions]) -> None:
        """Replaces the source or sources, and the options that are given, from the next update on."""
        self._set_goals(source, options)


def own_copy(value: Any) -> Any:
    """An option that can be read again later, whatever becomes of the caller's."""
    if hasattr(value, "items"):
        return dict(value.items())
    if hasattr(value, "__array__"):
        return np.array(value, subok=True)
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else value
