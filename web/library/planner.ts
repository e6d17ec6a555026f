import { type Answers, answerAll, type BatchOptions } from "./batch.js";
import { maskOf } from "./checks.js";
import { core } from "./core.js";
import type { Address } from "./exports.js";
import { writeOptions, writePathQuery } from "./generated/records.js";
import { addressOf, type Grid } from "./grid.js";
import { checkSize, makeCells, makeWalls } from "./grid-data.js";
import { answeredPath, listOf, send } from "./message.js";
import type { Endpoint, Goals, Options, Path } from "./types.js";

/** Finds paths on a grid, and sees every edit. The search memory stays with the grid, so a planner is free to make. */
export class Planner {
  constructor(readonly grid: Grid) {}

  /** The path to a goal, or to the cheapest of several in one search. */
  find(start: Endpoint, goals: Goals, options?: Options): Path {
    this.#search(start, goals, options);
    return answeredPath(this.grid);
  }

  /** Answers many queries. Each is x and y of the start's cell, then of the goal's; on several floors, x, y and floor. */
  findAll(queries: ArrayLike<number>, options?: BatchOptions): Answers {
    return answerAll(this.grid, queries, options, (start, goal, search) => this.#search(start, goal, search));
  }

  /** Does now what the first queries with these options would do on the way. It changes no answer. */
  warmUp(options?: Options): void {
    const address = addressOf(this.grid);
    send(writeOptions, options, this.grid);
    core().call.taut_warm_up(address);
  }

  #search(start: Endpoint, goals: Goals, options: Options | undefined): void {
    const address = addressOf(this.grid);
    send(writePathQuery, { start, goals: listOf(goals), options }, this.grid);
    core().call.taut_find(address);
  }
}

/** A map as `Grid.fromWalls` or `Grid.fromCosts` takes it. */
export type Cells = { width: number; height: number } & (
  { walls: ArrayLike<number | boolean> } | { costs: ArrayLike<number> }
);

function makeGrid(map: Cells): Address {
  const { width, height } = map;
  if ("walls" in map === "costs" in map) throw new TypeError("A map needs either walls or costs.");
  checkSize({ width, height }, "walls" in map ? map.walls : map.costs);
  return "walls" in map
    ? makeWalls(width, height, maskOf(map.walls))
    : makeCells({ width, height }, map.costs);
}

/** One query on a map that will not be asked again. For more than one, a `Planner` is far quicker. */
export function findPath(map: Cells, start: Endpoint, goals: Goals, options?: Options): Path {
  send(writePathQuery, { start, goals: listOf(goals), options }, { width: map.width, height: map.height });
  const address = makeGrid(map);
  try {
    core().call.taut_find(address);
    return answeredPath(undefined);
  } finally {
    core().call.taut_grid_delete(address);
  }
}
