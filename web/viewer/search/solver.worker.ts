import { type Grid, init, type Path, Planner } from "taut";
import type { Query } from "../state/query";
import { type Update, updated } from "./mirror";

export interface Request extends Query {
  /** With the first request only. */
  module?: WebAssembly.Module;
  update: Update;
  timed: boolean;
}

export interface Solution {
  path: Path;
  /** The time of one warm query, if it was asked for. */
  milliseconds: number;
}

// Browsers blur their clocks to as much as a millisecond, so quick queries are timed in batches.
const SHORTEST_BATCH_MILLISECONDS = 2;
const MEASUREMENT_MILLISECONDS = 30;

let grid: Grid | undefined;

/** The best of several batches, since the first run unoptimized and any may be interrupted. */
function timeOf(action: () => void): number {
  let best = Infinity;
  for (let repeats = 1, spent = 0; spent < MEASUREMENT_MILLISECONDS;) {
    const began = performance.now();
    for (let done = 0; done < repeats; done++) action();
    const elapsed = performance.now() - began;
    if (elapsed < SHORTEST_BATCH_MILLISECONDS) {
      repeats *= 2;
    } else {
      best = Math.min(best, elapsed / repeats);
      // One long pause must not end the measurement of a quick query.
      spent += Math.min(elapsed, MEASUREMENT_MILLISECONDS / (repeats > 1 ? 6 : 2));
    }
  }
  return best;
}

async function solve({ module, update, start, goals, options, timed }: Request): Promise<Solution> {
  if (module) await init(module);
  grid = updated(grid, update);
  const planner = new Planner(grid);
  const find = () => planner.find(start, goals, options);
  return { path: find(), milliseconds: timed ? timeOf(find) : 0 };
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  solve(data).then((solution) => postMessage(solution), reportError);
});
