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


def facts_of(grid):
    return grid.costs.tolist(), grid.terrain.tolist(), grid.coords, grid.frame


def facts_of_path(path):
    numbers = path.status, path.algorithm, path.moves, path.optimal, path.cost, path.length, path.expansions
    return numbers, path.points.tolist(), path.cells().tolist(), path.first_cell, path.last_cell


@pytest.mark.parametrize("duplicate", [round_trip, copy.copy, copy.deepcopy])
def test_a_duplicate_grid_keeps_everything_and_shares_nothing(duplicate):
    grid = sample_grid()
    other = duplicate(grid)
    assert facts_of(other) == facts_of(grid)
    other.set_blocked((0, 0))
    assert grid.is_free((0, 0))


def test_a_pickle_of_the_first_release_still_opens():
    path = pickle.loads((pathlib.Path(__file__).parent / "path-v1.pickle").read_bytes())
    assert facts_of(path.grid) == facts_of(sample_grid())
    assert path.points.tolist() == [[0.5, 0.5], [2.5, 0.5], [2.5, 3.5]]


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
