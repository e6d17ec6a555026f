import { type Grid, type Path, Replanner } from "taut";
import { distance, onFloor, shifted, stepOverBorder } from "../state/plane";
import { commonQuery, endpointAt } from "../state/query";
import { endPoint, type Point, type Scene } from "../state/scene";
import { type Leg, legsOf, startOf } from "./legs";
import { firstPoint, hasPath } from "./outcome";

/** A plan that needs more goes on in the next frame, while the agent waits. */
const EXPANSIONS_PER_FRAME = 30_000;

/** One round of planning, and what called for it. */
export interface Effort {
  cause: "start" | "edit" | "goals" | "agent";
  expansions: number;
}

/** An agent that follows its path, and has the core's replanner repair it whenever the scene changes. */
export class Walker {
  position: Point;
  walked = 0;
  /** The latest plan. There is none while one is being made. */
  plan: Path | undefined;
  readonly efforts: Effort[] = [];

  private replanner: Replanner | undefined;
  /** What the replanner was last given, as JSON. */
  private given = { options: "", goals: "" };
  /** Where it has turned so far. */
  private readonly trail: (Leg & { points: number[] })[] = [];
  /** The legs of the plan from the present one on, and where in its points the agent is heading. */
  private legs: Leg[] = [];
  private next = 0;
  /** After a leap it rests for as long as a step takes, so that the eye can follow. */
  private rest = 0;

  constructor(public scene: Scene) {
    this.position = endPoint(scene, "start");
  }

  get hasArrived(): boolean {
    return hasPath(this.plan) && this.legs.length === 1 && this.next === this.legs[0].points.length;
  }

  get canWalk(): boolean {
    return hasPath(this.plan) && !this.hasArrived;
  }

  /** The rest of the path, from the agent on. */
  get ahead(): Leg[] {
    if (!hasPath(this.plan)) return [];
    const [leg, ...later] = this.legs;
    return [{ ...leg, points: [this.position.x, this.position.y, ...leg.points.slice(this.next)] }, ...later];
  }

  /** The way that it has come. */
  get behind(): Leg[] {
    const last = this.trail.at(-1);
    return last
      ? this.trail.with(-1, { ...last, points: [...last.points, this.position.x, this.position.y] })
      : [];
  }

  /** Takes in a scene of the same size, whose map the grid holds. */
  update(scene: Scene, grid: Grid): void {
    const {
      goals,
      options: { avoid = [], ...agent },
    } = commonQuery(scene);
    const options = {
      ...agent,
      maxExpansions: EXPANSIONS_PER_FRAME,
    };
    const given = { options: JSON.stringify(options), goals: JSON.stringify(goals) };
    let cause: Effort["cause"] = "edit";
    if (!this.replanner || given.options !== this.given.options) {
      cause = this.replanner ? "agent" : "start";
      this.stop();
      this.replanner = new Replanner(grid, goals, options);
    } else if (given.goals !== this.given.goals) {
      cause = "goals";
      this.replanner.setGoals(goals);
    }
    this.replanner.setAvoid(avoid);
    this.given = given;
    this.scene = scene;
    if (this.plan || cause !== "edit") this.efforts.push({ cause, expansions: 0 });
    this.plan = undefined;
  }

  /** Does a frame's share of planning, if any is due. */
  think(): void {
    if (this.plan || !this.replanner) return;
    const path = this.replanner.find(endpointAt(this.scene.map, this.position));
    this.efforts[this.efforts.length - 1].expansions += path.expansions;
    if (path.status === "budget_exhausted") return;
    this.plan = path;
    this.next = 2;
    if (!hasPath(path)) return;
    this.legs = legsOf(path);
    this.turnAt(firstPoint(path));
  }

  walk(stride: number): void {
    for (let left = stride; left > 0 && this.canWalk;) {
      const rested = Math.min(left, this.rest);
      this.rest -= rested;
      left -= rested;
      if (left === 0) return;
      if (this.next < this.legs[0].points.length) left -= this.advance(left);
      else this.leap();
    }
  }

  stop(): void {
    this.replanner?.dispose();
    this.replanner = undefined;
  }

  /** Goes toward the next point, and says how far it came. */
  private advance(most: number): number {
    const [{ points, floor }] = this.legs;
    const from = this.position;
    const to = onFloor({ x: points[this.next], y: points[this.next + 1] }, floor);
    const gap = distance(from, to);
    if (most < gap) {
      this.position = shifted(from, { x: to.x - from.x, y: to.y - from.y }, most / gap);
    } else {
      this.turnAt(to);
      this.next += 2;
    }
    this.walked += Math.min(most, gap);
    return Math.min(most, gap);
  }

  private leap(): void {
    const [{ leap }, ...later] = this.legs;
    const to = startOf(later[0]);
    if (leap === "wrap")
      this.walked += distance(stepOverBorder(this.scene.map, this.position, to), { x: 0, y: 0 });
    this.trail[this.trail.length - 1].leap = leap;
    this.turnAt(to);
    this.legs = later;
    this.next = 2;
    this.rest = 1;
  }

  private turnAt(point: Point): void {
    const last = this.trail.at(-1);
    if (!last || last.leap) this.trail.push({ floor: point.floor ?? 0, points: [] });
    this.position = point;
    this.trail[this.trail.length - 1].points.push(point.x, point.y);
  }
}
