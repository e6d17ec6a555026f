// The ready-made map for a vehicle. A cell is half a meter.
import { BLOCKED, Grid } from "taut";
import { levelOf } from "./maps";
import { NO_EXTRAS, type Scene } from "./scene";

const [WIDTH, HEIGHT] = [84, 64];
const CAR = { length: 9, width: 4 };

/** "#" is a parked car, and a bay is 6 cells wide. Each row has the y of its cars' tops. */
const ROWS = { 1: "###.######.###", 23: "  ##.#####.#  ", 33: "  ####.#####  " };
/** The x of each car along the curb at the bottom. */
const CURB = [2, 13, 24, 48, 59, 72];

export function carPark(): Partial<Scene> {
  const grid = Grid.open(WIDTH, HEIGHT);
  for (const [y, bays] of Object.entries(ROWS)) {
    for (const { index } of bays.matchAll(/#/g))
      grid.fill({ x: 6 * index + 1, y: Number(y), width: CAR.width, height: CAR.length }, BLOCKED);
  }
  for (const x of CURB) grid.fill({ x, y: HEIGHT - 5, width: CAR.length, height: CAR.width }, BLOCKED);
  grid.fill({ x: 12, y: 32, width: 60, height: 1 }, BLOCKED);
  const level = levelOf("Car park", grid, { start: { x: 30, y: 51 }, goal: { x: 63, y: 3 } });
  return {
    ...NO_EXTRAS,
    ...level,
    goal: { ...level.goal, inside: { x: 0, y: 0 } },
    mode: "vehicle",
    vehicleLength: CAR.length,
    vehicleWidth: CAR.width,
    turningRadius: 9,
    startYaw: 180,
    goalYaw: 90,
  };
}
