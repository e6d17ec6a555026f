import array
import math
import pickle
import threading

import numpy as np
import pytest

import taut

INF = math.inf


def window(left, wall=None):
    """8 by 5 cells of 0.5 m from x = left. A wall at this x leaves only the top row open."""
    data = np.zeros((5, 8), np.uint8)
    if wall is not None:
        data[:4, int((wall - left) / 0.5)] = 254
    return data, taut.Frame(0.5, (left, 0.0))


@pytest.mark.parametrize("form", [list, bytes, np.uint8, np.float64, lambda data: array.array("B", data)])
def test_a_costmap_has_its_first_row_at_the_bottom(form):
    frame = taut.Frame(float(np.float32(0.05)), (1.0, 2.0))
    grid = taut.Grid.from_costmap(form([0, 126, 252, 253, 254, 255]), frame, width=3)
    assert grid.costs.tolist() == [[INF, INF, INF], [1, 2, 3]]
    assert grid.cost((1.07, 2.01), units="world") == 2
    assert (grid.frame, grid.terrain[0, 2]) == (taut.Frame(0.05, (1.0, 2.0)), ord("?"))


def test_an_occupancy_grid_takes_the_options():
    data = [[0, 50], [70, -1]]
    assert taut.Grid.from_occupancy(data, taut.Frame(1)).costs.tolist() == [[71, INF], [1, 51]]
    grid = taut.Grid.open(width=2, height=2)
    grid.assign_occupancy(
        array.array("b", [0, 50, 70, -1]), taut.Frame(2), unknown=4, lethal=65, cost_scale=2
    )
    assert (grid.costs.tolist(), grid.frame) == ([[INF, 4], [1, 2]], taut.Frame(2))


@pytest.mark.parametrize(
    ("data", "keywords", "message"),
    [
        ([100, 101], {}, r"data\[1\] is 101"),
        ([100, 254], {}, "-1 to 100"),
        ([100, 0.5], {}, "whole numbers"),
        ([100, math.nan], {}, "whole numbers"),
        ([100, 0, 0], {}, "divides"),
        ([[100], [0]], {}, "columns|new grid"),
        ([100, 0, 0, 0], {}, "new grid"),
        ([100, 0], {"lethal": 0}, "lethal"),
        ([100, 0], {"unknown_cost": 1}, "no option"),
    ],
)
def test_a_wrong_message_changes_nothing(data, keywords, message):
    grid = taut.Grid.open(width=2, height=1)
    with pytest.raises((ValueError, TypeError), match=message):
        grid.assign_occupancy(data, taut.Frame(1), **keywords)
    assert (grid.version, grid.frame) == (0, None)


def test_a_path_keeps_its_place_in_the_world_as_the_window_rolls():
    grid = taut.Grid.from_costmap(*window(0))
    path = grid.find((1.25, 0.25), (3.25, 0.25), units="world")
    grid.assign_costmap(*window(1, wall=3.75))
    for same in (path, pickle.loads(pickle.dumps(path)), path.smooth()):
        assert same.points.tolist() == [[1.25, 0.25], [3.25, 0.25]]
        assert same.is_clear()
        assert same.cells()[0].tolist() == [0, 4]
    grid.assign_costmap(*window(1, wall=1.75))
    assert not path.is_clear()
    grid.assign(free=grid.free, frame=taut.Frame(0.5, (1.2, 0.0)))
    with pytest.raises(ValueError, match="part of a cell"):
        path.is_clear()


def test_a_replanner_keeps_its_goal_and_what_it_avoids_in_the_world():
    grid = taut.Grid.from_costmap(*window(2))
    replanner = grid.replanner((5.25, 0.25), units="world", moves=4, avoid=iter([(1.75, 0.25)]))
    replanner.set_goal((1.25, 0.25))
    assert replanner.find((3.25, 0.25)).status == "out_of_bounds"
    grid.assign_costmap(*window(0))
    path = replanner.find((3.25, 0.25))
    assert (path.points[-1].tolist(), path.length) == ([1.25, 0.25], 3)


def test_a_sliced_search_says_that_its_window_has_rolled():
    grid = taut.Grid.from_costmap(*window(0, wall=2.25))
    search = grid.search((1.25, 0.25), (3.25, 0.25), units="world", algorithm="dijkstra")
    assert not search.resume(1)
    grid.assign_costmap(*window(1))
    with pytest.raises(ValueError, match="frame has moved"):
        search.resume()


def test_no_query_sees_the_cells_of_one_window_in_the_frame_of_another():
    grid = taut.Grid.from_costmap(*window(0, wall=2.25))
    done = threading.Event()

    def roll():
        while not done.is_set():
            for left in (0, 1):
                grid.assign_costmap(*window(left, wall=2.25))

    def wait_for_an_edit():
        done.wait(0.0005)
        yield from ()

    roller = threading.Thread(target=roll)
    roller.start()
    try:
        costs = {
            grid.find((1.75, 0.25), (2.75, 0.25), units="world", moves=4, avoid=wait_for_an_edit()).cost
            for _ in range(40)
        }
    finally:
        done.set()
        roller.join()
    assert costs == {5}


def test_half_speed_in_a_speed_mask_costs_2(tmp_path):
    (tmp_path / "a.pgm").write_text("P2 3 1 255 255 127 64")
    keys = "mode: scale\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 1\nfree_thresh: 0"
    (tmp_path / "a.yaml").write_text(f"image: a.pgm\n{keys}")
    assert taut.load(tmp_path / "a.yaml", speed_mask=(100, -1)).costs.tolist() == [[1, 2, 4]]
    with pytest.raises(ValueError, match="is for a ROS map"):
        taut.load(tmp_path / "a.pgm", speed_mask=(100, -1))
