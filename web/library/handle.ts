const abandoned = new FinalizationRegistry<() => void>((release) => {
  release();
});

/** An object in the module's memory, which is released when its owner is garbage collected. */
export class Handle {
  private release: (() => void) | undefined;

  protected constructor(
    private readonly pointer: number,
    destroy: (pointer: number) => void,
  ) {
    // A closure made here could keep `this` alive.
    this.release = destroy.bind(undefined, pointer);
    abandoned.register(this, this.release, this);
  }

  /** @internal */
  get address(): number {
    if (!this.release) throw new Error("This object has been disposed of.");
    return this.pointer;
  }

  /** Releases the memory now. Optional: the garbage collector does it otherwise. */
  dispose(): void {
    abandoned.unregister(this);
    this.release?.();
    this.release = undefined;
  }
}
