import { type Cell, Field, type Path } from "taut";
import type { Query } from "../state/query";
import type { CostMap } from "../state/scene";
import { updateBetween } from "./mirror";
import type { Job, Request, Solution, Survey, Task } from "./solver.worker";
import SolverWorker from "./solver.worker?worker&inline";

/** Answers whole queries off the main thread. Await each answer before asking again. */
export class Solver {
  private worker: Worker | undefined;
  private map: CostMap | undefined;

  constructor(private readonly module: WebAssembly.Module) {}

  solve(map: CostMap, query: Query, timed = false): Promise<Solution> {
    return this.ask(map, query, { kind: "path", timed });
  }

  async flood(map: CostMap, query: Query, limit: number, isTraced: boolean): Promise<Survey> {
    const survey = await this.ask<Survey>(map, query, { kind: "field", limit, isTraced });
    return { ...survey, field: Field.revive(survey.field) };
  }

  /** The way down the latest field, which only its worker has at hand unless it is of plain steps. */
  trace(from: Cell): Promise<Path | undefined> {
    return this.post({ from });
  }

  private ask<Answer>(map: CostMap, query: Query, task: Task): Promise<Answer> {
    const request: Job = { query, task, update: updateBetween(this.map, map) };
    if (!this.worker) request.module = this.module;
    this.map = map;
    return this.post(request);
  }

  private post<Answer>(request: Request): Promise<Answer> {
    const worker = (this.worker ??= new SolverWorker());
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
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
