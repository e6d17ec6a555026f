// Arguments and answers cross as a row of doubles. binding/message.cpp reads and writes them in the same order.

import { checkBudget, checkCell, checkKeys, checkNumber, entriesOf } from "./checks.js";
import { type Core, core } from "./core.js";
import { ALGORITHMS, CORNERS, HEURISTICS, MOVES, STATUSES, valueOf, VERTICES } from "./names.js";
import type { Cell, Endpoint, Goal, Goals, Options, Path } from "./types.js";

const OPTIONS = [
  "algorithm",
  "moves",
  "vertices",
  "heuristic",
  "weight",
  "textbook",
  "maxExpansions",
  "nearest",
  "snap",
  "radius",
  "size",
  "wallCost",
  "wallRange",
  "costs",
  "avoid",
] satisfies (keyof Options)[];

/** Where each number stands in an answered path. */
export const PathField = {
  status: 0,
  algorithm: 1,
  moves: 2,
  vertices: 3,
  optimal: 4,
  length: 5,
  cost: 6,
  expansions: 7,
  firstCell: 8,
  lastCell: 10,
  goal: 12,
  snapped: 13,
  indexed: 14,
  points: 15,
  pointCount: 16,
  refusal: 17,
  refusalSize: 18,
} as const;

function listOf(goals: Goals): readonly Goal[] {
  return Array.isArray(goals) ? (goals as Goal[]) : [goals as Goal];
}

/** Writes the arguments of the next call. */
export class Message {
  private readonly taut = core();
  private size = 0;

  number(value: number): this {
    const { taut } = this;
    taut.reserve(this.size + 1);
    taut.doubles[taut.message + this.size++] = value;
    return this;
  }

  append(values: ArrayLike<number>): this {
    const { taut } = this;
    taut.reserve(this.size + values.length);
    taut.doubles.set(values, taut.message + this.size);
    this.size += values.length;
    return this;
  }

  /** The count, and then the values. */
  list(values: ArrayLike<number>): this {
    return this.number(values.length).append(values);
  }

  /** What has been written, to `append` to a later message. */
  copy(): Float64Array {
    return this.taut.doubles.slice(this.taut.message, this.taut.message + this.size);
  }

  cell({ x, y }: Cell): this {
    checkCell(x, y);
    return this.number(x).number(y);
  }

  cells(cells: readonly Cell[]): this {
    this.number(checkNumber("The length of a list of cells", cells.length));
    for (const cell of cells) this.cell(cell);
    return this;
  }

  endpoint(endpoint: Endpoint): this {
    const { corner, position } = endpoint;
    this.cell(endpoint).number(corner ? valueOf("corner", CORNERS, corner) : 0);
    return position ? this.number(1).number(position.x).number(position.y) : this.number(0);
  }

  goals(goals: Goals): this {
    const list = listOf(goals);
    this.number(list.length);
    for (const goal of list) this.endpoint(goal).number(checkNumber("within", goal.within ?? 0));
    return this;
  }

  options(options: Options | undefined): this {
    if (!options) return this.number(0);
    checkKeys(options, OPTIONS);
    const size = options.size ?? 1;
    if (!Number.isInteger(size)) throw new RangeError(`size is a whole number of cells, not ${size}.`);
    this.number(1)
      .number(valueOf("algorithm", ALGORITHMS, options.algorithm ?? "auto"))
      .number(valueOf("moves", MOVES, options.moves ?? "8"))
      .number(valueOf("vertices", VERTICES, options.vertices ?? "centers"))
      .number(valueOf("heuristic", HEURISTICS, options.heuristic ?? "auto"))
      .number(checkNumber("weight", options.weight ?? 1))
      .number(options.textbook ? 1 : 0)
      .number(checkBudget(options.maxExpansions ?? Infinity))
      .number(options.nearest ? 1 : 0)
      .number(options.snap ? 1 : 0)
      .number(checkNumber("radius", options.radius ?? 0))
      .number(size)
      .number(checkNumber("wallCost", options.wallCost ?? 0))
      .number(checkNumber("wallRange", options.wallRange ?? 4));
    const costs = options.costs ? entriesOf(options.costs) : [];
    this.number(costs.length);
    for (const [terrain, cost] of costs) this.number(terrain).number(cost);
    return this.cells(options.avoid ?? []);
  }

  path(path: Path): this {
    return this.number(valueOf("status", STATUSES, path.status))
      .number(valueOf("moves", MOVES, path.moves))
      .number(valueOf("vertices", VERTICES, path.vertices))
      .number(Number(path.optimal))
      .number(path.length)
      .number(path.cost)
      .cell(path.firstCell)
      .cell(path.lastCell)
      .number(path.points.length >> 1)
      .append(path.points);
  }
}

/** Copies the path that the latest call answered. */
export function readPath(taut: Core = core()): Path {
  const { doubles, message: at } = taut;
  const points = doubles[at + PathField.points] / 8;
  return {
    status: STATUSES[doubles[at + PathField.status]],
    algorithm: ALGORITHMS[doubles[at + PathField.algorithm]],
    moves: MOVES[doubles[at + PathField.moves]],
    vertices: VERTICES[doubles[at + PathField.vertices]],
    optimal: doubles[at + PathField.optimal] !== 0,
    length: doubles[at + PathField.length],
    cost: doubles[at + PathField.cost],
    expansions: doubles[at + PathField.expansions],
    points: doubles.slice(points, points + 2 * doubles[at + PathField.pointCount]),
    firstCell: { x: doubles[at + PathField.firstCell], y: doubles[at + PathField.firstCell + 1] },
    lastCell: { x: doubles[at + PathField.lastCell], y: doubles[at + PathField.lastCell + 1] },
    goal: doubles[at + PathField.goal],
    snapped: doubles[at + PathField.snapped] !== 0,
    indexed: doubles[at + PathField.indexed] !== 0,
    refusal: taut.text(doubles[at + PathField.refusal], doubles[at + PathField.refusalSize]),
  };
}
