import { core } from "./core";
import type { Grid } from "./grid";
import { Handle } from "./handle";
import { readPath, writeQuery } from "./query";
import type { Endpoint, Options, Path } from "./types";

/** Finds paths on a grid. It keeps its search memory between queries and sees every edit. */
export class Planner extends Handle {
  constructor(readonly grid: Grid) {
    super(core().call.taut_planner_new(grid.address), core().call.taut_planner_delete);
  }

  find(start: Endpoint, goal: Endpoint, options: Options = {}): Path {
    core().call.taut_planner_find(this.address, writeQuery(start, goal, options), core().pathRecord);
    return readPath();
  }
}
