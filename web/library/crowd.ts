import { cellsOf, type Places, unpackCells } from "./cell-arrays.js";
import { checkBudget, checkInteger, checkKeys, isInt32 } from "./checks.js";
import { fullCore } from "./core.js";
import type { Address } from "./exports.js";
import {
  readCrowdAgent,
  readCrowdView,
  writeCell,
  writeCrowdAgent,
  writeCrowdOrder,
  writeOptions,
} from "./generated/records.js";
import { addressOf, type Grid } from "./grid.js";
import { Answer, send } from "./message.js";
import type { Cell, Options } from "./types.js";

export interface AgentTraits {
  /** It is a solid square of so many cells each way, from 1 to 16. */
  size: number;
  /** Of two agents that are under way, the one with the lower priority gives way. */
  priority: number;
  /** After a step it rests until so many ticks have passed. */
  ticksPerStep: number;
  /** It never moves, and is a wall to the others. */
  isPinned: boolean;
}

export interface CrowdAgent extends AgentTraits {
  /** Its top-left cell. */
  at: Cell;
  /** Agents with the same goal are a group, and gather around it. An agent without one is idle. */
  goal: Cell | undefined;
}

/** One value for all agents, or one for each. */
export type ManyTraits = {
  [Name in keyof AgentTraits]?: AgentTraits[Name] | ArrayLike<AgentTraits[Name] | number>;
};

const TRAITS = ["size", "priority", "ticksPerStep", "isPinned"] as const;
const DEFAULT_BUDGET = -1;

interface Held {
  address: Address;
  grid: Grid;
}

function release({ address, grid }: Held): void {
  fullCore().call.taut_crowd_delete(address);
  grid.holders--;
}

// A crowd is no `Resident`: one that was made again would not go on with the same moves as its lockstep peers.
const abandoned = new FinalizationRegistry(release);

function checkAccepted(isAccepted: number | boolean): void {
  if (!isAccepted) throw new RangeError(`Refused: ${fullCore().text()}.`);
}

/** The module would take a larger one modulo 2^32. */
function agentId(id: number): number {
  return isInt32(checkInteger("An agent's id", id)) ? id : -1;
}

function checkCount(name: string, { length }: ArrayLike<unknown>, places: number): void {
  if (length !== places)
    throw new RangeError(`There are ${places} places, but ${name} has ${length} values.`);
}

/**
 * Moves many agents one tick at a time, so that they never overlap. It sees every edit of the grid by itself. The
 * same calls give the same moves on every platform. A call that throws has changed nothing.
 */
export class Crowd {
  #held: Held | undefined;

  /** The options give the steps and costs of all agents. */
  constructor(
    readonly grid: Grid,
    options?: Options,
  ) {
    const { call } = fullCore();
    const map = addressOf(grid);
    send(writeOptions, options, grid);
    this.#held = { address: call.taut_crowd_new(map), grid };
    grid.holders++;
    abandoned.register(this, this.#held, this);
    const canMove = call.taut_crowd_can_move(this.#address);
    if (!canMove) this.dispose();
    checkAccepted(canMove);
  }

  /** Adds an agent where it fits, and gives its id: the lowest that is not in use. */
  add(at: Cell, goal?: Cell, traits: Partial<AgentTraits> = {}): number {
    checkKeys(traits, TRAITS);
    send(writeCrowdAgent, { ...traits, at, goal });
    const id = fullCore().call.taut_crowd_add(this.#address);
    checkAccepted(id >= 0);
    return id;
  }

  /** Adds an agent at each place, with one goal for all or one for each, and gives their ids. */
  addMany(places: Places, goal?: Cell | Places, traits: ManyTraits = {}): Int32Array {
    checkKeys(traits, TRAITS);
    const cells = cellsOf(this.grid, "places", places);
    const goals = goal && "length" in goal ? cellsOf(this.grid, "goal", goal) : cells.map(() => goal);
    checkCount("goal", goals, cells.length);
    const given = Object.entries<ManyTraits[keyof ManyTraits]>(traits);
    for (const [name, value] of given) if (typeof value === "object") checkCount(name, value, cells.length);
    const ids: number[] = [];
    try {
      for (const [index, at] of cells.entries()) {
        const own = given.map(
          ([name, value]) => [name, typeof value === "object" ? value[index] : value] as const,
        );
        ids.push(this.add(at, goals[index], Object.fromEntries(own)));
      }
    } catch (error) {
      for (const id of ids) this.remove(id);
      if (error instanceof Error) error.message = `Place ${ids.length}: ${error.message}`;
      throw error;
    }
    return Int32Array.from(ids);
  }

  /** Takes an agent out, and frees its id. */
  remove(id: number): void {
    checkAccepted(fullCore().call.taut_crowd_remove(this.#address, agentId(id)));
  }

  /** Changes anything about an agent. It may be put in another place where it fits. */
  update(id: number, changes: Partial<CrowdAgent>): void {
    send(writeCrowdAgent, { ...this.agent(id), ...changes });
    checkAccepted(fullCore().call.taut_crowd_update(this.#address, id));
  }

  /** Gives an agent, or several, one goal or none. */
  send(ids: number | Iterable<number>, goal: Cell | undefined): void {
    send(writeCrowdOrder, { ids: Int32Array.from(typeof ids === "object" ? ids : [ids], agentId), goal });
    checkAccepted(fullCore().call.taut_crowd_send(this.#address));
  }

  /**
   * Lets each agent take a step or wait, and gives `cells()`. Searching takes about `budget` expansions at most, and
   * goes on in later ticks. The default is about a millisecond, and `Infinity` is no limit.
   */
  tick(budget?: number): Int32Array {
    const { call } = fullCore();
    checkAccepted(call.taut_crowd_can_move(this.#address));
    call.taut_crowd_tick(this.#address, budget === undefined ? DEFAULT_BUDGET : checkBudget(budget));
    return this.cells();
  }

  /** A copy of the top-left cell of each agent, by id: x and y, and the floor too on a grid with several. */
  cells(): Int32Array {
    return unpackCells(this.grid, this.#view().cells);
  }

  /** A copy of the state of each agent, by id, as places in `AGENT_STATES`. */
  states(): Uint8Array {
    return this.#view().states.slice();
  }

  /** The agent with this id, as it is now. */
  agent(id: number): CrowdAgent {
    if (fullCore().call.taut_crowd_agent(this.#address, agentId(id)))
      return readCrowdAgent(new Answer(this.grid));
    throw new RangeError(`The crowd has no agent with the id ${id}.`);
  }

  /** The id of the agent that covers a cell. */
  agentAt(cell: Cell): number | undefined {
    send(writeCell, cell);
    const id = fullCore().call.taut_crowd_agent_at(this.#address);
    return id < 0 ? undefined : id;
  }

  /** How many agents are moving or waiting. */
  get underWay(): number {
    return fullCore().call.taut_crowd_under_way(this.#address);
  }

  /** The expansions of all ticks so far. */
  get work(): number {
    return fullCore().call.taut_crowd_work(this.#address);
  }

  /** Releases the memory now. Otherwise that waits for the garbage collector, and so for the event loop. */
  dispose(): void {
    if (this.#held) release(this.#held);
    this.#held = undefined;
    abandoned.unregister(this);
  }

  get #address(): Address {
    if (!this.#held) throw new Error("This object has been disposed of.");
    return this.#held.address;
  }

  #view() {
    fullCore().call.taut_crowd_view(this.#address);
    return readCrowdView(new Answer());
  }
}
