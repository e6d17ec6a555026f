// The floors of a map, laid out side by side on one sheet, so that a search can be seen on all of them at once.
import type { Extent } from "taut";
import { extentOf } from "../state/plane";
import type { CostMap, Point } from "../state/scene";
import { structureOf } from "../state/structure";

/** The width of a usual pane over its height. All panes share one camera, so they must share one sheet. */
const USUAL_ASPECT = 1.5;
const GAP_SHARE = 0.06;

/** Its unit is the cell. */
export class Sheet implements Extent {
  readonly width: number;
  readonly height: number;
  /** The size of one floor. */
  readonly floor: Extent;
  /** Beside each floor, and above it for its name. */
  readonly gap: number;
  /** The top left of each floor. */
  readonly origins: Point[];

  constructor(map: CostMap) {
    const { floors } = structureOf(map);
    const { width, height } = (this.floor = extentOf(map));
    const gap = (this.gap = floors > 1 ? Math.max(1, GAP_SHARE * Math.max(width, height)) : 0);
    const sizeWith = (columns: number) => [
      columns * (width + gap) - gap,
      Math.ceil(floors / columns) * (height + gap),
    ];
    const span = (columns: number) => Math.max(sizeWith(columns)[0], USUAL_ASPECT * sizeWith(columns)[1]);
    let columns = 1;
    for (let more = 2; more <= floors; more++) if (span(more) < span(columns)) columns = more;
    [this.width, this.height] = sizeWith(columns);
    this.origins = Array.from({ length: floors }, (_, floor) => ({
      x: (floor % columns) * (width + gap),
      y: Math.floor(floor / columns) * (height + gap) + gap,
    }));
  }

  /** The floor that is nearest to a point of the sheet. */
  floorAt({ x, y }: Point): number {
    const outside = (at: number, size: number) => Math.max(0, -at, at - size);
    const gaps = this.origins.map((origin) =>
      Math.hypot(outside(x - origin.x, this.floor.width), outside(y - origin.y, this.floor.height)),
    );
    return gaps.indexOf(Math.min(...gaps));
  }
}

const sheets = new WeakMap<CostMap, Sheet>();

export function sheetOf(map: CostMap): Sheet {
  const sheet = sheets.get(map) ?? new Sheet(map);
  sheets.set(map, sheet);
  return sheet;
}
