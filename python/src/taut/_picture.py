"""The pictures that notebooks show, and the colors that `taut.plot` shares with them."""

import io
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from ._types import Floats

PATH_COLOR = "#e4572e"
START_COLOR = "#1b9e5a"
_WALL = (44, 48, 58)
_CHEAP_TO_DEAR = ((250, 249, 245), (176, 148, 96))
_NEAR_TO_FAR = ((255, 232, 140), (70, 130, 200))
_LONGER_SIDE = 640


def colors_of(costs: NDArray[np.float32], field_costs: Floats | None = None) -> NDArray[np.uint8]:
    """An RGB pixel for each cell."""
    pixels = np.full((*costs.shape, 3), _WALL, np.uint8)
    _shade(pixels, np.log(costs), _CHEAP_TO_DEAR)
    if field_costs is not None:
        _shade(pixels, field_costs, _NEAR_TO_FAR)
    return pixels


def png_of(
    costs: NDArray[np.float32], *, points: Floats | None = None, field_costs: Floats | None = None
) -> bytes:
    height, width = costs.shape
    longer = max(height, width)
    scale = min(_LONGER_SIDE // longer, 32) or _LONGER_SIDE / longer
    size = max(1, round(width * scale)), max(1, round(height * scale))
    picture = Image.fromarray(colors_of(costs, field_costs)).resize(size, Image.Resampling.BOX)
    if points is not None:
        pixels = [(x, y) for x, y in points * scale]
        pen = ImageDraw.Draw(picture)
        pen.line(pixels, PATH_COLOR, width=3, joint="curve")
        for (x, y), color in ((pixels[0], START_COLOR), (pixels[-1], PATH_COLOR)):
            pen.ellipse((x - 5, y - 5, x + 5, y + 5), color, outline="white")
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _shade(pixels: NDArray[np.uint8], values: NDArray[Any], ends: tuple[tuple[int, ...], ...]) -> None:
    """Colors the cells of finite value, from one end color at the least to the other at the greatest."""
    finite = np.isfinite(values)
    if not finite.any():
        return
    above_least = values[finite] - values[finite].min()
    levels = (above_least / (above_least.max() or 1) * 255).astype(np.uint8)
    pixels[finite] = np.linspace(ends[0], ends[1], 256).astype(np.uint8)[levels]
