import { cellCount, checkBudget } from "./checks.js";
import { fullCore } from "./core.js";
import type { Address } from "./exports.js";
import { readDoubles, writePathQuery } from "./generated/records.js";
import { addressOf, type Grid } from "./grid.js";
import { Answer, answeredPath, listOf, resend, send } from "./message.js";
import { Resident } from "./resident.js";
import type { Endpoint, Goals, Options, Path } from "./types.js";

export interface SearchOptions extends Options {
  /** Keeps every step of the search for `takeEvents`. */
  trace?: boolean;
}

/** One query that runs a slice at a time. It holds memory only for what it has explored. */
export class Search extends Resident {
  readonly #grid: Grid;
  readonly #query: Float64Array;
  readonly #isTraced: boolean;
  #path: Path;
  #isOver: boolean;
  #events: Float64Array[] = [];

  constructor(grid: Grid, start: Endpoint, goals: Goals, { trace = false, ...options }: SearchOptions = {}) {
    super(grid);
    this.#grid = grid;
    this.#isTraced = trace;
    this.#query = send(writePathQuery, { start, goals: listOf(goals), options }, grid).copy();
    const address = this.#begin();
    this.#isOver = this.#run(address, 0);
    this.#path = answeredPath(this.#grid);
    this.#keepEvents(address);
    this.adopt(address, cellCount(grid));
    if (this.#isOver) this.release();
  }

  /** Runs at most this many more expansions, and says whether the search is over. */
  resume(expansions = Infinity): boolean {
    checkBudget(expansions);
    if (this.#isOver) return true;
    const { address } = this;
    this.#isOver = this.#run(address, expansions);
    this.#path = answeredPath(this.#grid);
    this.#keepEvents(address);
    if (this.#isOver) this.release();
    return this.#isOver;
  }

  /** The answer. Until the search is over, it has the status "budget_exhausted" and the expansions so far. */
  path(): Path {
    return this.#path;
  }

  /** The events since the last call, `EVENT_SIZE` numbers each. */
  takeEvents(): Float64Array {
    const slices = this.#events.splice(0);
    if (slices.length === 1) return slices[0];
    const events = new Float64Array(slices.reduce((size, { length }) => size + length, 0));
    let size = 0;
    for (const slice of slices) {
      events.set(slice, size);
      size += slice.length;
    }
    return events;
  }

  /** @internal Searches are repeatable, so it runs again to where it was. */
  protected restore(): Address {
    const address = this.#begin();
    // Deriving the agent's view takes from a slice's budget, so one slice may fall short.
    let left = this.#path.expansions;
    while (left > 0 && !this.#run(address, left))
      left = this.#path.expansions - answeredPath(this.#grid).expansions;
    fullCore().call.taut_search_take_events(address);
    return address;
  }

  /** @internal */
  protected destroy(address: Address): void {
    fullCore().call.taut_search_delete(address);
  }

  #begin(): Address {
    const address = addressOf(this.#grid);
    resend(this.#query);
    return fullCore().call.taut_search_new(address, Number(this.#isTraced));
  }

  #run(address: Address, expansions: number): boolean {
    return fullCore().call.taut_search_resume(address, expansions) !== 0;
  }

  #keepEvents(address: Address): void {
    fullCore().call.taut_search_take_events(address);
    const { values } = readDoubles(new Answer());
    if (values.length > 0) this.#events.push(values.slice());
  }
}
