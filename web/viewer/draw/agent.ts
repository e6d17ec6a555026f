// What a query adds to the map: the agent's body, the cells that it treats differently, and the reach of its goals.
import type { Cell } from "taut";
import { rounded } from "../format";
import type { Leg } from "../search/legs";
import { cellWithIndex, centerOf, indexOf, shifted } from "../state/plane";
import { endPoint, goalsOf, hasSize, placeOf, type Point, type Scene, sidesOf } from "../state/scene";
import { isHex } from "../state/structure";
import type { View } from "./camera";
import type { Pen } from "./canvas";
import { outlineCell } from "./outlines";
import { FONT, type Palette } from "./palette";

const LEAST_BODY_SPACING_PIXELS = 7;
const CROSSES_FROM_SCALE = 8;
const EXTRA_COSTS_FROM_SCALE = 20;

export class AgentMarks {
  constructor(
    private readonly pen: Pen,
    private readonly view: View,
    private readonly palette: Palette,
    private readonly scene: Scene,
  ) {}

  /** A disc, or a rectangle by its top-left cell. A radius above 0.5 counts from the centers of that one's cells. */
  private outlineBody({ x, y, floor }: Point): void {
    const { pen, view, scene } = this;
    const isRound = !hasSize(scene) || scene.radius > 0.5;
    const margin = hasSize(scene) ? Math.max(scene.radius, isRound ? Math.SQRT1_2 : 0.5) : scene.radius;
    const [width, height] = sidesOf(scene).map((side) => (side - 1 + 2 * margin) * view.scale);
    const [left, top] = [view.x(x - margin, floor), view.y(y - margin, floor)];
    if (left > view.width || top > view.height || left + width < 0 || top + height < 0) return;
    pen.roundRect(left, top, width, height, isRound ? margin * view.scale : 0);
  }

  private paint(color: string, fillAlpha: number, lineAlpha: number): void {
    const { pen } = this;
    pen.fillStyle = pen.strokeStyle = color;
    pen.lineWidth = 1.5;
    pen.globalAlpha = fillAlpha;
    pen.fill();
    pen.globalAlpha = lineAlpha;
    pen.stroke();
    pen.globalAlpha = 1;
  }

  /** The body at one point, unless the agent is a point itself. */
  body(at: Point): void {
    if (this.scene.radius === 0 && !hasSize(this.scene)) return;
    this.pen.beginPath();
    this.outlineBody(at);
    this.paint(this.palette.path, 0.2, 1);
  }

  /** The body at even steps along a path. */
  sweep({ points, floor }: Leg): void {
    const { scene } = this;
    if (scene.radius === 0 && !hasSize(scene)) return;
    const spacing = Math.max(
      hasSize(scene) ? Math.min(...sidesOf(scene)) : 1.2 * scene.radius,
      LEAST_BODY_SPACING_PIXELS / this.view.scale,
    );
    this.pen.beginPath();
    // From the far end, so that the marks hold still while an agent walks.
    for (let at = points.length - 2, due = 0; at >= 2; at -= 2) {
      const [x, y] = [points[at], points[at + 1]];
      const [across, down] = [points[at - 2] - x, points[at - 1] - y];
      const length = Math.hypot(across, down);
      for (; due < length; due += spacing)
        this.outlineBody({ x: x + (across * due) / length, y: y + (down * due) / length, floor });
      due -= length;
    }
    this.paint(this.palette.path, 0.16, 0.45);
  }

  /** Marks each cell that is in view, with a sign of straight lines between offsets from its center. */
  private markCells(cells: Cell[], sign: number[][]): void {
    const { pen, view } = this;
    const hasSign = view.scale >= CROSSES_FROM_SCALE;
    for (const cell of cells) {
      const center = view.toPixel(centerOf(view.map, cell));
      if (!view.isNear(center)) continue;
      pen.beginPath();
      outlineCell(pen, view, cell, hasSign ? 0.8 : Math.max(1, 1 / view.scale));
      for (const [x, y] of hasSign ? sign : []) {
        pen.moveTo(center.x - x * view.scale, center.y - y * view.scale);
        pen.lineTo(center.x + x * view.scale, center.y + y * view.scale);
      }
      this.paint(this.palette.avoid, hasSign ? 0.25 : 1, hasSign && sign.length > 0 ? 1 : 0);
    }
  }

  private labelExtraCosts(): void {
    const { pen, view, scene } = this;
    const sums = new Map<number, number>();
    for (const extra of scene.extraCosts)
      sums.set(indexOf(view.map, extra), (sums.get(indexOf(view.map, extra)) ?? 0) + extra.cost);
    pen.font = `${Math.min(14, Math.round(view.scale * 0.36))}px ${FONT}`;
    pen.textAlign = "center";
    pen.textBaseline = "top";
    pen.fillStyle = this.palette.avoid;
    for (const [index, sum] of sums) {
      const center = view.toPixel(centerOf(view.map, cellWithIndex(view.map, index)));
      if (view.isNear(center)) pen.fillText(`+${rounded(sum)}`, center.x, center.y + 2);
    }
  }

  /** A cross for an avoided cell, a bar for one that ends a move, and a tint for an extra cost. */
  queryCells(): void {
    const { view, scene } = this;
    const arm = isHex(view.map) ? 0.28 : 0.4;
    this.markCells(scene.extraCosts, []);
    this.markCells(scene.stop, [[0.25, 0]]);
    this.markCells(scene.avoid, [
      [arm, arm],
      [arm, -arm],
    ]);
    if (view.scale >= EXTRA_COSTS_FROM_SCALE) this.labelExtraCosts();
  }

  /** A line around each goal, inside which a path may end. */
  goalReach(): void {
    const { pen, view, scene } = this;
    pen.setLineDash([5, 5]);
    for (const end of goalsOf(scene)) {
      const place = placeOf(scene, end);
      const { width = 1, height = 1 } = place;
      if (scene.within === 0 && width * height === 1) continue;
      const [first, last] = [place, shifted(place, { x: width - 1, y: height - 1 })].map((cell) =>
        centerOf(view.map, cell),
      );
      const { x, y } = view.toPixel(endPoint(scene, end));
      const margin = (scene.within || 0.5) * view.scale;
      const [across, down] = [last.x - first.x, last.y - first.y].map(
        (side) => side * view.scale + 2 * margin,
      );
      pen.beginPath();
      pen.roundRect(x - margin, y - margin, across, down, margin);
      this.paint(this.palette.text, 0.05, 0.7);
    }
    pen.setLineDash([]);
  }
}
