// The user's work in the form in which links, reloads and saved maps keep it. Every release must open what an
// older one kept: give a new field a default in NO_EXTRAS.
import * as z from "zod/mini";
import { ALGORITHMS, CORNERS, HEADINGS, HEURISTICS, keysOf, MODES, MOVES, PAYS, TIES } from "./catalog";
import { contains } from "./plane";
import {
  type CostMap,
  MAX_AVOIDED,
  MAX_OTHER_GOALS,
  MAX_PANES,
  MAX_SIDE,
  NO_EXTRAS,
  POSITION_STEPS,
  RANGES,
  type Scene,
} from "./scene";

export interface Work {
  scene: Scene;
  speed: number;
  immediate: boolean;
}

const ranged = ({ min, max }: { min: number; max: number }) => z.number().check(z.gte(min), z.lte(max));
/** The length is checked first, so that a long list is refused without a look at its items. */
const list = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  z.pipe(
    z.custom<z.input<Item>[]>((items) => Array.isArray(items) && items.length <= most),
    z.array(item),
  );

const fraction = z.number().check(
  z.gte(0),
  z.lt(1),
  z.refine((value) => Number.isInteger(value * POSITION_STEPS)),
);
const side = ranged(RANGES.size).check(z.refine(Number.isInteger));
const cell = z.strictObject({ x: z.int(), y: z.int(), floor: z.optional(z.int()) });
const goalSide = z.optional(z.int().check(z.gte(1), z.lte(MAX_SIDE)));
const stepLimit = z.nullable(ranged(RANGES.maxStep));
const place = z.extend(cell, {
  corner: z.enum(keysOf(CORNERS)),
  inside: z.optional(z.strictObject({ x: fraction, y: fraction })),
});
const goal = z.extend(place, {
  width: goalSide,
  height: goalSide,
  inSight: z.optional(z.boolean()),
  cost: z.optional(ranged({ min: -1e30, max: 1e30 })),
});
const contender = z.strictObject({
  algorithm: z.enum(keysOf(ALGORITHMS)),
  heuristic: z.enum(keysOf(HEURISTICS)),
});

// Strict, so that a setting from a later release is refused instead of being silently left out.
const schema = z.strictObject({
  name: z.string(),
  frame: z.optional(
    z.strictObject({
      resolution: z.number().check(z.positive()),
      origin: z.strictObject({ x: z.number(), y: z.number(), yaw: z.number() }),
    }),
  ),
  mode: z.enum(keysOf(MODES)),
  start: place,
  goal,
  otherGoals: list(goal, MAX_OTHER_GOALS),
  vertices: z.enum(["centers", "corners"]),
  moves: z.enum(keysOf(MOVES)),
  weight: ranged(RANGES.weight),
  panes: list(contender, MAX_PANES).check(z.minLength(1)),
  radius: ranged(RANGES.radius),
  size: z.union([side, z.tuple([side, side])]),
  wallCost: ranged(RANGES.wallCost),
  wallRange: ranged(RANGES.wallRange),
  avoid: list(cell, MAX_AVOIDED),
  extraCosts: list(z.extend(cell, { cost: ranged({ min: 0, max: 1e30 }) }), MAX_AVOIDED),
  diagonal: z.union([ranged({ min: 1, max: 2 }), z.literal("alternating")]),
  pay: z.enum(keysOf(PAYS)),
  turnCost: ranged(RANGES.turnCost),
  heading: z.enum(keysOf(HEADINGS)),
  ties: z.enum(keysOf(TIES)),
  maxStep: z.tuple([stepLimit, stepLimit]),
  climbCost: z.tuple([ranged(RANGES.climbCost), ranged(RANGES.climbCost)]),
  stop: list(cell, MAX_AVOIDED),
  realPositions: z.boolean(),
  within: ranged(RANGES.within),
  nearest: z.boolean(),
  snap: z.boolean(),
  limit: z.nullable(ranged(RANGES.limit)),
  smoothed: z.boolean(),
  agents: ranged(RANGES.agents).check(z.refine(Number.isInteger)),
  patrol: z.boolean(),
  vehicleLength: ranged(RANGES.vehicleLength),
  vehicleWidth: ranged(RANGES.vehicleWidth),
  turningRadius: ranged(RANGES.turningRadius),
  reverses: z.boolean(),
  startYaw: ranged(RANGES.yaw),
  goalYaw: z.nullable(ranged(RANGES.yaw)),
  speed: ranged({ min: 0, max: 100 }),
  immediate: z.boolean(),
});

/** All of the work but the map's cells. */
export type Settings = z.infer<typeof schema>;

export function splitWork({ scene: { map, ...rest }, ...pace }: Work): { map: CostMap; settings: Settings } {
  return { map, settings: { ...rest, ...pace } };
}

export function unknownSetting({ issues: [issue] }: z.core.$ZodError): Error {
  const name = issue.path.at(0) ?? (issue.code === "unrecognized_keys" ? issue.keys[0] : undefined);
  const which = name === undefined ? "" : `: “${String(name).slice(0, 40)}”`;
  return new Error(`it holds a setting that this version of the viewer does not know or allow${which}.`);
}

/** Checks settings that come from outside the page. */
export function joinWork(map: CostMap, settings: object): Work {
  const parsed = schema.safeParse({ ...NO_EXTRAS, ...settings });
  if (!parsed.success) throw unknownSetting(parsed.error);
  const { speed, immediate, ...rest } = parsed.data;
  const cells = [rest.start, rest.goal, ...rest.otherGoals, ...rest.avoid, ...rest.stop, ...rest.extraCosts];
  if (!cells.every((at) => contains(map, at)))
    throw new Error("an endpoint or another cell of its query lies outside its map.");
  return { scene: { ...rest, map }, speed, immediate };
}
