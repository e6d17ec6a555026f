# Written by tools/interfaces. Do not edit it: build the target update_interfaces.

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from ._types import Places, TerrainCosts, Units

Algorithm: TypeAlias = Literal["auto", "dijkstra", "astar", "jps", "astar-ps", "theta", "lazy-theta", "exact"]
Moves: TypeAlias = Literal[4, 8, "4", "8", "8-cut", "8-squeeze", "any"]
Vertices: TypeAlias = Literal["centers", "corners"]
Heuristic: TypeAlias = Literal["auto", "octile", "euclidean", "manhattan", "chebyshev", "zero"]


class Options(TypedDict, total=False):
    """The keyword options of a search. Those that do not suit each other or the map raise `ValueError`.

    Attributes:
        units: What places are: "cells", real positions in the "plane", or meters in the "world". The
            path, its length and cost, and the distances below are then in the same units.
        within: Any vertex this near to the goal will do. With several goals, it may be one for each.
        algorithm: How to search, where auto is the fastest way that is optimal; "auto" by default.
            One of "auto", "dijkstra", "astar", "jps", "astar-ps", "theta", "lazy-theta", "exact".
        moves: The steps that a path may take; "8" by default.
            One of "4", "8", "8-cut", "8-squeeze", "any".
        vertices: The points of the cells that a search runs between; "centers" by default.
            One of "centers", "corners".
        heuristic: The estimate of the distance that is left; "auto" by default.
            One of "auto", "octile", "euclidean", "manhattan", "chebyshev", "zero".
        weight: Search faster, for a path that costs at most this many times the best; 1 by default.
        textbook: Run the algorithm as its paper does, with no shortcuts.
        max_expansions: Give up after this many expansions.
        nearest: If no goal can be reached, go as near as possible.
        snap: Move a blocked start to the nearest free cell, up to 8 cells away.
        radius: The agent is a disc, which keeps this far from every wall.
        size: The agent is a solid square or rectangle of cells, placed by its top-left cell.
            A pair is (width, height), under either order of `coords`.
        wall_cost: Prefer the middle of corridors: a cell by a wall costs up to this many times more.
        wall_range: How far the wall cost reaches from the agent's edge; 4 cells by default.
        terrain_costs: What terrains cost this agent.
            For example, `{"T": 3, "W": math.inf}`.
        avoid: Cells that are walls for this query, but for those under the start.
            A list of places, or a boolean array of the grid's shape.
    """

    units: Units
    within: float | Sequence[float]
    algorithm: Algorithm
    moves: Moves
    vertices: Vertices
    heuristic: Heuristic
    weight: float
    textbook: bool
    max_expansions: int | None
    nearest: bool
    snap: bool
    radius: float
    size: int | tuple[int, int]
    wall_cost: float
    wall_range: float
    terrain_costs: TerrainCosts
    avoid: Places
