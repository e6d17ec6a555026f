// What a query adds to the map: the agent's body, the cells that it avoids, and the reach of its goals.
import { endPoint, goalsOf, hasSize, type Point, type Scene, sidesOf } from "../state/scene";
import type { View } from "./camera";
import type { Pen } from "./canvas";
import type { Palette } from "./palette";

const LEAST_BODY_SPACING_PIXELS = 7;
const CROSSES_FROM_SCALE = 8;

export class AgentMarks {
  constructor(
    private readonly pen: Pen,
    private readonly view: View,
    private readonly palette: Palette,
    private readonly scene: Scene,
  ) {}

  /** A disc, or a rectangle by its top-left cell. A radius above 0.5 counts from the centers of that one's cells. */
  private outlineBody({ x, y }: Point): void {
    const { pen, view, scene } = this;
    const isRound = !hasSize(scene) || scene.radius > 0.5;
    const margin = hasSize(scene) ? Math.max(scene.radius, isRound ? Math.SQRT1_2 : 0.5) : scene.radius;
    const [width, height] = sidesOf(scene).map((side) => (side - 1 + 2 * margin) * view.scale);
    const [left, top] = [view.x(x - margin), view.y(y - margin)];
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
  sweep(points: ArrayLike<number>): void {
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
        this.outlineBody({ x: x + (across * due) / length, y: y + (down * due) / length });
      due -= length;
    }
    this.paint(this.palette.path, 0.16, 0.45);
  }

  avoidedCells(): void {
    const { pen, view } = this;
    const { x0, y0, x1, y1 } = view.visibleCells();
    const hasCross = view.scale >= CROSSES_FROM_SCALE;
    const [inset, side] = hasCross ? [0.1, view.scale * 0.8] : [0, Math.max(1, view.scale)];
    for (const { x, y } of this.scene.avoid) {
      if (x < x0 || y < y0 || x >= x1 || y >= y1) continue;
      const [left, top] = [view.x(x + inset), view.y(y + inset)];
      pen.beginPath();
      pen.rect(left, top, side, side);
      if (hasCross) {
        pen.lineTo(left + side, top + side);
        pen.moveTo(left + side, top);
        pen.lineTo(left, top + side);
      }
      this.paint(this.palette.avoid, hasCross ? 0.25 : 1, hasCross ? 1 : 0);
    }
  }

  /** A circle around each goal, inside which a path may end. */
  goalReach(): void {
    const { pen, view, scene } = this;
    if (scene.within === 0) return;
    pen.setLineDash([5, 5]);
    for (const end of goalsOf(scene)) {
      const { x, y } = endPoint(scene, end);
      pen.beginPath();
      pen.arc(view.x(x), view.y(y), scene.within * view.scale, 0, 2 * Math.PI);
      this.paint(this.palette.text, 0.05, 0.7);
    }
    pen.setLineDash([]);
  }
}
