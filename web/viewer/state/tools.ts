import { dab } from "./brushes";
import { placeEnd, toggleGoal } from "./ends";
import { cellOf, type Point } from "./scene";
import type { Tool } from "./view";

/** What a click, a tap or Enter does at a point of the plane. */
export function applyTool(tool: Exclude<Tool, "pan">, point: Point): void {
  if (tool === "start" || tool === "goal") placeEnd(tool, point);
  else if (tool === "goals") toggleGoal(point);
  else dab(tool, cellOf(point));
}
