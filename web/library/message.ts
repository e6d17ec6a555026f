// Arguments and answers cross as a row of doubles. generated/records.ts knows the order of each record's fields.

import { core, type Numbers, type NumbersType } from "./core.js";
import { readPath } from "./generated/records.js";
import type { Cell, Dimensions, Goal, Goals, Path } from "./types.js";

/** Writes the arguments of the next call. */
export class Message {
  private readonly taut = core();
  /** These hold until the module is called, which only `makeRoom` does. */
  private doubles = this.taut.doubles;
  private first = this.taut.message;
  private size = 0;

  /** A mask among the arguments must have the size of `grid`. */
  constructor(readonly grid?: Dimensions) {}

  number(value: number): void {
    if (this.size === this.taut.capacity) this.makeRoom(1);
    this.doubles[this.first + this.size++] = value;
  }

  /** Writes the length, and leaves the items to the caller. */
  list<Item>(name: string, items: readonly Item[]): readonly Item[] {
    if (typeof items.length !== "number") throw new TypeError(`${name} must be a list.`);
    this.number(items.length);
    return items;
  }

  points(numbers: ArrayLike<number>): void {
    const count = numbers.length >> 1;
    this.number(count);
    this.makeRoom(numbers.length);
    this.doubles.set(numbers, this.first + this.size);
    this.size += 2 * count;
  }

  /** Writes the items as they are in memory. */
  packed({ length, buffer, byteOffset, byteLength }: Numbers): void {
    this.number(length);
    if (length === 0) return;
    const count = Math.ceil(byteLength / 8);
    this.makeRoom(count);
    const bytes = new Uint8Array(buffer, byteOffset, byteLength);
    new Uint8Array(this.doubles.buffer).set(bytes, 8 * (this.first + this.size));
    this.size += count;
  }

  /** What has been written, to `resend` later. */
  copy(): Float64Array {
    return this.doubles.slice(this.first, this.first + this.size);
  }

  /** It may move the message, and empty every view of the memory. */
  private makeRoom(count: number): void {
    this.taut.reserve(this.size + count);
    this.doubles = this.taut.doubles;
    this.first = this.taut.message;
  }
}

/** Makes this value the arguments of the next call. */
export function send<Value>(
  write: (message: Message, value: Value) => void,
  value: NoInfer<Value>,
  grid?: Dimensions,
): Message {
  const message = new Message(grid);
  write(message, value);
  return message;
}

export function resend(copy: Float64Array): void {
  const taut = core();
  taut.reserve(copy.length);
  taut.doubles.set(copy, taut.message);
}

/** Reads what the latest call answered. */
export class Answer {
  private readonly taut = core();
  private readonly doubles = this.taut.doubles;
  private at = this.taut.call.taut_answer() / 8;

  /** Cells get a `floor` only if `grid` has several. */
  constructor(private readonly grid?: Dimensions) {}

  number(): number {
    return this.doubles[this.at++];
  }

  text(): string {
    return this.taut.text(this.number(), this.number());
  }

  cell(): Cell {
    return cellOn(this.grid, this.number(), this.number(), this.number());
  }

  list<Item>(read: (answer: Answer) => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.number(); left > 0; left--) items.push(read(this));
    return items;
  }

  /** It lies in the module's memory, so copy it before the next call. */
  view<Type extends Numbers>(type: NumbersType<Type>): Type {
    return new type(this.doubles.buffer as ArrayBuffer, this.number(), this.number());
  }
}

export function cellOn(grid: Dimensions | undefined, x: number, y: number, floor: number): Cell {
  return (grid?.floors ?? 1) > 1 ? { x, y, floor } : { x, y };
}

export function answeredPath(grid: Dimensions | undefined): Path {
  const path = readPath(new Answer(grid));
  path.points = path.points.slice();
  return path;
}

export function listOf(goals: Goals): readonly Goal[] {
  return Array.isArray(goals) ? (goals as Goal[]) : [goals as Goal];
}
