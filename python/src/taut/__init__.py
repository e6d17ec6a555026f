"""Fast pathfinding on grids.

>>> import numpy as np, taut
>>> walls = np.zeros((48, 64), dtype=bool)
>>> walls[:40, 20] = True
>>> grid = taut.Grid(blocked=walls, coords="xy")
>>> grid.find((1, 11), (40, 30), moves="any").points.tolist()
[[1.5, 11.5], [20.0, 40.0], [21.0, 40.0], [40.5, 30.5]]

`Grid` is the place to start, and `Options` lists what a search takes. `taut.graph` searches any graph, and
`taut.plot` draws with Matplotlib.
"""

from . import _core, graph
from ._crowd import Crowd, CrowdAgent
from ._field import Field
from ._files import from_raster, load, load_queries, parse
from ._finder import Answers, Finder, Trace
from ._fleet import FleetPlan, FleetProgress, PlanCheck, check_plan, passing_order, plan_around, plan_fleet
from ._generate import GeneratedMap, generate
from ._grid import Grid, find_path
from ._index import Index
from ._ongoing import LiveField, Replanner, Search
from ._options import Options
from ._path import Path
from ._tiled import TiledMap, load_tiled
from ._types import CostmapOptions, Frame, GoalOptions
from ._vehicles import Motion, Vehicle, VehiclePath, VehiclePlanner, VehicleSearch
from ._world import World, load_world, save_world

__version__ = _core.VERSION

__all__ = [
    "Answers",
    "CostmapOptions",
    "Crowd",
    "CrowdAgent",
    "Field",
    "Finder",
    "FleetPlan",
    "FleetProgress",
    "Frame",
    "GeneratedMap",
    "GoalOptions",
    "Grid",
    "Index",
    "LiveField",
    "Motion",
    "Options",
    "Path",
    "PlanCheck",
    "Replanner",
    "Search",
    "TiledMap",
    "Trace",
    "Vehicle",
    "VehiclePath",
    "VehiclePlanner",
    "VehicleSearch",
    "World",
    "check_plan",
    "find_path",
    "from_raster",
    "generate",
    "graph",
    "load",
    "load_queries",
    "load_tiled",
    "load_world",
    "parse",
    "passing_order",
    "plan_around",
    "plan_fleet",
    "save_world",
]

# Pickles and help() then use the public names, which last.
for _name in __all__:
    if _name != "graph":
        globals()[_name].__module__ = __name__
