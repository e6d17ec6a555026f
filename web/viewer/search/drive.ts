// The vehicle's clock and controls, while the viewer is in that mode.
import { computed, signal } from "@preact/signals";
import { count, counted, decimal } from "../format";
import { onFrame, requestFrame, secondsBetween } from "../frames";
import { scene } from "../state/store";
import { Driver } from "./driver";
import { Mirror } from "./mirror";
import { immediate, speed } from "./player";

const SEARCH_MILLISECONDS_PER_FRAME = 9;
const LEAST_EXPANSIONS_PER_LENGTH = 150;

/** The wrapper is replaced whenever the driver has changed. */
export const drive = signal<{ driver: Driver } | undefined>();
export const driving = signal(true);
export const lengthsPerSecond = computed(() => 0.4 * 100 ** (speed.value / 100));

const mirror = new Mirror();
let lastFrame: number | undefined;

export function restartDrive(): void {
  drive.value?.driver.stop();
  drive.value = undefined;
  driving.value = true;
  lastFrame = undefined;
  requestFrame();
}

export function toggleDriving(): void {
  if (drive.value?.driver.isOver) restartDrive();
  else driving.value = !driving.value;
  requestFrame();
}

function runDriver(now: number): boolean {
  const subject = scene.value;
  if (drive.value && drive.value.driver.scene !== subject) restartDrive();
  if (subject.mode !== "vehicle") return false;
  const driver = drive.value?.driver ?? new Driver(subject, mirror.gridOf(subject.map));
  const isBusy = () => driving.value && !driver.isOver;
  if (isBusy()) {
    const lengths = secondsBetween(lastFrame, now) * lengthsPerSecond.value;
    // The pace grows with the search, so that a long one ends soon.
    const pace = LEAST_EXPANSIONS_PER_LENGTH + driver.expansions / 4;
    if (driver.path) driver.drive(lengths * subject.vehicleLength);
    else
      driver.think(
        immediate.value ? Infinity : lengths * pace,
        performance.now() + SEARCH_MILLISECONDS_PER_FRAME,
      );
    drive.value = { driver };
  }
  lastFrame = isBusy() ? now : undefined;
  return isBusy();
}

export function whyNoDrive({ path }: Driver): string | undefined {
  switch (path?.status) {
    case undefined:
    case "found":
      return undefined;
    case "start_blocked":
    case "goal_blocked":
      return `The vehicle does not fit at the ${path.status === "start_blocked" ? "start" : "goal"}. Move it, or turn it by its knob.`;
    case "unreachable":
      return path.expansions === 0
        ? "No way to the goal is open and wide enough, which takes no search to tell."
        : "The vehicle has no room to maneuver to the goal.";
    case "refused":
      return `This vehicle cannot run: ${path.refusal}`;
    default:
      return "The search gave up at its limit on memory.";
  }
}

export function describeDrive(driver: Driver): string {
  const { path, scene } = driver;
  if (!path) return "A tree of moves grows from each end, until a curve can join them.";
  const sentences = [
    path.expansions === 0
      ? "The cheapest curve between the two poses is clear, so it took no search."
      : `The search took ${count(path.expansions)} expansions.`,
    `The path is ${decimal(path.length)} long, in ${counted(path.motions.length, "motion")} with ${counted(path.gearChanges, "change")} of gear.`,
    path.startSnapped && "The start was moved to where the vehicle fits.",
    path.goalSnapped && "The goal was moved to where the vehicle fits.",
    scene.otherGoals.length > 0 && "A vehicle drives only to goal 1.",
  ];
  return whyNoDrive(driver) ?? sentences.filter(Boolean).join(" ");
}

export function startDrive(): void {
  onFrame(runDriver);
}
