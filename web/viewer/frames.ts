/** Does one frame's share of some work, and says whether it needs another frame. */
type Task = (time: number) => boolean;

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
