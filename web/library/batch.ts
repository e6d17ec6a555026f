import { STATUSES } from "./generated/names.js";
import { readPath } from "./generated/records.js";
import { at } from "./geometry.js";
import { Answer } from "./message.js";
import type { Endpoint, Options, Path } from "./types.js";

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

/** @internal Collects the answers to a batch, which may come in any order. */
export class AnswerTable {
  readonly #answers: Answers;
  /** Where each path's points lie, in the order of their arrival. */
  readonly #firsts: Uint32Array;
  #size = 0;

  constructor(
    count: number,
    private readonly keepPoints = true,
  ) {
    const [lengths, costs, expansions] = [0, 1, 2].map(() => new Float64Array(count));
    const [statuses, offsets] = [new Uint8Array(count), new Uint32Array(count + 1)];
    this.#answers = { statuses, lengths, costs, expansions, offsets, points: new Float64Array() };
    this.#firsts = new Uint32Array(count);
  }

  set(query: number, path: Path): void {
    if (path.status === "refused") throw new RangeError(`Refused: ${path.refusal}.`);
    const answers = this.#answers;
    const size = path.points.length;
    answers.statuses[query] = STATUSES.indexOf(path.status);
    answers.lengths[query] = size > 0 ? path.length : Infinity;
    answers.costs[query] = size > 0 ? path.cost : Infinity;
    answers.expansions[query] = path.expansions;
    if (!this.keepPoints) return;
    answers.points = append(answers.points, this.#size, path.points);
    answers.offsets[query + 1] = size;
    this.#firsts[query] = this.#size;
    this.#size += size;
  }

  /** Sums the sizes to offsets, and puts the points in the order of the queries. */
  finish(): Answers {
    const { offsets, points: arrived } = this.#answers;
    const points = arrived.slice(0, this.#size);
    this.#firsts.forEach((first, query) => {
      if (first !== offsets[query])
        points.set(arrived.subarray(first, first + offsets[query + 1]), offsets[query]);
      offsets[query + 1] += offsets[query];
    });
    return { ...this.#answers, points };
  }
}

/** @internal */
export function countQueries(queries: ArrayLike<number>): number {
  if (queries.length % 4 !== 0)
    throw new RangeError(`A query is four numbers, so there cannot be ${queries.length}.`);
  return queries.length / 4;
}

/** @internal The endpoint whose x is at `place`. */
export function endAt(queries: ArrayLike<number>, place: number, isPosition = false): Endpoint {
  return isPosition ? at(queries[place], queries[place + 1]) : { x: queries[place], y: queries[place + 1] };
}

/** @internal */
export function answerAll(
  queries: ArrayLike<number>,
  options: BatchOptions | undefined,
  solve: Solver,
): Answers {
  const count = countQueries(queries);
  const { positions, keepPoints, ...rest } = options ?? {};
  const search = Object.keys(rest).length > 0 ? rest : undefined;
  const table = new AnswerTable(count, keepPoints);
  for (let query = 0; query < count; query++) {
    solve(endAt(queries, 4 * query, positions), endAt(queries, 4 * query + 2, positions), search);
    table.set(query, readPath(new Answer()));
  }
  return table.finish();
}
