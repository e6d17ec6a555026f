import { signal } from "@preact/signals";
import type { TiledChoices } from "taut";
import type { EditorOptions, LdtkChoices } from "../formats/editors";

/** What may block in the latest Tiled map or LDtk project. */
export interface WallChoice {
  name: string;
  choices: TiledChoices | LdtkChoices;
  /** Those of the latest try. */
  options: EditorOptions;
  isAsking: boolean;
  /** Why that try failed. */
  cause?: string;
  open: (options: EditorOptions) => Promise<void>;
}

export const wallChoice = signal<WallChoice | undefined>();

export function askForWalls(isAsking: boolean): void {
  wallChoice.value &&= { ...wallChoice.value, isAsking };
}
