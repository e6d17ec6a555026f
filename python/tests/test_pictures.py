import io

import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image

import taut
import taut.plot

FREE = np.array([[1, 1, 1, 1], [0, 0, 0, 1]], bool)


def picture_of(thing):
    return Image.open(io.BytesIO(thing._repr_png_()))


@pytest.mark.parametrize(("coords", "goal"), [("xy", (3, 1)), ("rc", (1, 3))])
def test_a_notebook_shows_walls_paths_and_fields_where_they_are(coords, goal):
    grid = taut.Grid(free=FREE, coords=coords)
    plain, with_path, with_field = map(picture_of, [grid, grid.find((0, 0), goal), grid.field(goal)])
    on_the_way, in_a_wall = (48, 16), (16, 48)
    assert plain.size == (128, 64)
    assert sum(plain.getpixel(in_a_wall)) < sum(plain.getpixel(on_the_way))
    for picture in (with_path, with_field):
        assert picture.getpixel(on_the_way) != plain.getpixel(on_the_way)
        assert picture.getpixel(in_a_wall) == plain.getpixel(in_a_wall)


def test_a_large_map_gives_a_small_picture():
    assert picture_of(taut.Grid.open(width=32768, height=2)).size == (640, 1)


def test_matplotlib_draws_a_path_in_cells_or_meters():
    grid = taut.Grid(free=FREE, coords="rc", frame=taut.Frame(0.5, (10, 20)))
    path = grid.find((0, 0), (1, 3))
    in_cells = taut.plot.draw(path, ax=Figure().subplots())
    assert in_cells.lines[0].get_xydata().tolist() == [[0.5, 0.5], [3.5, 0.5], [3.5, 1.5]]
    in_meters = taut.plot.draw(grid, path, ax=Figure().subplots(), units="world")
    assert in_meters.lines[0].get_xydata().tolist() == [[10.25, 20.75], [11.75, 20.75], [11.75, 20.25]]
    assert (in_meters.get_xlim(), in_meters.get_ylim()) == ((10, 12), (20, 21))
