# Written by tools/interfaces. Do not edit it: build the target update_interfaces.

from typing import Literal, TypeAlias

from ._types import CellCosts, GoalOptions, Places, TerrainCosts, Units

Algorithm: TypeAlias = Literal["auto", "dijkstra", "astar", "jps", "astar-ps", "theta", "lazy-theta", "exact"]
Moves: TypeAlias = Literal[4, 6, 8, "4", "8", "8-cut", "8-squeeze", "any", "6"]
Vertices: TypeAlias = Literal["centers", "corners"]
Heuristic: TypeAlias = Literal["auto", "octile", "euclidean", "manhattan", "chebyshev", "zero"]
Pay: TypeAlias = Literal["along", "enter"]
Heading: TypeAlias = Literal["e", "se", "s", "sw", "w", "nw", "n", "ne", "none"]
Ties: TypeAlias = Literal["any", "straight", "turns"]


class Options(GoalOptions, total=False):
    """The keyword options of a search. Those that do not suit each other or the map raise `ValueError`.

    `taut.GoalOptions` lists those about the goals, such as `within`.

    Attributes:
        units: What places are: "cells", real positions in the "plane", or meters in the "world". The
            path, its length and cost, and the distances below are then in the same units.
        algorithm: How to search, where auto is the fastest way that is optimal; "auto" by default.
            One of "auto", "dijkstra", "astar", "jps", "astar-ps", "theta", "lazy-theta", "exact".
        moves: The steps that a path may take; "8" by default.
            One of "4", "8", "8-cut", "8-squeeze", "any", "6".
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
        extra_costs: What is added to the costs of some cells for this query.
            A mapping from places to costs, or an array of the grid's shape.
        diagonal: How long a diagonal step counts as, from 1 to 2; or 1 and 2 by turns.
            A number, or "alternating".
        pay: Whether a step pays the mean of its two cells, or for the one it enters; "along" by default.
            One of "along", "enter".
        max_step: How far a step may rise and fall; one number is both.
            A pair is (up, down).
        climb_cost: What each unit of rise, and of fall, adds to a step.
            A pair is (up, down), and one number is for rising alone.
        turn_cost: What a right-angle turn adds; any other adds in proportion.
        heading: Which way the agent faces at the start; "none" by default.
            One of "e", "se", "s", "sw", "w", "nw", "n", "ne", "none".
        ties: Which of the cheapest paths to give: the straightest, or that with the fewest turns; "any" by
            default.
            One of "any", "straight", "turns".
        stop: Cells that a path may start or end on, but not pass through.
            A list of places, or a boolean array of the grid's shape.
    """

    units: Units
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
    extra_costs: CellCosts
    diagonal: float | Literal["alternating"]
    pay: Pay
    max_step: float | tuple[float, float]
    climb_cost: float | tuple[float, float]
    turn_cost: float
    heading: Heading
    ties: Ties
    stop: Places
