import { batch, computed } from "@preact/signals";
import { immediate, speed } from "../search/player";
import type { Scene } from "./scene";
import { scene } from "./store";
import type { Work } from "./work";

export const currentWork = computed<Work>(() => ({
  scene: scene.value,
  speed: speed.value,
  immediate: immediate.value,
}));

/** `apply` is the store's `edit` or `amend`. */
export function showWork(work: Work, apply: (change: Scene) => void): void {
  batch(() => {
    apply(work.scene);
    speed.value = work.speed;
    immediate.value = work.immediate;
  });
}

/** Calls back after each change from now on, but not for the work as it is. */
export function onWorkChange(listener: (work: Work) => void): void {
  const first = currentWork.value;
  currentWork.subscribe((work) => {
    if (work !== first) listener(work);
  });
}
