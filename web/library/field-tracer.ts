import { core } from "./core.js";
import type { Address } from "./exports.js";
import { type GridCells, makeCells } from "./grid.js";
import { answeredPath, resend } from "./message.js";
import { Resident } from "./resident.js";
import type { Cell, Path } from "./types.js";

/** All that a field was computed from, as plain data that can be posted with it. */
export interface FieldInputs {
  cells: GridCells;
  query: Float64Array;
  limit: number;
}

/** The module's own copy of an any-angle field, which traces the paths. Once lost, it is computed again. */
export class FieldTracer extends Resident {
  constructor(
    private readonly inputs: FieldInputs,
    field?: Address,
  ) {
    super();
    this.adopt(field ?? this.restore(), inputs.cells.costs.length);
  }

  path({ x, y }: Cell): Path {
    core().call.taut_field_path(this.address, x, y);
    return answeredPath();
  }

  protected restore(): Address {
    const { cells, query, limit } = this.inputs;
    const grid = makeCells(cells.width, cells.height, cells.costs, cells.terrain);
    try {
      resend(query);
      return core().call.taut_field(grid, limit);
    } finally {
      core().call.taut_grid_delete(grid);
    }
  }

  protected destroy(address: Address): void {
    core().call.taut_field_delete(address);
  }
}
