import { Grid } from "taut";
import type { CostMap } from "../state/scene";
import { changesBetween } from "../state/strokes";

/** A whole map, or new costs for some cells of the last one, by index. */
export type Update = CostMap | Map<number, number>;

/** The grid after an update: the same one, edited, unless its size changes. */
export function updated(grid: Grid | undefined, update: Update): Grid {
  if (update instanceof Map) {
    if (!grid) throw new Error("The first update must bring a map.");
    for (const [index, cost] of update)
      grid.setCost(index % grid.width, Math.floor(index / grid.width), cost);
  } else if (grid?.width === update.width && grid.height === update.height) {
    grid.assign(update.costs);
  } else {
    grid?.dispose();
    return Grid.fromCosts(update.width, update.height, update.costs);
  }
  return grid;
}

/** Keeps one of the core's grids equal to the latest map. */
export class Mirror {
  private map: CostMap | undefined;
  private grid: Grid | undefined;

  /** Whatever uses the old grid must not outlive a change of size. */
  gridOf(map: CostMap): Grid {
    this.grid = updated(this.grid, changesBetween(this.map, map) ?? map);
    this.map = map;
    return this.grid;
  }
}
