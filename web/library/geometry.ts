// `agent` may be the options of the search, of which these read the agent and the rules of movement.

import { cellCount, checkNumber } from "./checks.js";
import { core, fullCore } from "./core.js";
import type { Address } from "./exports.js";
import { readIntegers, writeOptions, writeSight, writeWalk, writeWalkFrom } from "./generated/records.js";
import { addressOf, type Grid } from "./grid.js";
import { Answer, answeredPath, type Message, send } from "./message.js";
import type { Agent, Endpoint, Path } from "./types.js";

/** An endpoint anywhere in the plane. On the border between cells it belongs to a free one. */
export function at(x: number, y: number, floor?: number): Endpoint {
  const position = { x: checkNumber("x", x), y: checkNumber("y", y) };
  const end = { x: Math.floor(x) | 0, y: Math.floor(y) | 0, position };
  return floor === undefined ? end : { ...end, floor };
}

/** Sends the arguments and runs one of the module's functions, which may refuse the agent. */
function ask<Value, Result>(
  call: (grid: Address) => Result,
  grid: Grid,
  write: (message: Message, value: Value) => void,
  value: NoInfer<Value>,
): Result {
  const address = addressOf(grid);
  send(write, value, grid);
  return core().checked(() => call(address));
}

/**
 * Whether the segment enters no wall, runs along no edge between two, and slips between no two that touch. It also
 * crosses no thin wall, and no one-way side backward. It stays on one floor and does not wrap.
 */
export function lineOfSight(grid: Grid, from: Endpoint, to: Endpoint, agent?: Agent): boolean {
  return ask(core().call.taut_line_of_sight, grid, writeSight, { from, to, agent }) !== 0;
}

/** Whether the path can still be walked under its moves, on the grid as it is now. */
export function isClear(grid: Grid, path: Path, agent?: Agent): boolean {
  return ask(core().call.taut_is_clear, grid, writeWalk, { path, agent }) !== 0;
}

/**
 * The first segment that can no longer be walked, if there is one. Segment `i` leads from point `i` to the next. Only
 * the rest of the path counts, from its place that is nearest to where the agent is `now`.
 */
export function firstBlocked(grid: Grid, path: Path, now: Endpoint, agent?: Agent): number | undefined {
  const segment = ask(fullCore().call.taut_first_blocked, grid, writeWalkFrom, { path, now, agent });
  return segment < 0 ? undefined : segment;
}

/** The path with its detours cut wherever a clear segment costs no more. The result has the moves "any". */
export function smooth(grid: Grid, path: Path, agent?: Agent): Path {
  ask(core().call.taut_smooth, grid, writeWalk, { path, agent });
  const { moves, optimal, length, cost, points, floors, links, wraps } = answeredPath(grid);
  return { ...path, moves, optimal, length, cost, points, floors, links, wraps };
}

/**
 * x, y, x, y, ... of the free cells that the path walks through, first to last; on several floors, x, y, floor, ...
 * Empty when it is not clear.
 */
export function cells(grid: Grid, path: Path, agent?: Agent): Int32Array {
  ask(core().call.taut_cells, grid, writeWalk, { path, agent });
  return readIntegers(new Answer()).values.slice();
}

/** What the agent pays in each cell, row by row: `BLOCKED` wherever it cannot stand at the center. */
export function agentCosts(grid: Grid, agent: Agent): Float32Array {
  addressOf(grid);
  return core().receive(Float32Array, cellCount(grid), (costs) =>
    ask((address) => core().call.taut_agent_costs(address, costs), grid, writeOptions, agent),
  );
}
