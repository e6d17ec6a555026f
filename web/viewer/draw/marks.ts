// What is drawn over the tree: paths, the current step, the endpoints and the pointer.
import { EventKind, type Path } from "taut";
import { firstPoint, goalOf, lastPoint } from "../search/outcome";
import type { Run } from "../search/run";
import { isAboutVertex, isScan, isSightTest, type TraceEvent } from "../search/trace";
import { endPoint, endsOf, placeOf, type Point, type Scene } from "../state/scene";
import type { View } from "./camera";
import { clamp, type Pen } from "./canvas";
import { FONT, type Palette } from "./palette";

const MOST_STEP_MARKS = 32;

export function endRadius(view: View): number {
  return clamp(view.scale * 0.45, 8, 13);
}

export class Marks {
  private readonly pathWidth: number;

  constructor(
    private readonly pen: Pen,
    private readonly view: View,
    private readonly palette: Palette,
  ) {
    this.pathWidth = clamp(view.scale * 0.2, 3, 6);
    pen.lineJoin = pen.lineCap = "round";
  }

  private line(points: ArrayLike<number>, color: string, width: number, dashes: number[] = []): void {
    const { pen, view } = this;
    pen.beginPath();
    // Points within a pixel of the last one drawn would only cost time.
    for (let at = 0, last = 0; at < points.length; at += 2) {
      const gap = Math.abs(points[at] - points[last]) + Math.abs(points[at + 1] - points[last + 1]);
      if (at > 0 && at < points.length - 2 && gap * view.scale < 2) continue;
      pen.lineTo(view.x(points[at]), view.y(points[at + 1]));
      last = at;
    }
    pen.strokeStyle = color;
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    pen.stroke();
    pen.setLineDash([]);
  }

  private circle({ x, y }: Point, radius: number, outline: string, fill?: string): void {
    const { pen, view } = this;
    pen.beginPath();
    pen.arc(view.x(x), view.y(y), radius, 0, 2 * Math.PI);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill();
    }
    pen.strokeStyle = outline;
    pen.lineWidth = 2;
    pen.stroke();
  }

  ring(at: Point, color = this.palette.text): void {
    this.circle(at, clamp(this.view.scale * 0.32, 5, 11), color);
  }

  /** A tint leaves the cell's edges clear for the tree, so only the keyboard's cursor gets an outline. */
  cell({ x, y }: Point, isOutlined: boolean): void {
    const { pen, view } = this;
    const square = [view.x(Math.floor(x)), view.y(Math.floor(y)), view.scale, view.scale] as const;
    pen.fillStyle = `${this.palette.grid}40`;
    pen.fillRect(...square);
    pen.strokeStyle = this.palette.text;
    pen.lineWidth = 2;
    if (isOutlined) pen.strokeRect(...square);
  }

  path(points: ArrayLike<number>): void {
    const { palette, pathWidth } = this;
    const isRoomy = this.view.scale >= 8;
    const isShort = points.length < 1000;
    this.pen.globalAlpha = 0.6;
    if (isShort) this.line(points, palette.floor, pathWidth + 2);
    this.pen.globalAlpha = 1;
    this.line(points, palette.path, pathWidth);
    for (let at = 2; isRoomy && isShort && at < points.length - 2; at += 2) {
      this.circle({ x: points[at], y: points[at + 1] }, pathWidth * 0.8, palette.path, palette.floor);
    }
  }

  dottedPath(points: ArrayLike<number>): void {
    this.line(points, this.palette.text, this.pathWidth * 0.7, [0, this.pathWidth * 1.5]);
  }

  /** Bridges the gaps between the endpoints and a path that was snapped, or ends short. */
  gaps(scene: Scene, path: Path): void {
    const bridge = (from: Point, to: Point) => {
      this.line([from.x, from.y, to.x, to.y], this.palette.text, 1.5, [2, 5]);
      this.circle(from, this.pathWidth * 1.2, this.palette.floor, this.palette.path);
    };
    if (path.snapped) bridge(firstPoint(path), endPoint(scene, "start"));
    if (path.status === "partial" || scene.within > 0)
      bridge(lastPoint(path), endPoint(scene, goalOf(scene, path)));
  }

  trail(points: number[]): void {
    this.line(points, this.palette.grid, this.pathWidth * 0.6);
  }

  walker(at: Point): void {
    this.circle(at, endRadius(this.view) * 0.85, this.palette.floor, this.palette.open);
  }

  /** The path before smoothing, as far as it has been reported. */
  roughPath({ trace, playback }: Run): void {
    const points: number[] = [];
    for (
      let at = trace.smoothingStart;
      at < playback.cursor && trace.kind(at) === EventKind.roughSegment;
      at++
    ) {
      const { fromX, fromY, x, y } = trace.event(at);
      points.push(fromX, fromY, x, y);
    }
    if (points.length > 0) this.line(points, this.palette.rough, this.pathWidth * 0.8);
  }

  /** The sight tests and scans of the current beat, the vertex being expanded and the one just reached. */
  step(run: Run): void {
    const { trace, lastEvent } = run;
    if (!lastEvent) return;
    const first = Math.max(trace.beats[trace.beatOf(lastEvent.index)], lastEvent.index - MOST_STEP_MARKS);
    for (let index = first; index <= lastEvent.index; index++) {
      const event = trace.event(index);
      if (isSightTest(event.kind) || isScan(event.kind)) this.probe(event, index === lastEvent.index);
    }
    const expanded = lastEvent.index < trace.smoothingStart && trace.expansionFrom(lastEvent.index, -1);
    if (expanded) this.ring(expanded);
    if (isAboutVertex(lastEvent.kind) && lastEvent.kind !== EventKind.expand)
      this.ring(lastEvent, this.palette.open);
  }

  private probe({ kind, x, y, fromX, fromY }: TraceEvent, isLatest: boolean): void {
    const { probe } = this.palette;
    const hasFailed = kind === EventKind.sightBlocked || kind === EventKind.jumpFailed;
    this.line([fromX, fromY, x, y], probe, isLatest ? 3 : 1.5, hasFailed ? [5, 6] : []);
    if (!hasFailed) return;
    const arm = 4 / this.view.scale;
    this.line([x - arm, y - arm, x + arm, y + arm], probe, 2);
    this.line([x - arm, y + arm, x + arm, y - arm], probe, 2);
  }

  /** A vertex that is pointed at, with its line to its parent. */
  vertex(event: TraceEvent): void {
    this.line([event.x, event.y, event.fromX, event.fromY], this.palette.text, 2);
    this.ring(event);
  }

  endpoints(scene: Scene): void {
    const { pen, view, palette } = this;
    const radius = endRadius(view);
    pen.font = `700 ${Math.round(radius * 1.15)}px ${FONT}`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    for (const [index, end] of endsOf(scene).entries()) {
      const at = endPoint(scene, end);
      // A corner belongs to four cells, so show whose it is.
      if (scene.vertices === "corners" && !scene.realPositions && view.scale >= 10)
        this.cell(placeOf(scene, end), false);
      this.circle(at, radius, palette.floor, palette.text);
      pen.fillStyle = palette.floor;
      const goalLabel = scene.otherGoals.length > 0 ? String(index) : "G";
      pen.fillText(end === "start" ? "S" : goalLabel, view.x(at.x), view.y(at.y) + 0.5);
    }
  }
}
