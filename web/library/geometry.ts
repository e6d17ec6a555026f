// `agent` may be the options of the search, of which these read the radius, size, costs and avoided cells.

import { checkNumber } from "./checks.js";
import { core } from "./core.js";
import type { Address } from "./exports.js";
import { addressOf, type Grid } from "./grid.js";
import { Message, readPath } from "./message.js";
import type { Agent, Endpoint, Path } from "./types.js";

/** An endpoint anywhere in the plane. On the border between cells it belongs to a free one. */
export function at(x: number, y: number): Endpoint {
  const position = { x: checkNumber("x", x), y: checkNumber("y", y) };
  return { x: Math.floor(x) | 0, y: Math.floor(y) | 0, position };
}

/** Starts a message with the agent. */
function ask(grid: Grid, agent: Agent | undefined): [Address, Message] {
  const address = addressOf(grid);
  const message = new Message().options(agent);
  if (agent && !core().call.taut_check_agent()) throw new RangeError(`Refused: ${core().text()}.`);
  return [address, message];
}

/** Whether the segment enters no wall, runs along no edge between two, and slips between no two that touch. */
export function lineOfSight(grid: Grid, from: Endpoint, to: Endpoint, agent?: Agent): boolean {
  const [address, message] = ask(grid, agent);
  message.endpoint(from).endpoint(to);
  return core().call.taut_line_of_sight(address) !== 0;
}

/** Whether the path can still be walked under its moves, on the grid as it is now. */
export function isClear(grid: Grid, path: Path, agent?: Agent): boolean {
  const [address, message] = ask(grid, agent);
  message.path(path);
  return core().call.taut_is_clear(address) !== 0;
}

/** The path with its detours cut wherever a clear segment costs no more. The result has the moves "any". */
export function smooth(grid: Grid, path: Path, agent?: Agent): Path {
  const [address, message] = ask(grid, agent);
  message.path(path);
  core().call.taut_smooth(address);
  const { moves, optimal, length, cost, points } = readPath();
  return { ...path, moves, optimal, length, cost, points };
}

/** x, y, x, y, ... of the free cells that the path walks through, first to last. Empty when it is not clear. */
export function cells(grid: Grid, path: Path, agent?: Agent): Int32Array {
  const [address, message] = ask(grid, agent);
  message.path(path);
  const taut = core();
  taut.call.taut_cells(address);
  return taut.read(Int32Array, taut.answer(0), 2 * taut.answer(1));
}

/** What the agent pays in each cell, row by row: `BLOCKED` wherever it cannot stand at the center. */
export function agentCosts(grid: Grid, agent: Agent): Float32Array {
  const [address] = ask(grid, agent);
  return core().receive(Float32Array, grid.width * grid.height, (costs) =>
    core().call.taut_agent_costs(address, costs),
  );
}
