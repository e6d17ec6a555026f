"""Opens the containers of maps with Python's libraries. What they mean is for the core to say."""

import math
import os
import pathlib
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arrays import respell, table_options
from ._disk import naming
from ._grid import Grid
from ._images import decode_image
from ._raster import decode_raster, read_raster
from ._tiled import decode_tiled, layer_names, tiled_options
from ._types import Coords, CostmapKind, Units
from ._world import decode_json, decode_world, is_world


def load(
    file: str | os.PathLike[str],
    *,
    coords: Coords = "xy",
    unknown: float = math.inf,
    threshold: int | None = None,
    gray_costs: bool = False,
    blocked: float | Sequence[float] = (),
    zero_cost: float | None = None,
    free: float | Sequence[float] = (),
    costmap: CostmapKind | None = None,
    speed_mask: tuple[float, float] | None = None,
    value_costs: Mapping[float, float] | None = None,
    as_heights: bool = False,
    level: str = "",
    layer: str | Sequence[str] = (),
    tiles: Sequence[int] = (),
    property: str = "",
    collision: bool = False,
    cost_property: str = "",
    project: str | os.PathLike[str] | None = None,
) -> Grid:
    """Reads a world file, a drawing, a Moving AI, ROS or Tiled map, an LDtk project, an image or a table.

    A table is a .csv, .asc or .npy file, or with rasterio installed a GeoTIFF.

    A file that is no such map raises `ValueError`, with the cause.

    Args:
        coords: The order of the grid's pairs, as for `Grid`.
        unknown: What a robot map's unknown cells cost. They are blocked unless this is given.
        threshold: In an image, grays below this are blocked; 128 unless given.
        gray_costs: In an image, costs rise from 1 at white to 100 just short of black.
        blocked: In a table, the values that mark walls. One that holds a 0 needs this or one of the next
            three.
        zero_cost: In a table, what a 0 costs.
        free: In a table, the values that are free at cost 1, all others being walls.
        costmap: The table is a robot's "nav2" costmap or "occupancy" grid, with the bottom row first.
        speed_mask: The ROS map is a Nav2 speed mask, with this (base, multiplier), such as (100, -1).
        value_costs: In a table of classes or an LDtk layer, what each value costs.
        as_heights: The table holds heights, and each cell that has one costs 1.
        level: In an LDtk project, the level to read.
        layer: Its IntGrid layer. In a Tiled map, one or more layers or groups on which all blocks, or with
            any of the next three, on which those are looked for.
        tiles: The global ids of the tiles that block.
        property: Tiles and objects block if this property is true, or given as "name=value", has that value.
        collision: The collision shapes of tiles block.
        cost_property: The property that holds the cost of a tile or an object; a tile's "cost" unless given.
        project: The project whose classes give default properties; the nearest one unless given.
    """
    path = pathlib.Path(file)
    data = path.read_bytes()
    table = table_options(blocked, zero_cost, free, costmap, unknown, value_costs, as_heights)
    tiled = tiled_options(layer, tiles, property, collision, cost_property, project)
    layers = layer_names(layer)
    with naming(path):
        kind = _core.map_format(data, path.suffix.lower())
        raster = decode_raster(data) if _core.image_format(data) == "tiff" else None
        if raster is not None:
            kind = "table"
        elif kind == "json" and not is_world(data):
            kind = "ldtk" if _core.is_ldtk(data, path.suffix.lower()) else "tiled"
        if level and kind != "ldtk":
            raise ValueError("level= is for an LDtk project")
        if kind == "ldtk" and (
            len(layers) > 1 or len(tiles) or property or collision or cost_property or project
        ):
            raise ValueError("an LDtk project takes level=, one layer=, blocked=, free= and value_costs=")
        if tiled.is_given() and kind not in ("tiled", "ldtk"):
            raise ValueError(
                "layer=, tiles=, property=, collision=, cost_property= and project= are for a Tiled map"
            )
        if kind != "image" and (threshold is not None or gray_costs):
            raise ValueError("threshold= and gray_costs= are for an image alone")
        if table.is_given() and kind not in ("table", "npy", "ldtk"):
            raise ValueError(
                "blocked=, zero_cost=, free=, value_costs=, as_heights= and costmap= are for a table"
            )
        if unknown != math.inf and kind not in ("ros", "image") and costmap is None:
            raise ValueError("unknown= is for a ROS map, an image or a costmap")
        if speed_mask is not None and kind != "ros":
            raise ValueError("speed_mask= is for a ROS map")
        if kind == "tiled":
            opened = decode_tiled(data, path, tiled, coords)
            if (first := opened.tile_of_cell((0, 0))) != (0, 0):
                warnings.warn(
                    f"cell 0,0 is Tiled's tile {first[0]},{first[1]}; `taut.load_tiled` converts them",
                    stacklevel=2,
                )
            return opened.grid
        if kind == "json":
            return decode_world(data, coords).grid
        if raster is not None:
            return Grid._wrap(_core.grid_of_table(raster.values, table), coords, raster.frame)
        if kind == "ldtk":
            native = _core.read_ldtk(
                decode_json(data), level, "".join(layers), table, lambda name: _read_level(path.parent / name)
            )
        elif kind == "ros":
            native = _read_ros(data, path.parent, unknown, speed_mask)
        elif kind == "image":
            native = decode_image(data).grid(threshold, bool(gray_costs), unknown)
        elif kind == "npy":
            native = _core.parse_npy(data, table)
        else:
            native = _core.parse_table(data, table) if kind == "table" else _core.parse_map(data)
    return Grid._wrap(native, coords)


def from_raster(
    costs: Any = None,
    *,
    heights: Any = None,
    coords: Coords = "xy",
    blocked: float | Sequence[float] = (),
    zero_cost: float | None = None,
    value_costs: Mapping[float, float] | None = None,
) -> Grid:
    """A map from rasterio datasets or xarray DataArrays, with their frame. Cells without data are walls.

    Args:
        costs: A raster of costs, or with `value_costs` of classes. Without it, each cell costs 1.
        heights: A raster of heights that covers the same cells.
        coords: This and the others are as for `load`.
    """
    if costs is None and heights is None:
        raise TypeError("from_raster needs costs or heights=")
    first = read_raster(heights if costs is None else costs)
    table = table_options(blocked, zero_cost, value_costs=value_costs, as_heights=costs is None)
    try:
        grid = Grid._wrap(_core.grid_of_table(first.values, table), coords, first.frame)
    except ValueError as error:
        raise ValueError(respell(str(error), "{option}={value}")) from None
    if costs is not None and heights is not None:
        second = read_raster(heights)
        if not first.covers_same_cells(second):
            raise ValueError(
                "the heights do not cover the same cells as the costs; resample one to match the other"
            )
        grid.assign_heights(np.where(np.isinf(grid.costs) & np.isinf(second.values), 0, second.values))
    return grid


def _read_level(file: pathlib.Path) -> Any:
    if not file.is_file():
        raise ValueError(f"its level: there is no file {file}")
    with naming(file):
        return decode_json(file.read_bytes())


def parse(text: str, *, coords: Coords = "xy") -> Grid:
    """Reads the text of a Moving AI map, or a drawing: `.` is free, `#` blocked, and `1` to `9` are costs."""
    return Grid._wrap(_core.parse_map(text.encode()), coords)


def load_queries(
    file: str | os.PathLike[str], grid: Grid, *, units: Units = "cells"
) -> tuple[NDArray[Any], NDArray[Any]]:
    """The starts and goals of a Moving AI scenario or a CSV of queries, ready for `Grid.batch`."""
    path = pathlib.Path(file)
    with naming(path):
        ends = _core.parse_queries(path.read_bytes(), grid._native, units)
    places = ends.astype(np.int64) if units == "cells" else ends
    return places[0::2], places[1::2]


def _read_ros(
    data: bytes, folder: pathlib.Path, unknown: float, speed_mask: tuple[float, float] | None
) -> _core.Grid:
    settings = _core.ros_settings(_decode_yaml(data))
    for name, note in settings.image_paths():
        if (file := folder / name).is_file():
            if note:
                warnings.warn(note, stacklevel=3)
            with naming(file):
                return settings.grid(decode_image(file.read_bytes()), unknown, speed_mask)
    raise ValueError(f"its image: there is no file {folder / settings.image}")


def _decode_yaml(data: bytes) -> list[tuple[str, list[str], int]]:
    """Each top-level key with its scalars, as text, and its line."""
    import yaml

    try:
        root = yaml.compose(_core.plain_ros_yaml(data), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError(f"the YAML is broken: {error}") from None
    if not isinstance(root, yaml.MappingNode):
        raise ValueError("the YAML file of a ROS map has lines such as 'image: map.pgm'")

    def text_of(node: yaml.Node) -> str:
        return str(node.value) if isinstance(node, yaml.ScalarNode) else ""

    def texts_of(node: yaml.Node) -> list[str]:
        return list(map(text_of, node.value if isinstance(node, yaml.SequenceNode) else [node]))

    return [(text_of(key), texts_of(value), key.start_mark.line + 1) for key, value in root.value]
