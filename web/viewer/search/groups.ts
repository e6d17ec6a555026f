import { AGENT_STATES, BLOCKED, type Cell, Crowd, type Grid, type Options } from "taut";
import { movementOptions } from "../state/movement";
import { onFloor } from "../state/plane";
import { endsOf, placeOf, type Scene, sidesOf } from "../state/scene";

const EXPANSIONS_PER_TICK = 20_000;
/** Of the free cells. A denser crowd has no room to gather in. */
const MOST_COVERED_SHARE = 1 / 3;
const DRAWS_PER_AGENT = 6;
/** A patrol goes on once all have rested for a moment, or all but a few for longer. */
const REST_TICKS = { all: 6, most: 40 };
const STRAGGLER_SHARE = 0.05;

export type AgentState = (typeof AGENT_STATES)[number];

export interface Member {
  /** Where it was before the latest tick, and where it is. */
  from: Cell;
  at: Cell;
  state: AgentState;
}

function optionsOf(scene: Scene): Options {
  const { moves, radius, wallCost, wallRange, avoid, extraCosts } = scene;
  return { moves, radius, wallCost, wallRange, avoid, extraCosts, ...movementOptions(scene) };
}

function refusalIn(error: unknown): string {
  if (error instanceof RangeError) return error.message.replace(/^Refused: /, "");
  throw error;
}

/** A crowd with one group for each endpoint of the scene. On patrol, they all go from one endpoint to the next. */
export class Groups {
  /** By id. */
  members: Member[] = [];
  /** Why the crowd cannot move. */
  refusal: string | undefined;

  private crowd: Crowd | undefined;
  /** What the crowd was last given, as JSON. */
  private given = { setup: "", goals: "" };
  /** By id, what decides an agent's group. It stays the same when a new crowd gives the agent another id. */
  private numbers: number[] = [];
  private rounds = 0;
  private restedTicks = 0;

  constructor(public scene: Scene) {}

  get size(): number {
    return sidesOf(this.scene)[0];
  }

  /** The cell that each group heads for. */
  get goals(): Cell[] {
    const places = endsOf(this.scene).map((end) => placeOf(this.scene, end));
    return places.map((_, group) => {
      const place = places[(group + this.rounds) % places.length];
      return onFloor(place, place.floor);
    });
  }

  get underWay(): number {
    return this.crowd?.underWay ?? 0;
  }

  /** Whether nothing will move until the scene changes. */
  get isAtRest(): boolean {
    return !this.scene.patrol && this.underWay === 0 && this.restedTicks >= REST_TICKS.most;
  }

  groupOf(id: number): number {
    return this.numbers[id] % (this.scene.otherGoals.length + 2);
  }

  count(state: AgentState): number {
    return this.refusal ? 0 : this.members.filter((member) => member.state === state).length;
  }

  /** Takes in a scene of the same size, whose map the grid holds. */
  update(scene: Scene, grid: Grid): void {
    this.scene = scene;
    this.restedTicks = 0;
    const setup = JSON.stringify([optionsOf(scene), scene.size, scene.agents]);
    if (setup !== this.given.setup || this.members.length === 0 || this.refusal) this.populate(grid);
    this.given.setup = setup;
    this.sendGroups();
  }

  tick(): void {
    if (!this.crowd || this.refusal) return;
    try {
      this.read(this.crowd.tick(EXPANSIONS_PER_TICK), this.crowd);
    } catch (error) {
      this.refusal = refusalIn(error);
      return;
    }
    const { underWay } = this;
    this.restedTicks = underWay <= STRAGGLER_SHARE * this.members.length ? this.restedTicks + 1 : 0;
    if (!this.scene.patrol || this.restedTicks < REST_TICKS[underWay === 0 ? "all" : "most"]) return;
    this.rounds++;
    this.sendGroups();
  }

  stop(): void {
    this.crowd?.dispose();
    this.crowd = undefined;
  }

  /** Makes a new crowd. The agents stay where they are if they fit there, and the rest are scattered. */
  private populate(grid: Grid): void {
    const { scene, size } = this;
    this.stop();
    this.given.goals = "";
    const isSquare = sidesOf(scene)[1] === size;
    this.refusal = isSquare ? undefined : "its agents are squares; make the unit’s width and height equal.";
    if (!isSquare) return;
    try {
      this.crowd = new Crowd(grid, optionsOf(scene));
    } catch (error) {
      this.refusal = refusalIn(error);
      return;
    }
    const free = scene.map.costs.reduce((sum, cost) => sum + Number(cost !== BLOCKED), 0);
    const wanted = Math.min(scene.agents, Math.ceil((MOST_COVERED_SHARE * free) / size ** 2));
    const drawn = grid.randomTrips(DRAWS_PER_AGENT * wanted).map(({ start }) => start);
    const { crowd } = this;
    let added = 0;
    let objection = "the map has no room for an agent.";
    const tryToAdd = (at: Cell) => {
      if (added === wanted) return false;
      try {
        added = crowd.add(at, undefined, { size }) + 1;
        return true;
      } catch (error) {
        objection = refusalIn(error);
        return false;
      }
    };
    const kept = new Set(this.numbers.filter((_, id) => tryToAdd(this.members[id].at)));
    drawn.forEach(tryToAdd);
    const unused = Array.from({ length: added }, (_, number) => number).filter((number) => !kept.has(number));
    this.numbers = [...kept, ...unused].slice(0, added);
    if (added === 0) this.refusal = objection;
    this.members = [];
    this.read(crowd.cells(), crowd);
  }

  private sendGroups(): void {
    const { crowd, goals } = this;
    const given = JSON.stringify(goals);
    if (!crowd || given === this.given.goals) return;
    this.given.goals = given;
    this.restedTicks = 0;
    const ids = [...this.members.keys()];
    for (const [group, goal] of goals.entries()) {
      const ownIds = ids.filter((id) => this.groupOf(id) === group);
      crowd.send(ownIds, goal);
    }
  }

  private read(cells: Int32Array, crowd: Crowd): void {
    const stride = crowd.grid.floors > 1 ? 3 : 2;
    this.members = Array.from(crowd.states(), (state, id) => {
      const first = stride * id;
      const at = onFloor({ x: cells[first], y: cells[first + 1] }, stride === 3 ? cells[first + 2] : 0);
      return { from: this.members.at(id)?.at ?? at, at, state: AGENT_STATES[state] };
    });
  }
}
