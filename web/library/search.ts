import { core } from "./core";
import { EVENT_SIZE } from "./events";
import type { Grid } from "./grid";
import { Handle } from "./handle";
import { checkBudget, readPath, writeQuery } from "./query";
import type { Endpoint, Options, Path } from "./types";

export interface SearchOptions extends Options {
  /** Keeps every step of the search for `takeEvents`. */
  trace?: boolean;
}

/** One query that runs a slice at a time. It holds memory only for what it has explored. */
export class Search extends Handle {
  constructor(grid: Grid, start: Endpoint, goal: Endpoint, options: SearchOptions = {}) {
    const { call } = core();
    const query = writeQuery(start, goal, options);
    super(call.taut_search_new(grid.address, query, options.trace ? 1 : 0), call.taut_search_delete);
  }

  /** Runs at most this many more expansions, and says whether the search is over. */
  resume(expansions = Infinity): boolean {
    return core().call.taut_search_resume(this.address, checkBudget(expansions)) !== 0;
  }

  /** The answer. Until the search is over, it has the status "budget_exhausted" and the expansions so far. */
  path(): Path {
    core().call.taut_search_path(this.address, core().pathRecord);
    return readPath();
  }

  /** The events since the last call, `EVENT_SIZE` numbers each. */
  takeEvents(): Float64Array {
    const { call } = core();
    const first = call.taut_search_events(this.address) / 8;
    const events = core().doubles.slice(
      first,
      first + call.taut_search_event_count(this.address) * EVENT_SIZE,
    );
    call.taut_search_clear_events(this.address);
    return events;
  }
}
