import { checkCell, checkCost, checkSeed, entriesOf, isInt32, maskOf, terrainOf, valueOf } from "./checks.js";
import { core } from "./core.js";
import type { Address } from "./exports.js";
import { MAP_KINDS } from "./generated/names.js";
import { readCovered, writeCovered } from "./generated/records.js";
import { Answer, send } from "./message.js";
import { Resident } from "./resident.js";
import type { MapKind, Rect, TerrainCosts, Trip } from "./types.js";

/** The cost of a cell that cannot be entered. */
export const BLOCKED = Infinity;

const TRIP_BYTES = 16;

/** @internal */
export function checkSize(width: number, height: number, ...arrays: ArrayLike<unknown>[]): void {
  if (!isInt32(width) || !isInt32(height) || !core().call.taut_grid_fits(width, height)) {
    throw new RangeError(
      `A grid cannot be ${width} × ${height} cells: it has 1 to 32768 a side, and at most 2^28 in all.`,
    );
  }
  for (const { length } of arrays) {
    if (length !== width * height)
      throw new RangeError(
        `The grid has ${width * height} cells, row by row in one flat array, not ${length}.`,
      );
  }
}

function sendCosts<Result>(
  width: number,
  costs: ArrayLike<number>,
  use: (address: Address) => Result,
): Result {
  return core().send(Float32Array, costs, (address, copy) => {
    for (let cell = 0; cell < copy.length; cell++) {
      if (copy[cell] > 0) continue;
      const place = `${cell % width}, ${Math.floor(cell / width)}`;
      const advice =
        costs[cell] === 0
          ? " To say what a 0 is, use gridFromTable, gridFromCostmap or gridFromOccupancy."
          : "";
      throw new RangeError(
        `Cell ${place} costs ${costs[cell]}, but a cost is positive, or BLOCKED for a wall.${advice}`,
      );
    }
    return use(address);
  });
}

function bytesOf(terrain: ArrayLike<number>): Uint8Array {
  return terrain instanceof Uint8Array ? terrain : Uint8Array.from(terrain, terrainOf);
}

/** @internal */
export function makeCells(
  width: number,
  height: number,
  costs: ArrayLike<number>,
  terrain?: Uint8Array,
): Address {
  return sendCosts(width, costs, (copy) => {
    const make = (kinds: Address) => core().call.taut_grid_from_cells(width, height, copy, kinds);
    return terrain ? core().send(Uint8Array, terrain, make) : make(0);
  });
}

/** @internal */
export function makeWalls(width: number, height: number, mask: Uint8Array): Address {
  return core().send(Uint8Array, mask, (copy) => core().call.taut_grid_from_walls(width, height, copy));
}

function readTrip(address: Address): Trip {
  const [x, y, goalX, goalY] = new Int32Array(core().call.memory.buffer, address, 4);
  return { start: { x, y }, goal: { x: goalX, y: goalY } };
}

/** @internal */
export interface GridCells {
  width: number;
  height: number;
  costs: Float32Array;
  terrain: Uint8Array;
}

/** A map of square cells, each blocked or free at a positive cost. Misuse throws and changes nothing. */
export class Grid extends Resident {
  readonly width: number;
  readonly height: number;
  /** Makes the cells again, if they are known without asking the module. */
  #make: (() => Address) | undefined;
  #cells: GridCells | undefined;

  private constructor(address: Address, make?: () => Address) {
    super();
    if (typeof make === "number") throw new TypeError("Use Grid.open(width, height) to make a grid.");
    this.#make = make;
    this.width = core().call.taut_grid_width(address);
    this.height = core().call.taut_grid_height(address);
    this.adopt(address, this.width * this.height);
  }

  /** @internal The grid that a reader made. If there is none, it throws the reason. */
  static fromReader(address: Address): Grid {
    if (address === 0) throw new SyntaxError(core().text());
    return new Grid(address);
  }

  /** Every cell is free and costs 1. */
  static open(width: number, height: number): Grid {
    checkSize(width, height);
    const make = () => core().call.taut_grid_new(width, height);
    return new Grid(make(), make);
  }

  /** One value a cell, row by row: 0 or false is free, and true or one positive number is a wall. */
  static fromWalls(width: number, height: number, walls: ArrayLike<number | boolean>): Grid {
    checkSize(width, height, walls);
    const mask = new Uint8Array(maskOf(walls));
    const make = () => makeWalls(width, height, mask);
    return new Grid(make(), make);
  }

  /** One cost a cell, row by row, and optionally one terrain a cell. */
  static fromCosts(
    width: number,
    height: number,
    costs: ArrayLike<number>,
    terrain?: ArrayLike<number>,
  ): Grid {
    checkSize(width, height, costs, terrain ?? costs);
    return new Grid(makeCells(width, height, costs, terrain && bytesOf(terrain)));
  }

  /** One terrain a cell, row by row. The legend needs a cost for each terrain in use. */
  static fromTerrain(width: number, height: number, terrain: ArrayLike<number>, legend: TerrainCosts): Grid {
    checkSize(width, height, terrain);
    const bytes = bytesOf(terrain);
    const costs = new Float32Array(256);
    for (const { terrain: kind, cost } of entriesOf(legend)) costs[kind] = cost;
    for (let cell = 0; cell < bytes.length; cell++) {
      if (costs[bytes[cell]] > 0) continue;
      throw new RangeError(
        `The legend has no cost for terrain ${bytes[cell]}. An object's keys are letters: for numbers, use a Map.`,
      );
    }
    const taut = core();
    return new Grid(
      taut.send(Uint8Array, bytes, (kinds) =>
        taut.send(Float32Array, costs, (copy) =>
          taut.call.taut_grid_from_terrain(width, height, kinds, copy),
        ),
      ),
    );
  }

  /** Reads a Moving AI map or a drawing. A `SyntaxError` gives the place and the cause of a fault. */
  static parse(text: string | Uint8Array | ArrayBuffer): Grid {
    return Grid.fromReader(core().sendText(text, core().call.taut_grid_parse));
  }

  /** Makes a map and a long trip across it, the same on every platform. */
  static generate(kind: MapKind, width: number, height: number, seed = 1): Trip & { grid: Grid } {
    checkSize(width, height);
    const value = valueOf("kind of map", MAP_KINDS, kind);
    return core().borrow(TRIP_BYTES, (trip) => {
      const grid = new Grid(core().call.taut_generate(value, width, height, checkSeed(seed), trip));
      return { grid, ...readTrip(trip) };
    });
  }

  /** Whether all free cells cost the same. */
  get isUniform(): boolean {
    return core().call.taut_grid_is_uniform(this.address) !== 0;
  }

  /** `BLOCKED` for a wall, and outside the map. */
  cost(x: number, y: number): number {
    checkCell(x, y);
    return core().call.taut_grid_cost(this.address, x, y);
  }

  isFree(x: number, y: number): boolean {
    return this.cost(x, y) !== BLOCKED;
  }

  /** The cell's terrain, such as the code of its letter in a text map; 0 if it has none. */
  terrain(x: number, y: number): number {
    checkCell(x, y);
    return core().call.taut_grid_terrain(this.address, x, y);
  }

  /** A copy of all costs, row by row. */
  costs(): Float32Array {
    return this.#costsAt(this.address);
  }

  /** A copy of all terrains, row by row. */
  terrains(): Uint8Array {
    return this.#terrainsAt(this.address);
  }

  /** Gives the cell a cost, which may be `BLOCKED`, and clears its terrain. */
  setCost(x: number, y: number, cost: number): void {
    this.fill({ x, y, width: 1, height: 1 }, cost);
  }

  /** Makes the cell a wall, or frees it as `unblock` does. */
  setBlocked(x: number, y: number, isBlocked = true): void {
    if (isBlocked) this.setCost(x, y, BLOCKED);
    else this.unblock({ x, y, width: 1, height: 1 });
  }

  /** Frees the walls of the rectangle. Each gets back the cost and the terrain that it had, or else costs 1. */
  unblock({ x, y, width, height }: Rect): void {
    this.#checkEdit(x, y, width, height);
    core().call.taut_grid_unblock(this.address, x, y, width, height);
    this.noteEdit();
  }

  /** Gives every cell of the rectangle a cost, and optionally a terrain. */
  fill({ x, y, width, height }: Rect, cost: number, terrain: string | number = 0): void {
    this.#checkEdit(x, y, width, height);
    checkCost(cost);
    core().call.taut_grid_fill(this.address, x, y, width, height, cost, terrainOf(terrain));
    this.noteEdit();
  }

  /** Replaces all costs, row by row. Only the cells that differ count as edits, and lose their terrain. */
  assign(costs: ArrayLike<number>): void {
    checkSize(this.width, this.height, costs);
    sendCosts(this.width, costs, (copy) => core().call.taut_grid_assign(this.address, copy));
    this.noteEdit();
  }

  /** @internal */
  noteEdit(): void {
    this.#make = this.#cells = undefined;
  }

  /** @internal One copy of the cells for all who ask between two edits. Nobody may change it. */
  cells(): GridCells {
    return (this.#cells ??= {
      width: this.width,
      height: this.height,
      costs: this.costs(),
      terrain: this.terrains(),
    });
  }

  clone(): Grid {
    return new Grid(this.#makerOf(this.address)());
  }

  /** The map as text. It throws if the format cannot hold the costs. */
  format(format: "drawing" | "movingai" = "drawing"): string {
    const written = core().call.taut_grid_format(
      this.address,
      valueOf("format", ["drawing", "movingai"], format),
    );
    if (!written) throw new RangeError(core().text());
    return core().text();
  }

  /** Draws trips at random. There are none on a map where no two free cells share an edge. */
  randomTrips(count: number, seed = 1): Trip[] {
    if (!isInt32(count) || count < 0) throw new RangeError(`There cannot be ${count} trips.`);
    return core().borrow(count * TRIP_BYTES, (trips) => {
      const length = core().call.taut_random_trips(this.address, count, checkSeed(seed), trips);
      return Array.from({ length }, (_, index) => readTrip(trips + index * TRIP_BYTES));
    });
  }

  /** @internal */
  protected override save(address: Address): void {
    this.#make ??= this.#makerOf(address);
  }

  /** @internal */
  protected restore(): Address {
    if (!this.#make) throw new Error("The grid was evicted without its cells.");
    return this.#make();
  }

  /** @internal */
  protected destroy(address: Address): void {
    core().call.taut_grid_delete(address);
  }

  /** What makes the cells again as they are now, with all that their walls cover. */
  #makerOf(address: Address): () => Address {
    const [costs, terrain] = [this.#costsAt(address), this.#terrainsAt(address)];
    core().call.taut_grid_covered(address);
    const covered = readCovered(new Answer());
    return () => {
      const made = makeCells(this.width, this.height, costs, terrain);
      send(writeCovered, covered);
      core().call.taut_grid_restore_covered(made);
      return made;
    };
  }

  #checkEdit(x: number, y: number, width: number, height: number): void {
    checkCell(x, y);
    const isWhole = isInt32(width) && isInt32(height) && width >= 0 && height >= 0;
    if (!isWhole) throw new RangeError(`A rectangle cannot be ${width} × ${height} cells.`);
    if (x < 0 || y < 0 || x + width > this.width || y + height > this.height) {
      throw new RangeError(
        `The edit of ${width} × ${height} cells at ${x}, ${y} reaches outside the ${this.width} × ${this.height} grid.`,
      );
    }
  }

  #costsAt(address: Address): Float32Array {
    return core().receive(Float32Array, this.width * this.height, (costs) =>
      core().call.taut_grid_costs(address, costs),
    );
  }

  #terrainsAt(address: Address): Uint8Array {
    return core().receive(Uint8Array, this.width * this.height, (kinds) =>
      core().call.taut_grid_terrains(address, kinds),
    );
  }
}

/** @internal Anything else would reach the module as a null pointer. */
export function addressOf(grid: Grid): Address {
  if (!(grid instanceof Grid))
    throw new TypeError("That is not a Grid. Make one with Grid.fromWalls or the like.");
  return grid.address;
}
