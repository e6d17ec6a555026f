// Arguments and answers cross as a row of doubles. generated/records.ts knows the order of each record's fields.

import { checkNumber } from "./checks.js";
import { core, type Numbers, type NumbersType } from "./core.js";
import { readPath } from "./generated/records.js";
import type { Extent, Goal, Goals, Path } from "./types.js";

/** Writes the arguments of the next call. */
export class Message {
  private readonly taut = core();
  private size = 0;

  /** A mask among the arguments must have the size of `grid`. */
  constructor(readonly grid?: Extent) {}

  number(value: number): void {
    const at = this.claim(1);
    this.taut.doubles[at] = value;
  }

  /** Writes the length, and leaves the items to the caller. */
  list<Item>(name: string, items: readonly Item[]): readonly Item[] {
    this.number(checkNumber(`The length of ${name}`, items.length));
    return items;
  }

  points(numbers: ArrayLike<number>): void {
    const count = numbers.length >> 1;
    this.number(count);
    this.taut.reserve(this.size + numbers.length);
    const at = this.claim(2 * count);
    this.taut.doubles.set(numbers, at);
  }

  bytes(bytes: Uint8Array): void {
    this.number(bytes.length);
    if (bytes.length === 0) return;
    const at = this.claim(Math.ceil(bytes.length / 8));
    new Uint8Array(this.taut.doubles.buffer).set(bytes, 8 * at);
  }

  /** What has been written, to `resend` later. */
  copy(): Float64Array {
    return this.taut.doubles.slice(this.taut.message, this.taut.message + this.size);
  }

  /** Where the next numbers go. It may move the message, and empty every view of the memory. */
  private claim(count: number): number {
    this.taut.reserve((this.size += count));
    return this.taut.message + this.size - count;
  }
}

/** Makes this value the arguments of the next call. */
export function send<Value>(
  write: (message: Message, value: Value) => void,
  value: NoInfer<Value>,
  grid?: Extent,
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

  number(): number {
    return this.doubles[this.at++];
  }

  text(): string {
    return this.taut.text(this.number(), this.number());
  }

  list<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.number() }, read);
  }

  /** It lies in the module's memory, so copy it before the next call. */
  view<Type extends Numbers>(type: NumbersType<Type>): Type {
    return new type(this.doubles.buffer as ArrayBuffer, this.number(), this.number());
  }
}

export function answeredPath(): Path {
  const path = readPath(new Answer());
  path.points = path.points.slice();
  return path;
}

export function listOf(goals: Goals): readonly Goal[] {
  return Array.isArray(goals) ? (goals as Goal[]) : [goals as Goal];
}
