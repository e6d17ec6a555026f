import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import taut

SIDE = 3000
FAR = (SIDE - 1, SIDE - 1)
FLOOD = {"algorithm": "dijkstra", "textbook": True}


@pytest.fixture(scope="module")
def huge():
    return taut.Grid.open(width=SIDE, height=SIDE)


def test_a_search_lets_other_threads_run():
    grid = taut.Grid.open(width=300, height=300)
    has_run = threading.Event()

    def search_until_another_thread_runs():
        return any(grid.find((0, 0), (299, 299), **FLOOD) and has_run.is_set() for _ in range(1000))

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so that no thread is made to give up the GIL
    try:
        with ThreadPoolExecutor(1) as pool:
            searching = pool.submit(search_until_another_thread_runs)
            has_run.set()
            assert searching.result()
    finally:
        sys.setswitchinterval(interval)


def test_searches_see_a_shared_grid_only_between_its_edits():
    grid, start, goal = taut.generate("rooms", width=120, height=90)
    cheap = grid.costs
    cost = grid.find(start, goal).cost
    index, replanner = taut.Index(grid), grid.replanner(goal)
    ways = [
        lambda: grid.find(start, goal).cost,
        lambda: grid.find(start, goal, avoid=[(0, 0)]).cost,
        lambda: grid.batch([start] * 4, [goal] * 4).cost.mean(),
        lambda: grid.field(goal).cost(start),
        lambda: index.distance(start, goal),
        lambda: replanner.find(start).cost,
        lambda: replanner.find(start).cost,
    ]
    is_over = threading.Event()

    def keep_asking(way):
        seen = {round(way() / cost, 6)}
        while not is_over.is_set():
            seen.add(round(way() / cost, 6))
        return seen

    with ThreadPoolExecutor(len(ways)) as pool:
        readers = [pool.submit(keep_asking, way) for way in ways]
        try:
            for edit in range(300):  # never ends if the readers starve the writer
                grid.assign(costs=cheap * (1 + edit % 2))
        finally:
            is_over.set()
        assert set().union(*(reader.result() for reader in readers)) == {1, 2}


def test_a_callback_may_read_its_grid_but_not_edit_it():
    grid = taut.Grid.open(width=9, height=9)
    seen = []
    grid.batch([(0, 0)], [(8, 0)], progress=lambda *_: seen.append(grid.find((0, 0), (3, 0)).cost))
    assert set(seen) == {3}
    with pytest.raises(RuntimeError, match="callback"):
        grid.batch([(0, 0)], [(8, 0)], progress=lambda *_: grid.set_blocked((4, 4)))
    grid.set_blocked((4, 4))


def resume_to_the_end(grid):
    grid.search((0, 0), FAR, **FLOOD).resume()


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs interval timers")
@pytest.mark.parametrize(
    "work",
    [
        lambda grid: grid.find((0, 0), FAR, **FLOOD),
        lambda grid: grid.batch([(0, 0)] * 3, [(9, 9), FAR, FAR], **FLOOD),
        lambda grid: grid.cost_matrix([(0, 0), FAR, (9, 9)], **FLOOD),
        lambda grid: grid.field((0, 0), textbook=True),
        lambda grid: grid.live_field((0, 0), moves="any").update(),
        lambda grid: grid.replanner(FAR, algorithm="astar", heuristic="zero").find((0, 0)),
        resume_to_the_end,
    ],
    ids=["find", "batch", "matrix", "field", "live field", "replanner", "search"],
)
def test_a_signal_stops_long_work_midway(huge, work):
    def interrupt_if_midway(*_):
        try:
            huge.set_blocked((0, 0), False)
        except RuntimeError:  # the search still has the grid
            signal.setitimer(signal.ITIMER_REAL, 0)
            raise KeyboardInterrupt from None

    before = signal.signal(signal.SIGALRM, interrupt_if_midway)
    signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
    try:
        with pytest.raises(KeyboardInterrupt):
            work(huge)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
    assert huge.find((0, 0), (5, 0), **FLOOD).cost == 5


def test_a_signal_stops_a_preparation_midway():
    stages = []

    def interrupt(stage, _share):
        stages.append(stage)
        signal.raise_signal(signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            taut.Index(
                taut.Grid(free=np.random.default_rng(1).random((200, 200)) > 0.1, coords="xy"),
                progress=interrupt,
            )
    finally:
        signal.signal(signal.SIGINT, before)
    assert len(stages) == 1


def test_python_exits_cleanly_while_daemon_threads_search():
    program = """
import threading, taut
grid, start, goal = taut.generate("rooms", width=60, height=60)
def search():
    while True:
        grid.find(start, goal)
        grid.set_blocked(start, False)
for _ in range(4):
    threading.Thread(target=search, daemon=True).start()
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")
