import copy
import pathlib
import pickle

import numpy as np
import pytest

import taut


def round_trip(value):
    return pickle.loads(pickle.dumps(value))


def sample_grid():
    terrain = [list("..T."), list(".#T."), list("....")]
    legend = {".": 1, "T": 2.5, "#": np.inf}
    grid = taut.Grid.from_terrain(terrain, legend, coords="rc", frame=taut.Frame(0.5, (1, 2), 0.25))
    grid.set_cost((2, 3), 0.1)
    return grid


def sample_world():
    grid = taut.Grid.from_floors([sample_grid(), sample_grid()])
    grid.set_hex("odd-r")
    grid.set_wrap("x")
    grid.set_side((1, 0, 1), "se")
    grid.set_side((0, 2, 3), "e", "out")
    grid.set_height((1, 2, 2), -0.1)
    grid.add_link((0, 0, 0), (1, 2, 2), 0.1, enabled=False)
    grid.add_link((0, 2, 0), (1, 2, 0), 0.3, one_way=True)
    grid.set_blocked((1, 0, 2))
    return grid


def facts_of(grid):
    arrays = grid.costs, grid.terrain, grid.heights, grid.closed_sides, grid.links
    return [array.tobytes() for array in arrays], grid.shape, grid.coords, grid.frame, grid.hex, grid.wrap


def facts_of_path(path):
    numbers = path.status, path.algorithm, path.moves, path.optimal, path.cost, path.length, path.expansions
    arrays = path.points, path.cells(), path.links, path.wraps
    return numbers, [array.tolist() for array in arrays], path.first_cell, path.last_cell


@pytest.mark.parametrize("duplicate", [round_trip, copy.copy, copy.deepcopy])
@pytest.mark.parametrize("sample", [sample_grid, sample_world])
def test_a_duplicate_grid_keeps_everything_and_shares_nothing(duplicate, sample):
    grid = sample()
    other = duplicate(grid)
    assert facts_of(other) == facts_of(grid)
    other.set_blocked((0, 0))
    assert grid.is_free((0, 0))


def test_a_pickle_of_the_first_release_still_opens():
    path = pickle.loads((pathlib.Path(__file__).parent / "path-v1.pickle").read_bytes())
    assert facts_of(path.grid) == facts_of(sample_grid())
    assert path.points.tolist() == [[0.5, 0.5], [2.5, 0.5], [2.5, 3.5]]


def path_through_the_world():
    return sample_world().find((0, 2, 2), (1, 0, 0), turn_cost=0.5, extra_costs={(1, 1, 0): 2})


def test_a_path_keeps_its_floors_links_and_wraps():
    path = path_through_the_world()
    assert (len(path.links), len(path.wraps)) == (1, 3)
    other = round_trip(path)
    assert facts_of_path(other) == facts_of_path(path)
    other.grid.set_blocked((1, 0, 2), False)
    assert other.grid.cost((1, 0, 2)) == 2.5


def test_the_first_pickle_of_a_world_still_opens():
    path = pickle.loads((pathlib.Path(__file__).parent / "path-v2.pickle").read_bytes())
    assert facts_of(path.grid) == facts_of(sample_world())
    assert (path.last_cell, path.links[:, 1].tolist(), path.is_clear()) == ((1, 0, 0), [1], True)


def test_a_world_file_keeps_the_world_and_the_shapes_of_goals(tmp_path):
    grid, goals = sample_world(), [(1, 0, 0), (0, 0, 1)]
    options = {"goal_width": [2, 1], "goal_cost": [-9, 0], "stop": [(1, 1, 0)]}
    taut.save_world(tmp_path / "world.json", grid, (0, 2, 2), goals, **options)
    world = taut.load_world(tmp_path / "world.json", coords="rc")
    assert facts_of(world.grid) == facts_of(grid)
    assert (world.start, world.goals, world.options) == ((0, 2, 2), goals, options)


def test_a_path_keeps_its_units_and_its_agent():
    grid = sample_grid()
    start, goal = (grid.center_of(cell, units="world") for cell in [(1, 0), (1, 3)])
    path = grid.find(start, goal, units="world", terrain_costs={"#": 1})
    assert [1, 1] in path.cells().tolist()
    assert facts_of_path(round_trip(path)) == facts_of_path(path)
    assert round_trip(grid.find((0, 0), (1, 1))).status == "goal_blocked"


def test_an_index_and_its_answers_pickle():
    grid = taut.generate("rooms", width=60, height=40).grid
    trips = grid.random_trips(10)
    index = taut.Index(grid, moves="any")
    answers = round_trip(round_trip(index).batch(*trips))
    assert all(path.indexed for path in answers)
    assert np.array_equal(answers.cost, index.batch(*trips).cost)
    grid.set_blocked(trips[0][0])
    assert not round_trip(index).is_current
