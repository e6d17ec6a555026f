import type { Address, Exports, FullExports } from "./exports.js";

export type Numbers = Uint8Array | Uint16Array | Int32Array | Float32Array | Float64Array;

export interface NumbersType<Type extends Numbers> {
  new (buffer: ArrayBuffer, address: number, length: number): Type;
  readonly BYTES_PER_ELEMENT: number;
}

type Callback = (first: number, second: number, third: number) => number;

/** A running module, and the plumbing around its memory. */
export class Core<Call extends Exports = Exports> {
  /** Where the message starts in `doubles`: the numbers that carry a call's arguments. */
  message = 0;
  capacity = 0;
  /** What the module reaches by `taut_call_back`. */
  callback: Callback = () => 0;
  private view = new Float64Array();

  constructor(readonly call: Call) {
    call._initialize();
    this.reserve(1);
  }

  /** All of memory. Growing it empties every earlier view, so keep none across a call. */
  get doubles(): Float64Array {
    if (this.view.length === 0) this.view = new Float64Array(this.call.memory.buffer);
    return this.view;
  }

  /** Makes room for a message of this many numbers. */
  reserve(count: number): void {
    if (count <= this.capacity) return;
    this.capacity = 2 * count + 256;
    this.message = this.call.taut_arguments(this.capacity) / 8;
  }

  /** An error must not unwind the module, so the callback then gives 0 until `call` is over, and it is thrown after. */
  withCallback<Result>(callback: Callback, call: () => Result): Result {
    const outer = this.callback;
    const errors: unknown[] = [];
    this.callback = (first, second, third) => {
      try {
        return errors.length > 0 ? 0 : callback(first, second, third);
      } catch (error) {
        errors.push(error);
        return 0;
      }
    };
    try {
      const result = call();
      if (errors.length > 0) throw errors[0];
      return result;
    } finally {
      this.callback = outer;
    }
  }

  /** Runs a call that the core may refuse as misuse. Its `RangeError` leaves the module's stack where it was thrown. */
  checked<Result>(call: () => Result): Result {
    const stack = this.call.stackSave();
    try {
      return call();
    } finally {
      this.call.stackRestore(stack);
    }
  }

  /** A copy of an array in the module's memory. */
  read<Type extends Numbers>(type: NumbersType<Type>, address: Address, length: number): Type {
    return new type(this.call.memory.buffer, address, length).slice() as Type;
  }

  /** Without arguments, the text that the latest call produced: its answer, or why it failed. */
  text(address = this.call.taut_text_data(), size = this.call.taut_text_size()): string {
    return size === 0 ? "" : new TextDecoder().decode(new Uint8Array(this.call.memory.buffer, address, size));
  }

  /** Lends out memory for the length of `use`. */
  borrow<Result>(bytes: number, use: (address: Address) => Result): Result {
    const address = bytes < 2 ** 31 ? this.call.malloc(bytes) : 0;
    if (address === 0) outOfMemory();
    try {
      return use(address);
    } finally {
      this.call.free(address);
    }
  }

  /** Holds a copy of the values in the module's memory for the length of `use`. */
  send<Type extends Numbers, Result>(
    type: NumbersType<Type>,
    values: ArrayLike<number>,
    use: (address: Address, copy: Type) => Result,
  ): Result {
    return this.borrow(values.length * type.BYTES_PER_ELEMENT, (address) => {
      const copy = new type(this.call.memory.buffer, address, values.length);
      copy.set(values);
      return use(address, copy);
    });
  }

  sendText<Result>(
    text: string | Uint8Array | ArrayBuffer,
    use: (address: Address, size: number) => Result,
  ): Result {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : new Uint8Array(text);
    return this.send(Uint8Array, bytes, (address) => use(address, bytes.length));
  }

  /** The array that `fill` writes at the address that it is given. */
  receive<Type extends Numbers>(
    type: NumbersType<Type>,
    length: number,
    fill: (address: Address) => void,
  ): Type {
    return this.borrow(length * type.BYTES_PER_ELEMENT, (address) => {
      fill(address);
      return this.read(type, address, length);
    });
  }
}

export function outOfMemory(): never {
  throw new RangeError("Taut is out of memory: WebAssembly gives it 2 GB at most.");
}

let running: Core | undefined;
let absence = "Taut is not running yet: await init() first.";

export function core(): Core {
  if (!running) throw new Error(absence);
  return running;
}

/** Runs a user's function in the middle of work that an edit or an eviction would ruin. */
export function withoutCore(reason: string, action: () => void): void {
  const taut = core();
  [running, absence] = [undefined, reason];
  try {
    action();
  } finally {
    running = taut;
  }
}

export function isFull(call: object): call is FullExports {
  return "taut_grid_from_image" in call;
}

/** `feature` names what the main entry lacks, if it can be reached from there. */
export function fullCore(feature = "This"): Core<FullExports> {
  if (!isFull(core().call)) throw new Error(`${feature} needs the init() of "taut/full": await it first.`);
  return running as Core<FullExports>;
}

/** Whether a module is running that offers at least as much. */
export function isRunning(full: boolean): boolean {
  return running !== undefined && (!full || isFull(running.call));
}

export function run(call: Exports): void {
  running = new Core(call);
}
