// The agents of a crowd, in the colors of their groups.
import type { Groups, Member } from "../search/groups";
import { centerOf, distance, shifted } from "../state/plane";
import type { CostMap, Point } from "../state/scene";
import type { View } from "./camera";
import type { Pen } from "./canvas";
import { endRadius } from "./marks";
import type { Palette } from "./palette";

const COLORS = ["open", "expanded", "path", "probe", "rough", "link", "avoid", "generated"] as const;
const LEAST_RADIUS_PIXELS = 1.75;
const GAP_CELLS = 0.12;
/** Any longer move is through a link or over a border, and is not drawn as a glide. */
const LONGEST_STEP = 1.5;

function positionOf(map: CostMap, { from, at }: Member, share: number): Point {
  const [first, last] = [centerOf(map, from), centerOf(map, at)];
  if (first.floor !== last.floor || distance(first, last) > LONGEST_STEP) return last;
  return shifted(first, { x: last.x - first.x, y: last.y - first.y }, share);
}

/** `share` of the way through the latest tick. An agent under a wall is hollow, and a goal has its group's ring. */
export function drawCrowd(pen: Pen, view: View, palette: Palette, groups: Groups, share: number): void {
  if (groups.refusal) return;
  const { size, goals, members } = groups;
  const half = Math.max(LEAST_RADIUS_PIXELS, (size / 2 - GAP_CELLS) * view.scale);
  const rounding = Math.max(LEAST_RADIUS_PIXELS, (0.5 - GAP_CELLS) * view.scale);
  const useColor = (group: number) =>
    (pen.fillStyle = pen.strokeStyle = palette[COLORS[group % COLORS.length]]);
  pen.lineWidth = 1.5;
  for (const [id, member] of members.entries()) {
    const { x, y } = view.toPixel(
      shifted(positionOf(view.map, member, share), { x: 1, y: 1 }, (size - 1) / 2),
    );
    if (x < -half || y < -half || x > view.width + half || y > view.height + half) continue;
    useColor(groups.groupOf(id));
    pen.beginPath();
    pen.roundRect(x - half, y - half, 2 * half, 2 * half, rounding);
    if (member.state === "blocked") pen.stroke();
    else pen.fill();
  }
  for (const [group, goal] of goals.entries()) {
    const { x, y } = view.toPixel(centerOf(view.map, goal));
    useColor(group);
    pen.beginPath();
    pen.arc(x, y, endRadius(view) + 5, 0, 2 * Math.PI);
    pen.fill();
    pen.strokeStyle = palette.floor;
    pen.stroke();
  }
}
