import math
import pickle

import numpy as np
import pytest
from test_determinism import fnv1a

import taut

CART = taut.Vehicle((9, 6), turning_radius=10, reverse=2)
START = (20, 20, 0)
GOAL = (140, 20, math.pi)


@pytest.fixture
def walls():
    """A wall down the middle, with a door that is 8 cells wide."""
    walls = np.zeros((100, 160), dtype=bool)
    walls[:, 80:82] = True
    walls[70:78, 80:82] = False
    return walls


@pytest.fixture
def yard(walls):
    return taut.Grid(blocked=walls, coords="xy")


def test_a_cart_drives_through_a_door_from_pose_to_pose(yard):
    path = taut.VehiclePlanner(yard, CART).find(START, GOAL)
    poses = path.poses(0.5)
    assert (path.start, path.end) == ((20.5, 20.5, 0), (140.5, 20.5, math.pi))
    assert poses[[0, -1]].tolist() == [list(path.start), list(path.end)]
    steps = np.hypot(*np.diff(poses[:, :2], axis=0).T)
    assert steps.max() <= 0.5
    assert (np.abs(np.diff(np.unwrap(poses[:, 2]))) <= steps / 10 * 1.001).all()
    assert steps.sum() == pytest.approx(path.length, rel=1e-3)
    assert sum(motion.length for motion in path.motions) == pytest.approx(path.length)
    assert pickle.loads(pickle.dumps(path)) == path


def test_reversing_keeps_the_bodys_heading(yard):
    path = taut.VehiclePlanner(yard, CART).find(START, (12, 20, 0))
    assert (path.length, path.cost) == (8, 16)
    assert path.poses(4).tolist() == [[20.5, 20.5, 0], [16.5, 20.5, 0], [12.5, 20.5, 0]]
    assert path.is_reverse(4).all()


def test_rows_first_and_meters_give_the_same_path(yard, walls):
    expected = taut.VehiclePlanner(yard, CART).find(START, GOAL)
    rows_first = taut.VehiclePlanner(taut.Grid(blocked=walls, coords="rc"), CART)
    path = rows_first.find((20, 20, 0), (20, 140, math.pi))
    assert np.array_equal(path.poses(1)[:, [1, 0, 2]], expected.poses(1))
    assert rows_first.is_clear(path)

    floor = taut.Grid(blocked=walls, coords="rc", frame=taut.Frame(0.25))
    corners = "[[1.125, 0.75], [1.125, -0.75], [-1.125, -0.75], [-1.125, 0.75]]"
    planner = taut.VehiclePlanner(floor, taut.Vehicle(corners, 2.5, 2), units="world")
    path = planner.find((5.125, 19.875, 0), (35.125, 19.875, math.pi))
    assert (path.start, path.end) == ((5.125, 19.875, 0), (35.125, 19.875, math.pi))
    assert path.cost == pytest.approx(expected.cost / 4, rel=0.01)
    assert planner.is_clear(path)


def test_a_goal_may_leave_a_choice(yard):
    planner = taut.VehiclePlanner(yard, CART)
    assert planner.find(START, (30, 70)).length == pytest.approx(5 * math.pi + 40)
    assert planner.find(START, (60, 20, 0.2), yaw_tolerance=0.3, within=10).length == pytest.approx(30)


def test_an_answer_without_a_path_says_why(yard):
    planner = taut.VehiclePlanner(yard, CART)
    path = planner.find(START, GOAL, radius=1.1)
    assert (bool(path), path.status, path.length, path.end) == (False, "unreachable", math.inf, None)
    assert path.poses(1).shape == (0, 3)
    assert planner.find(START, (78, 20, 0)).status == "goal_blocked"
    assert planner.find(START, (78, 20, 0), snap=True).goal_snapped


def test_slices_batches_and_edits(yard):
    planner = taut.VehiclePlanner(yard, CART)
    path = planner.find(START, GOAL)
    search = planner.search(START, GOAL)
    assert not search.done
    while not search.resume(10):
        assert search.path.status == "budget_exhausted"
    assert search.path == path
    assert planner.batch(np.array([START, GOAL]), [GOAL, START]) == [path, planner.find(GOAL, START)]
    yard.set_blocked((80, 74))
    assert not planner.is_clear(path)
    assert planner.find(START, GOAL).status == "unreachable"


def test_bad_input_is_refused(yard):
    with pytest.raises(ValueError, match="a footprint is"):
        taut.VehiclePlanner(yard, taut.Vehicle("9x6"))
    with pytest.raises(ValueError, match="turning radius"):
        taut.VehiclePlanner(yard, taut.Vehicle(turning_radius=-1))
    with pytest.raises(ValueError, match="a vehicle honors only"):
        taut.VehiclePlanner(yard, CART, nearest=True)
    with pytest.raises(TypeError, match="a place and a yaw"):
        taut.VehiclePlanner(yard, CART).find((20, 20), GOAL)


def test_a_vehicle_has_its_pinned_hash(checkout):
    lines = (checkout / "tests/determinism/vehicles.txt").read_text().splitlines()
    kind, width, height, seed, *_, radius, pinned = next(line for line in lines if " both " in line).split()
    grid = taut.generate(kind, width=int(width), height=int(height), seed=int(seed)).grid
    planner = taut.VehiclePlanner(grid, taut.Vehicle((1.5, 0.75), float(radius), 2), snap=True)
    numbers = [
        (*pose, -length if is_reverse else length, turn)
        for i, (start, goal) in enumerate(zip(*grid.random_trips(16, seed=int(seed)), strict=True))
        for pose, length, turn, is_reverse in planner.find((*start, i), (*goal, -float(i))).motions
    ]
    assert fnv1a(np.array(numbers, "<f8").tobytes()) == pinned
