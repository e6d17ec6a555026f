"""The rules of movement, the shapes of goals, and fields with a direction or starting values."""

import math

import numpy as np
import pytest

import taut

ROOM = "..#..\n..#..\n.....\n"


def test_each_rule_gives_its_cost():
    grid = taut.Grid.open(width=5, height=5)
    assert grid.find((0, 0), (3, 3), diagonal=1).cost == 3
    assert grid.find((0, 0), (3, 3), diagonal="alternating").cost == 4
    assert grid.find((0, 0), (3, 3), moves=4, turn_cost=2).cost == 8
    assert grid.find((1, 0), (3, 0), moves=4, turn_cost=2, heading="s").cost == 4
    assert taut.parse("15\n").find((0, 0), (1, 0), pay="enter").cost == 5


def test_ties_choose_the_look_of_a_path_and_a_field_agrees():
    grid = taut.Grid.open(width=13, height=7)
    trip = (0, 0), (12, 6)
    straight = grid.find(*trip, moves=4, ties="straight")
    x, y = straight.cells().T
    assert (straight.cost, np.abs(x / 2 - y).max() <= 1) == (18, True)
    assert np.array_equal(grid.field(trip[1], moves=4, ties="straight").path(trip[0]).points, straight.points)
    assert len(grid.find(*trip, moves=4, ties="turns").points) == 3


@pytest.mark.parametrize("coords", ["xy", "rc"])
def test_stops_and_extra_costs_come_as_places_or_arrays(coords):
    grid = taut.parse(ROOM, coords=coords)
    door, goal = (2, 2), (4, 0) if coords == "xy" else (0, 4)
    at_door = np.zeros(grid.shape, bool)
    at_door[door] = True
    for stop in ([door], at_door):
        assert grid.find((0, 0), door, stop=stop)
        assert grid.find((0, 0), goal, stop=stop).status == "unreachable"
    for extra in ({door: 3}, at_door * 3, np.asfortranarray(at_door * np.float32(3))):
        assert grid.find((0, 0), goal, moves=4, extra_costs=extra).cost == 11


def test_the_costs_of_turns_and_goals_are_in_the_units_of_the_query():
    grid = taut.Grid.open(width=4, height=4, frame=taut.Frame(0.5))
    start, goal = (0.25, 0.25), (1.25, 1.25)
    assert grid.find(start, goal, units="world", moves=4, turn_cost=3).cost == pytest.approx(5)
    field = grid.field(goal, units="world", moves=4, goal_cost=-3)
    assert field.cost(start) == pytest.approx(-1)
    assert np.allclose(grid.field(values=field.costs, units="world", moves=4).costs, field.costs)


def test_a_goal_has_a_shape_a_price_and_a_need_of_sight():
    grid = taut.parse(ROOM)
    assert grid.find((0, 0), (3, 0), moves=4, goal_width=2, goal_height=3).last_cell == (3, 2)
    assert grid.find((0, 0), (3, 0), moves=4, within=2).last_cell == (1, 0)
    assert grid.find((0, 0), (3, 0), moves=4, within=2, in_sight=True).last_cell == (3, 2)
    bargain = grid.find_cheapest((0, 0), [(1, 0), (0, 2)], goal_cost=[0, -2])
    assert (bargain.goal, bargain.cost) == (1, 2)
    assert grid.batch([(0, 0)], [(3, 0)], moves=4, goal_height=3).cost.tolist() == [5]

    east = np.zeros(grid.shape, bool)
    east[:, 3:] = True
    assert grid.find_cheapest((0, 0), east, moves=4).last_cell == (3, 2)


def test_a_replanner_keeps_the_options_of_its_goal_until_they_are_replaced():
    replanner = taut.parse(ROOM).replanner((3, 0), moves=4, within=2, in_sight=True)
    replanner.set_goal((3, 0))
    assert replanner.find((0, 0)).cost == 5
    replanner.set_goal((3, 0), in_sight=False)
    assert replanner.find((0, 0)).cost == 1
    with pytest.raises(TypeError, match="moves"):
        replanner.set_goal((3, 0), moves=8)


def test_the_first_blocked_segment_counts_from_where_the_unit_is():
    grid = taut.parse("...\n##.\n...\n")
    path = grid.find((0, 0), (0, 2))
    assert path.first_blocked() is None
    grid.set_blocked((1, 0))
    grid.set_side((1, 2), "w")
    assert (path.first_blocked(), path.first_blocked((2, 1))) == (0, 2)
    with pytest.raises(ValueError, match="unreachable"):
        grid.find((0, 0), (0, 2)).first_blocked()


def test_a_spent_budget_gives_the_best_path_so_far_under_nearest():
    grid, start, goal = taut.generate("maze", width=61, height=61)
    path = grid.find(start, goal, algorithm="astar", max_expansions=50, nearest=True)
    assert (path.status, path.first_cell, path.is_clear()) == ("partial", start, True)


@pytest.mark.parametrize("coords", ["xy", "rc"])
def test_a_fields_offsets_lead_through_links_and_over_borders(coords):
    grid = taut.Grid.open(width=5, height=3, floors=2, wrap="x", coords=coords)
    order = slice(None, None, 1 if coords == "xy" else -1)
    grid.add_link((4, 0, 0)[order], (2, 2, 1)[order])
    field = grid.field((1, 2, 1)[order], moves=4)
    assert field.costs[0, 0].tolist() == [3, 4, 4, 3, 2]
    assert field.steps[0, 0, 4] == field.BY_LINK
    assert field.directions.shape == (2, 3, 5, 2)
    for index in np.ndindex(grid.shape):
        cell = index[::-1][order]
        assert tuple(cell + field.offsets[index]) == field.next(cell)
    assert np.isfinite(grid.field((0, 0), limit=1).costs).sum(axis=(1, 2)).tolist() == [4, 0]


def test_an_outward_field_holds_the_costs_from_its_source():
    grid = taut.Grid.open(width=3, height=1)
    grid.set_side((0, 0), "e", "out")
    assert grid.field((0, 0)).costs.tolist() == [[0, math.inf, math.inf]]
    live = grid.live_field((0, 0), outward=True)
    live.update()
    for field in (grid.field((0, 0), outward=True), live):
        assert field.costs.tolist() == [[0, 1, 2]]
        assert field.path((2, 0)).cells()[:, 0].tolist() == [0, 1, 2]


def test_a_field_starts_from_values():
    grid = taut.Grid.open(width=5, height=1)
    field = grid.field(values=[[0, np.inf, 9, np.nan, -1]])
    assert field.costs.tolist() == [[0, 1, 1, 0, -1]]
    assert field.sources.tolist() == [[0, 0, 4, 4, 4]]
    assert np.array_equal(grid.field([(0, 0), (4, 0)], goal_cost=[0, -1]).costs, field.costs)


def test_a_flee_map_leads_a_cornered_unit_past_the_threat():
    threat = taut.Grid.open(width=6, height=2).field((1, 0), moves=4)
    away = threat.flee(-2)
    assert (away.cost((0, 0)), away.path((0, 0)).last_cell) == (-4, (5, 1))
    assert threat.flee(-2, avoid=[(1, 0), (1, 1)]).path((0, 0)).last_cell == (0, 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"diagonal": 3}, "from 1 to 2"),
        ({"diagonal": "octile"}, "alternating"),
        ({"max_step": (1, 2, 3)}, "pair"),
        ({"climb_cost": -1}, "climbing"),
        ({"heading": "up"}, "heading must be one of"),
        ({"extra_costs": [1, 2]}, "must map places to costs"),
        ({"extra_costs": np.ones((5, 3))}, "shape"),
        ({"extra_costs": {(0, 1): math.nan}}, "extra cost"),
        ({"goal_width": 0}, "goal_width"),
        ({"goal_cost": [1, 2]}, "one for each goal"),
        ({"moves": "any", "turn_cost": 1}, "turn"),
    ],
)
def test_a_bad_rule_is_named(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        taut.parse(ROOM).find((0, 0), (4, 0), **options)


def test_a_field_takes_sources_or_values_of_the_grids_shape():
    grid = taut.parse(ROOM)
    with pytest.raises(TypeError, match="either"):
        grid.field((0, 0), values=grid.costs)
    with pytest.raises(ValueError, match="shape"):
        grid.field(values=grid.costs.T)
    with pytest.raises(ValueError, match="within"):
        grid.field(values=grid.costs, within=2)
