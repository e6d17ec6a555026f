import type { Cell } from "taut";
import type { View } from "../draw/camera";
import { clamp } from "../draw/canvas";
import { endRadius } from "../draw/marks";
import { KNOB_PIXELS, knobOf } from "../draw/vehicle";
import type { Brush } from "../state/brushes";
import { moved } from "../state/ends";
import { endLinkAt, linkStart, startLinkAt } from "../state/links";
import { cellOf, centerOf, clampCell, contains, distance, onFloor, shifted } from "../state/plane";
import {
  type End,
  endOffset,
  endPoint,
  endsOf,
  type Point,
  POSITION_STEPS,
  type Scene,
  usesRealPositions,
} from "../state/scene";
import { sideBrush, type SideTool } from "../state/sides";
import { amend, edit, scene } from "../state/store";
import { isHex } from "../state/structure";
import { covers, posedEnds, type PoseEnd, poseOf, YAW_OF } from "../state/vehicle";
import { camera, pointedAt } from "../state/view";
import { acrossSides, alongSides, cellsAlong } from "./tracks";

const AXIS_PULL_DEGREES = 3;

/** Follows the pointer from one pixel to the next. */
export type Drag = (view: View, from: Point, to: Point) => void;

export function cellAt(view: View, pixel: Point): Cell {
  return cellOf(view.map, view.toPlane(pixel));
}

/** The endpoint whose marker is under this pixel, or within `slack` pixels of it. */
export function endAt(view: View, pixel: Point, slack = 0): End | undefined {
  const gap = (end: End) => distance(view.toPixel(endPoint(scene.value, end)), pixel);
  return endsOf(scene.value)
    .filter((end) => gap(end) <= endRadius(view) + slack)
    .sort((a, b) => gap(a) - gap(b))
    .at(0);
}

/** Gathers a drag's changes into one undo step. */
function oneStep(): (change: Partial<Scene> | undefined) => void {
  let apply = edit;
  return (change) => {
    if (!change) return;
    apply(change);
    apply = amend;
  };
}

export const panDrag: Drag = (view, from, to) => {
  camera.value = view.moved(from, to);
};

/** The point of the map that an endpoint goes to when it is dragged here. */
function landing({ map }: View, end: End, point: Point): Point {
  if (isHex(map))
    return contains(map, cellOf(map, point)) ? point : centerOf(map, clampCell(map, cellOf(map, point)));
  // An endpoint at a corner goes to the nearest one.
  const offset = usesRealPositions(scene.value) ? { x: 0.5, y: 0.5 } : endOffset(scene.value, end);
  const within = (value: number, side: number) => clamp(value + 0.5, 0, side - 1 / POSITION_STEPS);
  return onFloor(
    { x: within(point.x - offset.x, map.width), y: within(point.y - offset.y, map.height) },
    point.floor,
  );
}

export function endDrag(end: End): Drag {
  const apply = oneStep();
  return (view, _, to) => apply(moved(end, landing(view, end, view.toPlane(to))));
}

/** In whole degrees, which keep to the axes when they are near one. */
function turnDrag(end: PoseEnd): Drag {
  const apply = oneStep();
  return (view, _, to) => {
    const pivot = view.toPixel(endPoint(scene.value, end));
    const exact = (Math.atan2(to.y - pivot.y, to.x - pivot.x) / Math.PI) * 180;
    const axis = 90 * Math.round(exact / 90);
    const degrees = (360 + (Math.abs(exact - axis) < AXIS_PULL_DEGREES ? axis : Math.round(exact))) % 360;
    if (degrees !== scene.value[YAW_OF[end]]) apply({ [YAW_OF[end]]: degrees });
  };
}

/** The drag of whatever is under this pixel: an endpoint's marker, or a vehicle's knob or body. */
export function grabAt(view: View, pixel: Point, slack: number): Drag | undefined {
  const now = scene.value;
  const posed = now.mode === "vehicle" ? posedEnds(now) : [];
  const turned = posed.find(
    (end) => distance(knobOf(view, now, poseOf(now, end)), pixel) <= KNOB_PIXELS + slack,
  );
  if (turned) return turnDrag(turned);
  const marked = endAt(view, pixel, slack);
  if (marked !== undefined) return endDrag(marked);
  const held = posed.find((end) => covers(now, poseOf(now, end), view.toPlane(pixel)));
  if (!held) return undefined;
  const offset = shifted(view.toPixel(endPoint(now, held)), pixel, -1);
  const drag = endDrag(held);
  return (shown, from, to) => drag(shown, from, shifted(to, offset));
}

/** A stroke stays on the floor where it began. */
function stroke(onMove: (from: Point, to: Point) => void): Drag {
  let floor: number | undefined;
  return (view, from, to) => {
    floor ??= view.toPlane(from).floor ?? 0;
    onMove(view.toPlane(from, floor), view.toPlane(to, floor));
  };
}

export function paintDrag(brush: Brush): Drag {
  const apply = oneStep();
  return stroke((from, to) => apply(brush(cellsAlong(scene.value.map, from, to))));
}

/** A thin wall follows the pointer along the sides, and a one-way lane across them. */
export function sideDrag(tool: SideTool): Drag {
  const apply = oneStep();
  const brush = sideBrush(tool);
  const track = (tool === "thinWalls" ? alongSides : acrossSides)(scene.value.map);
  return stroke((from, to) => apply(brush(track(from, to))));
}

/** `dropLink` ends it. */
export function linkDrag(first: Cell): Drag {
  let hasBegun = false;
  return (view, _, to) => {
    if (!hasBegun && !linkStart.value) startLinkAt(first);
    hasBegun = true;
    pointedAt.value = { ...view.toPlane(to), byKeyboard: false };
  };
}

export function dropLink(view: View, pixel: Point): void {
  endLinkAt(cellAt(view, pixel));
}
