// The rules of movement, as settings that JSON can hold and as the library's options.
import type { Cell, Movement as Rules, SavedQuery } from "taut";
import { onFloor } from "./plane";

export interface Movement extends Required<Omit<Rules, "maxStep" | "climbCost" | "stop">> {
  /** Null is no limit. */
  maxStep: [up: number | null, down: number | null];
  climbCost: [up: number, down: number];
  stop: Cell[];
}

export const PLAIN_MOVEMENT: Movement = {
  diagonal: Math.SQRT2,
  pay: "along",
  turnCost: 0,
  heading: "none",
  ties: "any",
  maxStep: [null, null],
  climbCost: [0, 0],
  stop: [],
};

/** Only the rules that are in use. */
export function movementOptions(rules: Movement): Rules & { stop?: Cell[] } {
  const { diagonal, pay, turnCost, heading, ties, climbCost, stop } = rules;
  const [up, down] = rules.maxStep.map((limit) => limit ?? Infinity);
  return {
    ...(diagonal !== PLAIN_MOVEMENT.diagonal && { diagonal }),
    ...(pay !== "along" && { pay }),
    ...(turnCost > 0 && { turnCost }),
    ...(heading !== "none" && { heading }),
    ...(ties !== "any" && { ties }),
    ...(Math.min(up, down) < Infinity && { maxStep: [up, down] as const }),
    ...(Math.max(...climbCost) > 0 && { climbCost }),
    ...(stop.length > 0 && { stop }),
  };
}

/** The rules of a saved query. */
export function movementFrom(options: SavedQuery["options"]): Movement {
  const { diagonal, pay, turnCost, heading, ties, stop } = { ...PLAIN_MOVEMENT, ...options };
  const { maxStep = Infinity, climbCost = 0 } = options;
  const [up, down] = (typeof maxStep === "number" ? [maxStep, maxStep] : maxStep).map((limit) =>
    limit === Infinity ? null : limit,
  );
  return {
    diagonal,
    pay,
    turnCost,
    heading,
    ties,
    maxStep: [up, down],
    climbCost: typeof climbCost === "number" ? [climbCost, 0] : [...climbCost],
    stop: stop.map((cell) => onFloor(cell, cell.floor)),
  };
}

/** Whether a search may come to one cell several times, in states that differ by how it came. */
export function remembersSteps({ diagonal, turnCost, ties }: Movement): boolean {
  return diagonal === "alternating" || turnCost > 0 || ties === "turns";
}
