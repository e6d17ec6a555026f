// The crowd's clock and controls, while the viewer is in that mode.
import { computed, signal } from "@preact/signals";
import { count, counted } from "../format";
import { onFrame, requestFrame, secondsBetween } from "../frames";
import { scene } from "../state/store";
import { isSameMap } from "../state/strokes";
import { Groups } from "./groups";
import { Mirror } from "./mirror";
import { speed } from "./player";

/** `share` is how much of the latest tick's steps has been shown. The wrapper is replaced at every change. */
export const crowd = signal<{ groups: Groups; share: number } | undefined>();
export const crowdPlaying = signal(true);
export const ticksPerSecond = computed(() => 2 * 30 ** (speed.value / 100));

const mirror = new Mirror();
let lastFrame: number | undefined;

export function restartCrowd(): void {
  crowd.value?.groups.stop();
  crowd.value = undefined;
  crowdPlaying.value = true;
  lastFrame = undefined;
  requestFrame();
}

export function toggleCrowd(): void {
  crowdPlaying.value = !crowdPlaying.value;
  requestFrame();
}

export function stepCrowd(): void {
  const groups = crowd.value?.groups;
  if (!groups) return;
  groups.tick();
  crowdPlaying.value = false;
  crowd.value = { groups, share: 1 };
}

function advance(now: number): boolean {
  const subject = scene.value;
  if (crowd.value && (subject.mode !== "crowd" || !isSameMap(crowd.value.groups.scene, subject)))
    restartCrowd();
  if (subject.mode !== "crowd") return false;
  const groups = crowd.value?.groups ?? new Groups(subject);
  let share = crowd.value?.share ?? 1;
  if (!crowd.value || groups.scene !== subject) groups.update(subject, mirror.gridOf(subject.map));
  const isRunning = crowdPlaying.value && !groups.refusal && !groups.isAtRest;
  share = isRunning ? share + secondsBetween(lastFrame, now) * ticksPerSecond.value : 1;
  // At most one tick a frame, so a slow machine gets a slower crowd and not a stuck page.
  if (isRunning && share >= 1) {
    groups.tick();
    share = Math.min(share - 1, 1);
  }
  crowd.value = { groups, share };
  lastFrame = isRunning ? now : undefined;
  return isRunning;
}

export function whyNoCrowd({ refusal }: Groups): string | undefined {
  return refusal && `This crowd cannot run: ${refusal}`;
}

export function describeCrowd(groups: Groups): string {
  const { members, scene, goals } = groups;
  const [cutOff, blocked] = [groups.count("cut_off"), groups.count("blocked")];
  const sentences = [
    `${counted(members.length, "agent")} in ${goals.length} groups.`,
    members.length < scene.agents && "This map has no room for more.",
    cutOff > 0 && `Cut off, and as near as they can get: ${count(cutOff)}.`,
    blocked > 0 && `Under a wall until it is erased: ${count(blocked)}.`,
  ];
  return whyNoCrowd(groups) ?? sentences.filter(Boolean).join(" ");
}

export function startCrowd(): void {
  onFrame(advance);
}
