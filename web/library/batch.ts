import { STATUSES } from "./generated/names.js";
import { readPath } from "./generated/records.js";
import { at } from "./geometry.js";
import { Answer } from "./message.js";
import type { Endpoint, Options } from "./types.js";

export interface BatchOptions extends Options {
  /** The queries hold points of the plane, not cells. */
  positions?: boolean;
  /** False leaves out the turning points, which can take more memory than all the rest. */
  keepPoints?: boolean;
}

/** One value for each query, in their order. */
export interface Answers {
  /** Places in `STATUSES`; 0 is "found". */
  statuses: Uint8Array;
  /** Infinity where there is no path. */
  lengths: Float64Array;
  costs: Float64Array;
  expansions: Float64Array;
  /** Path `i` is `points.subarray(offsets[i], offsets[i + 1])`. */
  offsets: Uint32Array;
  points: Float64Array;
}

/** Leaves the path as the module's answer. */
type Solver = (start: Endpoint, goal: Endpoint, options: Options | undefined) => void;

function append(list: Float64Array, size: number, values: Float64Array): Float64Array {
  let roomy = list;
  if (size + values.length > list.length) {
    roomy = new Float64Array(2 * (size + values.length));
    roomy.set(list);
  }
  roomy.set(values, size);
  return roomy;
}

/** @internal */
export function answerAll(
  queries: ArrayLike<number>,
  options: BatchOptions | undefined,
  solve: Solver,
): Answers {
  const count = queries.length / 4;
  if (!Number.isInteger(count))
    throw new RangeError(`A query is four numbers, so there cannot be ${queries.length}.`);
  const { positions = false, keepPoints = true, ...rest } = options ?? {};
  const search = Object.keys(rest).length > 0 ? rest : undefined;
  const end = (i: number) =>
    positions ? at(queries[i], queries[i + 1]) : { x: queries[i], y: queries[i + 1] };
  const statuses = new Uint8Array(count);
  const [lengths, costs, expansions] = [0, 1, 2].map(() => new Float64Array(count));
  const offsets = new Uint32Array(count + 1);
  let points: Float64Array = new Float64Array();
  for (let query = 0; query < count; query++) {
    solve(end(4 * query), end(4 * query + 2), search);
    const path = readPath(new Answer());
    if (path.status === "refused") throw new RangeError(`Refused: ${path.refusal}.`);
    const size = path.points.length;
    statuses[query] = STATUSES.indexOf(path.status);
    lengths[query] = size > 0 ? path.length : Infinity;
    costs[query] = size > 0 ? path.cost : Infinity;
    expansions[query] = path.expansions;
    if (!keepPoints) continue;
    points = append(points, offsets[query], path.points);
    offsets[query + 1] = offsets[query] + size;
  }
  return { statuses, lengths, costs, expansions, offsets, points: points.slice(0, offsets[count]) };
}
