// The distance field around the goals, while the viewer is in that mode.
import { computed, signal } from "@preact/signals";
import type { Path } from "taut";
import { count, decimal } from "../format";
import { reportFailure } from "../state/notice";
import { cellOf, contains } from "../state/plane";
import { commonQuery } from "../state/query";
import { type Scene, worldFeature } from "../state/scene";
import { scene } from "../state/store";
import { isSameMap } from "../state/strokes";
import { pointedAt } from "../state/view";
import { goalName, hasPath, whyNoPath } from "./outcome";
import { oneAtATime, Solver } from "./solver";
import type { Survey } from "./solver.worker";

export interface Flood extends Survey {
  /** What it was made for. On a large map, that may lag a moment behind the edits. */
  scene: Scene;
}

export const flood = signal<Flood | undefined>();

/** Whether the way down needs more than the field's arrays. */
function needsTracing(of: Scene): boolean {
  return of.smoothed || worldFeature(of) !== undefined;
}

/** The way down such a field from the cell that is pointed at, as the worker last traced it. */
const tracedPath = signal<Path | undefined>();

const pointedCell = computed(() => {
  const [now, pointer] = [flood.value, pointedAt.value];
  const cell = now && pointer && cellOf(now.scene.map, pointer);
  return cell && contains(now.scene.map, cell) ? cell : undefined;
});

/** The way down from the cell that is pointed at. */
export const pointedPath = computed(() => {
  const [now, cell] = [flood.value, pointedCell.value];
  const path = now && cell && (needsTracing(now.scene) ? tracedPath.value : now.field.path(cell));
  return hasPath(path) ? path : undefined;
});

/** A field from before the latest edit is worth showing. One from another map or mode is not. */
function fits(earlier: Scene, now: Scene): boolean {
  return now.mode === "field" && isSameMap(earlier, now);
}

async function floodScene(solver: Solver): Promise<void> {
  const subject = scene.value;
  if (subject.mode !== "field") return;
  if (flood.value?.scene !== subject) {
    const survey = await solver.flood(
      subject.map,
      commonQuery(subject),
      subject.limit ?? Infinity,
      needsTracing(subject),
    );
    if (!fits(subject, scene.value)) return;
    flood.value = { ...survey, scene: subject };
  }
  const from = pointedCell.value;
  tracedPath.value = needsTracing(subject) && from ? await solver.trace(from) : undefined;
}

export function whyNoField({ scene, field }: Flood): string | undefined {
  return field.status === "found" ? undefined : whyNoPath(scene, field);
}

export function describeFlood(now: Flood | undefined): string {
  if (!now) return "The field is being made.";
  const { scene, reached, farthest, path } = now;
  const extent = `The field reaches ${count(reached)} ${reached === 1 ? "cell" : "cells"}, at costs up to ${decimal(farthest)}.`;
  const way = hasPath(path)
    ? `From the start, the arrows lead to ${goalName(scene, path)} at a cost of ${decimal(path.cost)}.`
    : "It does not reach the start.";
  return whyNoField(now) ?? `${extent} ${way}`;
}

export function startField(module: WebAssembly.Module): void {
  const solver = new Solver(module);
  const request = oneAtATime(() => reportFailure("The field cannot be made", () => floodScene(solver)));
  scene.subscribe((now) => {
    if (flood.value && !fits(flood.value.scene, now)) flood.value = undefined;
    request();
  });
  pointedAt.subscribe(() => {
    if (flood.value && needsTracing(flood.value.scene)) request();
  });
}
