"""Floors, sides, links, heights, hexes and wrapping: what goes in comes out, and searches heed it."""

import math

import numpy as np
import pytest

import taut

HEX_LAYOUTS = ["odd-r", "even-r", "odd-q", "even-q"]


def house(coords="xy"):
    """Two floors of 5 by 2 cells, with stairs from (4, 0) up to (4, 1)."""
    grid = taut.Grid.open(width=5, height=2, floors=2, coords=coords)
    grid.add_link(place(grid, 4, 0, 0), place(grid, 4, 1, 1), 2.5)
    return grid


def place(grid, *xy_floor):
    return xy_floor if grid.coords == "xy" else xy_floor[::-1]


@pytest.mark.parametrize("coords", ["xy", "rc"])
def test_a_path_says_where_it_takes_which_link(coords):
    grid = house(coords)
    path = grid.find((0, 0), place(grid, 1, 1, 1))
    assert (path.cost, path.length) == (9.5, 7)
    assert path.floors.tolist() == [0, 0, 1, 1]
    assert path.links.tolist() == [[1, 0]]
    assert path.last_cell == place(grid, 1, 1, 1)
    assert [tuple(leg[-1]) for leg in path.legs] == [place(grid, 4.5, 0.5, 0), place(grid, 1.5, 1.5, 1)]
    assert path.poses()[:, 3].tolist() == [0, 0, 1, 1]
    visited = np.zeros(grid.shape, int)
    visited[path.indices()] = 1
    assert visited.tolist() == [[[1] * 5, [0] * 5], [[0] * 5, [0, 1, 1, 1, 1]]]


def test_arrays_have_the_floor_first():
    costs = np.arange(1, 13, dtype=float).reshape(2, 2, 3)
    costs[1, 0, 2] = math.inf
    grid = taut.Grid(costs=costs, heights=costs < 3, coords="xy")
    assert (grid.floors, grid.height, grid.width) == grid.shape == (2, 2, 3)
    assert np.array_equal(grid.costs, costs)
    assert (grid.cost((1, 0, 1)), grid.height_at((1, 0))) == (8, 1)
    assert np.array_equal(taut.Grid(free=grid.free, coords="rc").free, np.isfinite(costs))

    grid.fill(math.inf, x=0, y=1, width=3, height=1, floor=1)
    grid.unblock(x=0, y=1, width=1, height=1, floor=1)
    assert grid.floor(1).costs.tolist() == [[7, 8, math.inf], [10, math.inf, math.inf]]
    grid.assign(costs=costs[::-1])
    assert np.array_equal(taut.Grid.from_floors([grid.floor(1), grid.floor(0)]).costs, costs)


def test_zeros_mean_the_same_on_every_floor():
    costs = np.array([[[0, 2, 3]], [[4, 4, 4]]])
    assert taut.Grid(costs=costs, zero_cost=5, coords="xy").costs.tolist() == [[[5, 2, 3]], [[4, 4, 4]]]
    with pytest.raises(ValueError, match="zero_cost"):
        taut.Grid(costs=costs, coords="xy")


def test_links_are_edited_by_number():
    grid = house()
    lifts = grid.add_links(np.array([[0, 0, 1], [1, 0, 1]]), [(0, 0), (1, 0)], [0, 7], one_way=[True, False])
    assert lifts == range(1, 3)
    assert grid.links["cost"].tolist() == [2.5, 0, 7]
    assert grid.find((0, 0, 1), (0, 0)).cost == 0
    assert grid.find((0, 0), (0, 0, 1)).links[:, 1].tolist() == [2]

    grid.enable_link(0, False)
    grid.remove_link(2)
    assert grid.find((0, 0), (0, 0, 1)).status == "unreachable"
    grid.set_link(1, (2, 0), (2, 0, 1), 3)
    assert grid.links["end"].tolist() == [[4, 1, 1], [2, 0, 1]]
    assert grid.links["enabled"].tolist() == [False, True]
    assert grid.find((0, 0), (0, 0, 1)).cost == 7


def test_a_bad_link_among_many_adds_none():
    grid = house()
    with pytest.raises(ValueError, match="link"):
        grid.add_links([(0, 0), (1, 0)], [(0, 0, 1), (9, 0, 1)])
    assert len(grid.links) == 1


@pytest.mark.parametrize("coords", ["xy", "rc"])
def test_sides_close_by_cell_list_or_mask(coords):
    grid = taut.Grid.open(width=3, height=3, coords=coords)
    west, east = (0, 0), place(grid, 1, 0)
    grid.set_side(west, "e", "out")
    assert (grid.side(east, "w"), grid.is_flat) == ("in", False)
    assert (grid.find(west, east, moves=4).cost, grid.find(east, west, moves=4).cost) == (1, 3)
    [(at, side, passage)] = grid.closed_sides
    assert (tuple(at), side, passage) == (west, "e", "out")

    first_column = np.zeros(grid.shape, bool)
    first_column[:, 0] = True
    grid.set_side(first_column, "e")
    assert grid.find(west, east).status == "unreachable"
    assert not grid.line_of_sight(west, east)
    grid.set_side([place(grid, 1, y) for y in range(3)], "w", "open")
    assert (len(grid.closed_sides), grid.is_flat) == (0, True)


def test_a_path_wraps_around():
    grid = taut.Grid.open(width=9, height=1, wrap="x")
    path = grid.find((1, 0), (7, 0))
    assert (path.length, path.wraps.tolist()) == (3, [1])
    assert [leg[:, 0].tolist() for leg in path.legs] == [[1.5, 0.5], [8.5, 7.5]]
    assert (grid.neighbor((0, 0), "w"), grid.neighbor((0, 0), "n")) == ((8, 0), None)
    grid.set_wrap(None)
    assert (grid.wrap, path.is_clear()) == (None, False)


def test_heights_limit_steps_and_cost_to_climb():
    grid = taut.Grid.open(width=3, height=1, heights=[[0, 1, 0]])
    grid.set_height((2, 0), 3)
    assert grid.heights.tolist() == [[0, 1, 3]]
    up, down = ((0, 0), (2, 0)), ((2, 0), (0, 0))
    assert (grid.find(*up, climb_cost=2).cost, grid.find(*down, climb_cost=2).cost) == (8, 2)
    assert grid.find(*down, climb_cost=(2, 0.5), max_step=(1, math.inf)).cost == 3.5
    assert not grid.find(*down, max_step=1)


@pytest.mark.parametrize("coords", ["xy", "rc"])
@pytest.mark.parametrize("layout", HEX_LAYOUTS)
def test_hex_helpers_agree_with_searches(layout, coords):
    grid = taut.Grid.open(width=6, height=5, hex=layout, coords=coords)
    cells = np.array([place(grid, x, y) for y in range(5) for x in range(6)])
    start = place(grid, 4, 1)
    steps = np.abs(np.c_[(apart := grid.to_axial(cells) - grid.to_axial(start)), apart.sum(1)]).max(1)
    assert grid.field(start).costs.ravel().tolist() == steps.tolist()
    assert [grid.hex_distance(start, cell) for cell in cells] == steps.tolist()
    assert np.array_equal(grid.from_axial(grid.to_axial(cells)), cells)

    box = {"width": 28, "height": 32}
    pixels = grid.to_pixels(cells, **box)
    assert np.array_equal(grid.from_pixels(pixels + 5, **box), cells)
    path = grid.find(cells[0], cells[-1])
    assert path.moves == "6"
    assert np.allclose(grid.to_pixels(path.points[[0, -1]], units="plane", **box), pixels[[0, -1]])
    assert grid.cell_at(path.points[-1], units="plane") == tuple(cells[-1])


def test_a_hex_in_pixels_is_where_a_tile_map_draws_it():
    grid = taut.Grid.open(width=4, height=4, hex="odd-r")
    assert grid.to_pixels((0, 1), width=28, height=32) == pytest.approx((28, 40))
    assert grid.to_axial((3, 3)) == (2, 3)


def test_every_kind_of_query_runs_on_floors():
    grid = house()
    start, goal = (0, 0, 0), (1, 1, 1)
    search = grid.search(start, goal)
    while not search.resume(2):
        pass
    trace = grid.trace(start, goal)
    assert set(trace.events["at"][:, 2]) == {0, 1}
    assert [
        search.path.cost,
        trace.path.cost,
        grid.batch(np.array([start]), [goal]).cost[0],
        grid.cost_matrix([start, goal])[0, 1],
        grid.replanner(goal).find(start).cost,
        grid.find((0.5, 0.5), (1.5, 1.5, 1), units="plane", moves="any").cost,
    ] == [9.5] * 6
    assert grid.batch(*grid.random_trips(5)).found.all()


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda grid: grid.set_side((0, 0), "se"), "side"),
        (lambda grid: grid.set_side((0, 0), "east"), "side must be one of"),
        (lambda grid: grid.set_side([(0, 0), (0, 0, 2)], "e"), "outside"),
        (lambda grid: grid.add_link((0, 0), (1, 0), -1), "cost"),
        (lambda grid: grid.add_links([(0, 0)], []), "1 starts but 0 ends"),
        (lambda grid: grid.add_links([(0, 0)] * 3, [(1, 0)] * 3, [1, 2]), "one for each link"),
        (lambda grid: grid.enable_link(1), "link"),
        (lambda grid: grid.remove_link(-1), "0 or more"),
        (lambda grid: grid.set_height((0, 0), math.nan), "finite"),
        (lambda grid: grid.assign_heights(np.zeros((2, 5))), "shape"),
        (lambda grid: grid.set_hex("pointy"), "hex must be one of"),
        (lambda grid: grid.to_axial((0, 0)), "squares"),
        (lambda grid: grid.floor(2), "floor"),
        (lambda grid: grid.find((0, 0, 0.5), (1, 0)), "floor must be a whole number"),
        (lambda grid: grid.find((0, 0), (1, 0), moves=6), "hex"),
        (lambda grid: grid.find((0, 0), (1, 0), algorithm="exact"), "exact"),
        (lambda grid: grid.to_text(), "floor"),
        (lambda grid: taut.Index(grid), "floor"),
        (lambda grid: taut.Grid.from_floors([]), "floor"),
        (lambda grid: taut.Grid.from_floors([grid, taut.Grid.open(width=1, height=1)]), "size"),
        (lambda grid: taut.Grid(free=np.ones((8, 8, 3)), coords="xy"), "color image"),
    ],
)
def test_misuse_is_named_and_changes_nothing(misuse, message):
    grid = house()
    version = grid.version
    with pytest.raises(ValueError, match=message):
        misuse(grid)
    assert grid.version == version
