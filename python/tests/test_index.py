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


def test_an_index_needs_equal_costs():
    with pytest.raises(ValueError, match="equal costs"):
        taut.Index(taut.parse(".9."))
