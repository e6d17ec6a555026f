import { EventField, EventKind } from "taut";
import { cellAround, cellOf, centerOf, isSamePoint, onFloor } from "../state/plane";
import type { CostMap, Point, Scene } from "../state/scene";
import { isHex, structureOf } from "../state/structure";
import { type LeapTest, leapTestFor } from "./legs";
import { isAboutVertex, isScan, originOf, type Trace, type TraceEvent } from "./trace";

export const VertexState = { unseen: 0, open: 1, expanded: 2 } as const;

/** In `Playback.cover`, scans count in the low half and tree edges in the high half. */
export const EDGE_COVER = 1 << 16;

/** Room for the vertices that lie off the lattice, such as real positions. It grows as needed. */
const SPARE_SLOTS = 4096;

/** The state of a search after some of its events. It moves either way at a constant cost for each event. */
export class Playback {
  /** How many events have been applied. */
  cursor = 0;
  expansions = 0;
  /** Rises with every change. */
  version = 0;

  /** Vertices are kept row by row and floor by floor, with one more row and column than the map has cells. */
  stride = 0;
  states = new Uint8Array();
  /** The index of the latest event about each vertex that has been seen. */
  latest = new Int32Array();
  /** For sparse searches: how many lines cross each cell, which is what shows of them from afar. */
  cover: Uint32Array | undefined;

  leapOf: LeapTest | undefined;

  private map!: CostMap;
  /** Where vertices lie in their cells. Those that lie elsewhere get spare slots, by their point. */
  private offset = 0;
  private visitsWallCorners = false;
  private latticeSlots = 0;
  private readonly spares = new Map<string, number>();

  constructor(private readonly trace: Trace) {}

  reset(scene: Scene, isSparse: boolean, visitsWallCorners: boolean): void {
    const { map } = scene;
    this.map = map;
    this.leapOf = leapTestFor(map);
    this.stride = map.width + 1;
    this.latticeSlots = this.stride * (map.height * structureOf(map).floors + 1);
    const slots = this.latticeSlots + SPARE_SLOTS;
    if (this.states.length !== slots) {
      this.states = new Uint8Array(slots);
      this.latest = new Int32Array(slots);
      this.cover = undefined;
    }
    this.states.fill(VertexState.unseen);
    this.cover = isSparse ? (this.cover?.fill(0) ?? new Uint32Array(slots)) : undefined;
    this.visitsWallCorners = visitsWallCorners;
    this.spares.clear();
    this.cursor = this.expansions = 0;
    this.version++;
  }

  seek(cursor: number): void {
    if (cursor !== this.cursor) this.version++;
    while (this.cursor < cursor) this.apply(this.cursor++, 1);
    while (this.cursor > cursor) this.apply(--this.cursor, -1);
  }

  /** The latest event about the vertex at exactly this point. */
  vertexAt({ x, y, floor = 0 }: Point): TraceEvent | undefined {
    const recorded = { x: Math.fround(x), y: Math.fround(y), floor };
    const slot = this.slotOf(recorded.x, recorded.y, floor);
    if (slot === undefined || !this.states[slot]) return undefined;
    const event = this.trace.event(this.latest[slot]);
    return isSamePoint(event, recorded) ? event : undefined;
  }

  /** The vertex that has been seen nearest to a point, within half a cell either way. */
  vertexNear(point: Point): TraceEvent | undefined {
    const center = this.vertexAt(centerOf(this.map, cellOf(this.map, point)));
    return center ?? this.vertexAt(onFloor({ x: Math.round(point.x), y: Math.round(point.y) }, point.floor));
  }

  isLatest(index: number): boolean {
    return this.latest[this.slotOfEvent(index)] === index;
  }

  /** The size of the open list and its first few vertices, by least f. */
  openList(limit: number): { size: number; top: TraceEvent[] } {
    const { states, latest, trace } = this;
    const top: TraceEvent[] = [];
    // The search has its own way of breaking ties, so ask the recording which vertex comes out next.
    const next = trace.expansionFrom(this.cursor, 1);
    const isNext = (event: TraceEvent) => Number(next !== undefined && isSamePoint(event, next));
    const order = (a: TraceEvent, b: TraceEvent) =>
      Math.abs(a.f - b.f) > 1e-6 * a.f ? a.f - b.f : isNext(b) - isNext(a) || a.h - b.h;
    let size = 0;
    for (
      let slot = states.indexOf(VertexState.open);
      slot >= 0;
      slot = states.indexOf(VertexState.open, slot + 1)
    ) {
      size++;
      if (top.length === limit && trace.field(latest[slot], EventField.f) > top[limit - 1].f * (1 + 1e-6))
        continue;
      top.push(trace.event(latest[slot]));
      top.sort(order).splice(limit);
    }
    return { size, top };
  }

  private slotOf(x: number, y: number, floor: number): number | undefined {
    const hex = isHex(this.map) ? (cellAround(this.map, { x, y }) ?? { x: NaN, y: NaN }) : undefined;
    const column = hex ? hex.x : x - this.offset;
    const row = hex ? hex.y : y - this.offset;
    return column === (column | 0) && row === (row | 0)
      ? (floor * this.map.height + row) * this.stride + column
      : this.spares.get(`${x},${y},${floor}`);
  }

  private slotOfEvent(index: number): number {
    const x = this.trace.field(index, EventField.x);
    const y = this.trace.field(index, EventField.y);
    const floor = this.trace.field(index, EventField.floor);
    return this.slotOf(x, y, floor) ?? this.takeSpare(`${x},${y},${floor}`);
  }

  private takeSpare(point: string): number {
    const slot = this.latticeSlots + this.spares.size;
    if (slot === this.states.length) {
      const { states, latest } = this;
      this.states = new Uint8Array(slot + this.spares.size);
      this.latest = new Int32Array(this.states.length);
      this.states.set(states);
      this.latest.set(latest);
    }
    this.spares.set(point, slot);
    return slot;
  }

  private apply(index: number, direction: 1 | -1): void {
    const { trace } = this;
    const kind = trace.kind(index);
    if (isAboutVertex(kind)) {
      // The core chooses the lattice, and the start lies on it.
      if (index === 0)
        this.offset = !this.visitsWallCorners && trace.field(0, EventField.x) % 1 === 0.5 ? 0.5 : 0;
      const slot = this.slotOfEvent(index);
      const { states, latest } = this;
      if (direction > 0) trace.setEarlier(index, states[slot] === VertexState.unseen ? -1 : latest[slot]);
      const now = direction > 0 ? index : trace.earlier(index);
      latest[slot] = now;
      states[slot] = now < 0 ? VertexState.unseen : stateAfter(trace.kind(now));
      if (kind === EventKind.expand) {
        this.expansions += direction;
        if (this.cover) this.coverLine(this.cover, index, direction * EDGE_COVER);
      }
    } else if (this.cover && isScan(kind)) {
      this.coverLine(this.cover, index, direction);
    }
  }

  private coverLine(cover: Uint32Array, index: number, amount: number): void {
    const { trace, stride } = this;
    if (this.leapOf?.(originOf(trace.event(index)), trace.event(index))) return;
    const top = trace.field(index, EventField.floor) * this.map.height;
    const x = trace.field(index, EventField.fromX);
    const y = top + trace.field(index, EventField.fromY);
    const across = trace.field(index, EventField.x) - x;
    const down = top + trace.field(index, EventField.y) - y;
    const steps = Math.max(Math.abs(across), Math.abs(down));
    const [stepX, stepY] = [across / steps, down / steps];
    for (let step = 1; step <= steps; step++) {
      cover[((y + stepY * step) | 0) * stride + ((x + stepX * step) | 0)] += amount;
    }
  }
}

/** A repaired vertex is still open: it may have to wait for its turn again. */
export function stateAfter(kind: number): number {
  return kind === EventKind.expand ? VertexState.expanded : VertexState.open;
}
