import { cellCount } from "./checks.js";
import { core, fullCore } from "./core.js";
import type { Address } from "./exports.js";
import { writeCell } from "./generated/records.js";
import { type GridData, makeGrid } from "./grid-data.js";
import { answeredPath, resend, send } from "./message.js";
import { Resident } from "./resident.js";
import type { Cell, Path } from "./types.js";

/** What a field is asked for, besides its sources and options. */
export interface FieldRequest {
  limit: number;
  flow: number;
  /** If set, the field starts from `values` times this, or without those from the costs around the sources. */
  scale?: number;
  values?: Float64Array;
}

/** All that a field was computed from, as plain data that can be posted with it. */
export interface FieldInputs extends FieldRequest {
  grid: GridData;
  /** The message with the sources and the options. */
  query: Float64Array;
}

/** The sources and the options have been sent. */
export function computeField(grid: Address, { limit, flow, scale, values }: FieldRequest): Address {
  const taut = core();
  if (scale === undefined) return taut.call.taut_field(grid, limit, flow);
  const { call } = fullCore("A field with starting values");
  const compute = (starts: Address) => call.taut_field_from(grid, limit, flow, scale, starts);
  return values ? taut.send(Float64Array, values, compute) : compute(0);
}

/** The module's own copy of a field whose paths are more than its steps. Once lost, it is computed again. */
export class FieldTracer extends Resident {
  constructor(
    private readonly inputs: FieldInputs,
    field?: Address,
  ) {
    super();
    this.adopt(field ?? this.restore(), cellCount(inputs.grid));
  }

  path(from: Cell): Path {
    const { address } = this;
    send(writeCell, from);
    core().call.taut_field_path(address);
    return answeredPath(this.inputs.grid);
  }

  protected restore(): Address {
    const grid = makeGrid(this.inputs.grid);
    try {
      resend(this.inputs.query);
      return computeField(grid, this.inputs);
    } finally {
      core().call.taut_grid_delete(grid);
    }
  }

  protected destroy(address: Address): void {
    core().call.taut_field_delete(address);
  }
}
