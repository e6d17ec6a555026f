import math

import pytest

from taut import graph

ROADS = {"mill": {"ford": 2, "keep": 9}, "ford": [("keep", 3), ("isle", math.inf)]}


def counting_up(number):
    yield number + 1, 1
    yield number * 2, 1


def test_a_mapping_is_a_graph():
    assert graph.dijkstra("mill", "keep", ROADS) == graph.Route("found", ["mill", "ford", "keep"], 5, 3)
    assert graph.dijkstra("mill", "isle", ROADS).status == "unreachable"


def test_a_graph_may_be_endless_and_a_goal_a_test():
    route = graph.astar(1, lambda number: number % 10 == 0, counting_up, lambda _: 0)
    assert (route.nodes[-1], route.cost) == (10, 4)
    assert graph.dijkstra(1, 0, counting_up, max_expansions=50).status == "budget_exhausted"


@pytest.mark.parametrize(
    ("neighbors", "error", "message"),
    [
        ({1: {2: -1}}, ValueError, "from 1 to 2"),
        ({1: [2]}, TypeError, r"pair \(node, cost\)"),
        ({1: [([], 1)]}, TypeError, "unhashable"),
        (lambda _: 1 / 0, ZeroDivisionError, "zero"),
    ],
)
def test_a_fault_in_the_graph_raises(neighbors, error, message):
    with pytest.raises(error, match=message):
        graph.dijkstra(1, 2, neighbors)


def test_a_distance_map_holds_what_is_within_the_limit_of_any_start():
    whole = graph.distance_map(["mill"], ROADS)
    assert whole == graph.DistanceMap(
        {"mill": 0, "ford": 2, "keep": 5}, {"ford": "mill", "keep": "ford"}, True
    )
    assert whole.route_to("keep").nodes == ["mill", "ford", "keep"]
    assert not whole.route_to("isle")
    assert graph.distance_map([1, 10], counting_up, max_cost=1).costs == {1: 0, 10: 0, 2: 1, 11: 1, 20: 1}
    nearest = graph.distance_map({1}, counting_up, max_expansions=2)
    assert (nearest.costs, nearest.is_complete) == ({1: 0, 2: 1}, False)


def test_a_distance_map_refuses_a_lone_start_and_bad_numbers():
    for start in ("mill", (0, 0)):
        with pytest.raises(TypeError, match=r"as in \[start\]"):
            graph.distance_map(start, ROADS)
    with pytest.raises(ValueError, match="max_cost"):
        graph.distance_map(["mill"], ROADS, max_cost=math.nan)
    with pytest.raises(ValueError, match="from 1 to 2"):
        graph.distance_map([1], {1: {2: -1}})


def test_the_check_finds_an_estimate_that_costs_the_best_route():
    estimate = {"mill": 0, "ford": 8, "keep": 0}.get
    assert graph.astar("mill", "keep", ROADS, estimate).cost == 9
    report = graph.check_estimate("mill", "keep", ROADS, estimate)
    assert (bool(report), report.overestimates) == (False, [("ford", 8, 3)])
    assert graph.check_estimate("mill", "keep", ROADS, lambda _: 0)


@pytest.mark.parametrize(("ties", "expansions"), [("fifo", 400), ("lifo", 39), ("least-estimate", 39)])
def test_the_choice_of_ties_decides_how_much_of_an_open_hex_map_is_expanded(ties, expansions):
    def neighbors(cell):
        steps = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
        return [((cell[0] + q, cell[1] + r), 1) for q, r in steps]

    def distance(cell):
        q, r = 19 - cell[0], 19 - cell[1]
        return max(abs(q), abs(r), abs(q + r))

    route = graph.astar((0, 0), (19, 19), neighbors, distance, ties=ties)
    assert (route.cost, route.expansions) == (38, expansions)
