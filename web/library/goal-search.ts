import type { Address } from "./exports.js";
import { writeCellSet, writeGoalQuery } from "./generated/records.js";
import { addressOf, type Grid } from "./grid.js";
import { listOf, resend, send } from "./message.js";
import { cellSetOf } from "./option-values.js";
import { Resident } from "./resident.js";
import type { CellsOrMask, Goals, Options } from "./types.js";

/** A search that grows from some goals and follows a grid's edits. After an eviction it starts afresh. */
export abstract class GoalSearch extends Resident {
  readonly #query: Float64Array;
  #goals: Float64Array | undefined;
  #avoid: Float64Array | undefined;

  /** @internal */
  protected constructor(
    readonly grid: Grid,
    goals: Goals,
    options?: Options,
  ) {
    super(grid);
    this.#query = send(writeGoalQuery, { goals: listOf(goals), options }, grid).copy();
  }

  /** Replaces the option `avoid`. The cells that differ count as edits. */
  setAvoid(cells: CellsOrMask): void {
    const { address } = this;
    this.#avoid = send(writeCellSet, cellSetOf("avoid", cells, this.grid)).copy();
    this.takeAvoided(address);
  }

  /** @internal These three call the module, whose arguments have been sent. */
  protected abstract create(grid: Address): Address;
  /** @internal */
  protected abstract takeGoals(address: Address): void;
  /** @internal */
  protected abstract takeAvoided(address: Address): void;

  /** @internal */
  protected replaceGoals(goals: Goals): void {
    const { address } = this;
    this.#goals = send(writeGoalQuery, { goals: listOf(goals) }).copy();
    this.takeGoals(address);
  }

  /** @internal */
  protected restore(): Address {
    const grid = addressOf(this.grid);
    resend(this.#query);
    const address = this.create(grid);
    if (this.#goals) {
      resend(this.#goals);
      this.takeGoals(address);
    }
    if (this.#avoid) {
      resend(this.#avoid);
      this.takeAvoided(address);
    }
    return address;
  }
}
