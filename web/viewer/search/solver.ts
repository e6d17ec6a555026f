import type { CostMap, Query } from "../state/scene";
import type { Request, Solution } from "./solver.worker";
import SolverWorker from "./solver.worker?worker&inline";

/** Answers whole queries off the main thread. Await each answer before asking again. */
export class Solver {
  private worker: Worker | undefined;
  private map: CostMap | undefined;

  constructor(private readonly module: WebAssembly.Module) {}

  solve(map: CostMap, query: Query, timed = false): Promise<Solution> {
    const request: Request = { ...query, timed };
    if (!this.worker) request.module = this.module;
    if (map !== this.map) request.map = this.map = map;
    const worker = (this.worker ??= new SolverWorker());
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Solution>) => resolve(data);
      worker.onerror = ({ message }) => {
        worker.terminate();
        this.worker = this.map = undefined;
        reject(new Error(message));
      };
      worker.postMessage(request);
    });
  }
}

/** Wraps a task so that it never overlaps itself. Calls made while it runs fold into one more run. */
export function oneAtATime(task: () => Promise<void>): () => void {
  let calls = 0;
  const drain = async () => {
    while (calls > 0) {
      const served = calls;
      await task();
      calls -= served;
    }
  };
  return () => {
    if (calls++ === 0) void drain();
  };
}
