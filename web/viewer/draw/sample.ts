// Which cell each pixel of the cell layer shows.
import { BLOCKED } from "taut";
import { cellWithIndex } from "../state/plane";
import type { CostMap } from "../state/scene";
import { changesBetween } from "../state/strokes";

/** One floor in square blocks, for when a cell is smaller than a pixel. Every cell counts, so no thin wall is lost. */
export class Blocks {
  side = 0;
  columns = 0;
  /** The cell that stands for each block: the free one whose cost is farthest from 1, if any is free. */
  cells = new Int32Array();
  /** The share of each block that is wall. */
  walls = new Float32Array();

  private map: CostMap | undefined;

  constructor(private readonly floor: number) {}

  update(map: CostMap, side: number): this {
    const changes = side === this.side ? changesBetween(this.map, map) : undefined;
    this.map = map;
    if (changes) {
      for (const index of changes.keys()) {
        const { x, y, floor = 0 } = cellWithIndex(map, index);
        if (floor === this.floor) this.sumUp(map, Math.floor(x / side), Math.floor(y / side));
      }
      return this;
    }
    const rows = Math.ceil(map.height / side);
    this.side = side;
    this.columns = Math.ceil(map.width / side);
    this.cells = new Int32Array(this.columns * rows);
    this.walls = new Float32Array(this.columns * rows);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < this.columns; column++) this.sumUp(map, column, row);
    }
    return this;
  }

  private sumUp({ width, height, costs }: CostMap, column: number, row: number): void {
    const { side } = this;
    const first = (this.floor * height + row * side) * width + column * side;
    const across = Math.min(side, width - column * side);
    const down = Math.min(side, height - row * side);
    let shown = first;
    let strongest = 0;
    let walls = 0;
    for (let y = 0; y < down; y++) {
      for (let cell = first + y * width, end = cell + across; cell < end; cell++) {
        const cost = costs[cell];
        const strength = cost < 1 ? 1 / cost : cost;
        if (cost === BLOCKED) {
          walls++;
        } else if (strength > strongest) {
          strongest = strength;
          shown = cell;
        }
      }
    }
    this.cells[row * this.columns + column] = shown;
    this.walls[row * this.columns + column] = walls / (across * down);
  }
}

/** Rows of pixels from `left`, `top` on. Those count blocks if there are any, and otherwise cells. */
export class Sample {
  private readonly row: Int32Array;

  constructor(
    readonly map: CostMap,
    readonly floor: number,
    private readonly left: number,
    private readonly top: number,
    private readonly width: number,
    private readonly blocks?: Blocks,
  ) {
    this.row = new Int32Array(width);
  }

  /** The index of each pixel's cell. It holds until the next call. */
  cells(row: number): Int32Array {
    const { blocks, width } = this;
    const first = (this.top + row) * (blocks?.columns ?? this.map.width) + this.left;
    if (blocks) return blocks.cells.subarray(first, first + width);
    const below = this.floor * this.map.width * this.map.height;
    for (let column = 0; column < width; column++) this.row[column] = below + first + column;
    return this.row;
  }

  /** The share of each pixel that is wall, if pixels hold several cells. */
  walls(row: number): Float32Array | undefined {
    const first = (this.top + row) * (this.blocks?.columns ?? 0) + this.left;
    return this.blocks?.walls.subarray(first, first + this.width);
  }
}
