// Links, as arcs between rings.
import type { Link } from "taut";
import { rounded } from "../format";
import { centerOf, distance } from "../state/plane";
import type { Point } from "../state/scene";
import type { View } from "./camera";
import { clamp, type Pen } from "./canvas";
import { FONT, type Palette } from "./palette";

/** How far an arc's control point lies off its chord, over the chord's length. */
const BOW = 0.2;
const COSTS_FROM_SCALE = 12;
const COST_OFFSET = 11;

/** The curve between two points of the map, in pixels. It bows upward, so it is the same both ways. */
export class Arc {
  readonly from: Point;
  readonly to: Point;
  private readonly control: Point;

  constructor(view: View, from: Point, to: Point) {
    const [a, b] = ([this.from, this.to] = [view.toPixel(from), view.toPixel(to)]);
    const bow = BOW * (Math.sign(b.x - a.x) || Math.sign(b.y - a.y));
    this.control = { x: (a.x + b.x) / 2 + bow * (b.y - a.y), y: (a.y + b.y) / 2 - bow * (b.x - a.x) };
  }

  at(share: number): Point {
    const mix = (axis: "x" | "y") =>
      (1 - share) ** 2 * this.from[axis] +
      2 * share * (1 - share) * this.control[axis] +
      share ** 2 * this.to[axis];
    return { x: mix("x"), y: mix("y") };
  }

  stroke(pen: Pen, color: string, width: number, dashes: number[] = []): void {
    pen.beginPath();
    pen.moveTo(this.from.x, this.from.y);
    pen.quadraticCurveTo(this.control.x, this.control.y, this.to.x, this.to.y);
    pen.strokeStyle = color;
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    pen.stroke();
    pen.setLineDash([]);
  }
}

/** Adds a triangle that points along a unit vector to the pen's path. */
export function outlineArrowhead(pen: Pen, { x, y }: Point, way: Point, size: number): void {
  const [across, down] = [way.x * size, way.y * size];
  pen.moveTo(x + across, y + down);
  pen.lineTo(x - 0.7 * across - down, y - 0.7 * down + across);
  pen.lineTo(x - 0.7 * across + down, y - 0.7 * down - across);
  pen.closePath();
}

function drawDirection(pen: Pen, arc: Arc, size: number): void {
  const [before, at] = [arc.at(0.74), arc.at(0.75)];
  const length = distance(before, at) || 1;
  pen.beginPath();
  outlineArrowhead(pen, at, { x: (at.x - before.x) / length, y: (at.y - before.y) / length }, size);
  pen.fill();
}

function drawCost(pen: Pen, arc: Arc, cost: number, palette: Palette): void {
  // Beside the arc, where a path that takes the link does not cover it.
  const [middle, chord] = [arc.at(0.5), distance(arc.from, arc.to) || 1];
  const side = (COST_OFFSET * (Math.sign(arc.to.x - arc.from.x) || 1)) / chord;
  const [x, y] = [middle.x + side * (arc.to.y - arc.from.y), middle.y - side * (arc.to.x - arc.from.x)];
  pen.font = `600 11px ${FONT}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = palette.floor;
  pen.lineWidth = 3;
  pen.strokeText(rounded(cost), x, y);
  pen.fillText(rounded(cost), x, y);
}

/** One that is switched off is gray and dotted. */
export function drawLink(
  pen: Pen,
  view: View,
  link: Required<Link>,
  palette: Palette,
  isChosen = false,
): void {
  const arc = new Arc(view, centerOf(view.map, link.from), centerOf(view.map, link.to));
  const color = link.enabled ? palette.link : palette.grid;
  const radius = clamp(view.scale * 0.36, 2.5, 16);
  pen.lineCap = pen.lineJoin = "round";
  if (isChosen) arc.stroke(pen, `${color}50`, 9);
  arc.stroke(pen, color, clamp(view.scale * 0.08, 1, 2), link.enabled ? [] : [1, 5]);
  for (const { x, y } of [arc.from, arc.to]) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = color + (isChosen ? "a0" : "40");
    pen.lineWidth = clamp(view.scale * 0.1, 1, 2.5);
    pen.fill();
    pen.stroke();
  }
  pen.fillStyle = color;
  if (link.oneWay) drawDirection(pen, arc, clamp(view.scale * 0.25, 3, 7));
  if (view.scale >= COSTS_FROM_SCALE) drawCost(pen, arc, link.cost, palette);
}
