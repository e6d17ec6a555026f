import { type Cell, type Frame, Grid, type MapKind, type Trip } from "taut";
import { count } from "../format";
import { MAP_KINDS } from "./catalog";
import { type CostMap, MAX_CELLS, MAX_FLOORS, type Scene } from "./scene";
import { FLAT, gridOf, holding, openGrid, type Shape, structureIn } from "./structure";

/** A map with its endpoints. */
export type Level = Pick<
  Scene,
  "name" | "map" | "frame" | "start" | "goal" | "otherGoals" | "avoid" | "stop" | "extraCosts"
>;

const TRIPS_TO_CHOOSE_FROM = 32;

export function sizeText(width: number, height: number, floors = 1): string {
  return `${width} × ${height}${floors > 1 ? ` × ${floors}` : ""}`;
}

export function checkMapSize(width: number, height: number, floors = 1): void {
  if (floors > MAX_FLOORS)
    throw new RangeError(`it has ${count(floors)} floors, and the viewer shows at most ${MAX_FLOORS}.`);
  if (width * height * floors <= MAX_CELLS) return;
  throw new RangeError(
    `it has ${sizeText(width, height, floors)} cells, and the viewer shows at most ${count(MAX_CELLS)}.`,
  );
}

/** Takes the cells out of a grid, and disposes of it. */
export function mapOf(grid: Grid): CostMap {
  const { width, height } = grid;
  try {
    checkMapSize(width, height, grid.floors);
    return { width, height, costs: grid.costs(), ...holding(structureIn(grid)) };
  } finally {
    grid.dispose();
  }
}

/** Lends the map to `use` as one of the core's grids. */
export function withGrid<Result>(map: CostMap, use: (grid: Grid) => Result): Result {
  const grid = gridOf(map);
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
    stop: [],
    extraCosts: [],
  };
}

export function emptyMap(width: number, height: number, shape: Shape): CostMap {
  return mapOf(openGrid(width, height, shape));
}

function acrossTheMiddle({ width, height }: Grid): Trip {
  const margin = Math.floor(width / 8);
  const at = (x: number, y: number): Cell => ({ x, y: Math.floor(height * y) });
  return { start: at(margin, 0.7), goal: at(width - 1 - margin, 0.3) };
}

/** Each floor is made by itself, and the endpoints are on the first. */
export function generatedLevel(
  kind: MapKind | "empty",
  width: number,
  height: number,
  seed: number,
  shape: Shape = FLAT,
): Level {
  checkMapSize(width, height, shape.floors);
  const grid = openGrid(width, height, shape);
  if (kind === "empty") return levelOf(MAP_KINDS.empty, grid, acrossTheMiddle(grid));
  const costs = new Float32Array(width * height * shape.floors);
  const [trip] = Array.from({ length: shape.floors }, (_, floor) => {
    const generated = Grid.generate(kind, width, height, seed * shape.floors + floor);
    costs.set(mapOf(generated.grid).costs, floor * width * height);
    return generated;
  });
  grid.assign(costs);
  return levelOf(MAP_KINDS[kind], grid, trip);
}

/** A user's map, with endpoints that are connected and far apart. */
export function openedLevel(name: string, grid: Grid, frame?: Frame): Level {
  const span = ({ start, goal }: Trip) => Math.hypot(start.x - goal.x, start.y - goal.y);
  const trips =
    grid.width * grid.height * grid.floors > MAX_CELLS ? [] : grid.randomTrips(TRIPS_TO_CHOOSE_FROM);
  const level = levelOf(name, grid, trips.sort((a, b) => span(b) - span(a)).at(0) ?? acrossTheMiddle(grid));
  return { ...level, frame: frame && { resolution: frame.resolution, origin: { ...frame.origin } } };
}
