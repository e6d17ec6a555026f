// The vehicle and its two poses, as settings that JSON can hold and as the library's query.
import type { Pose, Vehicle, VehicleGoal, VehicleOptions } from "taut";
import { endPoint, type Point, type Scene } from "./scene";

export type PoseEnd = "start" | "goal";

/** How much of a car lies behind its rear axle. */
const REAR_OVERHANG = 0.2;
const REVERSE_FACTOR = 2;

export const YAW_OF = { start: "startYaw", goal: "goalYaw" } as const;

/** The body's extent from its pose: a car's rear axle, or the middle of a robot that turns on the spot. */
export function extentOf({ vehicleLength, vehicleWidth, turningRadius }: Scene) {
  const back = vehicleLength * (turningRadius > 0 ? REAR_OVERHANG : 0.5);
  return { back, front: vehicleLength - back, side: vehicleWidth / 2 };
}

export function poseOf(scene: Scene, end: PoseEnd): Pose {
  const { x, y } = endPoint(scene, end);
  return { x, y, yaw: ((scene[YAW_OF[end]] ?? 0) / 180) * Math.PI };
}

/** The ends that have a heading. */
export function posedEnds({ goalYaw }: Scene): PoseEnd[] {
  return goalYaw === null ? ["start"] : ["start", "goal"];
}

export function ahead({ x, y, yaw }: Pose, distance: number): Point {
  return { x: x + distance * Math.cos(yaw), y: y + distance * Math.sin(yaw) };
}

export function covers(scene: Scene, pose: Pose, { x, y }: Point): boolean {
  const { back, front, side } = extentOf(scene);
  const [cos, sin] = [Math.cos(pose.yaw), Math.sin(pose.yaw)];
  const along = (x - pose.x) * cos + (y - pose.y) * sin;
  return along >= -back && along <= front && Math.abs((y - pose.y) * cos - (x - pose.x) * sin) <= side;
}

export function vehicleQuery(scene: Scene): [Pose, VehicleGoal, Vehicle, VehicleOptions] {
  const { turningRadius, radius, wallCost, wallRange, turnCost, avoid, extraCosts, snap, within } = scene;
  const { back, front, side } = extentOf(scene);
  const footprint = [
    [front, side],
    [front, -side],
    [-back, -side],
    [-back, side],
  ] as const;
  const goal = poseOf(scene, "goal");
  return [
    poseOf(scene, "start"),
    { ...goal, yaw: scene.goalYaw === null ? undefined : goal.yaw, within },
    { footprint, turningRadius, reverse: scene.reverses ? REVERSE_FACTOR : 0 },
    { radius, wallCost, wallRange, turnCost, avoid, extraCosts, snap },
  ];
}
