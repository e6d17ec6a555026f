"""Gets at an image's own samples, with Python's libraries."""

from __future__ import annotations

import io
import zlib
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _core

if TYPE_CHECKING:
    from PIL.TiffImagePlugin import TiffImageFile

_PNG_DEPTH_AT = 24


def decode_image(data: bytes) -> _core.Image:
    from PIL import Image, TiffImagePlugin, UnidentifiedImageError

    if _core.is_netpbm(data):
        return _core.parse_netpbm(data)
    try:
        with Image.open(io.BytesIO(data)) as image:
            if isinstance(image, TiffImagePlugin.TiffImageFile):
                _check_tiff(image)
            if image.mode == "CMYK":
                raise ValueError("an image in CMYK is not read; save it as PNG")
            is_plain_gray = (
                image.mode in ("1", "L", "I", "I;16", "I;16B") and "transparency" not in image.info
            )
            if image.format == "PNG" and data[_PNG_DEPTH_AT] != 8 and image.mode != "P" and not is_plain_gray:
                samples = _png_samples(data)
            elif image.mode.startswith("I"):
                samples = np.asarray(image).astype(np.uint16)
                # libtiff keeps the high byte.
                samples = (samples >> 8).astype(np.uint8) if image.format == "TIFF" else samples
            else:
                samples = np.asarray(image.convert("L" if is_plain_gray else "RGBA"))
    except UnidentifiedImageError:
        raise ValueError("the file is not an image that can be read") from None
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise ValueError(f"the image is damaged or too large: {error}") from None
    return _core.make_image(np.ascontiguousarray(np.atleast_3d(samples)))


def _check_tiff(image: TiffImageFile) -> None:
    def first(tag: int, default: int) -> int:
        return int(np.ravel(image.tag_v2.get(tag, default))[0])

    bits, samples, sample_format, photometric, orientation = 258, 277, 339, 262, 274
    values = [
        first(bits, 1),
        first(samples, 1),
        first(sample_format, 1),
        first(photometric, 0),
        first(orientation, 1),
    ]
    _core.check_tiff(values)


def _png_samples(data: bytes) -> NDArray[Any]:
    """Pillow has 8 bits for colors and alpha, and finds a transparent color only at that depth."""
    import png  # type: ignore[import-untyped, import-not-found, unused-ignore]

    try:
        width, height, rows, header = png.Reader(bytes=data).read()
        samples = np.array([np.asarray(row) for row in rows], np.uint16).reshape(
            height, width, header["planes"]
        )
    except (png.Error, zlib.error, ValueError) as error:
        raise OSError(error) from None
    full = np.iinfo(np.uint16).max
    scaled = samples * np.uint16(full // (2 ** header["bitdepth"] - 1))
    if "transparent" not in header:
        return scaled
    is_opaque = (samples != header["transparent"]).any(axis=2)
    return np.dstack([scaled, is_opaque * np.uint16(full)])
