import { EVENT_SIZE, EventField, EventKind } from "taut";
import type { Point } from "../state/scene";

/** The kind of the event that the viewer adds after the search's last, when the answer is known. */
export const END = 255;

/** About 350 MB. A longer search still gets its answer, but only this much of it can be replayed. */
export const MAX_EVENTS = 8e6;

const CHUNK_BITS = 16;
const CHUNK_EVENTS = 1 << CHUNK_BITS;
const SCANS_PER_BEAT = 8;

export interface TraceEvent extends Record<keyof typeof EventField, number> {
  index: number;
}

/**
 * The recorded events of one search. They are grouped in beats, the unit of the timeline: an expansion, a few
 * of JPS's scans, or a sight test of post smoothing. Panes side by side advance beat for beat.
 */
export class Trace {
  length = 0;
  /** The index of each beat's first event. */
  beats: number[] = [];
  /** The index of the first piece of the path before smoothing. */
  smoothingStart = Infinity;

  // Chunks are reused and never copied, so a long recording causes no long frame.
  private readonly chunks: Float32Array[] = [];
  private readonly links: Int32Array[] = [];
  private scans = 0;

  clear(): void {
    this.length = 0;
    this.beats = [0];
    this.smoothingStart = Infinity;
    this.scans = 0;
  }

  append(events: Float64Array): void {
    for (let taken = 0; taken < events.length;) {
      const chunk = this.length >> CHUNK_BITS;
      const used = this.length % CHUNK_EVENTS;
      this.chunks[chunk] ??= new Float32Array(CHUNK_EVENTS * EVENT_SIZE);
      this.links[chunk] ??= new Int32Array(CHUNK_EVENTS);
      const piece = events.subarray(taken, taken + (CHUNK_EVENTS - used) * EVENT_SIZE);
      this.chunks[chunk].set(piece, used * EVENT_SIZE);
      for (let at = 0; at < piece.length; at += EVENT_SIZE) this.mark(piece[at], this.length++);
      taken += piece.length;
    }
  }

  end(): void {
    this.append(new Float64Array(EVENT_SIZE).fill(END, 0, 1));
  }

  private mark(kind: number, index: number): void {
    if (kind === EventKind.roughSegment) this.smoothingStart = Math.min(this.smoothingStart, index);
    else if (isScan(kind)) this.scans++;
    const isSmoothingTest = index > this.smoothingStart && isSightTest(kind);
    if (kind === EventKind.expand || isSmoothingTest || this.scans > SCANS_PER_BEAT) {
      this.beats.push(index);
      this.scans = 0;
    }
  }

  field(index: number, field: number): number {
    return this.chunks[index >> CHUNK_BITS][(index & (CHUNK_EVENTS - 1)) * EVENT_SIZE + field];
  }

  kind(index: number): number {
    return this.field(index, EventField.kind);
  }

  event(index: number): TraceEvent {
    const first = (index % CHUNK_EVENTS) * EVENT_SIZE;
    const [kind, x, y, fromX, fromY, g, h, f, floor, fromFloor] =
      this.chunks[index >> CHUNK_BITS].subarray(first);
    return { index, kind, x, y, fromX, fromY, g, h, f, floor, fromFloor };
  }

  /** The earlier event about the same vertex, or -1. Playback fills this in, and steps back along it. */
  earlier(index: number): number {
    return this.links[index >> CHUNK_BITS][index & (CHUNK_EVENTS - 1)];
  }

  setEarlier(index: number, earlier: number): void {
    this.links[index >> CHUNK_BITS][index & (CHUNK_EVENTS - 1)] = earlier;
  }

  /** The nearest expansion from this event on, in the direction 1 or -1. */
  expansionFrom(index: number, direction: number): TraceEvent | undefined {
    for (let at = index; at >= 0 && at < this.length; at += direction) {
      if (this.kind(at) === EventKind.expand) return this.event(at);
    }
    return undefined;
  }

  /** The beat that holds this event. */
  beatOf(index: number): number {
    let [low, high] = [0, this.beats.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.beats[middle] <= index) low = middle;
      else high = middle;
    }
    return low;
  }

  /** How many events have happened at this time, in beats. */
  eventsBy(time: number): number {
    if (time >= this.beats.length) return this.length;
    const beat = Math.floor(time);
    return this.beats[beat] + Math.round((time - beat) * this.sizeOf(beat));
  }

  /** The time at which this many events have happened. */
  timeOf(events: number): number {
    const beat = this.beatOf(events);
    return beat + (events - this.beats[beat]) / Math.max(1, this.sizeOf(beat));
  }

  private sizeOf(beat: number): number {
    return (this.beats.at(beat + 1) ?? this.length) - this.beats[beat];
  }
}

/** The parent of the event's vertex, or where its test or scan began. */
export function originOf({ fromX, fromY, fromFloor }: TraceEvent): Point {
  return { x: fromX, y: fromY, floor: fromFloor };
}

export function isAboutVertex(kind: number): boolean {
  return kind <= EventKind.repair;
}

export function isSightTest(kind: number): boolean {
  return kind === EventKind.sightClear || kind === EventKind.sightBlocked;
}

export function isScan(kind: number): boolean {
  return kind === EventKind.jumpFound || kind === EventKind.jumpFailed;
}
