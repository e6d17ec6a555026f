import { core } from "./core.js";
import type { Address } from "./exports.js";

// The garbage collector does not see into the module's memory, and finalizers never run during a synchronous
// loop. So that memory is only a cache. As it fills, objects that lie idle are evicted: each saves what it needs
// in plain JavaScript, where it is collected as usual, and comes back by itself if it is ever used again.

const BYTES_BETWEEN_SWEEPS = 32 * 2 ** 20;
const CELLS_OF_OVERHEAD = 1024;
const [FEWEST_CELLS, MOST_CELLS] = [2 ** 18, 2 ** 23];

const residents = new Set<Resident>();
let sweeps = 0;
let leastBytesSinceSweep = 0;
let measuredBytes = 0;
/** Measuring the heap walks it, so that waits until objects for this many cells have been made. */
let cellsBetweenMeasurements = FEWEST_CELLS;
let cellsSinceMeasurement = 0;

function measure(): number {
  const [fields, uordblks] = [10, 7];
  measuredBytes = core().receive(Int32Array, fields, core().call.mallinfo)[uordblks];
  return measuredBytes;
}

function isTimeToSweep(newCells: number): boolean {
  cellsSinceMeasurement += newCells + CELLS_OF_OVERHEAD;
  if (cellsSinceMeasurement < cellsBetweenMeasurements) return false;
  const before = measuredBytes;
  const cellsToFill = (cellsSinceMeasurement * BYTES_BETWEEN_SWEEPS) / Math.max(measure() - before, 1);
  cellsBetweenMeasurements = Math.max(
    Math.min(cellsToFill / 2, 2 * cellsBetweenMeasurements, MOST_CELLS),
    FEWEST_CELLS,
  );
  cellsSinceMeasurement = 0;
  leastBytesSinceSweep = Math.min(leastBytesSinceSweep, measuredBytes);
  return measuredBytes >= leastBytesSinceSweep + BYTES_BETWEEN_SWEEPS;
}

/** An object that lives in the module's memory while it is in use. */
export abstract class Resident {
  /** @internal How many objects that cannot be evicted refer to this one, and so keep it from eviction. */
  holders = 0;
  #address = 0;
  #isDisposed = false;
  #lastUse = sweeps;
  /** How many sweeps it may lie idle. It grows when an eviction proves to be a mistake. */
  #patience = 2;
  readonly #owner: Resident | undefined;

  /** @internal The module's object refers to that of `owner`. */
  protected constructor(owner?: Resident) {
    this.#owner = owner;
  }

  /** @internal Makes the module's object again. */
  protected abstract restore(): Address;

  /** @internal Keeps whatever `restore` needs. */
  protected save?(address: Address): void;

  /** @internal */
  protected abstract destroy(address: Address): void;

  /** @internal It may write a message, so ask for it before writing one. */
  get address(): Address {
    if (this.#isDisposed) throw new Error("This object has been disposed of.");
    if (this.#address === 0) {
      this.#settle(this.restore());
      this.#patience *= 4;
    }
    this.#touch();
    return this.#address;
  }

  /** Releases the memory now. This is never required. */
  dispose(): void {
    this.release();
    this.#isDisposed = true;
  }

  /** @internal Takes over an object that was just made, and makes room if it is time to. */
  protected adopt(address: Address, cells: number): void {
    this.#settle(address);
    if (!isTimeToSweep(cells)) return;
    sweeps++;
    // An owner comes before what it owns, which must go with it.
    for (const resident of residents) {
      const owner = resident.#owner;
      const isOrphan = owner !== undefined && owner.#address === 0 && !owner.#isDisposed;
      if (isOrphan || sweeps - resident.#lastUse > resident.#patience) resident.#evict();
    }
    leastBytesSinceSweep = measure();
  }

  /** @internal */
  protected release(): void {
    if (this.#address !== 0) this.destroy(this.#address);
    this.#address = 0;
    residents.delete(this);
  }

  /** @internal */
  static evictAll(): void {
    for (const resident of residents) resident.#evict();
  }

  #settle(address: Address): void {
    this.#address = address;
    this.#touch();
    residents.add(this);
  }

  #touch(): void {
    this.#lastUse = sweeps;
    if (this.#owner) this.#owner.#touch();
  }

  #evict(): void {
    if (this.holders > 0) return;
    this.save?.(this.#address);
    this.release();
  }
}
