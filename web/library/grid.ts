import { core } from "./core";
import { Handle } from "./handle";
import type { MapKind, Trip } from "./types";

/** The cost of a cell that cannot be entered. */
export const BLOCKED = Infinity;

const TRIP_BYTES = 16;

function isInt32(value: number): boolean {
  return (value | 0) === value;
}

/** @internal */
export function checkCell(x: number, y: number): void {
  if (!isInt32(x) || !isInt32(y)) throw new RangeError(`A cell is two integers, not ${x}, ${y}.`);
}

function checkSize(width: number, height: number): void {
  if (!isInt32(width) || !isInt32(height) || !core().call.taut_grid_fits(width, height)) {
    throw new RangeError(`A grid cannot be ${width} × ${height} cells.`);
  }
}

function checkCost(cost: number): void {
  if (!(cost > 0)) throw new RangeError(`A cost is positive, or BLOCKED for a wall, not ${cost}.`);
}

function withCosts<Result>(
  costs: ArrayLike<number>,
  cells: number,
  use: (address: number) => Result,
): Result {
  if (costs.length !== cells) throw new RangeError(`The grid has ${cells} cells, not ${costs.length}.`);
  return core().borrow(cells * 4, (address) => {
    const copy = new Float32Array(core().buffer, address, cells);
    copy.set(costs);
    for (let cell = 0; cell < cells; cell++) checkCost(copy[cell]);
    return use(address);
  });
}

function readTrip(address: number): Trip {
  const [x, y, goalX, goalY] = new Int32Array(core().buffer, address, 4);
  return { start: { x, y }, goal: { x: goalX, y: goalY } };
}

/** A map of square cells, each blocked or free at a positive cost. Misuse throws and changes nothing. */
export class Grid extends Handle {
  readonly width: number;
  readonly height: number;

  private constructor(address: number) {
    super(address, core().call.taut_grid_delete);
    this.width = core().call.taut_grid_width(address);
    this.height = core().call.taut_grid_height(address);
  }

  /** Every cell is free and costs 1. */
  static open(width: number, height: number): Grid {
    checkSize(width, height);
    return new Grid(core().call.taut_grid_new(width, height));
  }

  /** One cost a cell, row by row. */
  static fromCosts(width: number, height: number, costs: ArrayLike<number>): Grid {
    checkSize(width, height);
    const { call } = core();
    return new Grid(
      withCosts(costs, width * height, (copy) => call.taut_grid_from_costs(width, height, copy)),
    );
  }

  /** Reads a Moving AI map or a drawing. A `SyntaxError` gives the place and the cause of a fault. */
  static parse(text: string | Uint8Array): Grid {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const address = core().borrow(bytes.length, (copy) => {
      new Uint8Array(core().buffer, copy).set(bytes);
      return core().call.taut_grid_parse(copy, bytes.length);
    });
    if (address === 0) throw new SyntaxError(core().text());
    return new Grid(address);
  }

  /** Makes a map and a long trip across it, the same on every platform. */
  static generate(kind: MapKind, width: number, height: number, seed = 1): Trip & { grid: Grid } {
    checkSize(width, height);
    const value = core().valueOf("kind", kind);
    return core().borrow(TRIP_BYTES, (trip) => {
      const grid = new Grid(core().call.taut_generate(value, width, height, seed, trip));
      return { grid, ...readTrip(trip) };
    });
  }

  /** `BLOCKED` for a wall, and outside the map. */
  cost(x: number, y: number): number {
    checkCell(x, y);
    return core().call.taut_grid_cost(this.address, x, y);
  }

  setCost(x: number, y: number, cost: number): void {
    checkCell(x, y);
    checkCost(Math.fround(cost));
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) {
      throw new RangeError(`Cell ${x}, ${y} is outside the ${this.width} × ${this.height} grid.`);
    }
    core().call.taut_grid_set_cost(this.address, x, y, cost);
  }

  /** A copy of all costs, row by row. */
  costs(): Float32Array {
    const cells = this.width * this.height;
    return core().borrow(cells * 4, (address) => {
      core().call.taut_grid_costs(this.address, address);
      return new Float32Array(core().buffer, address, cells).slice();
    });
  }

  /** Replaces all costs, row by row. Only the cells that differ count as edits. */
  assign(costs: ArrayLike<number>): void {
    withCosts(costs, this.width * this.height, (copy) => {
      core().call.taut_grid_assign(this.address, copy, costs.length);
    });
  }

  /** The map as text. It throws if the format cannot hold the costs. */
  format(format: "drawing" | "movingai"): string {
    const written = core().call.taut_grid_format(this.address, Number(format === "movingai"));
    if (!written) throw new RangeError(core().text());
    return core().text();
  }

  /** Draws trips at random. There are none on a map where no two free cells share an edge. */
  randomTrips(count: number, seed = 1): Trip[] {
    if (!isInt32(count) || count < 0) throw new RangeError(`There cannot be ${count} trips.`);
    return core().borrow(count * TRIP_BYTES, (trips) => {
      const length = core().call.taut_random_trips(this.address, count, seed, trips);
      return Array.from({ length }, (_, index) => readTrip(trips + index * TRIP_BYTES));
    });
  }
}
