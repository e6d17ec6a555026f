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


def test_a_picture_shows_floors_side_by_side_with_their_sides_and_links():
    grid = taut.Grid.open(width=4, height=2, floors=2)
    grid.add_link((3, 0), (3, 0, 1))
    plain = picture_of(grid)
    grid.set_side((1, 1, 1), "e")
    on_the_side = (5 + 2) * 32, plain.height - 16
    assert plain.width == (4 + 1 + 4) * 32
    assert sum(picture_of(grid).getpixel(on_the_side)) < sum(plain.getpixel(on_the_side)) / 2

    path = grid.find((0, 0), (0, 0, 1))
    both, upper = (taut.plot.draw(path, ax=Figure().subplots(), floor=floor) for floor in (None, 1))
    np.testing.assert_array_equal(both.lines[0].get_xdata(), [0.5, 3.5, np.nan, 8.5, 5.5])
    np.testing.assert_array_equal(upper.lines[0].get_xdata(), [np.nan, np.nan, np.nan, 3.5, 0.5])
    with pytest.raises(ValueError, match="no floor 2"):
        taut.plot.draw(grid, floor=2)


@pytest.mark.parametrize("layout", ["odd-r", "even-q"])
def test_a_picture_has_each_hex_around_its_center(layout):
    grid = taut.Grid(free=FREE, coords="xy", hex=layout)
    picture = picture_of(grid)
    for (y, x), is_free in np.ndenumerate(FREE):
        center = np.multiply(grid.center_of((x, y), units="plane"), 32).astype(int)
        assert (sum(picture.getpixel(tuple(center.tolist()))) > 400) == is_free
