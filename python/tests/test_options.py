"""Every option arrives through every interface. `taut.Options` is written from the core's table."""

import copy
import json
import os
import pathlib
import pickle
import subprocess
import typing

import numpy as np
import pytest

import taut

HERE = pathlib.Path(__file__).parent
BUILD = pathlib.Path(os.environ.get("TAUT_BUILD", HERE.parents[1] / "build"))
YARD = "\n".join(["." * 16] * 2 + [".......#........"] * 2 + [".......#....###.", ".......#....#.#."])
YARD += "\n.......#....###.\n" + ("." * 16 + "\n") * 3
TRIPS = [((2, 4), (9, 3)), ((2, 4), (13, 5)), ((7, 4), (2, 3))]
TYPES = typing.get_type_hints(taut.Options)
OPTIONS = sorted(TYPES.keys() - {"units", *taut.GoalOptions.__annotations__})
SAMPLES = {
    "size": [(3, 1)],
    "terrain_costs": [{".": 2}],
    "avoid": [[(7, 1), (7, 7)]],
    "stop": [[(7, 1), (7, 7)]],
    "extra_costs": [{(7, 1): 0.5, (7, 7): 9}],
    "diagonal": ["alternating"],
    "max_step": [(0.5, 3)],
    "climb_cost": [(3, 0.25)],
}


def hilly_yard():
    grid = taut.parse(YARD)
    grid.set_height((7, 1), 1)
    return grid


def values_of(name):
    if typing.get_origin(TYPES[name]) is typing.Literal:
        return [value for value in typing.get_args(TYPES[name]) if isinstance(value, str)]
    return SAMPLES.get(name) or {bool: [True], float: [1.25], int | None: [1]}[TYPES[name]]


def answer_of(path):
    return [path.status, path.cost if path else None, path.expansions]


def telling_query(name):
    """A query whose answer the option changes."""
    grid = hilly_yard()
    for before in ({}, {"wall_cost": 2}, {"turn_cost": 1}):
        for trip in TRIPS:
            for value in values_of(name):
                options = {**before, name: value}
                if answer_of(grid.find(*trip, **options)) != answer_of(grid.find(*trip, **before)):
                    return *trip, options
    raise AssertionError(f"{name} changes no answer")


def flags_of(name, value):
    if name == "terrain_costs":
        return [f"--cost={terrain}={cost}" for terrain, cost in value.items()]
    if name == "extra_costs":
        return [f"--extra-cost={x},{y}={cost}" for (x, y), cost in value.items()]
    flag = "--" + name.replace("_", "-")
    if isinstance(value, list):
        return [f"{flag}={x},{y}" for x, y in value]
    if isinstance(value, tuple):
        value = ("x" if name == "size" else ",").join(map(str, value))
    return [flag if value is True else f"{flag}={value}"]


def for_javascript(options):
    """JSON has no pairs as keys."""
    costs = [{"x": x, "y": y, "cost": cost} for (x, y), cost in options.get("extra_costs", {}).items()]
    return options | {"extra_costs": costs} if costs else options


def on_the_command_line(*words):
    path = json.loads(subprocess.run([BUILD / "taut", "path", "--json", *words], capture_output=True).stdout)
    has_path = path["status"] in ("found", "partial")
    return [path["status"], pytest.approx(path["cost"]) if has_path else None, path["expansions"]]


@pytest.mark.parametrize("name", OPTIONS)
def test_an_option_survives_a_world_file(name, tmp_path):
    start, goal, options = telling_query(name)
    grid = hilly_yard()
    taut.save_world(tmp_path / "yard.json", grid, start, goal, **options)
    world = taut.load_world(tmp_path / "yard.json")
    assert answer_of(grid.find(start, goal, **world.options)) == answer_of(grid.find(start, goal, **options))


@pytest.mark.parametrize("name", OPTIONS)
def test_an_option_survives_the_pickle_of_a_path(name):
    start, goal, options = telling_query(name)
    saved = pickle.loads(pickle.dumps(hilly_yard().find(start, goal, **options)))._native.save()
    assert name in saved["options"]


@pytest.mark.skipif(
    not ((BUILD / "taut").exists() and (BUILD / "web/package").exists()),
    reason="it needs the command line and the npm package, which `make test` builds",
)
def test_every_option_gives_the_same_answer_on_the_command_line_and_in_javascript(tmp_path):
    yard = tmp_path / "yard.json"
    taut.save_world(yard, hilly_yard())
    queries = [telling_query(name) for name in OPTIONS]
    listed = json.dumps([(start, goal, for_javascript(options)) for start, goal, options in queries])
    command = ["node", HERE / "find_paths.mjs", BUILD / "web/package", yard.read_text(), listed]
    for (start, goal, options), in_javascript in zip(
        queries, json.loads(subprocess.check_output(command)), strict=True
    ):
        expected = answer_of(hilly_yard().find(start, goal, **options))
        flags = [flag for option in options.items() for flag in flags_of(*option)]
        ends = ["--from={},{}".format(*start), "--to={},{}".format(*goal)]
        assert on_the_command_line(yard, *ends, *flags) == expected, options
        assert in_javascript == expected, options


@pytest.mark.parametrize("coords", ["xy", "rc"])
def test_a_size_is_a_width_and_a_height(coords):
    grid = taut.parse("....#....\n.........\n....#....\n", coords=coords)
    goal = (6, 0) if coords == "xy" else (0, 6)
    assert grid.find((0, 0), goal, size=(3, 1))
    assert grid.find((0, 0), goal, size=np.array([1, 3])).status == "unreachable"
    for wrong in [(2, 0), (1, 2, 3), "3x1", (1.5, 1)]:
        with pytest.raises((TypeError, ValueError), match="size"):
            grid.find((0, 0), goal, size=wrong)


def test_a_disc_passes_a_door_of_its_own_width_exactly():
    grid = taut.parse("....#....\n" * 2 + ".........\n" * 2 + "....#....\n" * 2)
    path = grid.find((1.5, 3), (7.5, 3), units="plane", moves="any", radius=1)
    assert (path.algorithm, path.cost) == ("exact", 6)


@pytest.mark.parametrize("order", ["C", "F"])
def test_a_mask_avoids_what_its_list_does(order):
    grid = taut.parse(YARD, coords="rc")
    mask = np.zeros(grid.shape, dtype=bool, order=order)
    mask[[1, 7, 4], [7, 7, 2]] = True
    expected = grid.find((4, 2), (3, 9), avoid=np.argwhere(mask))
    assert expected.cost > grid.find((4, 2), (3, 9)).cost
    assert grid.find((4, 2), (3, 9), avoid=mask).cost == expected.cost
    replanner = grid.replanner((3, 9))
    replanner.set_avoid(mask)
    assert replanner.find((4, 2)).cost == pytest.approx(expected.cost)
    with pytest.raises(ValueError, match="shape"):
        grid.find((4, 2), (3, 9), avoid=mask.T)
    with pytest.raises(TypeError, match="boolean mask"):
        grid.find((4, 2), (3, 9), avoid=mask.astype(int))


@pytest.mark.parametrize(
    "duplicate", [lambda grid: grid, lambda grid: pickle.loads(pickle.dumps(grid)), copy.copy, copy.deepcopy]
)
def test_unblocking_brings_back_costs_and_terrains(duplicate):
    grid = taut.parse("152#\n")
    grid.set_blocked((1, 0))
    grid.fill(np.inf, x=2, y=0, width=1, height=1, terrain="D")
    other = duplicate(grid)
    assert other.terrain[0, 2] == ord("D")
    other.unblock(x=0, y=0, width=4, height=1)
    assert other.costs.tolist() == [[1, 5, 2, 1]]
    assert bytes(other.terrain[0, :3]) == b"152"
