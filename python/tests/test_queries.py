import gc
import math

import numpy as np
import pytest

import taut

BEND = "....\n..#.\n...."


@pytest.mark.parametrize(
    ("options", "algorithm", "cost"),
    [
        ({"moves": 4, "algorithm": "dijkstra"}, "dijkstra", 5),
        ({"algorithm": "astar", "heuristic": "euclidean", "textbook": True}, "astar", 4.414214),
        ({"moves": "8-cut", "algorithm": "jps"}, "jps", 3.828427),
        ({"moves": "any"}, "exact", 3.702459),
        ({"algorithm": "astar", "vertices": "corners"}, "astar", 3.828427),
    ],
)
def test_the_options_choose_the_rules(options, algorithm, cost):
    path = taut.parse(BEND).find((3, 0), (0, 2), **options)
    assert (path.status, path.algorithm, path.optimal) == ("found", algorithm, True)
    assert path.cost == path.length == pytest.approx(cost)


@pytest.mark.parametrize(
    ("start", "goal", "options", "status"),
    [
        ((0, 0), (4, 0), {}, "unreachable"),
        ((2, 0), (0, 0), {}, "start_blocked"),
        ((0, 0), (2, 0), {}, "goal_blocked"),
        ((0, 0), (-1, 0), {}, "out_of_bounds"),
        ((0, 0), (2**32, 0), {}, "out_of_bounds"),
        ((0, 0), (1, 0), {"max_expansions": 0}, "budget_exhausted"),
    ],
)
def test_no_path_is_a_status(start, goal, options, status):
    path = taut.parse("..#..").find(start, goal, **options)
    assert (bool(path), path.status, path.points.shape, path.cells().shape) == (False, status, (0, 2), (0, 2))
    assert path.cost == path.length == math.inf


@pytest.mark.parametrize(
    ("goal", "options", "error", "message"),
    [
        ((2, 0), {"algorithm": "jps"}, ValueError, "use astar"),
        ((2, 0), {"algorithm": "lazy_theta"}, ValueError, "'lazy-theta'"),
        ((2, 0), {"weight": 0}, ValueError, "weight"),
        ((2, 0), {"diagonals": True}, TypeError, "no option 'diagonals'"),
        ((2, 0), {"diagonal": True}, TypeError, "moves=8 or 4"),
        ((2, 0), {"radius": "1"}, TypeError, "radius must be a number"),
        ((2, 0), {"max_expansions": -1}, ValueError, "whole number"),
        ((2, 0), {"units": "world"}, ValueError, "frame"),
        ((1.5, 0), {}, ValueError, "units='plane'"),
        ((1, 0, 2), {}, TypeError, r"pair \(x, y\)"),
        ({1, 0}, {}, TypeError, "pair"),
        ((1, 0, "up"), {}, ValueError, "corner"),
    ],
)
def test_misuse_raises_with_the_cause(goal, options, error, message):
    with pytest.raises(error, match=message):
        taut.parse(".9.").find((0, 0), goal, **options)


def test_a_place_may_be_any_pair_of_numbers():
    grid = taut.Grid.open(width=4, height=2)
    for goal in ([3, 0], np.array([3, 0], "u1"), (np.int64(3), np.float32(0)), (3.0, 0.0)):
        assert grid.find((0, 0), goal).cost == 3


def test_an_endpoint_on_a_pinch_belongs_to_its_own_side():
    path = taut.parse("....\n..#.\n.#..\n....").find((1, 1, "se"), (2, 2, "nw"))
    assert (path.cost, path.vertices) == (4, "corners")


def test_several_goals_give_the_cheapest():
    grid = taut.Grid.open(width=20, height=1)
    assert grid.find_cheapest((5, 0), np.array([[19, 0], [1, 0]])).goal == 1
    near = grid.find_cheapest((5, 0), [(19, 0), (1, 0)], within=[12, 0])
    assert (near.goal, near.cost) == (0, 2)
    assert grid.find((5, 0), (19, 0), within=np.float32(4)).cost == 10
    with pytest.raises(ValueError, match="one for each goal"):
        grid.find_cheapest((5, 0), [(19, 0)], within=[1, 2])


def test_the_agents_options_reach_the_search():
    grid = taut.parse(".....\n.....\n##.##\n.....\n.....")
    assert grid.find((1, 1), (1, 3), radius=0.5)
    assert not grid.find((1, 1), (1, 3), radius=0.6)
    assert not grid.find((0, 0), (0, 3), size=2)
    assert not grid.find((1, 1), (1, 3), avoid={(2, 2)})
    assert grid.find((2, 0), (2, 4), avoid=[(2, 2)], nearest=True).last_cell == (2, 1)
    assert grid.find((0, 2), (0, 0), snap=True).snapped
    assert grid.find((2, 0), (2, 4), wall_cost=2, wall_range=2).cost > 4
    assert not grid.find((2, 0), (2, 4), algorithm="astar", weight=2, textbook=True).optimal


@pytest.mark.parametrize("coords", ["xy", "rc"])
def test_world_units_are_meters_with_y_up_in_either_order(coords):
    grid = taut.Grid.open(width=40, height=10, coords=coords, frame=taut.Frame(0.05, origin=(1, 2)))
    cell = grid.cell_at((1.06, 2.01), units="world")
    assert cell == ((1, 9) if coords == "xy" else (9, 1))
    assert grid.center_of(cell, units="world") == pytest.approx((1.075, 2.025))
    assert grid.cell_at((0.99, 2.01), units="world") is None
    path = grid.find((1.2, 2.1), (1.6, 2.4), units="world", moves="any")
    assert path.points == pytest.approx(np.array([[1.2, 2.1], [1.6, 2.4]]))
    assert path.length == pytest.approx(0.5)
    assert path.poses(0.3)[1] == pytest.approx([1.4, 2.25, math.atan2(3, 4)])
    assert grid.find((1.52, 2.23), (2.5, 2.23), units="world", radius=0.2)
    assert not grid.find((1.52, 2.23), (2.5, 2.23), units="world", radius=0.3)


def test_a_path_knows_whether_an_edit_blocked_it():
    grid = taut.Grid.open(width=9, height=5)
    path = grid.find((0, 0), (8, 3))
    assert path.smooth().points.tolist() == [[0.5, 0.5], [8.5, 3.5]]
    assert (path.is_clear(), grid.line_of_sight((0, 0), (8, 3))) == (True, True)
    grid.fill(math.inf, x=4, y=0, width=1, height=5)
    assert (path.is_clear(), grid.line_of_sight((0, 0), (8, 3))) == (False, False)
    with pytest.raises(ValueError, match="edited"):
        path.cells()


def test_warming_up_changes_no_answer():
    grid, start, goal = taut.generate("rooms", width=60, height=40)
    cold = grid.copy().find(start, goal, moves="any")
    for finder in (grid, taut.Index(grid)):
        finder.warm_up(moves="any")
        assert finder.find(start, goal, moves="any").points.tolist() == cold.points.tolist()


def test_a_trace_lists_every_expansion():
    path, events = taut.parse(BEND, coords="rc").trace((0, 3), (2, 0), algorithm="astar", textbook=True)
    expanded = events[events["kind"] == "expand"]
    assert len(expanded) == path.expansions
    assert expanded["at"][[0, -1]].tolist() == [[0.5, 3.5], [2.5, 0.5]]
    assert expanded["g"][-1] == pytest.approx(path.cost)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_batch_gives_what_single_queries_give(threads):
    grid = taut.generate("rooms", width=90, height=50, coords="rc").grid
    starts, goals = grid.random_trips(50)
    goals[7] = (-1, -1)
    reports = []
    answers = grid.batch(
        starts, goals.tolist(), threads=threads, moves=4, progress=lambda *a: reports.append(a)
    )
    singles = [grid.find(start, goal, moves=4) for start, goal in zip(starts, goals, strict=True)]
    assert [path.points.tolist() for path in answers] == [path.points.tolist() for path in singles]
    assert answers.cost.tolist() == [path.cost for path in singles]
    assert (answers.status[7], answers.found.sum()) == ("out_of_bounds", 49)
    assert answers[-1].cost == singles[-1].cost
    assert reports[-1] == (50, 50)


def test_a_batch_refuses_what_it_cannot_answer():
    grid = taut.parse(".9.")
    assert len(grid.batch([], [])) == 0
    with pytest.raises(ValueError, match="1 starts but 0 goals"):
        grid.batch([(0, 0)], [])
    with pytest.raises(ValueError, match="use astar"):
        grid.batch([(0, 0)], [(2, 0)], algorithm="jps")
    with pytest.raises(ValueError, match="paths=False"):
        grid.batch([(0, 0)], [(2, 0)], paths=False)[0]


@pytest.mark.parametrize(
    "algorithm", ["dijkstra", "astar", "jps", "astar-ps", "theta", "lazy-theta", "exact"]
)
def test_a_search_in_slices_gives_the_same_path(algorithm):
    grid, start, goal = taut.generate("random", width=400, height=300)
    whole = grid.find(start, goal, algorithm=algorithm)
    search = grid.search(start, goal, algorithm=algorithm)
    assert (search.resume(10), search.done, search.path.status) == (False, False, "budget_exhausted")
    while not search.resume(1000):
        pass
    assert np.array_equal(search.path.points, whole.points)
    assert search.path.expansions == whole.expansions


def test_a_field_leads_every_cell_to_its_source():
    grid = taut.parse("...#.\n.2.#.\n...#.", coords="rc")
    field = grid.field([(0, 0), (2, 4)], moves=4)
    assert field.costs[1].tolist() == [1, 2.5, 3, math.inf, 1]
    assert field.sources[1].tolist() == [0, 0, 0, -1, 1]
    assert (field.next((1, 4)), field.offsets[1, 4].tolist(), field.next((0, 3))) == ((2, 4), [1, 0], None)
    assert (field.cost((0, 2)), field.path((0, 4)).goal) == (2, 1)
    assert (bool(grid.field((0, 3))), np.isinf(grid.field((0, 3)).costs).all()) == (False, True)
    with pytest.raises(ValueError, match="heuristic"):
        grid.field((0, 0), weight=2)


def test_a_limited_field_is_still_indexed_like_the_map():
    grid = taut.Grid.open(width=300, height=200, frame=taut.Frame(0.5))
    field = grid.field((150, 20), limit=2, moves=4)
    assert (field.costs.shape, field.costs[20, 152], field.steps[20, 150]) == ((200, 300), 2, field.AT_SOURCE)
    assert field.area == np.s_[18:23, 148:153]
    in_meters = grid.field(grid.center_of((150, 20), units="world"), limit=1, moves=4, units="world")
    assert np.array_equal(in_meters.costs, field.costs / 2)


def test_a_replanner_follows_edits_goals_and_other_units():
    grid = taut.Grid.open(width=5, height=3)
    replanner = grid.replanner((4, 0), moves=4)
    assert replanner.find((0, 0)).cost == 4
    grid.set_blocked((2, 0))
    assert replanner.find((0, 0)).cost == 6
    replanner.set_avoid([(2, 1)])
    assert replanner.find((0, 0)).cost == 8
    replanner.set_goal([(4, 0), (0, 2)], within=1)
    assert replanner.find((0, 0)).cost == 1


def test_what_a_grid_made_outlives_it():
    grid, start, goal = taut.generate("maze", width=101, height=101)
    cost = grid.find(start, goal).cost
    search, replanner, index = grid.search(start, goal), grid.replanner(goal), taut.Index(grid)
    costs = grid.field(goal).costs
    del grid
    gc.collect()
    taut.generate("random", width=101, height=101).grid.field((0, 0), within=5)
    search.resume()
    found = [search.path.cost, replanner.find(start).cost, index.distance(start, goal), costs[start[::-1]]]
    assert found == pytest.approx([cost] * 4)
