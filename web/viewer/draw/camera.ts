import { cellOf, onFloor } from "../state/plane";
import type { CostMap, Point } from "../state/scene";
import { isHex } from "../state/structure";
import { clamp } from "./canvas";
import { type Sheet, sheetOf } from "./sheet";

const MARGIN_PIXELS = 11;
const MAX_PIXELS_PER_CELL = 160;

/** The middle of the view as fractions of the sheet, and the magnification over the scale that fits it all. */
export interface Camera extends Point {
  zoom: number;
}

export const WHOLE_MAP: Camera = { x: 0.5, y: 0.5, zoom: 1 };

/** The cells of a floor from `x0`, `y0` up to but not including `x1`, `y1`. */
export type CellRange = Record<"floor" | "x0" | "y0" | "x1" | "y1", number>;

/** How one pane shows the map. Its pixels are CSS pixels. */
export class View {
  /** Pixels to a cell. */
  readonly scale: number;
  readonly sheet: Sheet;
  /** Where the sheet's top left lies in the pane. */
  readonly left: number;
  readonly top: number;

  constructor(
    readonly map: CostMap,
    readonly camera: Camera,
    readonly width: number,
    readonly height: number,
    /** The canvas's own pixels to one of these. */
    readonly density = 1,
    margin = MARGIN_PIXELS,
  ) {
    const sheet = (this.sheet = sheetOf(map));
    const room = (pixels: number) => Math.max(1, pixels - 2 * margin);
    this.scale = Math.min(room(width) / sheet.width, room(height) / sheet.height) * camera.zoom;
    this.left = width / 2 - camera.x * sheet.width * this.scale;
    this.top = height / 2 - camera.y * sheet.height * this.scale;
  }

  x(planeX: number, floor = 0): number {
    return this.left + (this.sheet.origins[floor].x + planeX) * this.scale;
  }

  y(planeY: number, floor = 0): number {
    return this.top + (this.sheet.origins[floor].y + planeY) * this.scale;
  }

  toPixel({ x, y, floor }: Point): Point {
    return { x: this.x(x, floor), y: this.y(y, floor) };
  }

  /** A point of the nearest floor, unless one is named. */
  toPlane(pixel: Point, floor = this.sheet.floorAt(this.toSheet(pixel))): Point {
    return onFloor(
      { x: (pixel.x - this.x(0, floor)) / this.scale, y: (pixel.y - this.y(0, floor)) / this.scale },
      floor,
    );
  }

  /** Whether a pixel is in the pane, or within a cell of it. */
  isNear({ x, y }: Point): boolean {
    const { scale } = this;
    return x > -scale && y > -scale && x < this.width + scale && y < this.height + scale;
  }

  /** The cells in view on each floor that has any. */
  visibleCells(): CellRange[] {
    const { map } = this;
    // The rows of hexes interlock, so one more may reach into view.
    const spare = isHex(map) ? 1 : 0;
    const ranges = this.sheet.origins.map((_, floor) => {
      const first = cellOf(map, this.toPlane({ x: 0, y: 0 }, floor));
      const last = cellOf(map, this.toPlane({ x: this.width, y: this.height }, floor));
      return {
        floor,
        x0: Math.max(0, first.x - spare),
        y0: Math.max(0, first.y - spare),
        x1: Math.min(map.width, last.x + 1 + spare),
        y1: Math.min(map.height, last.y + 1 + spare),
      };
    });
    return ranges.filter(({ x0, y0, x1, y1 }) => x0 < x1 && y0 < y1);
  }

  /** The camera after a gesture that takes the place under pixel `from` to pixel `to`, and magnifies it. */
  moved(from: Point, to: Point, factor = 1): Camera {
    const { zoom: old } = this.camera;
    const zoom = clamp(old * factor, 1, (old * MAX_PIXELS_PER_CELL) / this.scale);
    if (zoom === 1 && factor < 1) return WHOLE_MAP;
    const scale = (this.scale * zoom) / old;
    const held = this.toSheet(from);
    return {
      x: clamp((held.x + (this.width / 2 - to.x) / scale) / this.sheet.width, 0, 1),
      y: clamp((held.y + (this.height / 2 - to.y) / scale) / this.sheet.height, 0, 1),
      zoom,
    };
  }

  zoomed(factor: number): Camera {
    const middle = { x: this.width / 2, y: this.height / 2 };
    return this.moved(middle, middle, factor);
  }

  private toSheet(pixel: Point): Point {
    return { x: (pixel.x - this.left) / this.scale, y: (pixel.y - this.top) / this.scale };
  }
}
