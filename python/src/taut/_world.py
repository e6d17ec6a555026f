"""The world file: a map with any costs, and a saved query. What it means is for the core to say."""

from __future__ import annotations

import json
import os
import pathlib
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _core
from ._disk import naming, write_whole
from ._grid import Grid
from ._options import Options
from ._types import Coords, Place, Places, one_or_many

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class World:
    """All that a world file holds. `grid.find_cheapest(start, goals, **options)` runs its saved query.

    Attributes:
        start: None if the file has none.
        options: Those that differ from their defaults.
        viewer: The browser viewer's own settings, or None.
    """

    grid: Grid
    start: Place | None
    goals: list[Place]
    options: Options
    viewer: Any


def load_world(file: str | os.PathLike[str], *, coords: Coords = "xy") -> World:
    """Reads a world file with its saved query. A broken one raises `ValueError`, with the place and cause."""
    path = pathlib.Path(file)
    with naming(path):
        return decode_world(path.read_bytes(), coords)


def save_world(
    file: str | os.PathLike[str],
    grid: Grid,
    start: Place | None = None,
    goals: Place | Places = (),
    *,
    viewer: Any = None,
    **options: Unpack[Options],
) -> None:
    """Writes all that the grid has, with its exact costs, and a query as `find` would take it.

    A file that is already there is replaced only once the new one is complete.
    """
    listed, is_single = one_or_many(goals)
    contents = _core.write_world(grid._native, start, [listed] if is_single else listed, options, viewer)
    write_whole(file, (json.dumps(contents, indent=1) + "\n").encode())


def decode_json(data: bytes) -> Any:
    try:
        return json.loads(data.decode("utf-8-sig"), parse_int=float)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"the JSON is broken: {error}") from None


def is_world(data: bytes) -> bool:
    # Most other files are told without being parsed twice.
    return b'"taut"' in data and isinstance(contents := decode_json(data), dict) and "taut" in contents


def decode_world(data: bytes, coords: Coords) -> World:
    contents = decode_json(data)
    if not isinstance(contents, dict) or "taut" not in contents:
        raise ValueError('the file has no key "taut", so it is no world file; `taut.load` reads other maps')
    native, (start, goals, options), viewer = _core.read_world(contents, data, coords == "rc")
    return World(Grid._wrap(native, coords), start, goals, options, viewer)
