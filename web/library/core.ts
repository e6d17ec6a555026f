/** What web/binding exports. Pointers and booleans are numbers. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  malloc: (bytes: number) => number;
  free: (address: number) => void;
  taut_text_data: () => number;
  taut_text_size: () => number;
  taut_names: () => void;
  taut_grid_fits: (width: number, height: number) => number;
  taut_grid_new: (width: number, height: number) => number;
  taut_grid_from_costs: (width: number, height: number, costs: number) => number;
  taut_grid_delete: (grid: number) => void;
  taut_grid_width: (grid: number) => number;
  taut_grid_height: (grid: number) => number;
  taut_grid_cost: (grid: number, x: number, y: number) => number;
  taut_grid_set_cost: (grid: number, x: number, y: number, cost: number) => void;
  taut_grid_assign: (grid: number, costs: number, count: number) => void;
  taut_grid_costs: (grid: number, costs: number) => void;
  taut_grid_parse: (data: number, size: number) => number;
  taut_grid_format: (grid: number, asMovingAi: number) => number;
  taut_generate: (kind: number, width: number, height: number, seed: number, trip: number) => number;
  taut_random_trips: (grid: number, count: number, seed: number, trips: number) => number;
  taut_planner_new: (grid: number) => number;
  taut_planner_delete: (planner: number) => void;
  taut_planner_find: (planner: number, query: number, path: number) => void;
  taut_search_new: (grid: number, query: number, traced: number) => number;
  taut_search_delete: (search: number) => void;
  taut_search_resume: (search: number, expansions: number) => number;
  taut_search_path: (search: number, path: number) => void;
  taut_search_events: (search: number) => number;
  taut_search_event_count: (search: number) => number;
  taut_search_clear_events: (search: number) => void;
}

type Enumeration = "algorithm" | "corner" | "heuristic" | "kind" | "moves" | "status" | "vertices";

const RECORD_BYTES = 256;

/** The running module and the plumbing around its memory. */
class Core {
  /** Room for one query and one answer, so that a call allocates nothing. */
  readonly queryRecord: number;
  readonly pathRecord: number;
  private readonly names = new Map<string, string[]>();
  private view = new Float64Array();

  constructor(readonly call: Exports) {
    call._initialize();
    this.queryRecord = call.malloc(RECORD_BYTES);
    this.pathRecord = call.malloc(RECORD_BYTES);
    call.taut_names();
    for (const line of this.text().split("\n")) {
      const [title = "", ...spellings] = line.split(" ");
      this.names.set(title, spellings);
    }
  }

  get buffer(): ArrayBuffer {
    return this.call.memory.buffer;
  }

  /** All of memory. Growing it empties every earlier view, so keep none across a call. */
  get doubles(): Float64Array {
    if (this.view.length === 0) this.view = new Float64Array(this.buffer);
    return this.view;
  }

  text(address = this.call.taut_text_data(), size = this.call.taut_text_size()): string {
    return new TextDecoder().decode(new Uint8Array(this.buffer, address, size));
  }

  /** Lends out memory for the length of `use`. */
  borrow<Result>(bytes: number, use: (address: number) => Result): Result {
    const address = bytes < 2 ** 31 ? this.call.malloc(bytes) : 0;
    if (address === 0) throw new RangeError("Taut is out of memory.");
    try {
      return use(address);
    } finally {
      this.call.free(address);
    }
  }

  valueOf(enumeration: Enumeration, name: string): number {
    const spellings = this.names.get(enumeration) ?? [];
    const value = spellings.indexOf(name);
    if (value < 0) throw new RangeError(`Unknown ${enumeration} "${name}". Use ${spellings.join(", ")}.`);
    return value;
  }

  nameOf(enumeration: Enumeration, value: number): string {
    return this.names.get(enumeration)?.[value] ?? "";
  }
}

let running: Core | undefined;

export function core(): Core {
  if (!running) throw new Error("Taut is not running yet: await init() first.");
  return running;
}

function abort(): never {
  throw new Error("Taut's WebAssembly module stopped, most likely for lack of memory.");
}

const WASI_NOT_SUPPORTED = 52;

/** The core needs no operating system, so whatever the C library asks of one is declined. */
const system = new Proxy({}, { get: (_, name) => (name === "proc_exit" ? abort : () => WASI_NOT_SUPPORTED) });

/** Starts the library in this thread. A compiled module can be posted to a worker and started there too. */
export async function init(module: WebAssembly.Module): Promise<void> {
  const instance = await WebAssembly.instantiate(module, {
    env: { emscripten_notify_memory_growth: () => undefined },
    wasi_snapshot_preview1: system,
  });
  running ??= new Core(instance.exports as unknown as Exports);
}
