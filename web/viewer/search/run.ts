import { EVENT_SIZE, type Grid, type Path, Search } from "taut";
import { ALGORITHMS } from "../state/catalog";
import { queryOf } from "../state/query";
import type { Contender, Scene } from "../state/scene";
import { Playback } from "./playback";
import { MAX_EVENTS, Trace, type TraceEvent } from "./trace";

/** Bounds the work of one frame when the timeline leaps. */
const MAX_EVENTS_PER_SEEK = 250_000;
const MAX_EXPANSIONS_PER_SLICE = 512;

/** One pane's search: it is recorded a slice at a time, and played back. Its memory serves every restart. */
export class Run {
  readonly trace = new Trace();
  readonly playback = new Playback(this.trace);
  scene!: Scene;
  contender!: Contender;

  /** The search's answer, once it is all recorded. */
  answer: Path | undefined;
  /** Whether the search was too long to record in full. */
  isCut = false;

  private search: Search | undefined;
  private slice = 1;

  restart(scene: Scene, contender: Contender, grid: Grid): this {
    const { start, goals, options } = queryOf(scene, contender);
    const { sparse, anyAngle } = ALGORITHMS[contender.algorithm];
    this.stop();
    this.scene = scene;
    this.contender = contender;
    this.answer = undefined;
    this.isCut = false;
    this.slice = 1;
    this.trace.clear();
    this.playback.reset(scene, sparse, sparse && anyAngle);
    this.search = new Search(grid, start, goals, { ...options, textbook: true, trace: true });
    return this;
  }

  stop(): void {
    this.search?.dispose();
    this.search = undefined;
  }

  /** Records until the search ends or the clock reaches the deadline. */
  record(deadline: number): void {
    while (this.search) {
      const began = performance.now();
      const isOver = this.search.resume(this.slice);
      const events = this.search.takeEvents();
      this.isCut ||= this.trace.length + events.length / EVENT_SIZE > MAX_EVENTS;
      if (!this.isCut) this.trace.append(events);
      if (isOver) {
        this.answer = this.search.path();
        this.trace.end();
        this.stop();
      }
      // One expansion may take nanoseconds or, when it scans half the map, milliseconds.
      const now = performance.now();
      this.slice =
        now - began < 0.5 ? Math.min(this.slice * 2, MAX_EXPANSIONS_PER_SLICE) : (this.slice + 1) >> 1;
      if (now >= deadline) return;
    }
  }

  /** Plays towards this time, and says whether it got there. */
  seek(time: number): boolean {
    const target = this.trace.eventsBy(time);
    const { cursor } = this.playback;
    this.playback.seek(
      Math.max(cursor - MAX_EVENTS_PER_SEEK, Math.min(cursor + MAX_EVENTS_PER_SEEK, target)),
    );
    return this.playback.cursor === target;
  }

  /** The answer, once playback has reached it. A query that ends before it begins shows its answer at once. */
  get result(): Path | undefined {
    return this.playback.cursor === this.trace.length || this.trace.length === 1 ? this.answer : undefined;
  }

  get expansions(): number {
    return this.result?.expansions ?? this.playback.expansions;
  }

  get lastEvent(): TraceEvent | undefined {
    return this.playback.cursor > 0 ? this.trace.event(this.playback.cursor - 1) : undefined;
  }
}
