import type { ClosedSide, Grid } from "taut";
import { cellWithIndex } from "../state/plane";
import type { CostMap } from "../state/scene";
import { changesBetween } from "../state/strokes";
import { assignMap, gridOf, openSides, setLinks, type Structure, structureOf } from "../state/structure";

interface Edits {
  /** By the index of the cell. */
  changes: Map<number, number>;
  opened: ClosedSide[];
  closed: ClosedSide[];
  /** All of them, if any has changed. */
  links?: Structure["links"];
}

/** A whole map, or edits to the last one. */
export type Update = CostMap | Edits;

function without(sides: Structure["sides"], others: Structure["sides"]): ClosedSide[] {
  if (sides === others) return [];
  const excluded = new Set(others);
  return sides.filter((side) => !excluded.has(side));
}

export function updateBetween(from: CostMap | undefined, to: CostMap): Update {
  const changes = changesBetween(from, to);
  if (!from || !changes) return to;
  const [old, now] = [structureOf(from), structureOf(to)];
  const links = old.links === now.links ? undefined : now.links;
  return { changes, opened: without(old.sides, now.sides), closed: without(now.sides, old.sides), links };
}

function hasShapeOf(grid: Grid, map: CostMap): boolean {
  const { floors, hex, wrap } = structureOf(map);
  const hasSize = grid.width === map.width && grid.height === map.height && grid.floors === floors;
  return hasSize && grid.hex === hex && grid.wrap === wrap;
}

/** The grid after an update: the same one, edited, unless its size or shape changes. */
export function updated(grid: Grid | undefined, update: Update): Grid {
  if ("costs" in update) {
    if (grid && hasShapeOf(grid, update)) return assignMap(grid, update);
    grid?.dispose();
    return gridOf(update);
  }
  if (!grid) throw new Error("The first update must bring a map.");
  for (const [index, cost] of update.changes) {
    const { x, y, floor } = cellWithIndex(grid, index);
    grid.setCost(x, y, cost, floor);
  }
  openSides(grid, update.opened);
  grid.setSides(update.closed);
  if (update.links) setLinks(grid, update.links);
  return grid;
}

/** Keeps one of the core's grids equal to the latest map. */
export class Mirror {
  private map: CostMap | undefined;
  private grid: Grid | undefined;

  /** Whatever uses the old grid must not outlive a change of size or shape. */
  gridOf(map: CostMap): Grid {
    this.grid = updated(this.grid, updateBetween(this.map, map));
    this.map = map;
    return this.grid;
  }
}
