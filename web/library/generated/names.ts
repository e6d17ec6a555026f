// Written by tools/interfaces. Do not edit it: build the target update_interfaces.

export const ALGORITHMS = ["auto", "dijkstra", "astar", "jps", "astar-ps", "theta", "lazy-theta", "exact"] as const;
export const MOVES = ["4", "8", "8-cut", "8-squeeze", "any", "6"] as const;
export const VERTICES = ["centers", "corners"] as const;
export const HEURISTICS = ["auto", "octile", "euclidean", "manhattan", "chebyshev", "zero"] as const;
export const CORNERS = ["none", "nw", "ne", "sw", "se"] as const;
export const COMPASS = ["e", "se", "s", "sw", "w", "nw", "n", "ne", "none"] as const;
export const HEX_LAYOUTS = ["none", "odd-r", "even-r", "odd-q", "even-q"] as const;
export const WRAPS = ["none", "x", "y", "xy"] as const;
export const PASSAGES = ["open", "in", "out", "wall"] as const;
export const PAYS = ["along", "enter"] as const;
export const TIES = ["any", "straight", "turns"] as const;
export const STATUSES = ["found", "partial", "unreachable", "start_blocked", "goal_blocked", "out_of_bounds", "budget_exhausted", "refused"] as const;
export const AGENT_STATES = ["absent", "idle", "moving", "waiting", "arrived", "cut_off", "pinned", "blocked"] as const;
export const PLAN_FAULTS = ["none", "refused", "wrong_end", "blocked", "illegal_step", "same_cell", "swap", "crossing", "rotation"] as const;
export const MAP_KINDS = ["drunkard", "maze", "rooms", "random", "labyrinth"] as const;
export const INDEX_FORMS = ["blocks", "labels", "search", "landmarks"] as const;
export const MAP_FORMATS = ["letters", "table", "npy", "image", "ros", "tiled", "json"] as const;
export const IMAGE_FORMATS = ["none", "netpbm", "png", "bmp", "jpeg", "tiff", "other"] as const;
export const COSTMAP_KINDS = ["nav2", "occupancy"] as const;
export const ROS_MODES = ["trinary", "scale", "raw"] as const;
export const GRAPH_STATUSES = ["found", "unreachable", "budget_exhausted", "bad_cost", "bad_estimate", "bad_max_cost"] as const;
export const QUESTIONS = ["isGoal", "estimate", "edges"] as const;
export const TOKENS = ["null", "flag", "number", "text", "list", "object", "key", "close"] as const;
export const REQUESTS = ["file", "folder", "block", "choice"] as const;
