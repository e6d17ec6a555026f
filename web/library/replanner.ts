import { cellCount } from "./checks.js";
import { core } from "./core.js";
import type { Address } from "./exports.js";
import { writeEndpoint } from "./generated/records.js";
import { GoalSearch } from "./goal-search.js";
import type { Grid } from "./grid.js";
import { answeredPath, send } from "./message.js";
import type { Endpoint, Goals, Options, Path } from "./types.js";

/**
 * Plans again and again for one agent that moves while the grid changes, with D* Lite. It sees every edit by
 * itself and repairs only what changed. An answer costs the same as a `Planner`'s.
 */
export class Replanner extends GoalSearch {
  constructor(grid: Grid, goals: Goals, options?: Options) {
    super(grid, goals, options);
    this.adopt(this.restore(), cellCount(grid));
  }

  /** The path from where the agent is now. `expansions` counts the work of this call alone. */
  find(start: Endpoint): Path {
    const { address } = this;
    send(writeEndpoint, start);
    core().call.taut_replanner_find(address);
    return answeredPath(this.grid);
  }

  /** The search grows from the goals, so it starts again unless one of them stays. */
  setGoals(goals: Goals): void {
    this.replaceGoals(goals);
  }

  /** @internal */
  protected create(grid: Address): Address {
    return core().call.taut_replanner_new(grid);
  }

  /** @internal */
  protected takeGoals(address: Address): void {
    core().call.taut_replanner_set_goals(address);
  }

  /** @internal */
  protected takeAvoided(address: Address): void {
    core().call.taut_replanner_set_avoid(address);
  }

  /** @internal */
  protected destroy(address: Address): void {
    core().call.taut_replanner_delete(address);
  }
}
