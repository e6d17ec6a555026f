"""Gets at the values and the place of a rasterio or xarray raster. What they mean is for the core to say."""

import io
import struct
import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np

from . import _core
from ._types import Floats, Frame


@dataclass(frozen=True)
class Raster:
    """Its rows run from the north, and a cell without data is infinite."""

    values: Floats
    frame: Frame | None

    def covers_same_cells(self, other: "Raster") -> bool:
        if self.frame is None or other.frame is None or self.values.shape != other.values.shape:
            return self.values.shape == other.values.shape
        side = max(self.values.shape)
        own, others = (
            (*one.origin, one.resolution * side, one.yaw * one.resolution * side)
            for one in (self.frame, other.frame)
        )
        return np.allclose(own, others, rtol=0, atol=0.1 * self.frame.resolution)


@dataclass(frozen=True)
class _Stored:
    values: Any
    no_data: float | None
    transform: tuple[float, ...] | None
    is_in_degrees: bool


def read_raster(raster: Any) -> Raster:
    if hasattr(raster, "read") and hasattr(raster, "transform"):
        stored = _of_dataset(raster)
    elif hasattr(raster, "dims") and hasattr(raster, "dtype"):
        stored = _of_data_array(raster)
    else:
        raise TypeError(f"a raster is a rasterio dataset or an xarray DataArray, not {type(raster).__name__}")
    values = np.array(stored.values, np.float64, order="C")
    _core.block_missing(values, stored.no_data)
    if stored.transform is None:
        return Raster(values, None)
    (resolution, x, y, yaw), is_flipped = _core.place_raster(
        stored.transform, len(values), stored.is_in_degrees
    )
    if is_flipped:
        warnings.warn("the raster's rows run from the south, and are turned over", stacklevel=3)
    return Raster(
        np.ascontiguousarray(values[::-1]) if is_flipped else values, Frame(resolution, (x, y), yaw)
    )


def decode_raster(data: bytes) -> Raster | None:
    """The raster in a TIFF file, unless that is a picture."""
    from PIL import TiffImagePlugin

    file = io.BytesIO(data)
    try:
        tags = TiffImagePlugin.ImageFileDirectory_v2(data[: 16 if b"+" in data[2:4] else 8])
        file.seek(tags.next)
        tags.load(file)
    except (SyntaxError, OverflowError, struct.error) as error:
        raise ValueError(f"the TIFF image is damaged: {error}") from None
    if not _core.tiff_holds_values(int(np.ravel(tags.get(TiffImagePlugin.SAMPLEFORMAT, 1))[0]), list(tags)):
        return None
    try:
        import rasterio  # type: ignore[import-untyped, import-not-found, unused-ignore]
    except ImportError:
        raise ImportError("reading a GeoTIFF needs rasterio: pip install rasterio") from None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", rasterio.errors.NotGeoreferencedWarning)
            with rasterio.MemoryFile(data) as memory, memory.open(driver="GTiff") as dataset:
                return read_raster(dataset)
    except rasterio.errors.RasterioError as error:
        raise ValueError(f"the TIFF image is damaged: {error}") from None


def _of_dataset(dataset: Any) -> _Stored:
    if dataset.count != 1:
        raise ValueError(f"the raster has {dataset.count} bands; take one out, as with gdal_translate -b 1")
    if dataset.gcps[0] and dataset.transform.is_identity:
        raise ValueError("the raster is placed by control points; rectify it, as with gdalwarp")
    _core.check_map_size(dataset.width, dataset.height)
    values = dataset.read(1, masked=True, out_dtype=np.float64).filled(np.nan)
    transform = None if dataset.transform.is_identity else tuple(dataset.transform)[:6]
    return _Stored(
        values,
        _as_stored(dataset.nodata, dataset.dtypes[0]),
        transform,
        bool(dataset.crs and dataset.crs.is_geographic),
    )


def _of_data_array(array: Any) -> _Stored:
    if {"lon", "lat", "longitude", "latitude"} & set(array.dims):
        return _Stored(array.values, None, (1, 0, 0, 0, -1, 0), True)
    array = array.squeeze([name for name in array.dims if name not in ("x", "y") and array.sizes[name] == 1])
    if set(array.dims) != {"x", "y"}:
        raise ValueError(
            f"a raster has the dimensions y and x, not {array.dims}; select one band, or rename them"
        )
    array = array.transpose("y", "x")
    no_data = _as_stored(array.attrs.get("_FillValue", array.attrs.get("nodata")), array.dtype)
    system: dict[str, str] = next((one.attrs for one in array.coords.values() if "crs_wkt" in one.attrs), {})
    if "x" not in array.coords or "y" not in array.coords or array.x.ndim != 1:
        transform = array.rio.transform() if system and hasattr(array, "rio") else None
        transform = None if transform is None or transform.is_identity else tuple(transform)[:6]
    else:
        (left, width), (top, height) = (
            _axis(array.x.values, np.sort(array.y.values)),
            _axis(array.y.values, -array.x.values),
        )
        transform = (width, 0, left, 0, height, top)
    return _Stored(array.values, no_data, transform, system.get("crs_wkt", "").startswith("GEOG"))


def _axis(centers: Any, across: Any) -> tuple[float, float]:
    """Its first edge and its step. A single row or column has the step of the other axis."""
    steps = np.diff(np.asarray(centers if len(centers) > 1 else across, np.float64))
    step = float(steps.mean()) if len(steps) else 1.0
    if np.any(np.abs(steps - step) > 0.1 * abs(step)):
        raise ValueError("the raster's coordinates are not evenly spaced")
    return float(centers[0]) - step / 2, step


def _as_stored(no_data: float | None, dtype: Any) -> float | None:
    """A float of 32 bits cannot hold a mark such as -9999.9 exactly."""
    with np.errstate(over="ignore"):
        return (
            float(np.float32(no_data)) if no_data is not None and np.dtype(dtype) == np.float32 else no_data
        )
