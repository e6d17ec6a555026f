// Opens the files of an LDtk project. What they mean is for the core to say.

import { checkKeys } from "./checks.js";
import { fullCore } from "./core.js";
import { Grid } from "./grid.js";
import { parseJson, sendJson, withJson } from "./json.js";
import { sendTableOptions, type TableOptions } from "./maps.js";
import { fileServer, type ReadBeside, Requests, sendWords } from "./requests.js";

/** Which part of an LDtk project is the map, and what its values are. Each may be left out where there is no choice. */
export interface LdtkOptions extends Pick<TableOptions, "blocked" | "free" | "valueCosts"> {
  /** Its name, "World/Level", or its iid. */
  level?: string;
  /** An IntGrid layer. */
  layer?: string;
}

/** @internal */
export function readLdtk(project: unknown, options: LdtkOptions, readBeside?: ReadBeside): Promise<Grid> {
  checkKeys(options, ["level", "layer", "blocked", "free", "valueCosts"]);
  const { level = "", layer = "", ...values } = options;
  if (typeof level !== "string" || typeof layer !== "string")
    throw new TypeError("level and layer are names.");
  const read = () =>
    withJson(project, () => {
      sendWords([level, layer]);
      sendTableOptions(values);
      return fullCore().call.taut_ldtk_read();
    });
  const file = fileServer(readBeside, (bytes) => sendJson.bind(null, parseJson(bytes)));
  return new Requests().serve(read, { file }, (address) => Grid.fromReader(address));
}
