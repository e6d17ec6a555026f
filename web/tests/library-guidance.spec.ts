import { expect, test } from "@playwright/test";
import { ALGORITHMS, canOverestimate, defaultHeuristic, Grid, HEURISTICS, Planner } from "../library";
import { startLibrary } from "./build";

test.beforeAll(startLibrary);

test("the default heuristic suits the algorithm and the moves", () => {
  expect(ALGORITHMS.map((algorithm) => defaultHeuristic({ algorithm })).join(" ")).toBe(
    "octile zero octile octile octile euclidean euclidean euclidean",
  );
  expect(defaultHeuristic({ moves: "4" })).toBe("manhattan");
  expect(defaultHeuristic({ moves: "any" })).toBe("euclidean");
});

test("a heuristic can overestimate by its weight, or by being longer than the moves", () => {
  const over = (options: object) =>
    HEURISTICS.filter((heuristic) => canOverestimate({ ...options, heuristic })).join(" ");
  expect(over({ moves: "4" })).toBe("");
  expect(over({ algorithm: "astar-ps" })).toBe("manhattan");
  expect(over({ algorithm: "theta" })).toBe("octile manhattan");
  expect(over({ weight: 2 })).toBe("auto octile euclidean manhattan chebyshev");
});

test("a refusal under a wall cost names the wall cost", () => {
  const planner = new Planner(Grid.open(9, 9));
  for (const algorithm of ["jps", "exact"] as const)
    expect(planner.find({ x: 0, y: 0 }, { x: 8, y: 8 }, { algorithm, wallCost: 1 }).refusal).toContain(
      "a wall cost",
    );
});
