import { STATUSES } from "./generated/names.js";
import { readPath } from "./generated/records.js";
import { at } from "./geometry.js";
import { Answer } from "./message.js";
import type { Dimensions, Endpoint, Options, Path, TakenLink } from "./types.js";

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
  /** The floor of each point, so those of path `i` start at `offsets[i] / 2`. Empty if the grid has only one. */
  floors: Int32Array;
  /** The segments that are links, and those that cross a border that wraps, in the order of the queries. */
  links: (TakenLink & { query: number })[];
  wraps: { query: number; segment: number }[];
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
  readonly #floors: number[] = [];
  #size = 0;

  constructor(
    count: number,
    private readonly keepPoints = true,
  ) {
    const [lengths, costs, expansions] = [0, 1, 2].map(() => new Float64Array(count));
    const [statuses, offsets] = [new Uint8Array(count), new Uint32Array(count + 1)];
    const paths = { points: new Float64Array(), floors: new Int32Array(), links: [], wraps: [] };
    this.#answers = { statuses, lengths, costs, expansions, offsets, ...paths };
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
    for (const floor of path.floors) this.#floors.push(floor);
    for (const taken of path.links) answers.links.push({ query, ...taken });
    for (const segment of path.wraps) answers.wraps.push({ query, segment });
  }

  /** Sums the sizes to offsets, and puts the points in the order of the queries. */
  finish(): Answers {
    const { offsets, points: arrived, links, wraps } = this.#answers;
    const points = arrived.slice(0, this.#size);
    const floors = Int32Array.from(this.#floors);
    this.#firsts.forEach((first, query) => {
      const [end, place] = [first + offsets[query + 1], offsets[query]];
      if (first !== place) points.set(arrived.subarray(first, end), place);
      if (first !== place && floors.length > 0) floors.set(this.#floors.slice(first / 2, end / 2), place / 2);
      offsets[query + 1] += place;
    });
    for (const segments of [links, wraps]) segments.sort((a, b) => a.query - b.query);
    return { ...this.#answers, points, floors };
  }
}

/** @internal The ends of queries that are a row of numbers. */
export class QueryEnds {
  readonly count: number;
  readonly #hasFloors: boolean;

  constructor(
    { floors = 1 }: Dimensions,
    private readonly numbers: ArrayLike<number>,
    private readonly arePositions = false,
  ) {
    this.#hasFloors = floors > 1;
    this.count = numbers.length / (this.#hasFloors ? 6 : 4);
    if (Number.isInteger(this.count)) return;
    const rule = this.#hasFloors ? "On several floors a query is six numbers" : "A query is four numbers";
    throw new RangeError(`${rule}, so there cannot be ${numbers.length}.`);
  }

  start(query: number): Endpoint {
    return this.#end(2 * query);
  }

  goal(query: number): Endpoint {
    return this.#end(2 * query + 1);
  }

  #end(number: number): Endpoint {
    const first = number * (this.#hasFloors ? 3 : 2);
    const x = this.numbers[first];
    const y = this.numbers[first + 1];
    if (!this.#hasFloors) return this.arePositions ? at(x, y) : { x, y };
    const floor = this.numbers[first + 2];
    return this.arePositions ? at(x, y, floor) : { x, y, floor };
  }
}

/** @internal */
export function answerAll(
  grid: Dimensions,
  queries: ArrayLike<number>,
  options: BatchOptions | undefined,
  solve: Solver,
): Answers {
  const { positions, keepPoints, ...rest } = options ?? {};
  const search = Object.keys(rest).length > 0 ? rest : undefined;
  const ends = new QueryEnds(grid, queries, positions);
  const table = new AnswerTable(ends.count, keepPoints);
  for (let query = 0; query < ends.count; query++) {
    solve(ends.start(query), ends.goal(query), search);
    table.set(query, readPath(new Answer()));
  }
  return table.finish();
}
