from __future__ import annotations

import os
import pathlib
from collections.abc import Callable

from . import _core
from ._disk import write_whole
from ._finder import Finder
from ._grid import Grid
from ._options import Moves, Options, Vertices
from ._types import Floats, IndexForm, Place, Places, Units, ignore_progress


class Index(Finder[Grid]):
    """What the searches on one grid need to know, worked out in advance. It pickles with its grid.

    Its queries default to its own moves and vertices. On equal costs it holds the shortest paths: a query
    with other options, and every one after an edit, is answered by an ordinary search. On unequal costs it
    holds landmarks, which guide searches with any options, through any edits. `Path.indexed` says whether it
    helped.

    Args:
        agent: The options of the agent whose paths landmarks are to guide best, as in `{"wall_cost": 2}`, and
            perhaps their `units`. A query still names its own agent.
        memory_budget: The most bytes that it may take. It gets the fastest form that fits.
        fastest_form: The first form to try, of "blocks", "labels" and "search"; or "landmarks".
        threads: At most how many prepare it; 0 is one for each core.
        progress: Called now and then with the name of the stage and the share of it that is done.
    """

    __slots__ = ("_grid", "_native")

    def __init__(
        self,
        grid: Grid,
        *,
        moves: Moves = 8,
        vertices: Vertices = "centers",
        agent: Options | None = None,
        memory_budget: int = 1 << 30,
        fastest_form: IndexForm = "blocks",
        threads: int = 0,
        progress: Callable[[str, float], object] | None = None,
    ) -> None:
        if others := set(agent or ()) - set(_core.AGENT_OPTIONS) - {"units"}:
            raise TypeError(f"{min(others)!r} is no option that describes an agent")
        rule = {**(agent or {}), "moves": moves, "vertices": vertices}
        report = progress or ignore_progress
        self._adopt(_core.prepare(grid._native, rule, memory_budget, fastest_form, threads, report), grid)

    @classmethod
    def from_bytes(cls, data: bytes, grid: Grid) -> Index:
        """Reads what `to_bytes` gave. Raises `ValueError` if it is damaged or belongs to another map."""
        native = _core.read_index(bytes(data))
        if not native.matches(grid._native):
            raise ValueError("the index was prepared for another map, or the map has changed since")
        index = cls.__new__(cls)
        index._adopt(native, grid)
        return index

    @classmethod
    def load(cls, file: str | os.PathLike[str], grid: Grid) -> Index:
        """Reads a file from `save` or `taut prepare`, which must be for this grid."""
        try:
            return cls.from_bytes(pathlib.Path(file).read_bytes(), grid)
        except ValueError as error:
            raise ValueError(f"{os.fspath(file)}: {error}") from None

    def _adopt(self, native: _core.Index, grid: Grid) -> None:
        self._native = native
        self._grid = grid
        self._finder = _core.Finder(grid._native, native)

    def to_bytes(self) -> bytes:
        """The index without its grid, the same on every platform."""
        return self._native.to_bytes()

    def save(self, file: str | os.PathLike[str]) -> None:
        """Writes `to_bytes`. A file that is already there is replaced only once the new one is complete."""
        write_whole(file, self.to_bytes())

    @property
    def grid(self) -> Grid:
        """The grid that it answers for."""
        return self._grid

    _map = grid

    @property
    def form(self) -> IndexForm:
        """What it holds. Every form gives shortest paths."""
        return self._native.method()[0]

    @property
    def moves(self) -> Moves:
        """The moves that it was prepared for, as text."""
        return self._native.method()[1]

    @property
    def vertices(self) -> Vertices:
        """The vertices that it was prepared for."""
        return self._native.method()[2]

    @property
    def nbytes(self) -> int:
        """Its size, in memory and as a file."""
        return self._native.size()

    @property
    def is_current(self) -> bool:
        """False once the grid has been edited, unless it holds landmarks."""
        return _core.is_index_current(self._finder)

    def distance(self, start: Place, goal: Place, *, units: Units = "cells") -> float:
        """The cost of the path that `find` would give; infinity if there is none."""
        return _core.distance(self._finder, start, goal, units)

    def distances(self, starts: Places, goals: Places, *, units: Units = "cells") -> Floats:
        """The distance from every start to every goal, with a row for each start.

        With landmarks it searches for each pair, so `cost_matrix` is far quicker.
        """
        return _core.distances(self._finder, starts, goals, units)

    def __getstate__(self) -> tuple[Grid, bytes]:
        return self._grid, self.to_bytes()

    def __setstate__(self, state: tuple[Grid, bytes]) -> None:
        self._adopt(_core.read_index(state[1]), state[0])

    def __repr__(self) -> str:
        return f"<taut.Index of {self.form} for moves {self.moves}: {self.nbytes:,} bytes>"
