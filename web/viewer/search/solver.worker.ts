import { type Cell, Field, type Grid, init, type Path, Planner } from "taut";
import type { Query } from "../state/query";
import { type Update, updated } from "./mirror";

export interface Solution {
  path: Path;
  /** The time of one warm query, if it was asked for. */
  milliseconds: number;
}

export interface Survey {
  field: Field;
  /** How many cells it reaches, and the least and the greatest of their costs. */
  reached: number;
  nearest: number;
  farthest: number;
  /** The way down from the start. */
  path: Path;
}

export type Task = { kind: "path"; timed: boolean } | { kind: "field"; limit: number; isTraced: boolean };

export interface Job {
  /** With the first request only. */
  module?: WebAssembly.Module;
  update: Update;
  query: Query;
  task: Task;
}

/** Or it asks for the way down the latest field from a cell. */
export type Request = Job | { from: Cell };

// Browsers blur their clocks to as much as a millisecond, so quick queries are timed in batches.
const SHORTEST_BATCH_MILLISECONDS = 2;
const MEASUREMENT_MILLISECONDS = 30;

let grid: Grid | undefined;
let latestField: Field | undefined;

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

function solve(map: Grid, { start, goals, options }: Query, timed: boolean): Solution {
  const planner = new Planner(map);
  const find = () => planner.find(start, goals, options);
  return { path: find(), milliseconds: timed ? timeOf(find) : 0 };
}

function survey(map: Grid, { start, goals, options }: Query, limit: number): Survey {
  latestField?.dispose();
  const field = (latestField = new Field(map, goals, { ...options, limit }));
  const { costs } = field;
  let [reached, nearest, farthest] = [0, Infinity, -Infinity];
  for (let cell = 0; cell < costs.length; cell++) {
    if (costs[cell] === Infinity) continue;
    reached++;
    nearest = Math.min(nearest, costs[cell]);
    farthest = Math.max(farthest, costs[cell]);
  }
  if (reached === 0) nearest = farthest = 0;
  return { field, reached, nearest, farthest, path: field.path(start) };
}

async function serve(request: Request): Promise<void> {
  if ("from" in request) {
    postMessage(latestField?.path(request.from));
    return;
  }
  const { module, update, query, task } = request;
  if (module) await init(module);
  grid = updated(grid, update);
  if (task.kind === "path") {
    postMessage(solve(grid, query, task.timed));
  } else {
    const surveyed = survey(grid, query, task.limit);
    // A field that will be asked for paths keeps its arrays.
    const answer = task.isTraced ? structuredClone(surveyed) : surveyed;
    const { costs, steps, sources, directions } = answer.field;
    postMessage(answer, { transfer: [costs.buffer, steps.buffer, sources.buffer, directions.buffer] });
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => void serve(data).catch(reportError));
