// The work as a world file. Its query is the first pane's, which the command line can run. Its `viewer` part has
// only the settings that do not follow from that query, so a query that is edited by hand takes effect.
import { agentCosts, formatWorld, Frame, type Goal, type SavedQuery, type World } from "taut";
import { checkMapSize, openedLevel, withGrid } from "./maps";
import { movementFrom, PLAIN_MOVEMENT } from "./movement";
import { cellOf, centerOf, clampCell, onFloor } from "./plane";
import { commonQuery, queryOf } from "./query";
import { type CostMap, NO_EXTRAS, type Place, POSITION_STEPS, termsOf } from "./scene";
import { isHex } from "./structure";
import { joinWork, type Settings, splitWork, type Work } from "./work";

/** The options that are settings of the same name. */
const SHARED = ["radius", "size", "wallCost", "wallRange", "nearest", "snap"] as const;

function placeOf(map: CostMap, end: Goal): Place {
  const { position } = end;
  const cell = clampCell(map, position && isHex(map) ? cellOf(map, onFloor(position, end.floor)) : end);
  const center = centerOf(map, cell);
  const fraction = (offset: number) =>
    Math.max(0, Math.min(Math.round((offset + 0.5) * POSITION_STEPS), POSITION_STEPS - 1)) / POSITION_STEPS;
  const inside = position && { x: fraction(position.x - center.x), y: fraction(position.y - center.y) };
  return { ...cell, corner: end.corner ?? "nw", ...(inside && { inside }), ...termsOf(end) };
}

/** The settings that a query implies. The others have their defaults. */
function settingsFrom(map: CostMap, { start, goals, options }: Required<SavedQuery>) {
  const {
    algorithm = "auto",
    heuristic = "auto",
    moves = "8",
    weight = 1,
    avoid = [],
    extraCosts = [],
  } = options;
  const ends = [start, ...goals];
  const [goal, ...otherGoals] = goals.map((end) => placeOf(map, end));
  const usual = moves === "any" ? "theta" : "astar";
  const shared = SHARED.map((name) => [name, options[name] ?? NO_EXTRAS[name]] as const);
  return {
    ...NO_EXTRAS,
    ...Object.fromEntries(shared),
    ...movementFrom(options),
    start: placeOf(map, start),
    goal,
    otherGoals,
    within: goals[0].within ?? 0,
    realPositions: ends.some((end) => end.position),
    vertices: ends.some((end) => end.corner) ? "corners" : (options.vertices ?? "centers"),
    moves: moves === "any" || (moves === "6" && isHex(map)) ? "8" : moves,
    weight,
    panes: [{ algorithm: algorithm === "auto" ? usual : algorithm, heuristic }],
    avoid: avoid.map((cell) => onFloor(cell, cell.floor)),
    extraCosts: extraCosts.map((extra) => ({ ...onFloor(extra, extra.floor), cost: extra.cost })),
  } satisfies Partial<Record<keyof Settings, unknown>>;
}

/** JSON that does not depend on the order of keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) =>
    item instanceof Object && !Array.isArray(item) ? Object.fromEntries(Object.entries(item).sort()) : item,
  );
}

export function worldText(work: Work): string {
  const { scene } = work;
  const { map, settings } = splitWork(work);
  const query = scene.mode === "search" ? queryOf(scene, scene.panes[0]) : commonQuery(scene);
  // The name is the file's own, and the frame has a key of its own.
  const implied: Record<string, unknown> = {
    ...settingsFrom(map, query),
    name: scene.name,
    frame: scene.frame,
  };
  const viewer = Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => canonical(value) !== canonical(implied[key])),
  );
  const frame = scene.frame && new Frame(scene.frame.resolution, scene.frame.origin, map.height);
  return withGrid(map, (grid) => formatWorld({ grid, frame, query, viewer }));
}

/** The options that have a setting, or that the viewer follows in another way. */
const FOLLOWED = new Set([
  ...SHARED,
  ...Object.keys(PLAIN_MOVEMENT),
  "extraCosts",
  "algorithm",
  "heuristic",
  "moves",
  "vertices",
  "weight",
  "avoid",
  "costs",
  "textbook",
]);

/** A sentence on whatever a query asks for that the viewer has no setting for. */
function remarkOn({ goals, options }: SavedQuery): string {
  const keyInFile = (name: string) => `“${name.replaceAll(/[A-Z]/g, "_$&").toLowerCase()}”`;
  const leftOut = Object.keys(options)
    .filter((name) => !FOLLOWED.has(name))
    .map(keyInFile);
  if (goals.some(({ within = 0 }) => within !== (goals[0].within ?? 0)))
    leftOut.push("each goal’s own distance");
  return leftOut.length > 0 ? ` The viewer leaves out ${leftOut.join(" and ")}.` : "";
}

/** Takes over the world's grid. A file that is only a map keeps the present settings, as any other map does. */
export function workIn(
  name: string,
  { grid, frame, query, viewer }: World,
  present: Work,
): { work: Work; remark: string } {
  const { costs } = query.options;
  try {
    checkMapSize(grid.width, grid.height, grid.floors);
    if (costs) grid.assign(agentCosts(grid, { costs }));
  } catch (error) {
    grid.dispose();
    throw error;
  }
  const level = openedLevel(name, grid, frame);
  if (!query.start && query.goals.length === 0 && Object.keys(query.options).length === 0 && !viewer)
    return { work: { ...present, scene: { ...present.scene, ...level } }, remark: "" };
  const cell = (place: Place) => onFloor(place, place.floor);
  const whole = {
    ...query,
    start: query.start ?? cell(level.start),
    goals: query.goals.length > 0 ? query.goals : [cell(level.goal)],
  };
  const { speed, immediate } = present;
  const settings = {
    speed,
    immediate,
    ...settingsFrom(level.map, whole),
    ...(viewer as object),
    name,
    frame: level.frame,
  };
  return { work: joinWork(level.map, settings), remark: remarkOn(query) };
}
