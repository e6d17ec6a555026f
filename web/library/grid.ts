import {
  cellCount,
  checkCell,
  checkCost,
  checkFloor,
  checkInside,
  checkInteger,
  checkNumber,
  checkSeed,
  isInt32,
  maskOf,
  terrainOf,
  valueOf,
} from "./checks.js";
import { core, fullCore } from "./core.js";
import type { Address, FullExports } from "./exports.js";
import { COMPASS, HEX_LAYOUTS, MAP_KINDS, PASSAGES, WRAPS } from "./generated/names.js";
import { writeCell, writeCellSet, writeLink } from "./generated/records.js";
import {
  checkSize,
  type GridData,
  makeCells,
  makeGrid,
  makeWalls,
  receiveCosts,
  receiveData,
  receiveHeights,
  receiveLinks,
  receiveTerrains,
  sendCosts,
  sendHeights,
  stackFloors,
} from "./grid-data.js";
import { Answer, cellOn, send } from "./message.js";
import { cellSetOf, entriesOf } from "./option-values.js";
import { Resident } from "./resident.js";
import { packSides, receiveSides, sendSides, unpackSides } from "./sides.js";
import { costOfTiles, type Legend, type Tile, tileCosts } from "./tiles.js";
import type {
  Cell,
  CellsOrMask,
  ClosedSide,
  Compass,
  HexLayout,
  Link,
  MapKind,
  Passage,
  Rect,
  TerrainCosts,
  Trip,
  Wrap,
} from "./types.js";

/** The cost of a cell that cannot be entered. */
export const BLOCKED = Infinity;

const TRIP_BYTES = 24;

const WORLD_PARTS = {
  hex: "A grid of hexes",
  wrap: "A grid that wraps",
  sides: "A closed side",
  links: "A link",
  heights: "A height",
};

function bytesOf(terrain: ArrayLike<number>): Uint8Array {
  return terrain instanceof Uint8Array ? terrain : Uint8Array.from(terrain, terrainOf);
}

function readTrip(grid: Grid, address: Address): Trip {
  const [x, y, floor, goalX, goalY, goalFloor] = new Int32Array(core().call.memory.buffer, address, 6);
  return { start: cellOn(grid, x, y, floor), goal: cellOn(grid, goalX, goalY, goalFloor) };
}

/** A grid that the module has just made, and what would make it again. */
class Made {
  constructor(
    readonly address: Address,
    readonly make?: () => Address,
  ) {}
}

function makeOpen(width: number, height: number, floors: number): Made {
  checkSize({ width, height, floors });
  const make = () => core().call.taut_grid_new(width, height, floors);
  return new Made(make(), make);
}

function gridAt(address: Address, make?: () => Address): Grid {
  return new Grid(new Made(address, make));
}

/**
 * A map of cells, each blocked or free at a positive cost. It may also have floors, thin walls, links and heights, be
 * made of hexes, or wrap around, all of which needs "taut/full". Arrays over it go row by row and floor by floor. Misuse throws and changes nothing.
 */
export class Grid extends Resident {
  readonly width: number;
  readonly height: number;
  readonly floors: number;
  /** Makes the grid again, if it is known without asking the module. */
  #make: (() => Address) | undefined;
  /** The parts of the latest snapshot that no edit has touched. */
  #known: Partial<GridData> = {};

  /** Every cell is free and costs 1. */
  constructor(width: number, height: number, floors?: number);
  /** @internal */
  constructor(made: Made);
  constructor(first: number | Made, height = NaN, floors = 1) {
    super();
    const { address, make } = first instanceof Made ? first : makeOpen(first, height, floors);
    const { call } = core();
    this.#make = make;
    this.width = call.taut_grid_width(address);
    this.height = call.taut_grid_height(address);
    this.floors = call.taut_grid_floors(address);
    this.adopt(address, cellCount(this));
  }

  /** @internal The grid that a reader made. If there is none, it throws the reason. */
  static fromReader(address: Address): Grid {
    if (address === 0) throw new SyntaxError(core().text());
    return gridAt(address);
  }

  /** The same as `new Grid`. */
  static open(width: number, height: number, floors?: number): Grid {
    return new Grid(width, height, floors);
  }

  /** One value a cell, row by row: 0 or false is free, and true or one positive number is a wall. */
  static fromWalls(width: number, height: number, walls: ArrayLike<number | boolean>): Grid {
    checkSize({ width, height }, walls);
    const mask = new Uint8Array(maskOf(walls));
    const make = () => makeWalls(width, height, mask);
    return gridAt(make(), make);
  }

  /** One cost a cell, row by row, and optionally one terrain a cell. */
  static fromCosts(
    width: number,
    height: number,
    costs: ArrayLike<number>,
    terrain?: ArrayLike<number>,
  ): Grid {
    checkSize({ width, height }, costs, terrain ?? costs);
    return gridAt(makeCells({ width, height }, costs, terrain && bytesOf(terrain)));
  }

  /** One terrain a cell, row by row. The legend needs a cost for each terrain in use. */
  static fromTerrain(width: number, height: number, terrain: ArrayLike<number>, legend: TerrainCosts): Grid {
    checkSize({ width, height }, terrain);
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
    return gridAt(
      taut.send(Uint8Array, bytes, (kinds) =>
        taut.send(Float32Array, costs, (copy) =>
          taut.call.taut_grid_from_terrain(width, height, kinds, copy),
        ),
      ),
    );
  }

  /** Rows of tiles, as Phaser has them. A tile that the legend lacks, the empty one included, costs `otherwise`. */
  static fromTiles(rows: readonly ArrayLike<Tile>[], legend: Legend, otherwise?: number): Grid;
  /** The same with a function that gives the cost of a tile. */
  static fromTiles<Item>(rows: readonly ArrayLike<Item>[], costOf: (tile: Item) => number): Grid;
  static fromTiles(
    rows: readonly ArrayLike<Tile>[],
    legend: Legend | ((tile: Tile) => number),
    otherwise = 1,
  ): Grid {
    const [width, height] = [rows.at(0)?.length, rows.length];
    if (width === undefined)
      throw new TypeError("The tiles are a list of rows, such as [[-1, 5], [-1, -1]].");
    checkSize({ width, height });
    const costOf = typeof legend === "function" ? legend : costOfTiles(legend, otherwise);
    return Grid.fromCosts(width, height, tileCosts(rows, costOf));
  }

  /** A map with all the floors of some others, which have one size, hex layout and wrap, and their links. */
  static fromFloors(floors: readonly Grid[]): Grid {
    return gridAt(stackFloors(floors.map(addressOf)));
  }

  /** The grid that `toData` described, perhaps in another thread. */
  static fromData(data: GridData): Grid {
    return gridAt(makeGrid(data));
  }

  /** Reads a Moving AI map or a drawing. A `SyntaxError` gives the place and the cause of a fault. */
  static parse(text: string | Uint8Array | ArrayBuffer): Grid {
    return Grid.fromReader(core().sendText(text, core().call.taut_grid_parse));
  }

  /** Makes a map and a long trip across it, the same on every platform. */
  static generate(kind: MapKind, width: number, height: number, seed = 1): Trip & { grid: Grid } {
    checkSize({ width, height });
    const value = valueOf("kind of map", MAP_KINDS, kind);
    return core().borrow(TRIP_BYTES, (trip) => {
      const grid = gridAt(core().call.taut_generate(value, width, height, checkSeed(seed), trip));
      return { grid, ...readTrip(grid, trip) };
    });
  }

  /** Whether all free cells cost the same. */
  get isUniform(): boolean {
    return core().call.taut_grid_is_uniform(this.address) !== 0;
  }

  /** Whether it is one floor of squares that does not wrap, with no closed side and no enabled link. */
  get isFlat(): boolean {
    return core().call.taut_grid_is_flat(this.address) !== 0;
  }

  /** `BLOCKED` for a wall, and outside the map. */
  cost(x: number, y: number, floor = 0): number {
    checkCell(x, y, floor);
    return core().call.taut_grid_cost(this.address, x, y, floor);
  }

  isFree(x: number, y: number, floor = 0): boolean {
    return this.cost(x, y, floor) !== BLOCKED;
  }

  /** The cell's terrain, such as the code of its letter in a text map; 0 if it has none. */
  terrain(x: number, y: number, floor = 0): number {
    checkCell(x, y, floor);
    return core().call.taut_grid_terrain(this.address, x, y, floor);
  }

  /** A copy of all costs. */
  costs(): Float32Array {
    return receiveCosts(this.address, this);
  }

  /** A copy of all terrains. */
  terrains(): Uint8Array {
    return receiveTerrains(this.address, this);
  }

  /** Gives the cell a cost, which may be `BLOCKED`, and clears its terrain. */
  setCost(x: number, y: number, cost: number, floor = 0): void {
    this.fill({ x, y, floor, width: 1, height: 1 }, cost);
  }

  /** Makes the cell a wall, or frees it as `unblock` does. */
  setBlocked(x: number, y: number, isBlocked = true, floor = 0): void {
    if (isBlocked) this.setCost(x, y, BLOCKED, floor);
    else this.unblock({ x, y, floor, width: 1, height: 1 });
  }

  /** Frees the walls of the rectangle. Each gets back the cost and the terrain that it had, or else costs 1. */
  unblock(area: Rect): void {
    const { x, y, floor = 0, width, height } = area;
    checkInside(this, area, area);
    core().call.taut_grid_unblock(this.address, x, y, width, height, floor);
    this.noteEdit();
  }

  /** Gives every cell of the rectangle a cost, and optionally a terrain. */
  fill(area: Rect, cost: number, terrain: string | number = 0): void {
    const { x, y, floor = 0, width, height } = area;
    checkInside(this, area, area);
    checkCost(cost);
    core().call.taut_grid_fill(this.address, x, y, width, height, cost, terrainOf(terrain), floor);
    this.noteEdit();
  }

  /** Replaces all costs. Only the cells that differ count as edits, and lose their terrain. */
  assign(costs: ArrayLike<number>): void {
    checkSize(this, costs);
    sendCosts(this, costs, (copy) => core().call.taut_grid_assign(this.address, copy));
    this.noteEdit();
  }

  get hex(): HexLayout {
    return HEX_LAYOUTS[core().call.taut_grid_hex(this.address)];
  }

  /** Choose the layout before closing any side. */
  setHex(layout: HexLayout): void {
    this.#edit("hex", (call, grid) =>
      call.taut_grid_set_hex(grid, valueOf("hex layout", HEX_LAYOUTS, layout)),
    );
  }

  get wrap(): Wrap {
    return WRAPS[core().call.taut_grid_wrap(this.address)];
  }

  /** Hexes wrap across their rows or columns only if the number of those is even. */
  setWrap(wrap: Wrap): void {
    this.#edit("wrap", (call, grid) => call.taut_grid_set_wrap(grid, valueOf("wrap", WRAPS, wrap)));
  }

  /** The cell beyond a side, or a corner of a square; none outside the map. It knows hexes and wrapping. */
  neighbor(cell: Cell, side: Compass): Cell | undefined {
    const isInside = fullCore("neighbor").call.taut_grid_neighbor(
      this.#withCell(cell),
      valueOf("side", COMPASS, side),
    );
    return isInside ? new Answer(this).cell() : undefined;
  }

  /** How a side of a cell can be crossed. The neighbor shares it: what is "out" of one is "in" to the other. */
  side(cell: Cell, side: Compass): Passage {
    const grid = this.#withCell(cell);
    return PASSAGES[
      core().checked(() =>
        fullCore("A closed side").call.taut_grid_side(grid, valueOf("side", COMPASS, side)),
      )
    ];
  }

  setSide(cell: Cell, side: Compass, passage: Passage): void {
    this.setSides([cell], side, passage);
  }

  /** Sets many sides: those of a list such as `closedSides` gives, or the same side of some cells. */
  setSides(sides: readonly ClosedSide[]): void;
  setSides(cells: CellsOrMask, side: Compass, passage: Passage): void;
  setSides(which: readonly ClosedSide[] | CellsOrMask, side?: Compass, passage?: Passage): void {
    this.#edit("sides", (call, grid) => {
      if (side === undefined) {
        sendSides(grid, packSides(this, which as ClosedSide[]));
        return;
      }
      const set = cellSetOf("cells", which as CellsOrMask, this);
      for (const cell of set.cells) checkInside(this, cell);
      send(writeCellSet, set);
      call.taut_grid_set_side_of(
        grid,
        valueOf("side", COMPASS, side),
        valueOf("passage", PASSAGES, String(passage)),
      );
    });
  }

  /** The sides that are not open, each once: as "wall" or "out", or as "in" on a border that does not wrap. */
  closedSides(): ClosedSide[] {
    return unpackSides(this, receiveSides(this.address));
  }

  /** A copy of the links. A link's number is its place here. */
  links(): Required<Link>[] {
    return receiveLinks(this.address, this);
  }

  /** Returns the link's number. */
  addLink(link: Link): number {
    return this.#edit("links", (call, grid) => {
      send(writeLink, link);
      return call.taut_grid_add_link(grid);
    });
  }

  setLink(number: number, link: Link): void {
    this.#edit("links", (call, grid) => {
      send(writeLink, link);
      call.taut_grid_set_link(grid, linkNumber(number));
    });
  }

  /** Switches a link on or off. All keep their numbers. */
  enableLink(number: number, isEnabled = true): void {
    this.#edit("links", (call, grid) =>
      call.taut_grid_enable_link(grid, linkNumber(number), isEnabled ? 1 : 0),
    );
  }

  /** It lowers the numbers of the links after it. */
  removeLink(number: number): void {
    this.#edit("links", (call, grid) => call.taut_grid_remove_link(grid, linkNumber(number)));
  }

  /** Heights are 0 until they are set. They matter only under the options `maxStep` and `climbCost`. */
  heightAt(cell: Cell): number {
    return fullCore("A height").call.taut_grid_height_at(this.#withCell(cell));
  }

  setHeight(cell: Cell, height: number): void {
    checkInside(this, cell);
    this.#edit("heights", (call) =>
      call.taut_grid_set_height(this.#withCell(cell), checkNumber("height", height)),
    );
  }

  /** A copy of all heights. It is empty if all are 0. */
  heights(): Float32Array {
    return receiveHeights(this.address, this);
  }

  assignHeights(heights: ArrayLike<number>): void {
    this.#edit("heights", (_, grid) => sendHeights(grid, this, heights));
  }

  /** @internal After an edit of the cells. */
  noteEdit(): void {
    this.#make = this.#known.costs = this.#known.terrains = this.#known.covered = undefined;
  }

  /** @internal As `toData`, but it shares the parts that have not been edited. Nobody may change it. */
  snapshot(address = this.address): GridData {
    const data = receiveData(address, this, this.#known);
    this.#known = { ...data };
    return data;
  }

  /** A copy of all that the grid holds, which can be posted to a worker. */
  toData(): GridData {
    return receiveData(this.address, this);
  }

  clone(): Grid {
    return gridAt(core().call.taut_grid_clone(this.address));
  }

  /** A copy of one floor with all that is on it, and without links. */
  floor(number: number): Grid {
    return gridAt(
      fullCore("A grid with floors").call.taut_grid_floor(this.address, checkFloor(this, number)),
    );
  }

  /** The map as text. It throws if the format cannot hold all of it. */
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
      return Array.from({ length }, (_, index) => readTrip(this, trips + index * TRIP_BYTES));
    });
  }

  /** @internal */
  protected override save(address: Address): void {
    if (this.#make) return;
    const data = this.snapshot(address);
    this.#make = () => makeGrid(data);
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

  /** Sends the cell, and gives the grid's address. */
  #withCell(cell: Cell): Address {
    const { address } = this;
    send(writeCell, cell);
    return address;
  }

  #edit<Result>(part: keyof typeof WORLD_PARTS, edit: (call: FullExports, grid: Address) => Result): Result {
    const taut = fullCore(WORLD_PARTS[part]);
    const { address } = this;
    const result = taut.checked(() => edit(taut.call, address));
    // The shape decides which sides there are.
    this.#make = this.#known[part === "hex" || part === "wrap" ? "sides" : part] = undefined;
    return result;
  }
}

/** The module would take a larger one modulo 2^32. */
function linkNumber(number: number): number {
  return isInt32(checkInteger("A link's number", number)) ? number : -1;
}

/** @internal Anything else would reach the module as a null pointer. */
export function addressOf(grid: Grid): Address {
  if (!(grid instanceof Grid))
    throw new TypeError("That is not a Grid. Make one with Grid.fromWalls or the like.");
  return grid.address;
}
