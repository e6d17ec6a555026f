import numpy as np
import pytest

import taut

SITES = np.random.default_rng(2).integers(0, 60, (40, 2))


@pytest.fixture
def rough():
    costs = np.random.default_rng(1).uniform(1, 30, (60, 80))
    costs[tuple(SITES[5])] = np.inf
    return taut.Grid(costs=costs, coords="rc")


@pytest.mark.parametrize("options", [{}, {"moves": 4}, {"wall_cost": 2}])
def test_a_matrix_holds_the_costs_of_single_queries(rough, options):
    matrix = rough.cost_matrix(SITES, **options)
    alone = [[rough.find(start, goal, **options).cost for goal in SITES] for start in SITES[:7]]
    assert matrix.shape == (40, 40)
    assert matrix[:7] == pytest.approx(np.array(alone))
    assert rough.cost_matrix(SITES, SITES[:3], **options) == pytest.approx(matrix[:, :3])
    assert np.array_equal(rough.cost_matrix(SITES, threads=1, **options), matrix)


def test_a_matrix_may_be_in_meters_or_from_an_index():
    grid = taut.Grid(free=np.ones((4, 9), bool), coords="xy", frame=taut.Frame(0.5))
    assert grid.cost_matrix([(0.25, 0.25), (3.25, 0.25)], units="world").tolist() == [[0, 3], [3, 0]]
    assert taut.Index(grid).cost_matrix([(0, 0)], [(8, 0), (0, 3)]).tolist() == [[8, 3]]


def test_a_matrix_reports_its_progress(rough):
    reports = []
    rough.cost_matrix(SITES, SITES[:3], progress=lambda *report: reports.append(report))
    assert reports[-1] == (120, 120)
    assert rough.cost_matrix([], SITES).shape == (0, 40)


@pytest.mark.parametrize(
    ("sites", "options", "cause"),
    [
        ([(0, 0), (60, 0)], {}, "outside"),
        (SITES, {"within": 2}, "within"),
        (SITES, {"nearest": True}, "nearest"),
        (SITES, {"threads": -1}, "threads"),
    ],
)
def test_a_matrix_names_the_cause_of_bad_input(rough, sites, options, cause):
    with pytest.raises(ValueError, match=cause):
        rough.cost_matrix(sites, **options)


def test_a_batch_shares_a_search_unless_it_is_told_not_to(rough):
    starts, goals = np.tile(SITES, (5, 1)), [(30, 40)] * 200
    shared, alone = rough.batch(starts, goals), rough.batch(starts, goals, share_searches=False)
    assert shared.cost == pytest.approx(alone.cost)
    assert shared.status.tolist() == alone.status.tolist()
    assert shared.expansions.sum() < alone.expansions.sum() / 4
    assert rough.batch(starts, goals, within=3).cost.sum(where=alone.found) < alone.cost.sum(
        where=alone.found
    )
