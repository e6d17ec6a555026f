import { checkCell, checkNumber, valueOf } from "./checks.js";
import { core, fullCore } from "./core.js";
import type { Address } from "./exports.js";
import { computeField, type FieldInputs, FieldTracer } from "./field-tracer.js";
import { MOVEMENT_OPTIONS } from "./generated/options.js";
import { readFieldArrays, readLinks, writeGoalQuery } from "./generated/records.js";
import { addressOf, type Grid } from "./grid.js";
import { checkSize } from "./grid-data.js";
import { Answer, cellOn, listOf, send } from "./message.js";
import type { Cell, Dimensions, Goal, Goals, Moves, Options, Path, Point, Rect, Status } from "./types.js";

const FLOWS = ["inward", "outward"] as const;

/** Below -1, a unit runs past a threat if that leads to a much safer place. */
const FLEE_SCALE = -1.2;

export interface FieldOptions extends Options {
  /** The field reaches only the cells that cost at most this, and its time and memory follow them. */
  limit?: number;
  /** An "outward" field has the costs from its sources, not to them: a unit's range. Its steps too lead back. */
  flow?: (typeof FLOWS)[number];
}

export interface ScaledFieldOptions extends FieldOptions {
  /** Multiplies the starting values. */
  scale?: number;
}

/** One value for each cell of `area`, row by row and floor by floor. */
export type FieldArrays = Pick<
  Field,
  "status" | "refusal" | "area" | "floors" | "costs" | "steps" | "sources" | "directions"
>;

/** @internal */
export function flowOf(flow: FieldOptions["flow"] = "inward"): number {
  return valueOf("flow", FLOWS, flow);
}

/** Whether a path is just a walk by the field's steps, at the cost of its first cell. */
function walksBySteps(grid: Grid, sources: readonly Goal[], options: Options): boolean {
  const rules: readonly string[] = MOVEMENT_OPTIONS;
  const hasRule = Object.entries(options).some(([key, value]) => value != null && rules.includes(key));
  return grid.isFlat && options.moves !== "any" && !hasRule && sources.every(({ cost }) => !cost);
}

/** @internal */
export function answeredArrays(): FieldArrays {
  const arrays = readFieldArrays(new Answer());
  arrays.costs = arrays.costs.slice();
  arrays.steps = arrays.steps.slice();
  arrays.sources = arrays.sources.slice();
  arrays.directions = arrays.directions.slice();
  return arrays;
}

/** Kept beside the fields, which must stay plain data. */
const tracers = new WeakMap<Field, FieldTracer>();

/**
 * A distance and flow field: for every cell, the cost to the nearest source, the step that leads there, and which
 * source that is. It is a snapshot in plain typed arrays, which follows no edits.
 */
export class Field {
  /** What the values 0 to 7 of `steps` add to a cell, on hexes too: clockwise from east. */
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
  static readonly BY_LINK = 9;
  static readonly NO_STEP = 255;

  /** Unless it is "found", the field reaches nothing. */
  readonly status: Status;
  /** Under the status "refused", why, and what would work. */
  readonly refusal: string;
  /** The cells that the arrays cover, row by row: the map or, with a limit, a rectangle around all that was reached. */
  readonly area: Rect;
  /** Those of the grid. The area is the same on each. */
  readonly floors: number;
  /** Infinity where a cell is not reached. */
  readonly costs: Float64Array;
  readonly steps: Uint8Array;
  /** -1 where a cell is not reached. */
  readonly sources: Int32Array;
  /** x and y of each cell's `direction`. It is empty unless the moves are "any", or the cells are hexes. */
  readonly directions: Float32Array;
  private readonly moves: Moves;
  private readonly map: Required<Dimensions>;
  /** Where each step that is a link leads, by its place in the arrays. */
  private readonly linkEnds: Map<number, Cell> | undefined;
  /** @internal Only for a field whose paths the module must trace. */
  private readonly inputs: FieldInputs | undefined;

  /** A source's `cost` is its starting value. */
  constructor(grid: Grid, sources: Goals, options?: FieldOptions);
  /** @internal */
  constructor(
    grid: Grid,
    sources: Goals,
    options: FieldOptions,
    // eslint-disable-next-line @typescript-eslint/unified-signatures -- only the first is published
    starts: Pick<FieldInputs, "scale" | "values">,
  );
  constructor(
    grid: Grid,
    sources: Goals,
    { limit = Infinity, flow, ...options }: FieldOptions = {},
    starts?: Pick<FieldInputs, "scale" | "values">,
  ) {
    const taut = core();
    const address = addressOf(grid);
    const goals = listOf(sources);
    const request = { limit: checkNumber("limit", limit), flow: flowOf(flow), ...starts };
    const isTraced = starts !== undefined || flow === "outward" || !walksBySteps(grid, goals, options);
    this.moves = options.moves ?? "8";
    this.map = { width: grid.width, height: grid.height, floors: grid.floors };
    const message = send(writeGoalQuery, { goals, options }, grid);
    this.inputs = isTraced ? { ...request, query: message.copy(), grid: grid.snapshot() } : undefined;
    const field = computeField(address, request);
    try {
      taut.call.taut_field_describe(field);
      const arrays = answeredArrays();
      this.status = arrays.status;
      this.refusal = arrays.refusal;
      this.area = arrays.area;
      this.floors = arrays.floors;
      this.costs = arrays.costs;
      this.steps = arrays.steps;
      this.sources = arrays.sources;
      this.directions = arrays.directions;
      this.linkEnds = isTraced && !grid.isFlat ? this.receiveLinkEnds(field, address) : undefined;
      if (this.inputs) tracers.set(this, new FieldTracer(this.inputs, field));
    } finally {
      if (!tracers.has(this)) taut.call.taut_field_delete(field);
    }
  }

  /**
   * A field from a starting value for each cell of the grid, where one that is not finite is none. A cell's `source`
   * is then a place in `values`.
   */
  static fromValues(
    grid: Grid,
    values: ArrayLike<number>,
    { scale = 1, ...options }: ScaledFieldOptions = {},
  ): Field {
    addressOf(grid);
    checkSize(grid, values);
    return new Field(grid, [], options, {
      scale: checkNumber("scale", scale),
      values: new Float64Array(values),
    });
  }

  /** A field that leads away from the threats: `fromValues` with the costs to them, and by default a `scale` of -1.2. */
  static flee(
    grid: Grid,
    threats: Goals,
    { scale = FLEE_SCALE, ...options }: ScaledFieldOptions = {},
  ): Field {
    return new Field(grid, threats, options, { scale: checkNumber("scale", scale) });
  }

  /** A field that was posted from a worker arrives as plain data. This gives it back its methods. */
  static revive(posted: object): Field {
    return Object.setPrototypeOf(posted, Field.prototype) as Field;
  }

  /** These take any cell, in the map's coordinates. */
  cost(x: number, y: number, floor = 0): number {
    const place = this.place(x, y, floor);
    return place < 0 ? Infinity : this.costs[place];
  }

  step(x: number, y: number, floor = 0): number {
    const place = this.place(x, y, floor);
    return place < 0 ? Field.NO_STEP : this.steps[place];
  }

  source(x: number, y: number, floor = 0): number {
    const place = this.place(x, y, floor);
    return place < 0 ? -1 : this.sources[place];
  }

  /** The cell to step to, perhaps by a link or across the border; the same cell at a source, and none if it is not reached. */
  next(x: number, y: number, floor = 0): Cell | undefined {
    const step = this.step(x, y, floor);
    if (step === Field.NO_STEP) return undefined;
    if (step === Field.AT_SOURCE) return cellOn(this.map, x, y, floor);
    if (step === Field.BY_LINK) return { ...(this.linkEnds?.get(this.place(x, y, floor)) as Cell) };
    const offset = Field.OFFSETS[step];
    return cellOn(
      this.map,
      wrapped(x + offset.x, this.map.width),
      wrapped(y + offset.y, this.map.height),
      floor,
    );
  }

  /** The way to go, as a unit vector; (0, 0) at a source, before a link, and where it is not reached. */
  direction(x: number, y: number, floor = 0): Point {
    const step = this.step(x, y, floor);
    if (step >= Field.AT_SOURCE) return { x: 0, y: 0 };
    if (this.directions.length > 0) {
      const first = 2 * this.place(x, y, floor);
      return { x: this.directions[first], y: this.directions[first + 1] };
    }
    const scale = step % 2 === 0 ? 1 : Math.fround(Math.SQRT1_2);
    return { x: Field.OFFSETS[step].x * scale, y: Field.OFFSETS[step].y * scale };
  }

  /**
   * The path from a cell to its source, which is `goal`; in an outward field, from there to the cell. From a cell that
   * is not reached it is "unreachable". Under a turn cost or alternating diagonals only this is the cheapest way, and
   * not a walk by `next`.
   */
  path(from: Cell): Path {
    if (!this.inputs) return this.walk(from);
    const tracer = tracers.get(this) ?? new FieldTracer(this.inputs);
    tracers.set(this, tracer);
    return tracer.path(from);
  }

  /** Releases at once what the field keeps in the module's memory. This is never required. */
  dispose(): void {
    tracers.get(this)?.dispose();
    tracers.delete(this);
  }

  private walk(from: Cell): Path {
    let { x, y } = from;
    const points: number[] = [];
    for (let last = Field.NO_STEP; last !== Field.AT_SOURCE;) {
      const step = this.step(x, y, from.floor);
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
    const isInside = x >= 0 && y >= 0 && x < this.map.width && y < this.map.height && !from.floor;
    const failure = isInside ? "unreachable" : "out_of_bounds";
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
      floors: [],
      links: [],
      wraps: [],
    };
  }

  private receiveLinkEnds(field: Address, grid: Address): Map<number, Cell> {
    fullCore().call.taut_field_links(field, grid);
    const { links } = readLinks(new Answer(this.map));
    return new Map(links.map(({ from, to }) => [this.place(from.x, from.y, from.floor ?? 0), to]));
  }

  /** In the arrays; -1 if they do not cover the cell. */
  private place(x: number, y: number, floor: number): number {
    checkCell(x, y, floor);
    const { x: left, y: top, width, height } = this.area;
    const isCovered =
      x >= left && y >= top && x < left + width && y < top + height && floor >= 0 && floor < this.floors;
    return isCovered ? (floor * height + y - top) * width + x - left : -1;
  }
}

function wrapped(at: number, size: number): number {
  return at < 0 ? size - 1 : at === size ? 0 : at;
}
