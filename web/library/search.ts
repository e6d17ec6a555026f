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

/** A query that runs a slice at a time. */
export abstract class SlicedSearch<Result extends { expansions: number }> extends Resident {
  readonly #grid: Grid;
  readonly #query: Float64Array;
  readonly #create: (grid: Address) => Address;
  readonly #answered: () => Result;
  #path: Result;
  #isOver: boolean;
  #events: Float64Array[] = [];

  /** @internal `create` makes the module's search from the arguments in `query`, and `answered` reads its path. */
  protected constructor(
    grid: Grid,
    query: Float64Array,
    create: (grid: Address) => Address,
    answered: () => Result,
  ) {
    super(grid);
    this.#grid = grid;
    this.#query = query;
    this.#create = create;
    this.#answered = answered;
    const address = this.#begin();
    this.#isOver = this.#run(address, 0);
    this.#path = this.#answered();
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
    this.#path = this.#answered();
    this.#keepEvents(address);
    if (this.#isOver) this.release();
    return this.#isOver;
  }

  /** The answer. Until the search is over, it has the status "budget_exhausted" and the expansions so far. */
  path(): Result {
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
    while (left > 0 && !this.#run(address, left)) left = this.#path.expansions - this.#answered().expansions;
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
    return this.#create(address);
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

/** One query that runs a slice at a time. It holds memory only for what it has explored. */
export class Search extends SlicedSearch<Path> {
  constructor(grid: Grid, start: Endpoint, goals: Goals, { trace = false, ...options }: SearchOptions = {}) {
    super(
      grid,
      send(writePathQuery, { start, goals: listOf(goals), options }, grid).copy(),
      (map) => fullCore().call.taut_search_new(map, Number(trace)),
      () => answeredPath(grid),
    );
  }
}
