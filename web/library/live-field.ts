import { cellCount, checkBudget, checkNumber } from "./checks.js";
import { fullCore } from "./core.js";
import type { Address } from "./exports.js";
import { answeredArrays, type FieldArrays, type FieldOptions, flowOf } from "./field.js";
import { readFieldArrays, readFieldCell, writeCell } from "./generated/records.js";
import { GoalSearch } from "./goal-search.js";
import type { Grid } from "./grid.js";
import { Answer, answeredPath, send } from "./message.js";
import type { Cell, Goals, Path, Point, Status } from "./types.js";

/** What a field says of one cell, as the methods of `Field` give it. */
export interface FieldCell {
  cost: number;
  next: Cell | undefined;
  direction: Point;
  source: number;
}

/**
 * A field that is computed a slice at a time, and repaired after edits of its grid. While an update is unfinished
 * it reaches nothing, and its status is "budget_exhausted".
 */
export class LiveField extends GoalSearch {
  readonly #limit: number;
  readonly #flow: number;
  #wasFinished = false;

  /** It does no work yet. */
  constructor(grid: Grid, sources: Goals, { limit = Infinity, flow, ...options }: FieldOptions = {}) {
    super(grid, sources, options);
    this.#limit = checkNumber("limit", limit);
    this.#flow = flowOf(flow);
    this.adopt(this.restore(), cellCount(grid));
  }

  /** Computes or repairs for about this many expansions, and says whether the field is that of the grid as it is. */
  update(work = Infinity): boolean {
    checkBudget(work);
    this.#wasFinished = fullCore().call.taut_live_field_update(this.address, work) !== 0;
    return this.#wasFinished;
  }

  /** Whether `update` has nothing to do. */
  get isCurrent(): boolean {
    return fullCore().call.taut_live_field_is_current(this.address) !== 0;
  }

  /** The expansions of all updates so far. */
  get work(): number {
    return fullCore().call.taut_live_field_work(this.address);
  }

  get status(): Status {
    return this.#describe().status;
  }

  /** Under the status "refused", why, and what would work. */
  get refusal(): string {
    return this.#describe().refusal;
  }

  /** It takes any cell, and copies no array. */
  at(x: number, y: number, floor = 0): FieldCell {
    fullCore().call.taut_field_cell(this.#withCell({ x, y, floor }));
    return readFieldCell(new Answer(this.grid));
  }

  /** As `Field.path`. */
  path(from: Cell): Path {
    fullCore().call.taut_field_path(this.#withCell(from));
    return answeredPath(this.grid);
  }

  /** A copy of the arrays, as a `Field` has them. */
  arrays(): FieldArrays {
    fullCore().call.taut_field_describe(this.#field);
    return answeredArrays();
  }

  /** It takes effect at the next update, as `setAvoid` does. */
  setSources(sources: Goals): void {
    this.replaceGoals(sources);
  }

  /** @internal A field that could be read before an eviction can be read after it. */
  protected override restore(): Address {
    const address = super.restore();
    if (this.#wasFinished) fullCore().call.taut_live_field_update(address, Infinity);
    return address;
  }

  /** @internal */
  protected create(grid: Address): Address {
    return fullCore().call.taut_live_field_new(grid, this.#limit, this.#flow);
  }

  /** @internal */
  protected takeGoals(address: Address): void {
    fullCore().call.taut_live_field_set_sources(address);
  }

  /** @internal */
  protected takeAvoided(address: Address): void {
    fullCore().call.taut_live_field_set_avoid(address);
  }

  /** @internal */
  protected destroy(address: Address): void {
    fullCore().call.taut_live_field_delete(address);
  }

  get #field(): Address {
    return fullCore().call.taut_live_field_field(this.address);
  }

  /** Sends the cell, and gives the field's address. */
  #withCell(cell: Cell): Address {
    const field = this.#field;
    send(writeCell, cell);
    return field;
  }

  #describe() {
    fullCore().call.taut_field_describe(this.#field);
    return readFieldArrays(new Answer());
  }
}
