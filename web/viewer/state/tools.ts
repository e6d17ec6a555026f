import { dab } from "./brushes";
import { placeEnd, toggleGoal } from "./ends";
import { pickLinkCell } from "./links";
import { cellOf } from "./plane";
import type { Point } from "./scene";
import { isSideTool, toggleSide } from "./sides";
import { scene } from "./store";
import type { Tool } from "./view";

/** What a click, a tap or Enter does at a point of the plane. */
export function applyTool(tool: Exclude<Tool, "pan">, point: Point): void {
  const cell = cellOf(scene.value.map, point);
  if (tool === "start" || tool === "goal") placeEnd(tool, point);
  else if (tool === "goals") toggleGoal(point);
  else if (tool === "links") pickLinkCell(cell);
  else if (isSideTool(tool)) toggleSide(tool, point);
  else dab(tool, cell);
}
