import math

import numpy as np
import pytest

import taut


@pytest.mark.parametrize("moves", [8, "any"])
@pytest.mark.parametrize(
    ("coords", "units", "source", "place", "way"),
    [
        ("xy", "cells", (0, 0), (40, 0), (-1, 0)),
        ("rc", "cells", (0, 0), (0, 40), (0, -1)),
        ("rc", "world", (-19.75, 0.25), (-19.75, 20.25), (0, -1)),
    ],
)
def test_directions_run_along_the_axes_of_the_places(moves, coords, units, source, place, way):
    frame = taut.Frame(0.5, yaw=math.pi / 2)
    grid = taut.Grid(free=np.ones((40, 50), bool), coords=coords, frame=frame)
    field = grid.field(source, moves=moves, units=units, limit=45)
    assert field.directions.shape == (40, 50, 2)
    assert field.direction(place) == pytest.approx(way, abs=0.02)
    assert field.directions[0, 40] == pytest.approx(way, abs=0.02)
    assert not field.directions[0, 0].any()


def test_a_field_in_the_plane_has_straight_costs_and_paths():
    field = taut.Grid.open(width=50, height=40).field((0, 0), moves="any")
    assert field.cost((40, 30)) == pytest.approx(50, rel=0.01)
    assert field.path((40, 30)).length == pytest.approx(50, rel=0.002)
    assert field.directions[30, 40] == pytest.approx((-0.8, -0.6), abs=0.02)


@pytest.mark.parametrize("moves", [8, "any"])
def test_a_live_field_follows_edits_a_slice_at_a_time(moves):
    grid, start, goal = taut.generate("rooms", width=120, height=90)
    live = grid.live_field(goal, moves=moves)
    assert (live.update(50), live.status, live.cost(start)) == (False, "budget_exhausted", math.inf)
    assert np.isinf(live.costs).all()
    while not live.update(500):
        pass
    before = live.costs
    kept = before.copy()
    grid.set_cost(start, 9)
    assert not live.is_current
    work = live.work
    assert live.update()
    assert live.work - work < work / 2
    assert live.costs == pytest.approx(grid.field(goal, moves=moves).costs, rel=1e-3)
    assert live.cost(start) > before[start[1], start[0]]
    assert np.array_equal(before, kept)
    assert live.path(start).is_clear()


def test_a_live_field_takes_new_sources_and_avoided_cells():
    live = taut.parse("...\n...").live_field((0, 0), moves=4)
    live.set_source([(2, 0), (2, 1)])
    live.set_avoid([(1, 0)])
    assert live.update()
    assert live.costs[0].tolist() == [3, math.inf, 0]
    with pytest.raises(ValueError, match="heuristic"):
        taut.parse("..").live_field((0, 0), weight=2).update()


def test_a_live_field_stays_in_the_world_when_the_frame_moves():
    grid = taut.Grid(free=np.ones((1, 9), bool), coords="xy", frame=taut.Frame(1))
    live = grid.live_field((4.5, 0.5), units="world")
    live.update()
    grid.assign_occupancy(np.zeros((1, 9), np.int8), taut.Frame(1, origin=(3, 0)))
    assert not live.is_current
    assert live.update()
    assert live.costs[0, :3].tolist() == [1, 0, 1]


@pytest.mark.parametrize("floors", [1, 2])
def test_a_fields_memory_is_used_again_only_once_its_arrays_are_gone(floors):
    grid = taut.Grid.open(width=20, height=10, floors=floors)
    kept = grid.field((3, 4)).costs
    expected = kept.copy()
    for options in ({}, {"moves": "any"}, {"limit": 3}, {"diagonal": 1}):
        assert grid.field((15, 2), **options).cost((15, 2)) == 0
    assert np.array_equal(grid.field((3, 4)).costs, expected)
    grid.field((0, 0))
    del grid
    assert np.array_equal(kept, expected)
