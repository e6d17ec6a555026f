// What is drawn over the tree: paths, the current step, the endpoints and the pointer.
import { type Cell, EventKind, type Path } from "taut";
import { endOf, type Leg, legsOf, startOf } from "../search/legs";
import { firstPoint, goalOf, lastPoint } from "../search/outcome";
import type { Run } from "../search/run";
import { isAboutVertex, isScan, isSightTest, originOf, type TraceEvent } from "../search/trace";
import { isSamePoint, shifted, stepOverBorder } from "../state/plane";
import { endPoint, endsOf, placeOf, type Point, type Scene, usesRealPositions } from "../state/scene";
import type { View } from "./camera";
import { clamp, type Pen } from "./canvas";
import { Arc } from "./links";
import { outlineCell } from "./outlines";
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

  private line({ points, floor }: Leg, color: string, width: number, dashes: number[] = []): void {
    const { pen, view } = this;
    pen.beginPath();
    // Points within a pixel of the last one drawn would only cost time.
    for (let at = 0, last = 0; at < points.length; at += 2) {
      const gap = Math.abs(points[at] - points[last]) + Math.abs(points[at + 1] - points[last + 1]);
      if (at > 0 && at < points.length - 2 && gap * view.scale < 2) continue;
      pen.lineTo(view.x(points[at], floor), view.y(points[at + 1], floor));
      last = at;
    }
    pen.strokeStyle = color;
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    pen.stroke();
    pen.setLineDash([]);
  }

  private segment(from: Point, to: Point, color: string, width: number, dashes?: number[]): void {
    this.line({ floor: from.floor ?? 0, points: [from.x, from.y, to.x, to.y] }, color, width, dashes);
  }

  /** A link follows its arc. A step over a border leaves the map on one side, and comes in on the other. */
  private join(
    from: Point,
    to: Point,
    leap: Leg["leap"],
    color: string,
    width: number,
    dashes?: number[],
  ): void {
    if (leap === "wrap") {
      const step = stepOverBorder(this.view.map, from, to);
      this.segment(from, shifted(from, step, 0.6), color, width, dashes);
      this.segment(to, shifted(to, step, -0.6), color, width, dashes);
    } else if (leap === "link" || (from.floor ?? 0) !== (to.floor ?? 0)) {
      new Arc(this.view, from, to).stroke(this.pen, color, width, dashes ?? [width, 2 * width]);
    } else {
      this.segment(from, to, color, width, dashes);
    }
  }

  private route(legs: Leg[], color: string, width: number, dashes?: number[]): void {
    for (const [index, leg] of legs.entries()) {
      this.line(leg, color, width, dashes);
      if (leg.leap) this.join(endOf(leg), startOf(legs[index + 1]), leg.leap, color, width, dashes);
    }
  }

  private circle({ x, y, floor }: Point, radius: number, outline: string, fill?: string): void {
    const { pen, view } = this;
    pen.beginPath();
    pen.arc(view.x(x, floor), view.y(y, floor), radius, 0, 2 * Math.PI);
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
  cell(cell: Cell, isOutlined: boolean): void {
    const { pen } = this;
    pen.beginPath();
    outlineCell(pen, this.view, cell);
    pen.fillStyle = `${this.palette.grid}40`;
    pen.fill();
    pen.strokeStyle = this.palette.text;
    pen.lineWidth = 2;
    if (isOutlined) pen.stroke();
  }

  path(legs: Leg[]): void {
    const { palette, pathWidth } = this;
    const isRoomy = this.view.scale >= 8;
    const isShort = legs.reduce((sum, { points }) => sum + points.length, 0) < 1000;
    this.pen.globalAlpha = 0.6;
    if (isShort) for (const leg of legs) this.line(leg, palette.floor, pathWidth + 2);
    this.pen.globalAlpha = 1;
    this.route(legs, palette.path, pathWidth);
    for (const { points, floor } of isRoomy && isShort ? legs : []) {
      for (let at = 2; at < points.length - 2; at += 2)
        this.circle(
          { x: points[at], y: points[at + 1], floor },
          pathWidth * 0.8,
          palette.path,
          palette.floor,
        );
    }
  }

  dottedPath(path: Path): void {
    this.route(legsOf(path), this.palette.text, this.pathWidth * 0.7, [0, this.pathWidth * 1.5]);
  }

  /** A link that is being made. */
  draftLink(from: Point, to: Point): void {
    this.join(from, to, "link", this.palette.link, 2);
    this.ring(from, this.palette.link);
  }

  /** Bridges the gaps between the endpoints and a path that was snapped, or ends short. */
  gaps(scene: Scene, path: Path): void {
    const bridge = (from: Point, to: Point) => {
      this.join(from, to, undefined, this.palette.text, 1.5, [2, 5]);
      this.circle(from, this.pathWidth * 1.2, this.palette.floor, this.palette.path);
    };
    if (path.snapped) bridge(firstPoint(path), endPoint(scene, "start"));
    if (path.status === "partial" || scene.within > 0)
      bridge(lastPoint(path), endPoint(scene, goalOf(scene, path)));
  }

  trail(legs: Leg[]): void {
    this.route(legs, this.palette.grid, this.pathWidth * 0.6);
  }

  walker(at: Point): void {
    this.circle(at, endRadius(this.view) * 0.85, this.palette.floor, this.palette.open);
  }

  /** The path before smoothing, as far as it has been reported. */
  roughPath({ trace, playback }: Run): void {
    const legs: (Leg & { points: number[] })[] = [];
    for (
      let at = trace.smoothingStart;
      at < playback.cursor && trace.kind(at) === EventKind.roughSegment;
      at++
    ) {
      const event = trace.event(at);
      if (playback.leapOf?.(originOf(event), event)) continue;
      const last = legs.at(-1);
      if (last && isSamePoint(endOf(last), originOf(event))) last.points.push(event.x, event.y);
      else legs.push({ floor: event.floor, points: [event.fromX, event.fromY, event.x, event.y] });
    }
    this.route(legs, this.palette.rough, this.pathWidth * 0.8);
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

  private probe(event: TraceEvent, isLatest: boolean): void {
    const { kind } = event;
    const { probe } = this.palette;
    const hasFailed = kind === EventKind.sightBlocked || kind === EventKind.jumpFailed;
    this.join(originOf(event), event, undefined, probe, isLatest ? 3 : 1.5, hasFailed ? [5, 6] : []);
    if (!hasFailed) return;
    const arm = 4 / this.view.scale;
    for (const way of [
      { x: arm, y: arm },
      { x: arm, y: -arm },
    ])
      this.segment(shifted(event, way, -1), shifted(event, way), probe, 2);
  }

  /** A vertex that is pointed at, with its line to its parent. */
  vertex({ playback }: Run, event: TraceEvent): void {
    this.join(originOf(event), event, playback.leapOf?.(originOf(event), event), this.palette.text, 2);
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
      if (scene.vertices === "corners" && !usesRealPositions(scene) && view.scale >= 10)
        this.cell(placeOf(scene, end), false);
      this.circle(at, radius, palette.floor, palette.text);
      pen.fillStyle = palette.floor;
      const goalLabel = scene.otherGoals.length > 0 ? String(index) : "G";
      pen.fillText(end === "start" ? "S" : goalLabel, view.x(at.x, at.floor), view.y(at.y, at.floor) + 0.5);
    }
  }
}
