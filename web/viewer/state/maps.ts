import { type Cell, type Frame, Grid, type MapKind, type Trip } from "taut";
import { count } from "../format";
import { MAP_KINDS } from "./catalog";
import { type CostMap, MAX_CELLS, type Scene } from "./scene";

/** A map with its endpoints. */
export type Level = Pick<Scene, "name" | "map" | "frame" | "start" | "goal" | "otherGoals" | "avoid">;

const TRIPS_TO_CHOOSE_FROM = 32;

export function checkMapSize(width: number, height: number): void {
  if (width * height <= MAX_CELLS) return;
  throw new RangeError(
    `it has ${width} × ${height} cells, and the viewer shows at most ${count(MAX_CELLS)}.`,
  );
}

/** Takes the cells out of a grid, and disposes of it. */
export function mapOf(grid: Grid): CostMap {
  const { width, height } = grid;
  try {
    checkMapSize(width, height);
    return { width, height, costs: grid.costs() };
  } finally {
    grid.dispose();
  }
}

/** Lends the map to `use` as one of the core's grids. */
export function withGrid<Result>({ width, height, costs }: CostMap, use: (grid: Grid) => Result): Result {
  const grid = Grid.fromCosts(width, height, costs);
  try {
    return use(grid);
  } finally {
    grid.dispose();
  }
}

export function levelOf(name: string, grid: Grid, { start, goal }: Trip): Level {
  return {
    name,
    map: mapOf(grid),
    frame: undefined,
    start: { ...start, corner: "nw" },
    goal: { ...goal, corner: "nw" },
    otherGoals: [],
    avoid: [],
  };
}

export function emptyMap(width: number, height: number): CostMap {
  return mapOf(Grid.open(width, height));
}

function acrossTheMiddle({ width, height }: Grid): Trip {
  const margin = Math.floor(width / 8);
  const at = (x: number, y: number): Cell => ({ x, y: Math.floor(height * y) });
  return { start: at(margin, 0.7), goal: at(width - 1 - margin, 0.3) };
}

export function generatedLevel(kind: MapKind | "empty", width: number, height: number, seed: number): Level {
  if (kind === "empty") {
    const grid = Grid.open(width, height);
    return levelOf(MAP_KINDS.empty, grid, acrossTheMiddle(grid));
  }
  const generated = Grid.generate(kind, width, height, seed);
  return levelOf(MAP_KINDS[kind], generated.grid, generated);
}

/** A user's map, with endpoints that are connected and far apart. */
export function openedLevel(name: string, grid: Grid, frame?: Frame): Level {
  const span = ({ start, goal }: Trip) => Math.hypot(start.x - goal.x, start.y - goal.y);
  const trips = grid.width * grid.height > MAX_CELLS ? [] : grid.randomTrips(TRIPS_TO_CHOOSE_FROM);
  const level = levelOf(name, grid, trips.sort((a, b) => span(b) - span(a)).at(0) ?? acrossTheMiddle(grid));
  return { ...level, frame: frame && { resolution: frame.resolution, origin: { ...frame.origin } } };
}
