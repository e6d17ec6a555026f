import math
import pickle

import numpy as np
import pytest

import taut


@pytest.fixture
def grid():
    return taut.generate("rooms", width=90, height=50, coords="rc").grid


@pytest.mark.parametrize("moves", [8, "any"])
@pytest.mark.parametrize("form", ["blocks", "labels", "search"])
def test_an_index_gives_the_costs_of_a_search(grid, moves, form):
    index = taut.Index(grid, moves=moves, fastest_form=form)
    starts, goals = grid.random_trips(30)
    costs = grid.batch(starts, goals, moves=moves).cost
    answers = index.batch(starts, goals)
    assert (index.form, index.moves) == (form, str(moves))
    assert all(path.indexed == (form != "search") for path in answers)
    assert answers.cost == pytest.approx(costs)
    assert index.distances(starts, goals).diagonal() == pytest.approx(costs)
    assert index.distance(starts[0], goals[0]) == pytest.approx(costs[0])


def test_after_an_edit_an_index_searches(grid):
    index = taut.Index(grid)
    (start,), (goal,) = grid.random_trips(1)
    assert index.find(start, goal).indexed
    assert not index.find(start, goal, moves=4).indexed
    grid.set_blocked(goal)
    assert (index.is_current, index.find(start, goal).status) == (False, "goal_blocked")
    assert np.isinf(index.distance(start, goal))


def test_a_saved_index_opens_only_whole_and_on_its_own_map(grid, tmp_path):
    index = taut.Index(grid)
    index.save(tmp_path / "rooms.index")
    assert [file.name for file in tmp_path.iterdir()] == ["rooms.index"]
    assert taut.Index.load(tmp_path / "rooms.index", grid).to_bytes() == index.to_bytes()
    with pytest.raises(ValueError, match=r"rooms\.index: .* another map"):
        taut.Index.load(tmp_path / "rooms.index", taut.Grid.open(width=90, height=50))
    with pytest.raises(ValueError, match=r"truncated|damaged|short"):
        taut.Index.from_bytes(index.to_bytes()[:-8], grid)


def test_landmarks_guide_searches_through_edits_and_pickling():
    grid = taut.Grid(costs=np.random.default_rng(1).uniform(1, 30, (200, 200)), coords="xy")
    index = taut.Index(grid, moves=4)
    trip = (3, 5), (190, 180)
    assert (index.form, index.moves) == ("landmarks", "4")
    assert index.find(*trip).expansions < grid.find(*trip, moves=4).expansions / 2
    grid.fill(math.inf, x=100, y=90, width=9, height=9)
    for asked in (index, pickle.loads(pickle.dumps(index))):
        paths = asked.batch([trip[0]] * 3, [trip[1]] * 3, size=2)
        assert asked.is_current
        assert all(path.indexed for path in paths)
        assert paths.cost == pytest.approx(grid.find(*trip, moves=4, size=2).cost)
    assert index.distance(*trip) == pytest.approx(grid.find(*trip, moves=4).cost)


def test_an_index_is_prepared_for_an_agent(grid):
    assert taut.Index(grid, agent={"wall_cost": 2}).form == "landmarks"
    with pytest.raises(TypeError, match="'weight' is no option that describes an agent"):
        taut.Index(grid, agent={"weight": 2})
    with pytest.raises(ValueError, match="radius"):
        taut.Index(grid, agent={"radius": -1})
