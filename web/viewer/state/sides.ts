// Editing the sides of cells: thin walls, and one-way sides.
import type { Cell, ClosedSide, Passage, Compass } from "taut";
import { Mirror } from "../search/mirror";
import { cellOf, centerOf, contains, distance, edgeOf, indexOf, outlineOf, shifted } from "./plane";
import type { CostMap, Point, Scene } from "./scene";
import { edit, scene } from "./store";
import { restructured } from "./strokes";
import { structureOf } from "./structure";

export interface CellSide {
  at: Cell;
  side: Compass;
}

/** What each tool makes of a side. */
const MADE = { thinWalls: "wall", oneWay: "out" } as const;

export type SideTool = keyof typeof MADE;

export function isSideTool(tool: string): tool is SideTool {
  return tool in MADE;
}

/** The library knows which cells share a side, over a wrapping border too. */
const mirror = new Mirror();

/** The side of the point's own cell that is nearest to it. */
export function sideNear(map: CostMap, point: Point): CellSide | undefined {
  const at = cellOf(map, point);
  if (!contains(map, at)) return undefined;
  const center = centerOf(map, at);
  const gap = (normal: Point) => distance(shifted(center, normal), point);
  return { at, side: outlineOf(map).reduce((a, b) => (gap(b.normal) < gap(a.normal) ? b : a)).side };
}

function passageOf({ at, side }: CellSide): Passage {
  return mirror.gridOf(scene.value.map).side(at, side);
}

/** The same side as the neighbor has it, if there is one. */
export function twinOf(map: CostMap, { at, side }: CellSide): CellSide | undefined {
  const beyond = mirror.gridOf(map).neighbor(at, side);
  return beyond && { at: beyond, side: edgeOf(map, side, true).side };
}

function withPassage(targets: CellSide[], passage: Passage): Partial<Scene> | undefined {
  const { map } = scene.value;
  const key = ({ at, side }: CellSide) => 8 * indexOf(map, at) + outlineOf(map).indexOf(edgeOf(map, side));
  const replaced = new Set<number>();
  const added: ClosedSide[] = [];
  for (const target of targets) {
    const twin = twinOf(map, target);
    // There is nothing to close on a border that leads nowhere.
    if (passageOf(target) === passage || (!twin && passage !== "open") || replaced.has(key(target))) continue;
    replaced.add(key(target)).add(key(twin ?? target));
    if (passage !== "open") added.push({ ...target, passage });
  }
  if (replaced.size === 0) return undefined;
  const kept = structureOf(map).sides.filter((closed) => !replaced.has(key(closed)));
  return { map: restructured(map, { sides: [...kept, ...added] }) };
}

/** Gives the change for each part of a stroke. A stroke erases if its first side is already what the tool makes. */
export function sideBrush(tool: SideTool): (sides: CellSide[]) => Partial<Scene> | undefined {
  let erases: boolean | undefined;
  return (sides) => {
    if (sides.length > 0) erases ??= passageOf(sides[0]) === MADE[tool];
    // The one-way tool does not break through thin walls, and neither tool erases the other's work.
    const isOwn = (side: CellSide) => (passageOf(side) === "wall") === (tool === "thinWalls");
    return withPassage(
      erases === true || tool === "oneWay" ? sides.filter(isOwn) : sides,
      erases ? "open" : MADE[tool],
    );
  };
}

export function toggleSide(tool: SideTool, point: Point): void {
  const side = sideNear(scene.value.map, point);
  const change = side && sideBrush(tool)([side]);
  if (change) edit(change);
}
