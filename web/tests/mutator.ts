const ODD_NUMBERS = [
  0,
  -1,
  1,
  2,
  3,
  5,
  0.5,
  1 / 64,
  1e-9,
  1e-320,
  63,
  64,
  65,
  2048,
  32768,
  2 ** 31,
  2 ** 32,
  2 ** 53,
  1e308,
];
const WORDS =
  "search field walk corners 4 8-cut 8-squeeze any dijkstra jps astar-ps theta lazy-theta exact manhattan zero se __proto__ constructor".split(
    " ",
  );
const ODD_VALUES = [null, true, false, "", [], {}, [[]], "\ud800"];
const ALPHABET = '.#@T19 \n\r\0"{}[],:-=_AAf/';

/** Damages text and JSON at random, the same way for the same seed. */
export class Mutator {
  constructor(private state: number) {}

  below(limit: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  text(text: string): string {
    const at = this.below(text.length + 1);
    const [head, piece, tail] = [text.slice(0, at), text.slice(at, at + this.below(9)), text.slice(at)];
    return this.pick([
      () => head,
      () => head + tail.slice(piece.length),
      () => head + piece.repeat(this.below(40)) + tail,
      () => head + String(this.pick(ODD_NUMBERS)) + tail,
      () => head + String.fromCharCode(this.below(256)) + tail.slice(1),
      () => head + this.pick(ALPHABET) + tail.slice(1),
      () => head + this.pick(".#2") + tail.slice(1),
    ])();
  }

  /** Changes one value somewhere inside, mostly to another of its type. */
  json(value: unknown): unknown {
    if (this.below(25) === 0) return this.pick(ODD_VALUES);
    if (typeof value === "number")
      return this.pick([this.pick(ODD_NUMBERS), this.below(7), this.below(256) / 64]);
    if (typeof value === "string") return value.length < 12 ? this.pick(WORDS) : this.text(value);
    if (typeof value !== "object" || value === null) return !value;
    if (Array.isArray(value)) {
      const at = this.below(value.length + 1);
      const mutated: unknown[] = value.slice();
      mutated.splice(at, this.below(2), this.json(this.pick(value)));
      return mutated;
    }
    const entries = Object.entries(value);
    const key = entries.length === 0 || this.below(25) === 0 ? this.pick(WORDS) : this.pick(entries)[0];
    return { ...value, [key]: this.below(25) === 0 ? undefined : this.json(new Map(entries).get(key)) };
  }
}
