from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arrays import records
from ._grid_like import GridT
from ._options import Options
from ._path import Path
from ._types import Floats, Integers, Place, Places, ignore_progress, one_or_many

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Finder(Generic[GridT]):
    """The queries that a `Grid` and an `Index` both answer. Any number of threads may ask at once."""

    __slots__ = ("__weakref__", "_finder")
    _finder: _core.Finder

    @property
    def _map(self) -> GridT:
        raise NotImplementedError

    def find(self, start: Place, goal: Place, **options: Unpack[Options]) -> Path[GridT]:
        """The cheapest path from `start` to `goal`. `taut.Options` lists the options.

        A place is a pair in the order of the grid's `coords`, and on several floors three numbers. A further
        item names a corner of the cell, as in `(3, 4, "nw")`.
        """
        return Path(self._finder.find(start, goal, options), self._map)

    def find_cheapest(self, start: Place, goals: Places, **options: Unpack[Options]) -> Path[GridT]:
        """The cheapest path to any of the goals, in one search. `Path.goal` says which.

        The goals may be a boolean mask of the grid's shape, whose cells count in the order of `np.argwhere`.
        """
        return Path(self._finder.find_cheapest(start, goals, options), self._map)

    def batch(
        self,
        starts: Places,
        goals: Places,
        *,
        threads: int = 0,
        paths: bool = True,
        share_searches: bool = True,
        progress: Callable[[int, int], object] | None = None,
        **options: Unpack[Options],
    ) -> Answers[GridT]:
        """Answers a query for each start and its goal. The answers are the same for any number of threads.

        Args:
            threads: At most how many to use; 0 is one for each core.
            paths: Whether to keep the paths, or only the arrays of `Answers`.
            share_searches: Whether queries with a common start or goal may share a search. That changes no
                status and no cost, but may give another of the equally cheap paths.
            progress: Called now and then with how many queries are taken up, and how many there are.
        """
        native = self._finder.batch(
            starts, goals, options, threads, bool(paths), bool(share_searches), progress or ignore_progress
        )
        return Answers(native.table(), native if paths else None, self._map)

    def cost_matrix(
        self,
        starts: Places,
        goals: Places | None = None,
        *,
        threads: int = 0,
        progress: Callable[[int, int], object] | None = None,
        **options: Unpack[Options],
    ) -> Floats:
        """The cost from each start to each goal, a row for each start; infinity where there is no path.

        A site outside the grid raises `ValueError`, and so do `nearest`, `max_expansions` and the options
        about goals, such as `within`.

        Args:
            goals: By default, the starts.
            threads: At most how many to use; 0 is one for each core. It changes no number.
            progress: Called now and then with how many entries are done, and how many there are.
        """
        return self._finder.cost_matrix(starts, goals, options, threads, progress or ignore_progress)

    def trace(self, start: Place, goal: Place | Places, **options: Unpack[Options]) -> Trace:
        """A search to one goal or several, with every step. Add `textbook=True` for the papers' form."""
        native, table = self._finder.trace(start, *one_or_many(goal), options)
        at, source = np.hsplit(table[:, 4:], 2)
        kind = np.array(_core.EVENT_KINDS)[table[:, 0].astype(np.intp)]
        events = records(kind=kind, at=at, source=source, g=table[:, 1], h=table[:, 2], f=table[:, 3])
        return Trace(Path(native, self._map), events)

    def warm_up(self, **options: Unpack[Options]) -> None:
        """Does now what the first queries with these options would do on the way. It changes no answer."""
        self._finder.warm_up(options)


class Trace(NamedTuple):
    """A path, and the search's events as a structured array.

    Each event has a `kind` (such as "generate" or "expand"), the point that it is `at`, the `source` point
    that it came from, and `g`, `h` and `f`.
    """

    path: Path
    events: NDArray[np.void]


class Answers(Sequence[Path[GridT]], Generic[GridT]):
    """The answers to a batch: a sequence of paths, and an array for each of their numbers."""

    def __init__(self, table: Floats, native: _core.Answers | None, grid: GridT) -> None:
        self._table = table
        self._get_path: Callable[[int], Path[GridT]] | None = None
        if native is not None:
            self._get_path = lambda index: Path(native.path(index), grid)

    @cached_property
    def status(self) -> NDArray[np.str_]:
        """Each path's status."""
        return np.array(_core.STATUSES)[self._table[:, 0].astype(np.intp)]

    @property
    def found(self) -> NDArray[np.bool_]:
        """Where the status is "found"."""
        return np.equal(self._table[:, 0], _core.STATUSES.index("found"))

    @property
    def cost(self) -> Floats:
        """Each path's cost, and infinity where there is none."""
        return self._table[:, 1]

    @property
    def length(self) -> Floats:
        """Each path's length, and infinity where there is none."""
        return self._table[:, 2]

    @property
    def expansions(self) -> Integers:
        """How many vertices each search expanded."""
        return self._table[:, 3].astype(np.int64)

    @property
    def micros(self) -> Floats:
        """How many microseconds each query took."""
        return self._table[:, 4]

    def __len__(self) -> int:
        return len(self._table)

    @overload
    def __getitem__(self, index: int) -> Path[GridT]: ...
    @overload
    def __getitem__(self, index: slice) -> list[Path[GridT]]: ...
    def __getitem__(self, index: int | slice) -> Path[GridT] | list[Path[GridT]]:
        if self._get_path is None:
            raise ValueError("the batch ran with paths=False, so it has only its arrays")
        chosen = range(len(self))[index]
        return self._get_path(chosen) if isinstance(chosen, int) else list(map(self._get_path, chosen))

    def __getstate__(self) -> dict[str, Any]:
        return {"table": self._table, "paths": None if self._get_path is None else self[:]}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._table = state["table"]
        self._get_path = None if state["paths"] is None else state["paths"].__getitem__

    def __repr__(self) -> str:
        return f"<taut.Answers: {self.found.sum()} of {len(self)} found>"
