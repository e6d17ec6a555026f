"""Opens the files of a Tiled map with Python's libraries. What they mean is for the core to say."""

import io
import operator
import os
import pathlib
import sys
import warnings
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from xml.parsers import expat

from . import _core
from ._disk import naming
from ._grid import Grid
from ._types import Coords
from ._world import decode_json


@dataclass(frozen=True)
class TiledMap:
    """The grid of a Tiled map. Its cells have Tiled's coordinates, unless it is infinite or staggered."""

    grid: Grid
    _placement: _core.TiledPlacement = field(repr=False)

    def cell_of_tile(self, tile: Sequence[int]) -> tuple[int, int]:
        """The cell, in the grid's `coords`, of the tile that Tiled shows at (x, y)."""
        x, y = self._placement.cell_of_tile(*map(operator.index, tile))
        return (y, x) if self.grid.coords == "rc" else (x, y)

    def tile_of_cell(self, cell: Sequence[int]) -> tuple[int, int]:
        """Tiled's (x, y) of a cell."""
        x, y = cell[::-1] if self.grid.coords == "rc" else cell
        return self._placement.tile_of_cell(operator.index(x), operator.index(y))


def load_tiled(
    file: str | os.PathLike[str],
    *,
    coords: Coords = "xy",
    layer: str | Sequence[str] = (),
    tiles: Sequence[int] = (),
    property: str = "",
    collision: bool = False,
    cost_property: str = "",
    project: str | os.PathLike[str] | None = None,
) -> TiledMap:
    """Reads a Tiled map as `load` does, and keeps where its tiles are."""
    path = pathlib.Path(file)
    options = tiled_options(layer, tiles, property, collision, cost_property, project)
    with naming(path):
        return decode_tiled(path.read_bytes(), path, options, coords)


def layer_names(layer: str | Sequence[str]) -> list[str]:
    return [layer] if isinstance(layer, str) and layer else list(layer)


def tiled_options(
    layer: str | Sequence[str],
    tiles: Sequence[int],
    property: str,
    collision: bool,
    cost_property: str,
    project: str | os.PathLike[str] | None,
) -> _core.TiledOptions:
    ids = [operator.index(tile) for tile in tiles]
    if not all(0 <= tile < 2**32 for tile in ids):
        raise ValueError("tiles= takes global ids, which are from 0 to 2**32 - 1")
    project_path = "" if project is None else str(pathlib.Path(project).absolute())
    return _core.TiledOptions(layer_names(layer), ids, property, bool(collision), cost_property, project_path)


def decode_tiled(data: bytes, path: pathlib.Path, options: _core.TiledOptions, coords: Coords) -> TiledMap:
    def open_tree(name: bytes) -> _core.TiledTree | str:
        file = path.parent / os.fsdecode(name)
        try:
            # Windows parts folders with backslashes.
            file = file if file.exists() else path.parent / os.fsdecode(name).replace("\\", "/")
            return _tree_of(file.read_bytes()) if file.is_file() else f"there is no file {file}"
        except (OSError, ValueError) as error:
            return str(error)

    def list_folder(levels_up: int) -> list[bytes]:
        try:
            return [os.fsencode(file) for file in path.resolve().parents[levels_up].iterdir()]
        except (IndexError, OSError):
            return []

    native, placement, notes = _core.read_tiled(_tree_of(data), options, open_tree, _decompress, list_folder)
    for note in notes:
        warnings.warn(note, stacklevel=3)
    return TiledMap(Grid._wrap(native, coords), placement)


def _tree_of(data: bytes) -> _core.TiledTree:
    if _core.is_tiled_json(data):
        return _core.tiled_tree_of_json(decode_json(data))
    tree = _core.TiledTree()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = tree.open
    parser.CharacterDataHandler = tree.add_text
    parser.EndElementHandler = tree.close
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        raise ValueError(f"line {error.lineno}: the XML is broken: {expat.ErrorString(error.code)}") from None
    except LookupError as error:
        raise ValueError(f"the XML is broken: {error}") from None
    return tree


def _decompress(packed: bytes, compression: str, limit: int) -> bytes | str:
    """At most `limit` bytes, or what is wrong with the data."""
    if compression == "zstd":
        return _decompress_zstd(packed, limit)
    stream = zlib.decompressobj(zlib.MAX_WBITS + (16 if compression == "gzip" else 0))
    try:
        unpacked = stream.decompress(packed, limit)
    except zlib.error as error:
        return str(error).rpartition(": ")[2]
    return unpacked if stream.eof or len(unpacked) == limit else "it is cut short"


def _decompress_zstd(packed: bytes, limit: int) -> bytes | str:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd  # type: ignore[import-not-found, attr-defined, unused-ignore]
    try:
        with zstd.ZstdFile(io.BytesIO(packed)) as stream:
            return bytes(stream.read(limit))
    except EOFError:
        return "it is cut short"
    except zstd.ZstdError as error:
        return str(error).rpartition(": ")[2]
