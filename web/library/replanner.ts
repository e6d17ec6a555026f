import { core } from "./core.js";
import type { Address } from "./exports.js";
import { addressOf, type Grid } from "./grid.js";
import { Message, readPath } from "./message.js";
import { Resident } from "./resident.js";
import type { Cell, Endpoint, Goals, Options, Path } from "./types.js";

/**
 * Plans again and again for one agent that moves while the grid changes, with D* Lite. It sees every edit by
 * itself and repairs only what changed. An answer costs the same as a `Planner`'s.
 */
export class Replanner extends Resident {
  readonly #options: Float64Array;
  #goals: Float64Array;
  #avoid: Float64Array | undefined;

  constructor(
    readonly grid: Grid,
    goals: Goals,
    options?: Options,
  ) {
    super(grid);
    this.#goals = new Message().goals(goals).copy();
    this.#options = new Message().options(options).copy();
    this.adopt(this.restore(), grid.width * grid.height);
  }

  /** The path from where the agent is now. `expansions` counts the work of this call alone. */
  find(start: Endpoint): Path {
    const { address } = this;
    new Message().endpoint(start);
    core().call.taut_replanner_find(address);
    return readPath();
  }

  /** The search grows from the goals, so it starts again unless one of them stays. */
  setGoals(goals: Goals): void {
    const { address } = this;
    this.#goals = new Message().goals(goals).copy();
    core().call.taut_replanner_set_goals(address);
  }

  /** Replaces the option `avoid`. The cells that differ count as edits. */
  setAvoid(cells: readonly Cell[]): void {
    const { address } = this;
    this.#avoid = new Message().cells(cells).copy();
    core().call.taut_replanner_set_avoid(address);
  }

  /** @internal */
  protected restore(): Address {
    const grid = addressOf(this.grid);
    new Message().append(this.#goals).append(this.#options);
    const address = core().call.taut_replanner_new(grid);
    if (this.#avoid) {
      new Message().append(this.#avoid);
      core().call.taut_replanner_set_avoid(address);
    }
    return address;
  }

  /** @internal */
  protected destroy(address: Address): void {
    core().call.taut_replanner_delete(address);
  }
}
