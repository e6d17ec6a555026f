// The distance field around the goals, while the viewer is in that mode.
import { computed, signal } from "@preact/signals";
import { Field, type Path } from "taut";
import { count, decimal } from "../format";
import { onFrame } from "../frames";
import { commonQuery } from "../state/query";
import { cellOf, contains, type Scene } from "../state/scene";
import { scene } from "../state/store";
import { pointedAt } from "../state/view";
import { Mirror } from "./mirror";
import { goalName, hasPath, whyNoPath } from "./outcome";

export interface Flood {
  scene: Scene;
  field: Field;
  /** How many cells it reaches, and the greatest of their costs. */
  reached: number;
  farthest: number;
  /** The way down from the start. */
  path: Path;
}

export const flood = signal<Flood | undefined>();

/** The way down from the cell that is pointed at. */
export const pointedPath = computed(() => {
  const [now, pointer] = [flood.value, pointedAt.value];
  const path =
    now && pointer && contains(now.scene.map, pointer) ? now.field.path(cellOf(pointer)) : undefined;
  return hasPath(path) ? path : undefined;
});

const mirror = new Mirror();

function floodOf(subject: Scene): Flood {
  const { goals, options } = commonQuery(subject);
  const field = new Field(mirror.gridOf(subject.map), goals, {
    ...options,
    limit: subject.limit ?? Infinity,
  });
  const { costs } = field;
  let [reached, farthest] = [0, 0];
  for (let cell = 0; cell < costs.length; cell++) {
    if (costs[cell] === Infinity) continue;
    reached++;
    farthest = Math.max(farthest, costs[cell]);
  }
  const { x, y } = subject.start;
  return { scene: subject, field, reached, farthest, path: field.path({ x, y }) };
}

export function whyNoField({ scene, field }: Flood): string | undefined {
  return field.status === "found" ? undefined : whyNoPath(scene, field);
}

export function describeFlood(now: Flood): string {
  const { scene, reached, farthest, path } = now;
  const extent = `The field reaches ${count(reached)} ${reached === 1 ? "cell" : "cells"}, at costs up to ${decimal(farthest)}.`;
  const way = hasPath(path)
    ? `From the start, the arrows lead to ${goalName(scene, path)} at a cost of ${decimal(path.cost)}.`
    : "It does not reach the start.";
  return whyNoField(now) ?? `${extent} ${way}`;
}

/** Computes it at most once a frame, however often the scene changes. */
export function startField(): void {
  onFrame(() => {
    const subject = scene.value.mode === "field" ? scene.value : undefined;
    if (flood.value?.scene !== subject) flood.value = subject && floodOf(subject);
    return false;
  });
}
