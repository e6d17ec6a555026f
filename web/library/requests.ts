// The readers of level editors' files call back for what they need, and the module cannot wait for a promise. So a
// reader runs again once what it asked for has come.

import { fullCore } from "./core.js";
import type { Address } from "./exports.js";
import { REQUESTS } from "./generated/names.js";
import { Answer } from "./message.js";

/** The file at a path from the map's folder, or `undefined` if there is none. */
export type ReadBeside = (path: string) => Uint8Array | undefined | Promise<Uint8Array | undefined>;

/** Sends the reply to a request. */
type Reply = () => void;

/** Takes the details of a request. It gives its key and the way to get its reply, or nothing to decline it. */
type Server = (details: Answer) => [key: string, fetch: () => Promise<Reply>] | undefined;

/** @internal */
export function sendWords(words: readonly (string | Uint8Array)[]): void {
  for (const word of words) fullCore().sendText(word, fullCore().call.taut_word_add);
}

/** @internal A `SyntaxError` in getting a reply is for the reader to report, if it cannot do without. */
export class Requests {
  readonly #replies = new Map<string, Reply | SyntaxError>();
  readonly #wanted = new Map<string, () => Promise<Reply>>();

  /** Whether this run has asked for a kind of thing that has not come. */
  awaits(kind: (typeof REQUESTS)[number]): boolean {
    return [...this.#wanted.keys()].some((key) => key.startsWith(kind));
  }

  /** Runs `read` until it lacks nothing, and gives `finish` the grid that it made then. */
  async serve<Result>(
    read: () => Address,
    servers: Partial<Record<(typeof REQUESTS)[number], Server>>,
    finish: (grid: Address) => Result,
  ): Promise<Result> {
    const taut = fullCore();
    const reply = (kind: number) => this.#reply(REQUESTS[kind], servers[REQUESTS[kind]]?.(new Answer()));
    for (;;) {
      let grid: Address;
      try {
        grid = taut.withCallback(reply, read);
      } finally {
        taut.call.taut_parts_release();
      }
      if (this.#wanted.size === 0) return finish(grid);
      if (grid !== 0) taut.call.taut_grid_delete(grid);
      await Promise.all([...this.#wanted].map(([key, fetch]) => this.#fetch(key, fetch)));
      this.#wanted.clear();
    }
  }

  #reply(kind: string, request: ReturnType<Server>): number {
    if (!request) return 0;
    const [key, fetch] = request;
    const reply = this.#replies.get(kind + key);
    if (!reply) this.#wanted.set(kind + key, fetch);
    else if (reply instanceof SyntaxError) sendWords([reply.message]);
    else reply();
    return Number(typeof reply === "function");
  }

  async #fetch(key: string, fetch: () => Promise<Reply>): Promise<void> {
    try {
      this.#replies.set(key, await fetch());
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      this.#replies.set(key, error);
    }
  }
}

/** @internal Serves the files that a map names, each parsed once. */
export function fileServer(readBeside: ReadBeside | undefined, parse: (bytes: Uint8Array) => Reply): Server {
  return (details) => {
    const path = details.text().replaceAll("\\", "/");
    const fetch = async () => {
      const bytes = await readBeside?.(path);
      if (bytes) return parse(bytes);
      throw new SyntaxError(readBeside ? `there is no file ${path}` : "it needs the option readBeside");
    };
    return [path, fetch];
  };
}
