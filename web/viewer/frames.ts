/** Does one frame's share of some work, and says whether it needs another frame. */
type Task = (time: number) => boolean;

const LONGEST_TICK_SECONDS = 0.1;

const tasks = new Set<Task>();
let isRequested = false;

function runTasks(time: number): void {
  isRequested = false;
  for (const task of tasks) if (task(time)) requestFrame();
}

export function requestFrame(): void {
  if (isRequested) return;
  isRequested = true;
  requestAnimationFrame(runTasks);
}

/** Tasks run in the order in which they were added. Returns a function that removes the task. */
export function onFrame(task: Task): () => void {
  tasks.add(task);
  requestFrame();
  return () => void tasks.delete(task);
}

/** How far an animation moves on between two frames. A long pause counts as a short one. */
export function secondsBetween(last: number | undefined, now: number): number {
  return Math.min((now - (last ?? now)) / 1000, LONGEST_TICK_SECONDS);
}
