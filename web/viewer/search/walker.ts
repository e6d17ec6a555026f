import { at, type Grid, type Path, Replanner } from "taut";
import { commonQuery } from "../state/query";
import { endPoint, type Point, type Scene } from "../state/scene";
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
  /** x, y, x, y, ... of where it has turned so far. */
  readonly trail: number[] = [];
  walked = 0;
  /** The latest plan. There is none while one is being made. */
  plan: Path | undefined;
  readonly efforts: Effort[] = [];

  private replanner: Replanner | undefined;
  /** What the replanner was last given, as JSON. */
  private given = { options: "", goals: "" };
  /** Where in the plan's points the agent is heading. */
  private next = 0;

  constructor(public scene: Scene) {
    this.position = endPoint(scene, "start");
  }

  get hasArrived(): boolean {
    return hasPath(this.plan) && this.next === this.plan.points.length;
  }

  get canWalk(): boolean {
    return hasPath(this.plan) && !this.hasArrived;
  }

  /** The rest of the path, from the agent on. */
  get ahead(): number[] {
    return hasPath(this.plan)
      ? [this.position.x, this.position.y, ...this.plan.points.subarray(this.next)]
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
    const path = this.replanner.find(at(this.position.x, this.position.y));
    this.efforts[this.efforts.length - 1].expansions += path.expansions;
    if (path.status === "budget_exhausted") return;
    this.plan = path;
    this.next = 2;
    if (hasPath(path)) this.turnAt(firstPoint(path));
  }

  walk(distance: number): void {
    const points = this.plan?.points ?? [];
    for (let left = distance; this.next < points.length; this.next += 2) {
      const { x, y } = this.position;
      const to = { x: points[this.next], y: points[this.next + 1] };
      const gap = Math.hypot(to.x - x, to.y - y);
      this.walked += Math.min(left, gap);
      if (left < gap) {
        this.position = { x: x + ((to.x - x) * left) / gap, y: y + ((to.y - y) * left) / gap };
        return;
      }
      left -= gap;
      this.turnAt(to);
    }
  }

  stop(): void {
    this.replanner?.dispose();
    this.replanner = undefined;
  }

  private turnAt(point: Point): void {
    this.position = point;
    this.trail.push(point.x, point.y);
  }
}
