import type { CostMap, Point } from "../state/scene";
import { clamp } from "./canvas";

const MARGIN_PIXELS = 11;
const MAX_PIXELS_PER_CELL = 160;

/** The middle of the view as fractions of the map, and the magnification over the scale that fits it all. */
export interface Camera extends Point {
  zoom: number;
}

export const WHOLE_MAP: Camera = { x: 0.5, y: 0.5, zoom: 1 };

/** How one pane shows the map. Its pixels are CSS pixels. */
export class View {
  /** Pixels to a cell. */
  readonly scale: number;
  /** Where the map's top left lies in the pane. */
  readonly left: number;
  readonly top: number;

  constructor(
    readonly map: CostMap,
    readonly camera: Camera,
    readonly width: number,
    readonly height: number,
    /** The canvas's own pixels to one of these. */
    readonly density = 1,
  ) {
    const room = (pixels: number) => Math.max(1, pixels - 2 * MARGIN_PIXELS);
    this.scale = Math.min(room(width) / map.width, room(height) / map.height) * camera.zoom;
    this.left = width / 2 - camera.x * map.width * this.scale;
    this.top = height / 2 - camera.y * map.height * this.scale;
  }

  x(planeX: number): number {
    return this.left + planeX * this.scale;
  }

  y(planeY: number): number {
    return this.top + planeY * this.scale;
  }

  toPlane(pixel: Point): Point {
    return { x: (pixel.x - this.left) / this.scale, y: (pixel.y - this.top) / this.scale };
  }

  /** The cells in view, from `x0`, `y0` up to but not including `x1`, `y1`. */
  visibleCells(): { x0: number; y0: number; x1: number; y1: number } {
    const first = this.toPlane({ x: 0, y: 0 });
    const last = this.toPlane({ x: this.width, y: this.height });
    return {
      x0: Math.max(0, Math.floor(first.x)),
      y0: Math.max(0, Math.floor(first.y)),
      x1: Math.min(this.map.width, Math.ceil(last.x)),
      y1: Math.min(this.map.height, Math.ceil(last.y)),
    };
  }

  /** The camera after a gesture that takes the place under pixel `from` to pixel `to`, and magnifies it. */
  moved(from: Point, to: Point, factor = 1): Camera {
    const { zoom: old } = this.camera;
    const zoom = clamp(old * factor, 1, (old * MAX_PIXELS_PER_CELL) / this.scale);
    if (zoom === 1 && factor < 1) return WHOLE_MAP;
    const scale = (this.scale * zoom) / old;
    const held = this.toPlane(from);
    return {
      x: clamp((held.x + (this.width / 2 - to.x) / scale) / this.map.width, 0, 1),
      y: clamp((held.y + (this.height / 2 - to.y) / scale) / this.map.height, 0, 1),
      zoom,
    };
  }

  zoomed(factor: number): Camera {
    const middle = { x: this.width / 2, y: this.height / 2 };
    return this.moved(middle, middle, factor);
  }
}
