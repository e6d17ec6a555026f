import { cellsOf, numbersPerCell, PACKED_CELL, packCells, type Places, unpackCells } from "./cell-arrays.js";
import { isInt32 } from "./checks.js";
import { fullCore, withoutCore } from "./core.js";
import type { Address, FullExports } from "./exports.js";
import type { PLAN_FAULTS } from "./generated/names.js";
import {
  type FleetOptions as SentOptions,
  readFlatPlan,
  readFleetProgress,
  readIntegers,
  readPlanCheck,
  writeFleetQuery,
} from "./generated/records.js";
import { addressOf, type Grid } from "./grid.js";
import { Answer, send } from "./message.js";
import type { Cell, Options, Status, Trip } from "./types.js";

/** What all agents may do. `moves` is "4" by default, which on hexes stands for "6". */
export interface FleetRules extends Options {
  /** Whether a ring of agents may all move in one tick. It may by default. */
  rotations?: boolean;
}

export interface FleetProgress {
  /** Of the best plan so far, if there is one. */
  sumOfCosts: number | undefined;
  lowerBound: number;
  /** How much of the effort or the time is spent, from 0 to 1. */
  share: number;
}

export interface FleetOptions extends FleetRules {
  /** The work for a better plan than the first, 10 unless `seconds` is given. The plan is the same on every platform. */
  effort?: number;
  /** The time for the whole call. */
  seconds?: number;
  /** Called at most 50 times a second. Return false to get the best plan so far, or throw to cancel. */
  onProgress?: (progress: FleetProgress) => unknown;
}

/** The earliest fault of a plan. */
export interface PlanCheck {
  fault: (typeof PLAN_FAULTS)[number];
  message: string;
  agents: number[];
  /** The first of the agents is on `cell` at this tick. */
  tick: number;
  cell: Cell;
}

/** `agent` may start its step into its cell of `tick` once `other` has reached its cell of `otherTick`. */
export interface Handover {
  agent: number;
  tick: number;
  other: number;
  otherTick: number;
  /** The agents of a rotation all wait for each other, and must move together. */
  isInRotation: boolean;
}

const HANDOVER_NUMBERS = 5;

function checkTick(tick: number): number {
  if (isInt32(tick) && tick >= 0) return tick;
  throw new RangeError(`A tick is a whole number from 0 up, not ${tick}.`);
}

/** A timed path for each agent. */
export class FleetPlan {
  /** "unreachable" is proven. "refused" is also for two agents with one start or one goal. */
  readonly status: Status;
  /** Why there is no plan, and the agents that it names, counted from 0. */
  readonly message: string;
  readonly agents: number[];
  /** For each agent, x and y at each tick up to its arrival, and the floor too on a grid with several. */
  readonly paths: Int32Array[];
  /** The tick at which each agent last arrives. It then stays on its goal. */
  readonly arrivals: Int32Array;
  /** The sum of the arrivals, what that would be if each agent were alone, and the latest of them. */
  readonly sumOfCosts: number;
  readonly lowerBound: number;
  readonly makespan: number;
  readonly #stride: number;

  private constructor(grid: Grid, answer: Answer) {
    const plan = readFlatPlan(answer);
    const cells = unpackCells(grid, plan.paths.cells);
    let end = 0;
    this.#stride = numbersPerCell(grid);
    this.status = plan.status;
    this.message = plan.message;
    this.agents = plan.agents;
    this.paths = Array.from(plan.paths.lengths, (length) =>
      cells.subarray(end, (end += this.#stride * length)),
    );
    this.arrivals = plan.paths.lengths.map((length) => length - 1);
    this.sumOfCosts = plan.sumOfCosts;
    this.lowerBound = plan.lowerBound;
    this.makespan = plan.makespan;
  }

  /** @internal The plan that the latest call answered. */
  static answered(grid: Grid): FleetPlan {
    return new FleetPlan(grid, new Answer(grid));
  }

  /** The cells of all agents at a tick, in one flat array. */
  at(tick: number): Int32Array {
    checkTick(tick);
    const stride = this.#stride;
    const cells = new Int32Array(stride * this.paths.length);
    this.paths.forEach((path, agent) => {
      const first = stride * Math.min(tick, this.arrivals[agent]);
      cells.set(path.subarray(first, first + stride), stride * agent);
    });
    return cells;
  }
}

function tripsOf(grid: Grid, starts: Places, goals: Places): Trip[] {
  const [from, to] = [cellsOf(grid, "starts", starts), cellsOf(grid, "goals", goals)];
  if (from.length !== to.length)
    throw new RangeError(`There are ${from.length} starts but ${to.length} goals.`);
  return from.map((start, agent) => ({ start, goal: to[agent] }));
}

function packPaths(grid: Grid, paths: readonly Places[]) {
  const packed = paths.map((path) => packCells(cellsOf(grid, "a path", path)));
  const cells = new Int32Array(packed.reduce((sum, { length }) => sum + length, 0));
  let size = 0;
  for (const path of packed) {
    cells.set(path, size);
    size += path.length;
  }
  return { lengths: Int32Array.from(packed, ({ length }) => length / PACKED_CELL), cells };
}

function sentRules({ rotations, ...movement }: FleetRules): SentOptions {
  return { rotations, movement: { ...movement, moves: movement.moves ?? "4" } };
}

interface Query extends Pick<FleetOptions, "onProgress"> {
  starts?: Places;
  goals?: Places;
  paths?: readonly Places[];
  options: SentOptions;
}

/** `use` calls the module and copies its answer. */
function ask<Result>(
  grid: Grid,
  { starts = [], goals = [], paths = [], options, onProgress }: Query,
  use: (call: FullExports, grid: Address) => Result,
): Result {
  const taut = fullCore();
  const address = addressOf(grid);
  send(
    writeFleetQuery,
    { trips: tripsOf(grid, starts, goals), paths: packPaths(grid, paths), options },
    grid,
  );
  const report = () => {
    const progress = readFleetProgress(new Answer());
    let reply: unknown;
    withoutCore("onProgress cannot use Taut.", () => (reply = onProgress?.(progress)));
    return Number(reply !== false);
  };
  try {
    return taut.withCallback(report, () => taut.checked(() => use(taut.call, address)));
  } finally {
    taut.call.taut_fleet_release();
  }
}

/** Plans all agents at once, so that they never collide. Given time, it finds a plan if there is one. */
export function planFleet(
  grid: Grid,
  starts: Places,
  goals: Places,
  { effort, seconds, onProgress, ...rules }: FleetOptions = {},
): FleetPlan {
  const options = { ...sentRules(rules), effort, seconds };
  return ask(grid, { starts, goals, options, onProgress }, (call, address) => {
    call.taut_plan_fleet(address);
    return FleetPlan.answered(grid);
  });
}

/** Plans one more agent around the timed paths of others. Its path starts at their tick `now`. */
export function planAround(
  grid: Grid,
  others: readonly Places[],
  start: Cell,
  goal: Cell,
  { now = 0, ...rules }: FleetRules & { now?: number } = {},
): FleetPlan {
  const query = { starts: [start], goals: [goal], paths: others, options: sentRules(rules) };
  return ask(grid, query, (call, address) => {
    call.taut_plan_around(address, checkTick(now));
    return FleetPlan.answered(grid);
  });
}

/** Checks any timed paths, and that they join the starts and goals if those are given. */
export function checkPlan(
  grid: Grid,
  paths: readonly Places[],
  { starts, goals, ...rules }: FleetRules & { starts?: Places; goals?: Places } = {},
): PlanCheck {
  return ask(grid, { starts, goals, paths, options: sentRules(rules) }, (call, address) => {
    call.taut_check_plan(address);
    return readPlanCheck(new Answer(grid));
  });
}

/** The order in which the agents of a valid plan pass each cell. Under it, no delay causes a collision. */
export function passingOrder(grid: Grid, paths: readonly Places[]): Handover[] {
  return ask(grid, { paths, options: {} }, (call, address) => {
    call.taut_passing_order(address);
    const { values } = readIntegers(new Answer());
    return Array.from({ length: values.length / HANDOVER_NUMBERS }, (_, index) => {
      const [agent, tick, other, otherTick, rotates] = values.subarray(HANDOVER_NUMBERS * index);
      return { agent, tick, other, otherTick, isInRotation: rotates !== 0 };
    });
  });
}
