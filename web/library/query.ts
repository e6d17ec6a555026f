import { core } from "./core";
import { checkCell } from "./grid";
import type { Algorithm, Endpoint, Moves, Options, Path, Status, Vertices } from "./types";

export function checkBudget(expansions: number): number {
  if (!(expansions >= 0)) throw new RangeError(`A search cannot run ${expansions} expansions.`);
  return expansions;
}

/** Fills the binding's `QueryRecord`, and returns its address. */
export function writeQuery(start: Endpoint, goal: Endpoint, options: Options): number {
  const taut = core();
  const record = taut.doubles;
  let field = taut.queryRecord / 8;
  for (const { x, y, corner } of [start, goal]) {
    checkCell(x, y);
    record[field++] = x;
    record[field++] = y;
    record[field++] = taut.valueOf("corner", corner ?? "none");
  }
  record[field++] = taut.valueOf("algorithm", options.algorithm ?? "auto");
  record[field++] = taut.valueOf("moves", options.moves ?? "8");
  record[field++] = taut.valueOf("vertices", options.vertices ?? "centers");
  record[field++] = taut.valueOf("heuristic", options.heuristic ?? "auto");
  record[field++] = options.weight ?? 1;
  record[field++] = options.textbook ? 1 : 0;
  record[field] = checkBudget(options.maxExpansions ?? Infinity);
  return taut.queryRecord;
}

/** Copies the binding's `PathRecord` out of the module. */
export function readPath(): Path {
  const taut = core();
  const record = taut.doubles;
  const at = taut.pathRecord / 8;
  const points = record[at + 8] / 8;
  return {
    status: taut.nameOf("status", record[at]) as Status,
    algorithm: taut.nameOf("algorithm", record[at + 1]) as Algorithm,
    moves: taut.nameOf("moves", record[at + 2]) as Moves,
    vertices: taut.nameOf("vertices", record[at + 3]) as Vertices,
    optimal: record[at + 4] !== 0,
    length: record[at + 5],
    cost: record[at + 6],
    expansions: record[at + 7],
    points: record.slice(points, points + 2 * record[at + 9]),
    refusal: record[at + 11] === 0 ? "" : taut.text(record[at + 10], record[at + 11]),
  };
}
