// What a world adds to its cells: closed sides, links, borders that wrap, and the names of its floors.
import { centerOf, edgeOf, shifted } from "../state/plane";
import { type CellSide, twinOf } from "../state/sides";
import type { Structure } from "../state/structure";
import type { View } from "./camera";
import { clamp, type Pen } from "./canvas";
import { drawLink, outlineArrowhead } from "./links";
import { FONT, type Palette } from "./palette";

const SIDES_PER_STROKE = 64;
const ARROWS_FROM_SCALE = 5;
const LEAST_NAME_PIXELS = 9;
const SEEN_FROM_BEYOND = { open: "open", wall: "wall", out: "in", in: "out" } as const;

export function thinWallWidth({ scale }: View): number {
  return clamp(scale * 0.16, Math.min(1.5, scale / 3), 7);
}

/** Adds a side to the pen's path. */
export function outlineSide(pen: Pen, view: View, { at, side }: CellSide): void {
  const { from, to } = edgeOf(view.map, side);
  const { x, y } = view.toPixel(centerOf(view.map, at));
  pen.moveTo(x + from.x * view.scale, y + from.y * view.scale);
  pen.lineTo(x + to.x * view.scale, y + to.y * view.scale);
}

function strokeSides(pen: Pen, view: View, sides: Structure["sides"], color: string, width: number): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  for (let first = 0; first < sides.length; first += SIDES_PER_STROKE) {
    pen.beginPath();
    for (const side of sides.slice(first, first + SIDES_PER_STROKE)) outlineSide(pen, view, side);
    pen.stroke();
  }
}

/** A side on a border that wraps shows on both borders. */
function withTwins(view: View, { sides, wrap }: Structure): Structure["sides"] {
  if (wrap === "none") return sides;
  return sides.flatMap((closed) => {
    const { x, y } = closed.at;
    const isOnBorder = x === 0 || y === 0 || x === view.map.width - 1 || y === view.map.height - 1;
    const twin = isOnBorder && twinOf(view.map, closed);
    return twin ? [closed, { ...twin, passage: SEEN_FROM_BEYOND[closed.passage] }] : closed;
  });
}

function drawSides(pen: Pen, view: View, structure: Structure, palette: Palette): void {
  const { map, scale } = view;
  const inView = withTwins(view, structure).filter(({ at }) => view.isNear(view.toPixel(centerOf(map, at))));
  const oneWay = inView.filter(({ passage }) => passage !== "wall");
  pen.lineCap = "round";
  strokeSides(pen, view, oneWay, palette.thin, thinWallWidth(view) * 0.4);
  pen.fillStyle = palette.thin;
  for (const { at, side, passage } of scale >= ARROWS_FROM_SCALE ? oneWay : []) {
    const { normal } = edgeOf(map, side);
    const middle = view.toPixel(shifted(centerOf(map, at), normal, 0.5));
    pen.beginPath();
    outlineArrowhead(pen, middle, edgeOf(map, side, passage === "in").normal, clamp(scale * 0.21, 2, 12));
    pen.fill();
  }
  strokeSides(
    pen,
    view,
    inView.filter(({ passage }) => passage === "wall"),
    palette.thin,
    thinWallWidth(view),
  );
}

/** Dashes just outside each border that leads to the opposite one. */
function drawSeams(pen: Pen, view: View, { wrap }: Structure, floor: number, palette: Palette): void {
  const { width, height } = view.sheet.floor;
  const [left, top, right, bottom] = [
    view.x(0, floor),
    view.y(0, floor),
    view.x(width, floor),
    view.y(height, floor),
  ];
  pen.beginPath();
  for (const x of wrap.includes("x") ? [left - 3, right + 3] : []) {
    pen.moveTo(x, Math.max(0, top));
    pen.lineTo(x, Math.min(view.height, bottom));
  }
  for (const y of wrap.includes("y") ? [top - 3, bottom + 3] : []) {
    pen.moveTo(Math.max(0, left), y);
    pen.lineTo(Math.min(view.width, right), y);
  }
  pen.strokeStyle = palette.link;
  pen.lineWidth = 2;
  pen.lineCap = "butt";
  pen.setLineDash([6, 4]);
  pen.stroke();
  pen.setLineDash([]);
}

function drawFloorName(pen: Pen, view: View, floor: number, palette: Palette): void {
  const size = Math.min(13, Math.floor(view.sheet.gap * view.scale) - 1);
  if (size < LEAST_NAME_PIXELS) return;
  pen.font = `600 ${size}px ${FONT}`;
  pen.fillStyle = palette.text;
  pen.textAlign = "left";
  pen.textBaseline = "alphabetic";
  pen.fillText(
    `Floor ${floor}`,
    view.x(0, floor),
    view.y(0, floor) - size / 2,
    view.sheet.floor.width * view.scale,
  );
}

export function drawStructure(pen: Pen, view: View, structure: Structure, palette: Palette): void {
  for (const { floor } of view.visibleCells()) {
    drawSeams(pen, view, structure, floor, palette);
    drawFloorName(pen, view, floor, palette);
  }
  drawSides(pen, view, structure, palette);
  for (const link of structure.links) drawLink(pen, view, link, palette);
}
