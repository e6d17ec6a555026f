import { type Answers, answerAll, type BatchOptions } from "./batch.js";
import { checkKeys, checkNumber, valueOf } from "./checks.js";
import { fullCore, withoutCore } from "./core.js";
import type { Address } from "./exports.js";
import { INDEX_FORMS, MOVES, VERTICES } from "./generated/names.js";
import { readIndexFacts, writeEndLists, writeEndPair, writeOptions } from "./generated/records.js";
import { addressOf, type Grid } from "./grid.js";
import { Answer, answeredPath, send } from "./message.js";
import { Resident } from "./resident.js";
import type { Agent, Endpoint, Moves, Options, Path, Vertices } from "./types.js";

/** What an index holds: on equal costs one of the first three, the fastest first; otherwise "landmarks". */
export type IndexForm = (typeof INDEX_FORMS)[number];

export interface PrepareOptions {
  /** On equal costs, "8" or "any". */
  moves?: Moves;
  vertices?: Vertices;
  /** The agent whose paths landmarks are to guide best. A query still names its own agent. */
  agent?: Agent;
  /** The most bytes that the index may take; 256 MiB by default. It also limits the work. */
  memoryBudget?: number;
  /** The index gets the first form from this one on that fits the budget. */
  fastestForm?: IndexForm;
  /** Hears each stage and the share of it that is done, at most 50 times a second. To cancel, throw. */
  onProgress?: (stage: string, share: number) => void;
}

function describe(address: Address) {
  fullCore().call.taut_index_describe(address);
  return readIndexFacts(new Answer());
}

function bytesOf(address: Address): Uint8Array {
  return describe(address).bytes.slice();
}

function read(grid: Grid, bytes: Uint8Array | ArrayBuffer): Address {
  const taut = fullCore();
  const address = taut.sendText(bytes, (data, size) =>
    taut.call.taut_index_read(addressOf(grid), data, size),
  );
  if (address === 0) throw new SyntaxError(taut.text());
  return address;
}

/**
 * What the searches on one grid need to know, worked out in advance. On equal costs that is the shortest paths, and
 * after an edit an ordinary search answers instead. Landmarks guide searches with any options, through any edits.
 */
export class Index extends Resident {
  readonly form: IndexForm;
  readonly moves: Moves;
  readonly vertices: Vertices;
  readonly #rule: Options;
  #saved: Uint8Array = new Uint8Array();

  private constructor(
    readonly grid: Grid,
    address: Address,
  ) {
    super(grid);
    const facts = describe(address);
    this.form = facts.form;
    this.moves = facts.moves;
    this.vertices = facts.vertices;
    this.#rule = this.withOwnRule();
    this.adopt(address, facts.bytes.length / 8);
  }

  /** On a large map it takes seconds, so a page should use a worker. */
  static prepare(grid: Grid, options: PrepareOptions = {}): Index {
    checkKeys(options, ["moves", "vertices", "agent", "memoryBudget", "fastestForm", "onProgress"]);
    const taut = fullCore();
    const report = (stage: Address, size: number, share: number) => {
      withoutCore("onProgress cannot use Taut.", () => options.onProgress?.(taut.text(stage, size), share));
      return 1;
    };
    const map = addressOf(grid);
    send(writeOptions, options.agent, grid);
    const address = taut.withCallback(report, () =>
      taut.call.taut_index_prepare(
        map,
        valueOf("moves", MOVES, options.moves ?? "8"),
        valueOf("vertices", VERTICES, options.vertices ?? "centers"),
        Math.max(checkNumber("memoryBudget", options.memoryBudget ?? 2 ** 28), 0),
        valueOf("form", INDEX_FORMS, options.fastestForm ?? "blocks"),
      ),
    );
    if (address === 0) throw new RangeError(taut.text());
    return new Index(grid, address);
  }

  /** Reads what `bytes` or `taut prepare` wrote. It throws if that is damaged, or for another map. */
  static fromBytes(grid: Grid, bytes: Uint8Array | ArrayBuffer): Index {
    const index = new Index(grid, read(grid, bytes));
    if (index.isCurrent) return index;
    index.dispose();
    throw new RangeError("The index was prepared for another map.");
  }

  /** Whether the index still answers, which it does until the grid is edited. Landmarks always do. */
  get isCurrent(): boolean {
    return describe(this.address).isCurrent;
  }

  /** The index as a file, the same on every platform. */
  bytes(): Uint8Array {
    return bytesOf(this.address);
  }

  /** The moves and the vertices default to the index's own. */
  find(start: Endpoint, goal: Endpoint, options?: Options): Path {
    this.#ask(start, goal, options);
    return answeredPath(this.grid);
  }

  /** As `Planner.findAll`. */
  findAll(queries: ArrayLike<number>, options?: BatchOptions): Answers {
    return answerAll(this.grid, queries, options, (start, goal, search) => this.#ask(start, goal, search));
  }

  /** @internal */
  withOwnRule(options?: Options): Options {
    return { ...options, moves: options?.moves ?? this.moves, vertices: options?.vertices ?? this.vertices };
  }

  /** The cost of the path that `find` would give, but for rounding; Infinity if there is none. */
  distance(start: Endpoint, goal: Endpoint): number {
    return this.distances([start], [goal])[0];
  }

  /** The distance from every start to every goal, one row for each start. With landmarks, a `Batch` is far quicker. */
  distances(starts: readonly Endpoint[], goals: readonly Endpoint[]): Float64Array {
    const { address } = this;
    send(writeEndLists, { starts, goals });
    const taut = fullCore();
    return taut.receive(Float64Array, starts.length * goals.length, (table) =>
      taut.call.taut_index_distances(address, table),
    );
  }

  /** @internal */
  protected override save(address: Address): void {
    this.#saved = bytesOf(address);
  }

  /** @internal */
  protected restore(): Address {
    const address = read(this.grid, this.#saved);
    this.#saved = new Uint8Array();
    return address;
  }

  /** @internal */
  protected destroy(address: Address): void {
    fullCore().call.taut_index_delete(address);
  }

  #ask(start: Endpoint, goal: Endpoint, options: Options | undefined): void {
    const { address } = this;
    send(writeEndPair, { start, goal, options: options ? this.withOwnRule(options) : this.#rule }, this.grid);
    fullCore().call.taut_index_find(address);
  }
}
