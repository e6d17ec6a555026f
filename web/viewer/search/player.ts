import { batch, computed, signal } from "@preact/signals";
import { onFrame, requestFrame, secondsBetween } from "../frames";
import type { Scene } from "../state/scene";
import { focusedPane, scene } from "../state/store";
import { Mirror } from "./mirror";
import { Run } from "./run";

/** A frame's share for recording. It is smaller just after an edit, when a drag is likely to discard it all. */
const RECORDING_MILLISECONDS = { afterEdit: 3, later: 9 };
const FRAMES_AFTER_EDIT = 6;

/** One for each pane. The array is replaced whenever any of them has moved on. */
export const runs = signal<Run[]>([]);
export const focusedRun = () => runs.value.at(Math.min(focusedPane.value, runs.value.length - 1));

/** The place on the timeline, in beats. Infinity follows the end of the recording. */
export const time = signal(0);
export const endTime = computed(() => Math.max(0, ...runs.value.map((run) => run.trace.beats.length)));

export const playing = signal(false);
export const immediate = signal(false);
/** From 0 to 100, on a logarithmic scale. */
export const speed = signal(35);
export const beatsPerSecond = computed(() => 0.5 * 10 ** (speed.value * 0.055));

const mirror = new Mirror();
let running: Scene | undefined;
let framesRun = 0;
let lastTick: number | undefined;

function restart(next: Scene): void {
  for (const run of runs.value) run.stop();
  const panes = next.mode === "search" ? next.panes : [];
  runs.value = panes.map((pane, index) =>
    (runs.value.at(index) ?? new Run()).restart(next, pane, mirror.gridOf(next.map)),
  );
  running = next;
  framesRun = 0;
  lastTick = undefined;
}

function advance(seconds: number, unfinished: Run[]): void {
  const recorded = Math.min(...unfinished.map((run) => (run.isCut ? Infinity : run.trace.beats.length)));
  const later = Math.min(time.value + seconds * beatsPerSecond.value, recorded);
  if (unfinished.length === 0 && later >= endTime.value) goTo(Infinity);
  else time.value = later;
}

function tick(now: number): boolean {
  if (running !== scene.value) restart(scene.value);
  const progress = () => runs.value.reduce((sum, run) => sum + run.playback.version, 0);
  const before = progress();

  const recording = runs.value.filter((run) => !run.answer);
  const budget = RECORDING_MILLISECONDS[framesRun++ < FRAMES_AFTER_EDIT ? "afterEdit" : "later"];
  for (const run of recording) run.record(performance.now() + budget / recording.length);
  if (recording.length > 0) runs.value = [...runs.value];

  const unfinished = recording.filter((run) => !run.answer);
  if (playing.value) advance(secondsBetween(lastTick, now), unfinished);
  lastTick = playing.value ? now : undefined;

  const lagging = runs.value.filter((run) => !run.seek(time.value));
  if (progress() !== before) runs.value = [...runs.value];
  return playing.value || unfinished.length > 0 || lagging.length > 0;
}

/** Pauses at this time. */
export function goTo(target: number): void {
  playing.value = false;
  time.value = Math.max(0, target);
  requestFrame();
}

function playFrom(start: number): void {
  time.value = start;
  playing.value = true;
  requestFrame();
}

export function togglePlaying(): void {
  if (playing.value) goTo(time.value);
  else playFrom(time.value >= endTime.value ? 0 : time.value);
}

/** Moves by one event of the focused pane or, past its end, of the longest search. */
export function step(direction: 1 | -1): void {
  const now = Math.min(time.value, endTime.value);
  const covers = ({ trace }: Run) => (direction > 0 ? now < trace.beats.length : now <= trace.beats.length);
  const trace = [focusedRun(), ...runs.value].find((run) => run && covers(run))?.trace;
  goTo(trace ? trace.timeOf(Math.max(0, Math.min(trace.length, trace.eventsBy(now) + direction))) : Infinity);
}

function beginAgain(): void {
  if (immediate.value) goTo(Infinity);
  else playFrom(0);
}

/** From now on, any change of the scene restarts the searches. */
export function startPlayer(): void {
  onFrame((now) => batch(() => tick(now)));
  scene.subscribe(beginAgain);
  immediate.subscribe(beginAgain);
}
