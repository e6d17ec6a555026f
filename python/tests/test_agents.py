import pickle
import signal

import numpy as np
import pytest
from test_determinism import fnv1a

import taut

STARTS = [(0, 0), (0, 4)]
GOALS = STARTS[::-1]


@pytest.fixture
def door():
    return taut.Grid(blocked=np.array([[0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 0]], bool), coords="rc")


def test_a_fleet_passes_a_door(door):
    plan = taut.plan_fleet(door, np.array(STARTS), GOALS)
    assert (plan.status, plan.lower_bound) == ("found", 16)
    assert [len(path) - 1 for path in plan.paths] == plan.arrivals.tolist()
    assert plan.at(0).tolist() == [[0, 0], [0, 4]]
    film = plan.at(np.arange(plan.makespan + 3))
    assert film[-1].tolist() == [[0, 4], [0, 0]]
    assert taut.check_plan(door, film.swapaxes(0, 1), STARTS, GOALS)
    assert pickle.loads(pickle.dumps(plan)).sum_of_costs == plan.sum_of_costs
    order = taut.passing_order(door, plan.paths)
    assert len(order) > 0
    assert (order["other_tick"] <= order["tick"]).all()
    third = taut.plan_around(door, plan.paths, (2, 2), (2, 4))
    assert taut.check_plan(door, [*plan.paths, third.paths[0]])


def test_faults_name_the_agents(door):
    with pytest.raises(ValueError, match="agents 0 and 1 have the same goal"):
        taut.plan_fleet(door, STARTS, [(1, 1), (1, 1)])
    with pytest.raises(ValueError, match="a fleet honors only"):
        taut.plan_fleet(door, STARTS, GOALS, radius=1)
    plan = taut.plan_fleet(door, STARTS, [(1, 1), (0, 2)])
    assert (bool(plan), plan.status, plan.agents, plan.paths) == (False, "goal_blocked", (1,), [])
    check = taut.check_plan(door, [[(0, 0), (0, 1)], [(0, 1), (0, 0)]])
    assert (bool(check), check.fault, check.agents, check.tick, check.place) == (
        False,
        "swap",
        (0, 1),
        1,
        (0, 1),
    )


def test_a_fleet_takes_meters():
    grid = taut.Grid(blocked=np.zeros((2, 3), bool), coords="xy", frame=taut.Frame(0.5, (10, 20)))
    plan = taut.plan_fleet(grid, [(10.1, 20.1)], [(11.4, 20.1)], units="world")
    assert plan.paths[0].tolist() == [[10.25, 20.25], [10.75, 20.25], [11.25, 20.25]]
    assert taut.check_plan(grid, plan.paths, units="world")


def test_stopping_gives_the_best_plan_so_far(door):
    assert taut.plan_fleet(door, STARTS, GOALS, seconds=1e6, progress=lambda now: now.sum_of_costs is None)

    def press_ctrl_c(now):
        if now.sum_of_costs:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt) as interrupt:
        taut.plan_fleet(door, STARTS, GOALS, seconds=1e6, progress=press_ctrl_c)
    assert taut.check_plan(door, interrupt.value.plan.paths, STARTS, GOALS)


def test_a_fleet_has_its_pinned_hash(checkout):
    lines = (checkout / "tests/determinism/fleets.txt").read_text().splitlines()
    kind, width, height, seed, _, _, moves, _, _, pinned = next(
        line for line in lines if " equal fleet " in line
    ).split()
    grid = taut.generate(kind, width=int(width), height=int(height), seed=int(seed)).grid
    trips = {}
    for start, goal in zip(
        *(map(tuple, ends) for ends in grid.random_trips(150, seed=int(seed))), strict=True
    ):
        if goal not in trips.values():
            trips.setdefault(start, goal)
    plan = taut.plan_fleet(grid, trips.keys(), trips.values(), moves=moves, effort=5)
    assert fnv1a((np.concatenate(plan.paths) @ (1, int(width))).astype("<f8").tobytes()) == pinned


def test_a_crowd_arrives_and_follows_edits(door):
    crowd = taut.Crowd(door, moves=4)
    assert crowd.add_many(np.array(STARTS), GOALS, priority=[1, 0]).tolist() == [0, 1]
    for _ in range(40):
        cells = crowd.tick()
    assert cells.tolist() == crowd.cells.tolist() == [[0, 4], [0, 0]]
    assert (crowd.states.tolist(), crowd.under_way) == (["arrived"] * 2, 0)
    assert crowd.agent(0) == taut.CrowdAgent((0, 4), (0, 4), priority=1)

    door.set_cost((2, 2), np.inf)
    crowd.send(crowd.agent_at((0, 0)), (2, 4))
    crowd.update(0, is_pinned=True)
    for _ in range(20):
        crowd.tick()
    assert crowd.states.tolist() == ["pinned", "cut_off"]


def test_a_refused_call_changes_no_crowd(door):
    crowd = taut.Crowd(door)
    with pytest.raises(ValueError, match="place 1: "):
        crowd.add_many([(0, 0), (1, 1)], (2, 4), size=[2, 1])
    assert crowd.agent_at((0, 0)) is None
    assert crowd.add((0, 0)) == 0
    for call in (
        lambda: crowd.remove(7),
        lambda: crowd.send([0, 7], (1, 1)),
        lambda: crowd.update(0, size=1.5),
    ):
        with pytest.raises(ValueError, match=r"id|whole number"):
            call()
    assert crowd.agent(0) == taut.CrowdAgent((0, 0))
    with pytest.raises(ValueError, match="single steps"):
        taut.Crowd(door, moves="any")
