"""The pictures that notebooks show."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw

from . import _core
from ._scene import ONE_WAY_COLOR, PATH_COLOR, START_COLOR, WALL_COLOR, Scene
from ._types import Floats

_LONGER_SIDE = 640
_TITLE_HEIGHT = 14


def png_of(grid: _core.Grid, *, legs: Sequence[Floats] = (), field_costs: Floats | None = None) -> bytes:
    scene = Scene(grid)
    longer = max(scene.width, scene.height)
    scale = min(_LONGER_SIDE // longer, 32) or _LONGER_SIDE / longer
    size = max(1, round(scene.width * scale)), max(1, round(scene.height * scale))
    top = _TITLE_HEIGHT if scene.titles() else 0
    picture = Image.new("RGB", (size[0], size[1] + top), "white")
    cells = Image.fromarray(scene.pixels(2 * _LONGER_SIDE, field_costs))
    picture.paste(cells.resize(size, Image.Resampling.BOX), (0, top))
    pen = ImageDraw.Draw(picture)

    def pixels_of(points: Floats) -> list[float]:
        return list((points * scale + (0, top)).flat)

    for corner, title in scene.titles():
        x, y = pixels_of(corner)
        pen.text((x, y - _TITLE_HEIGHT), title, WALL_COLOR)
    for lines, color in zip(scene.sides(), (WALL_COLOR, ONE_WAY_COLOR), strict=True):
        for line in (lines * scale + (0, top)).reshape(-1, 2 * lines.shape[1]).tolist():
            pen.line(line, color, width=3 if scale >= 12 else 1)
    for leg in legs:
        pen.line(pixels_of(scene.place(leg)), PATH_COLOR, width=3, joint="curve")
    for end, color, label in scene.link_ends():
        x, y = pixels_of(end)
        reach = 7 if label else max(scale / 3, 1)
        pen.rectangle((x - reach, y - reach, x + reach, y + reach), color)
        pen.text((x - pen.textlength(label) / 2, y - 6), label, "white")
    if legs:
        for point, color in ((legs[0][:1], START_COLOR), (legs[-1][-1:], PATH_COLOR)):
            x, y = pixels_of(scene.place(point))
            pen.ellipse((x - 5, y - 5, x + 5, y + 5), color, outline="white")
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
