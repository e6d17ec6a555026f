// The world file: a map with any costs, and a saved query. What it means is for the core to say.

import { checkKeys } from "./checks.js";
import { fullCore } from "./core.js";
import { Frame } from "./frame.js";
import { writeWorldParts } from "./generated/records.js";
import { addressOf, Grid } from "./grid.js";
import { answeredJson, parseJson, withJson } from "./json.js";
import { send } from "./message.js";
import type { Cell, CellCost, Endpoint, Goal, Options } from "./types.js";

/** What `Planner.find` takes. Options that have their defaults are left out. */
export interface SavedQuery {
  start?: Endpoint;
  goals: Goal[];
  options: Options & { avoid?: readonly Cell[]; stop?: readonly Cell[]; extraCosts?: readonly CellCost[] };
}

/** All that a world file holds. */
export interface World {
  grid: Grid;
  frame?: Frame;
  query: SavedQuery;
  /** The browser viewer's own settings: any JSON value, which nothing else looks into. */
  viewer?: unknown;
}

interface Answered {
  frame?: [resolution: number, x: number, y: number, yaw: number];
  start?: Endpoint;
  goals: Goal[];
  settings: Record<string, unknown>;
  costs: [terrain: number, cost: number][];
  avoid: Cell[];
  stop: Cell[];
  extraCosts: CellCost[];
  viewer: unknown;
}

function optionsOf({ settings, costs, avoid, stop, extraCosts }: Answered): SavedQuery["options"] {
  const camelCase = (key: string) => key.replaceAll(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const options: SavedQuery["options"] = Object.fromEntries(
    Object.entries(settings).map(([key, value]) => [camelCase(key), value]),
  );
  if (costs.length > 0) options.costs = new Map(costs);
  if (avoid.length > 0) options.avoid = avoid;
  if (stop.length > 0) options.stop = stop;
  if (extraCosts.length > 0) options.extraCosts = extraCosts;
  // JSON has null for no limit.
  if (Array.isArray(settings.max_step)) {
    const [up, down] = settings.max_step as (number | null)[];
    options.maxStep = [up ?? Infinity, down ?? Infinity];
  }
  return options;
}

/** @internal */
export function isWorld(file: unknown): boolean {
  return Object.hasOwn(Object(file) as object, "taut");
}

/** Reads the text of a world file. A `SyntaxError` gives the place and the cause of a fault. */
export function parseWorld(text: string | Uint8Array): World {
  const file = parseJson(text);
  if (!isWorld(file))
    throw new SyntaxError('the file has no key "taut", so it is no world file; readMap reads other maps');
  return withJson(file, () => {
    const address = fullCore().sendText(text, fullCore().call.taut_world_read);
    if (address === 0) throw new SyntaxError(fullCore().text());
    const answered = answeredJson() as Answered;
    const { frame, start, goals, viewer } = answered;
    const world: World = { grid: Grid.fromReader(address), query: { goals, options: optionsOf(answered) } };
    if (start) world.query.start = start;
    if (frame)
      world.frame = new Frame(frame[0], { x: frame[1], y: frame[2], yaw: frame[3] }, world.grid.height);
    if (viewer !== null) world.viewer = viewer;
    return world;
  });
}

/** The text of a world file. What could not be read back, such as a start outside the grid, is a `RangeError`. */
export function formatWorld(
  world: Omit<World, "query"> & { query?: { start?: Endpoint; goals?: readonly Goal[]; options?: Options } },
): string {
  const { grid, frame, query = {}, viewer } = world;
  checkKeys(world, ["grid", "frame", "query", "viewer"]);
  checkKeys(query, ["start", "goals", "options"]);
  const address = addressOf(grid);
  const file = withJson(JSON.parse(JSON.stringify(viewer ?? null)), () => {
    send(writeWorldParts, { frame, query }, grid);
    if (!fullCore().call.taut_world_write(address)) throw new RangeError(fullCore().text());
    return answeredJson();
  });
  return `${JSON.stringify(file, null, 1)}\n`;
}
