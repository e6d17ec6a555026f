import { type Answers, AnswerTable, type BatchOptions, QueryEnds } from "./batch.js";
import { checkKeys } from "./checks.js";
import { fullCore, withoutCore } from "./core.js";
import type { Address } from "./exports.js";
import { readMatrixCosts, readPath, writeBatchQuery } from "./generated/records.js";
import { addressOf, type Grid } from "./grid.js";
import { Answer, send } from "./message.js";
import { Index } from "./prepared.js";
import type { Endpoint, Options } from "./types.js";

export interface ProgressOptions {
  /** Hears how much is done and how much there is, at most 50 times a second. To cancel, throw. */
  onProgress?: (done: number, total: number) => void;
}

function reporter({ onProgress }: ProgressOptions, total: number): (done: number) => number {
  return (done) => {
    withoutCore("onProgress cannot use Taut.", () => onProgress?.(done, total));
    return 1;
  };
}

/** Answers many queries with the same options. Those with a common start or goal share a search where that pays. */
export class Batch {
  readonly grid: Grid;
  readonly #index: Index | undefined;
  readonly #options: Options;

  /** With an index in place of the grid, the options default to the index's own. */
  constructor(map: Grid | Index, options: Options = {}) {
    this.#index = map instanceof Index ? map : undefined;
    this.grid = map instanceof Index ? map.grid : map;
    this.#options = map instanceof Index ? map.withOwnRule(options) : options;
    addressOf(this.grid);
  }

  /** As `Planner.findAll`, with the same statuses and costs. Of equally cheap paths it may pick another. */
  findAll(
    queries: ArrayLike<number>,
    options: Pick<BatchOptions, "positions" | "keepPoints"> & ProgressOptions = {},
  ): Answers {
    checkKeys(options, ["positions", "keepPoints", "onProgress"]);
    const ends = new QueryEnds(this.grid, queries, options.positions);
    const { count } = ends;
    const starts = Array.from({ length: count }, (_, query) => ends.start(query));
    const goals = Array.from({ length: count }, (_, query) => ends.goal(query));
    const table = new AnswerTable(count, options.keepPoints);
    const report = reporter(options, count);
    const hear = (number: number, isAnswer: number) => {
      if (!isAnswer) return report(number);
      table.set(number, readPath(new Answer()));
      return 1;
    };
    const taut = fullCore();
    const handles = this.#send(starts, goals);
    taut.withCallback(hear, () => taut.call.taut_batch_solve(...handles));
    return table.finish();
  }

  /**
   * The cost from each start to each goal, one row for each start; Infinity where there is no path. Without
   * `goals`, they are the starts. It throws if a site is outside the map, or the options are refused.
   */
  costMatrix(
    starts: readonly Endpoint[],
    goals: readonly Endpoint[] = starts,
    options: ProgressOptions = {},
  ): Float64Array {
    checkKeys(options, ["onProgress"]);
    const taut = fullCore();
    const handles = this.#send(starts, goals);
    return taut.withCallback(reporter(options, starts.length * goals.length), () => {
      const matrix = taut.call.taut_cost_matrix(...handles);
      try {
        const { status, refusal, costs } = readMatrixCosts(new Answer());
        if (status === "refused") throw new RangeError(`Refused: ${refusal}.`);
        if (status === "out_of_bounds") throw new RangeError("A site is outside the grid.");
        return costs.slice();
      } finally {
        taut.call.taut_cost_matrix_delete(matrix);
      }
    });
  }

  #send(starts: readonly Endpoint[], goals: readonly Endpoint[]): [grid: Address, index: Address] {
    const handles: [Address, Address] = [addressOf(this.grid), this.#index?.address ?? 0];
    send(writeBatchQuery, { starts, goals, options: this.#options }, this.grid);
    return handles;
  }
}
