import { checkCell, checkNumber } from "./checks.js";
import { core } from "./core.js";
import { type FieldInputs, FieldTracer } from "./field-tracer.js";
import { readFieldArrays, writeGoalQuery } from "./generated/records.js";
import { addressOf, type Grid } from "./grid.js";
import { Answer, listOf, send } from "./message.js";
import type { Cell, Goals, Moves, Options, Path, Point, Rect, Status } from "./types.js";

export interface FieldOptions extends Options {
  /** The field reaches only the cells that cost at most this, and its time and memory follow them. */
  limit?: number;
}

/** One value for each cell of `area`, row by row. */
export type FieldArrays = Pick<
  Field,
  "status" | "refusal" | "area" | "costs" | "steps" | "sources" | "directions"
>;

/** @internal */
export function answeredArrays(): FieldArrays {
  const { costs, steps, sources, directions, ...rest } = readFieldArrays(new Answer());
  return {
    ...rest,
    costs: costs.slice(),
    steps: steps.slice(),
    sources: sources.slice(),
    directions: directions.slice(),
  };
}

/** Kept beside the fields, which must stay plain data. */
const tracers = new WeakMap<Field, FieldTracer>();

/**
 * A distance and flow field: for every cell, the cost to the nearest source, the step that leads there, and which
 * source that is. It is a snapshot in plain typed arrays, which follows no edits.
 */
export class Field {
  /** What the values 0 to 7 of `steps` add to a cell: clockwise from east. */
  static readonly OFFSETS: readonly Cell[] = [
    { x: 1, y: 0 },
    { x: 1, y: 1 },
    { x: 0, y: 1 },
    { x: -1, y: 1 },
    { x: -1, y: 0 },
    { x: -1, y: -1 },
    { x: 0, y: -1 },
    { x: 1, y: -1 },
  ];
  static readonly AT_SOURCE = 8;
  static readonly NO_STEP = 255;

  /** Unless it is "found", the field reaches nothing. */
  readonly status: Status;
  /** Under the status "refused", why, and what would work. */
  readonly refusal: string;
  /** The cells that the arrays cover, row by row: the map or, with a limit, a rectangle around all that was reached. */
  readonly area: Rect;
  /** Infinity where a cell is not reached. */
  readonly costs: Float64Array;
  readonly steps: Uint8Array;
  /** -1 where a cell is not reached. */
  readonly sources: Int32Array;
  /** x and y of each cell's `direction`. It is empty unless the moves are "any". */
  readonly directions: Float32Array;
  private readonly moves: Moves;
  private readonly map: Rect;
  /** @internal Only for a field of any-angle paths. */
  private readonly inputs: FieldInputs | undefined;

  constructor(grid: Grid, sources: Goals, { limit = Infinity, ...options }: FieldOptions = {}) {
    const taut = core();
    const address = addressOf(grid);
    this.moves = options.moves ?? "8";
    this.map = { x: 0, y: 0, width: grid.width, height: grid.height };
    const cells = this.moves === "any" ? grid.cells() : undefined;
    const message = send(writeGoalQuery, { goals: listOf(sources), options }, grid);
    this.inputs = cells && { cells, query: message.copy(), limit };
    const field = taut.call.taut_field(address, checkNumber("limit", limit));
    try {
      taut.call.taut_field_describe(field);
      const arrays = answeredArrays();
      this.status = arrays.status;
      this.refusal = arrays.refusal;
      this.area = arrays.area;
      this.costs = arrays.costs;
      this.steps = arrays.steps;
      this.sources = arrays.sources;
      this.directions = arrays.directions;
      if (this.inputs) tracers.set(this, new FieldTracer(this.inputs, field));
    } finally {
      if (!tracers.has(this)) taut.call.taut_field_delete(field);
    }
  }

  /** A field that was posted from a worker arrives as plain data. This gives it back its methods. */
  static revive(posted: object): Field {
    return Object.setPrototypeOf(posted, Field.prototype) as Field;
  }

  /** These take any cell, in the map's coordinates. */
  cost(x: number, y: number): number {
    return covers(this.area, x, y) ? this.costs[this.place(x, y)] : Infinity;
  }

  step(x: number, y: number): number {
    return covers(this.area, x, y) ? this.steps[this.place(x, y)] : Field.NO_STEP;
  }

  source(x: number, y: number): number {
    return covers(this.area, x, y) ? this.sources[this.place(x, y)] : -1;
  }

  /** The cell to step to; the same cell at a source, and none if it is not reached. */
  next(x: number, y: number): Cell | undefined {
    const step = this.step(x, y);
    if (step === Field.NO_STEP) return undefined;
    return step === Field.AT_SOURCE
      ? { x, y }
      : { x: x + Field.OFFSETS[step].x, y: y + Field.OFFSETS[step].y };
  }

  /** The way to go, as a unit vector; (0, 0) at a source, and where it is not reached. */
  direction(x: number, y: number): Point {
    const step = this.step(x, y);
    if (step >= Field.AT_SOURCE) return { x: 0, y: 0 };
    if (this.directions.length > 0) {
      const first = 2 * this.place(x, y);
      return { x: this.directions[first], y: this.directions[first + 1] };
    }
    const scale = step % 2 === 0 ? 1 : Math.fround(Math.SQRT1_2);
    return { x: Field.OFFSETS[step].x * scale, y: Field.OFFSETS[step].y * scale };
  }

  /** The path from a cell to its source, which is `goal`. From a cell that is not reached it is "unreachable". */
  path(from: Cell): Path {
    let { x, y } = from;
    if (this.inputs) {
      checkCell(x, y);
      const tracer = tracers.get(this) ?? new FieldTracer(this.inputs);
      tracers.set(this, tracer);
      return tracer.path(from);
    }
    const points: number[] = [];
    for (let last = Field.NO_STEP; last !== Field.AT_SOURCE;) {
      const step = this.step(x, y);
      if (step === Field.NO_STEP) break;
      if (step !== last) points.push(x + 0.5, y + 0.5);
      ({ x, y } = this.next(x, y) ?? from);
      last = step;
    }
    let length = 0;
    for (let i = 2; i < points.length; i += 2) {
      length += Math.sqrt((points[i] - points[i - 2]) ** 2 + (points[i + 1] - points[i - 1]) ** 2);
    }
    const isFound = points.length > 0;
    const failure = covers(this.map, x, y) ? "unreachable" : "out_of_bounds";
    return {
      status: isFound ? "found" : this.status === "found" ? failure : this.status,
      algorithm: "dijkstra",
      moves: this.moves,
      vertices: "centers",
      optimal: isFound,
      length,
      cost: isFound ? this.cost(from.x, from.y) : 0,
      expansions: 0,
      points: Float64Array.from(points),
      firstCell: { x: from.x, y: from.y },
      lastCell: { x, y },
      goal: Math.max(this.source(x, y), 0),
      snapped: false,
      indexed: false,
      refusal: this.refusal,
    };
  }

  /** Releases at once what a field of any-angle paths keeps in the module's memory. This is never required. */
  dispose(): void {
    tracers.get(this)?.dispose();
    tracers.delete(this);
  }

  private place(x: number, y: number): number {
    return (y - this.area.y) * this.area.width + x - this.area.x;
  }
}

function covers(area: Rect, x: number, y: number): boolean {
  checkCell(x, y);
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}
