import { signal } from "@preact/signals";
import { type Camera, WHOLE_MAP } from "../draw/camera";
import type { BRUSHES } from "./brushes";
import type { Point } from "./scene";
import type { SideTool } from "./sides";
import { mapIdentity } from "./store";

/** Shared by all panes. */
export const camera = signal<Camera>(WHOLE_MAP);

/** What a left click or a tap does. */
export type Tool = keyof typeof BRUSHES | SideTool | "links" | "start" | "goal" | "goals" | "pan";
export const tool = signal<Tool>("walls");

/** The endpoint that the next right click sets. */
export const nextEnd = signal<"start" | "goal">("start");

/** The place that the pointer or the keyboard's cursor is on. Every pane describes its vertex there. */
export const pointedAt = signal<(Point & { byKeyboard: boolean }) | undefined>();

mapIdentity.subscribe(() => {
  camera.value = WHOLE_MAP;
  pointedAt.value = undefined;
  nextEnd.value = "start";
});
