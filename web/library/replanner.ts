import { avoidedOf } from "./checks.js";
import { core } from "./core.js";
import type { Address } from "./exports.js";
import { writeAvoided, writeEndpoint, writeGoalQuery } from "./generated/records.js";
import { addressOf, type Grid } from "./grid.js";
import { answeredPath, listOf, resend, send } from "./message.js";
import { Resident } from "./resident.js";
import type { CellsOrMask, Endpoint, Goals, Options, Path } from "./types.js";

/**
 * Plans again and again for one agent that moves while the grid changes, with D* Lite. It sees every edit by
 * itself and repairs only what changed. An answer costs the same as a `Planner`'s.
 */
export class Replanner extends Resident {
  readonly #query: Float64Array;
  #goals: Float64Array | undefined;
  #avoid: Float64Array | undefined;

  constructor(
    readonly grid: Grid,
    goals: Goals,
    options?: Options,
  ) {
    super(grid);
    this.#query = send(writeGoalQuery, { goals: listOf(goals), options }, grid).copy();
    this.adopt(this.restore(), grid.width * grid.height);
  }

  /** The path from where the agent is now. `expansions` counts the work of this call alone. */
  find(start: Endpoint): Path {
    const { address } = this;
    send(writeEndpoint, start);
    core().call.taut_replanner_find(address);
    return answeredPath();
  }

  /** The search grows from the goals, so it starts again unless one of them stays. */
  setGoals(goals: Goals): void {
    const { address } = this;
    this.#goals = send(writeGoalQuery, { goals: listOf(goals) }).copy();
    core().call.taut_replanner_set_goals(address);
  }

  /** Replaces the option `avoid`. The cells that differ count as edits. */
  setAvoid(cells: CellsOrMask): void {
    const { address } = this;
    this.#avoid = send(writeAvoided, avoidedOf(cells, this.grid)).copy();
    core().call.taut_replanner_set_avoid(address);
  }

  /** @internal */
  protected restore(): Address {
    const grid = addressOf(this.grid);
    resend(this.#query);
    const address = core().call.taut_replanner_new(grid);
    if (this.#goals) {
      resend(this.#goals);
      core().call.taut_replanner_set_goals(address);
    }
    if (this.#avoid) {
      resend(this.#avoid);
      core().call.taut_replanner_set_avoid(address);
    }
    return address;
  }

  /** @internal */
  protected destroy(address: Address): void {
    core().call.taut_replanner_delete(address);
  }
}
