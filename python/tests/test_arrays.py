import math

import numpy as np
import pytest

import taut

FREE = np.array([[1, 1, 1, 1, 1], [0, 0, 0, 0, 1], [1, 1, 1, 1, 1]])
COSTS = np.array([[1, 9, 1, 2], [1, 0, 1, 3], [4, 1, 1, 1]])
DTYPES = ["i1", "u1", "i2", ">u2", "i4", ">i8", "u8", "f2", "f4", ">f4", "f8", np.longdouble, object]


def layouts(array):
    yield array
    yield np.asfortranarray(array)
    yield np.repeat(np.repeat(array, 2, 0), 3, 1)[::2, ::3]
    yield array[::-1, ::-1].copy()[::-1, ::-1]
    yield array.tolist()
    if array.dtype != object:
        yield np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


@pytest.mark.parametrize("dtype", [bool, *DTYPES])
def test_a_mask_of_any_dtype_and_layout_gives_the_same_grid(dtype):
    for array in layouts(FREE.astype(dtype)):
        assert np.array_equal(taut.Grid(free=array, coords="xy").free, FREE == 1)
        assert np.array_equal(taut.Grid(blocked=array, coords="xy").free, FREE == 0)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("costs", [COSTS, COSTS + 1], ids=["walls", "no walls"])
def test_costs_of_any_dtype_and_layout_give_the_same_grid(dtype, costs):
    for array in layouts(costs.astype(dtype)):
        assert np.array_equal(
            taut.Grid(costs=array, zero_cost=math.inf, coords="xy").costs, np.where(costs, costs, np.inf)
        )


@pytest.mark.parametrize("width", [1, 63, 64, 65, 128, 200])
def test_a_grid_from_an_array_acts_like_one_edited_cell_by_cell(width):
    free = np.random.default_rng(width).random((9, width)) > 0.2
    edited = taut.Grid.open(width=width, height=9, coords="rc")
    for cell in np.argwhere(~free):
        edited.set_blocked(cell)
    trips = edited.random_trips(20)
    expected = [(path.algorithm, path.points.tolist()) for path in edited.batch(*trips)]
    for arrays in ({"free": free}, {"costs": np.where(free, 1, np.inf)}):
        answers = taut.Grid(coords="rc", **arrays).batch(*trips)
        assert [(path.algorithm, path.points.tolist()) for path in answers] == expected


def test_an_array_must_say_what_it_holds_and_how_its_pairs_are_ordered():
    with pytest.raises(TypeError):
        taut.Grid(FREE, coords="xy")
    with pytest.raises(TypeError, match="coords"):
        taut.Grid(free=FREE)
    with pytest.raises(ValueError, match=r"'rc' for \(row, col\)"):
        taut.Grid(free=FREE, coords="ij")


@pytest.mark.parametrize(
    ("arrays", "error", "message"),
    [
        ({"costs": FREE}, ValueError, "ambiguous: use blocked=costs == 0 if zeros are walls"),
        ({"costs": FREE * 255}, ValueError, "only 0 and 255"),
        ({"costs": FREE == 1}, TypeError, "free= or blocked="),
        ({"costs": [[1, -1]]}, ValueError, "holds -1"),
        ({"costs": [[1, math.nan]]}, ValueError, r"holds nan.*blocked=np.isnan\(costs\)"),
        ({"costs": [[1, 1e300]]}, ValueError, "out of the range"),
        ({"costs": [[1, 2, 1e-300]]}, ValueError, "out of the range"),
        ({"costs": [[0.2, 0, -9999]], "blocked": [[0, 0, 1]]}, ValueError, "say what 0 costs"),
        ({"costs": COSTS, "zero_cost": 0}, ValueError, "positive"),
        ({"free": FREE, "zero_cost": 1}, TypeError, "goes with costs="),
        ({"blocked": [[-1, 0]]}, ValueError, "blocked=array != -1"),
        ({"blocked": [[-1, -1]]}, ValueError, "blocked=array != -1"),
        ({"costs": COSTS, "free": FREE}, ValueError, "shape"),
        ({"costs": [[1j]]}, TypeError, "real numbers"),
        ({"costs": np.ma.masked_equal(COSTS, 9)}, TypeError, "masked"),
        ({"free": COSTS}, ValueError, "zeros and one positive value"),
        ({"free": [[1, math.inf]]}, ValueError, "zeros and one positive value"),
        ({"blocked": [[0, math.nan]]}, ValueError, "zeros and one positive value"),
        ({"free": FREE, "blocked": FREE}, TypeError, "not both"),
        ({"free": [1, 0]}, ValueError, "two dimensions"),
        ({"free": np.ones((0, 4), bool)}, ValueError, "1 to 32768"),
        ({"free": np.ones((1, 40000), bool)}, ValueError, "1 to 32768"),
        ({}, TypeError, "needs an array"),
    ],
)
def test_an_ambiguous_or_wrong_array_is_refused_with_the_cause(arrays, error, message):
    with pytest.raises(error, match=message):
        taut.Grid(coords="xy", **arrays)


@pytest.mark.parametrize(
    ("advice", "expected"),
    [
        ("blocked=costs == 0", [math.inf, 100, 50]),
        ("zero_cost=1", [1, 100, 50]),
        ("free=costs == 0", [1, math.inf, math.inf]),
    ],
)
def test_each_reading_of_a_zero_is_one_keyword_that_the_refusal_spells_out(advice, expected):
    costs = np.array([[0, 100, 50]])
    with pytest.raises(ValueError, match=f"{advice} .*Grid.from_costmap if .*Grid.from_occupancy if"):
        taut.Grid(costs=costs, coords="xy")
    keywords = eval(f"dict({advice})")
    assert taut.Grid(costs=costs, coords="xy", **keywords).costs.tolist() == [expected]
    grid = taut.Grid.open(width=3, height=1)
    grid.assign(costs=costs, **keywords)
    assert grid.costs.tolist() == [expected]
    assert taut.find_path((0, 0), (0, 0), costs=costs, coords="xy", **keywords).grid.costs.tolist() == [
        expected
    ]


@pytest.mark.parametrize(
    ("advice", "expected"),
    [
        ("blocked=0", [math.inf, 100, 50]),
        ("zero_cost=1", [1, 100, 50]),
        ("free=0", [1, math.inf, math.inf]),
        ("costmap='occupancy'", [51, math.inf, 1]),
    ],
)
def test_the_same_goes_for_a_file(advice, expected, tmp_path):
    np.save(tmp_path / "a.npy", [[0], [100], [50]])
    (tmp_path / "a.csv").write_text("0\n100\n50\n")
    for file in tmp_path.iterdir():
        with pytest.raises(ValueError, match=advice):
            taut.load(file)
        assert taut.load(file, **eval(f"dict({advice})")).costs.ravel().tolist() == expected


def test_a_mask_beside_costs_says_which_cells_are_walls():
    costs = np.array([[5, math.nan, 0, 5]])
    grid = taut.Grid(costs=costs, free=costs > 0, coords="xy")
    assert grid.costs.tolist() == [[5, math.inf, math.inf, 5]]


def test_both_orders_give_the_same_path_on_a_map_that_is_not_square():
    by_xy = taut.find_path((0, 0), (0, 2), free=FREE, coords="xy")
    by_rc = taut.find_path((0, 0), (2, 0), free=FREE, coords="rc")
    assert by_xy.cost == by_rc.cost == 10
    assert by_xy.points.tolist() == [[0.5, 0.5], [4.5, 0.5], [4.5, 2.5], [0.5, 2.5]]
    assert np.array_equal(by_xy.points, by_rc.points[:, ::-1])
    assert np.array_equal(by_xy.cells(), by_rc.cells()[:, ::-1])
    assert (by_xy.last_cell, by_rc.last_cell) == ((0, 2), (2, 0))
    assert FREE[by_xy.indices()].sum() == FREE[by_rc.indices()].sum() == 11


def test_a_grid_and_its_arrays_never_change_each_other():
    free = FREE == 1
    grid = taut.Grid(free=free, coords="xy")
    free[:] = False
    assert grid.is_free((0, 0))
    with pytest.raises(ValueError, match="read-only"):
        grid.costs[0, 0] = 5


def test_edits_reach_the_next_search():
    grid = taut.Grid.open(width=5, height=3)
    copy = grid.copy()
    grid.fill(math.inf, x=0, y=1, width=4, height=1)
    assert grid.find((0, 0), (0, 2)).cost == 10
    grid.set_cost((4, 1), 3)
    assert (grid.find((0, 0), (0, 2)).cost, grid.is_uniform) == (12, False)
    grid.set_blocked((4, 1))
    assert grid.find((0, 0), (0, 2)).status == "unreachable"
    grid.assign(free=FREE)
    version = grid.version
    grid.assign(blocked=FREE == 0)
    assert (grid.find((0, 0), (0, 2)).cost, grid.version) == (10, version)
    assert copy.find((0, 0), (0, 2)).cost == 2


def test_a_wrong_edit_changes_nothing():
    grid = taut.Grid.open(width=5, height=3)
    with pytest.raises(ValueError, match="inside the grid"):
        grid.set_blocked((0, 4))
    for cost in (0, -1, math.nan, 1e300):
        with pytest.raises(ValueError, match="positive"):
            grid.set_cost((0, 0), cost)
    with pytest.raises(ValueError, match="shape"):
        grid.assign(free=FREE.T)
    assert grid.version == 0


@pytest.mark.parametrize("terrain", [[list(".T."), list("...")], [[46, 84, 46], [46, 46, 46]]])
def test_an_agent_may_bring_its_own_terrain_costs(terrain):
    grid = taut.Grid.from_terrain(terrain, {".": 1, "T": math.inf}, coords="xy")
    assert grid.find((0, 0), (2, 0)).cost == 4
    assert grid.find((0, 0), (2, 0), terrain_costs={"T": 1.5}).cost == 2.5
    assert grid.agent_costs(terrain_costs={84: 7})[0].tolist() == [1, 7, 1]
