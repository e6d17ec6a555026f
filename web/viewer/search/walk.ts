// The walking agent's clock and controls, while the viewer is in that mode.
import { computed, signal } from "@preact/signals";
import { count, decimal } from "../format";
import { onFrame, requestFrame, secondsBetween } from "../frames";
import { isSamePoint } from "../state/plane";
import { endPoint, type Scene } from "../state/scene";
import { scene } from "../state/store";
import { isSameMap } from "../state/strokes";
import { Mirror } from "./mirror";
import { describeEnds, goalName, hasPath, whyNoPath } from "./outcome";
import { speed } from "./player";
import { type Effort, Walker } from "./walker";

/** The wrapper is replaced whenever the walker has changed. */
export const walk = signal<{ walker: Walker } | undefined>();
export const walking = signal(true);
export const cellsPerSecond = computed(() => 0.4 * 10 ** (speed.value * 0.026));

const mirror = new Mirror();
let lastTick: number | undefined;

function isSameTrip(a: Scene, b: Scene): boolean {
  return b.mode === "walk" && isSameMap(a, b) && isSamePoint(endPoint(a, "start"), endPoint(b, "start"));
}

export function restartWalk(): void {
  walk.value?.walker.stop();
  walk.value = undefined;
  walking.value = true;
  lastTick = undefined;
  requestFrame();
}

export function toggleWalking(): void {
  if (walk.value?.walker.hasArrived) restartWalk();
  else walking.value = !walking.value;
  requestFrame();
}

function tick(now: number): boolean {
  const subject = scene.value;
  if (walk.value && !isSameTrip(walk.value.walker.scene, subject)) restartWalk();
  if (subject.mode !== "walk") return false;
  const walker = walk.value?.walker ?? new Walker(subject);
  if (!walk.value || walker.scene !== subject) walker.update(subject, mirror.gridOf(subject.map));
  const isBusy = () => !walker.plan || (walking.value && walker.canWalk);
  if (isBusy()) {
    walker.think();
    if (walking.value) walker.walk(secondsBetween(lastTick, now) * cellsPerSecond.value);
    walk.value = { walker };
  }
  lastTick = isBusy() ? now : undefined;
  return isBusy();
}

export function whyStuck({ scene, plan }: Walker): string | undefined {
  if (!plan || hasPath(plan)) return undefined;
  if (plan.status === "start_blocked")
    return "The agent has no room where it stands, and waits until it has.";
  return plan.status === "unreachable"
    ? "The agent is cut off, and waits for a way to open."
    : whyNoPath(scene, plan);
}

const LATER_EFFORTS: Record<Exclude<Effort["cause"], "start">, (expansions: string) => string> = {
  edit: (expansions) => `, and the latest repair ${expansions}.`,
  goals: (expansions) =>
    `. The search grows from the goals, so moving one is no repair: that took ${expansions}.`,
  agent: (expansions) => `. New rules need a new plan, which took ${expansions}.`,
};

function describeEfforts(efforts: Effort[]): string {
  const { cause, expansions } = efforts[efforts.length - 1];
  const later = cause === "start" ? "." : LATER_EFFORTS[cause](count(expansions));
  return `The first plan took ${count(efforts[0].expansions)} expansions${later}`;
}

export function describeWalk(walker: Walker): string {
  const { scene, plan, efforts, walked } = walker;
  if (!hasPath(plan)) return whyStuck(walker) ?? "The agent is planning.";
  const progress = walker.hasArrived
    ? `The agent ${plan.status === "found" ? `reached ${goalName(scene, plan)}` : "came as near as it can"}, after walking ${decimal(walked)}.`
    : describeEfforts(efforts);
  return `${progress} ${describeEnds(scene, plan)}`;
}

export function startWalk(): void {
  onFrame(tick);
}
