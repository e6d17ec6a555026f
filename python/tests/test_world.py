import json
import math
import pathlib

import numpy as np
import pytest

import taut

SAMPLE = pathlib.Path(__file__).parents[2] / "tests/io/samples/maps/world.json"


def test_version_one_keeps_its_meaning():
    world = taut.load_world(SAMPLE)
    assert world.grid.costs[0].tolist() == [1, math.inf, 7, 1, 1]
    assert world.grid.frame == taut.Frame(0.05, (-1.5, 2), 0.5)
    assert (world.start, world.goals) == ((0, 0), [(4, 0), (4, 2), (1.25, 2.5)])
    assert world.options["units"] == "plane"
    assert world.options["within"] == [0, 0.5, 0]
    assert world.options["terrain_costs"] == {ord("T"): np.float32(0.1), 200: math.inf}
    assert world.viewer == json.loads(SAMPLE.read_bytes())["viewer"]


@pytest.mark.parametrize("side", [5, 30, 120])
def test_any_costs_and_a_query_come_back_exactly(tmp_path, side):
    costs = np.random.default_rng(1).uniform(0.1, 9, (side, side + 1)).astype(np.float32)
    grid = taut.Grid(costs=costs, coords="rc", frame=taut.Frame(0.1, (3, 4)))
    grid.fill(2, x=1, y=0, width=1, height=1, terrain="T")
    options = {"moves": "4", "terrain_costs": {ord("T"): 5}, "avoid": [(2, 1)], "max_expansions": 900}
    taut.save_world(tmp_path / "w.json", grid, (0, 1, "ne"), (4, 3), viewer={"panes": [1]}, **options)

    world = taut.load_world(tmp_path / "w.json", coords="rc")
    assert np.array_equal(world.grid.costs, grid.costs)
    assert np.array_equal(world.grid.terrain, grid.terrain)
    assert (world.start, world.goals, world.options) == ((0, 1, "ne"), [(4, 3)], options)
    assert (world.grid.frame, world.viewer) == (grid.frame, {"panes": [1]})
    path = world.grid.find_cheapest(world.start, world.goals, **world.options)
    assert path.cost == grid.find((0, 1, "ne"), (4, 3), **options).cost < math.inf
    assert json.loads((tmp_path / "w.json").read_text())["query"]["goals"] == [[3, 4]]


def test_a_failed_save_leaves_the_old_file(tmp_path):
    file = tmp_path / "w.json"
    file.write_text("old")
    with pytest.raises(ValueError, match=r"query\.start\[0\]"):
        taut.save_world(file, taut.parse(".."), (2, 0))
    with pytest.raises(TypeError):
        taut.save_world(file, taut.parse(".."), viewer={1: 2})
    assert file.read_text() == "old"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"taut": 1,\n,}', "the JSON is broken.*line 2"),
        ('{"taut": NaN}', "not finite"),
        ('{"taut": 1, "ladders": []}', "has no 'ladders'"),
        ('{"layers": []}', "not a Tiled map"),
    ],
)
def test_a_broken_file_gets_its_cause(tmp_path, text, cause):
    (tmp_path / "w.json").write_text(text)
    with pytest.raises(ValueError, match=f"w.json: .*{cause}"):
        taut.load(tmp_path / "w.json")
