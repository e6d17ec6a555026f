import { Grid, type Path } from "taut";
import { count, decimal, percentAbove } from "../format";
import pillars from "../maps/pillars.txt?raw";
import fork from "../maps/fork.txt?raw";
import halls from "../maps/halls.txt?raw";
import trap from "../maps/trap.txt?raw";
import { headerOf, layersOf } from "./layers";
import { generatedLevel, type Level, levelOf } from "./maps";
import { queryOf } from "./query";
import { readyWorlds } from "./ready-worlds";
import { type Contender, NO_EXTRAS, type Scene } from "./scene";

export interface Preset {
  /** The difference between the algorithms that the map is there to show. */
  lesson: string;
  level: Level;
  /** The two panes that show it, and their vertices. */
  panes: Contender[];
  vertices: Scene["vertices"];
  explain: (first: Path, second: Path) => string;
}

function drawn(name: string, drawing: string, [x, y]: number[], [goalX, goalY]: number[]): Level {
  return levelOf(name, Grid.parse(drawing), { start: { x, y }, goal: { x: goalX, y: goalY } });
}

function pane(algorithm: Contender["algorithm"], heuristic: Contender["heuristic"] = "auto"): Contender {
  return { algorithm, heuristic };
}

const lengths = (a: Path, b: Path) =>
  `${decimal(a.length)} against ${decimal(b.length)}, or ${percentAbove(a.length, b.length)} longer`;

let presets: Preset[] | undefined;

export function readyMadeMaps(): Preset[] {
  return (presets ??= [
    {
      lesson: "A* zigzags, Theta* goes straight",
      level: drawn("Pillars", pillars, [2, 19], [30, 3]),
      panes: [pane("astar"), pane("theta")],
      vertices: "corners",
      explain: (astar, theta) =>
        "A* is held to eight headings, while Theta* joins any two vertices that see each other. " +
        `So A*’s path comes to ${lengths(astar, theta)}.`,
    },
    {
      lesson: "Smoothing keeps a wrong turn",
      level: drawn("Fork", fork, [2, 17], [30, 5]),
      panes: [pane("astar-ps"), pane("theta")],
      vertices: "corners",
      explain: (smoothed, theta) =>
        "Grid steps do not show which side of the wall is shorter, and smoothing cannot leave the side that A* took. " +
        `Theta* measures straight lines and takes the other. The smoothed path comes to ${lengths(smoothed, theta)}.`,
    },
    {
      lesson: "JPS leaps where A* floods",
      level: drawn("Halls", halls, [2, 2], [29, 19]),
      panes: [pane("astar"), pane("jps")],
      vertices: "centers",
      explain: (astar, jps) =>
        "A room has many equally short ways across, and A* tries them all. JPS follows one, and stops only where " +
        `it may have to turn: ${count(jps.expansions)} expansions against ${count(astar.expansions)}, for the same length.`,
    },
    {
      lesson: "Manhattan takes the bait",
      level: drawn("Trap", trap, [3, 18], [28, 4]),
      panes: [pane("astar", "manhattan"), pane("astar")],
      vertices: "corners",
      explain: (manhattan, octile) =>
        `Manhattan counts a diagonal step as 2, and octile as its true 1.41. The paths come to ${lengths(manhattan, octile)}.`,
    },
    {
      lesson: "A heuristic hardly helps here",
      level: { ...generatedLevel("labyrinth", 46, 43, 1), name: "Cretan Labyrinth" },
      panes: [pane("dijkstra"), pane("astar")],
      vertices: "corners",
      explain: (dijkstra, astar) =>
        "The only way winds toward the goal and away again, so the distance left says little about it. " +
        `A* needs ${count(astar.expansions)} expansions, and Dijkstra ${count(dijkstra.expansions)}.`,
    },
    ...readyWorlds(),
  ]);
}

/** A new map each time, so that choosing it again starts afresh. */
export function freshLevel({ level }: Preset): Level {
  return { ...level, map: { ...level.map } };
}

/** A whole scene, so that nothing from before can spoil the lesson. */
export function lessonScene(preset: Preset): Scene {
  const { panes, vertices } = preset;
  return { ...NO_EXTRAS, ...freshLevel(preset), panes, vertices, moves: "8", weight: 1 };
}

export function presetOf({ name }: Pick<Scene, "name">): Preset | undefined {
  return readyMadeMaps().find(({ level }) => level.name === name);
}

/** The preset whose lesson the scene shows just as it was set up, if there is one. */
export function lessonIn(scene: Scene): Preset | undefined {
  const preset = presetOf(scene);
  if (!preset) return undefined;
  const lesson = lessonScene(preset);
  const outline = (of: Scene) =>
    JSON.stringify([of.mode, headerOf(of.map), of.panes.map((pane) => queryOf(of, pane))]);
  if (outline(scene) !== outline(lesson)) return undefined;
  const layers = layersOf(scene.map);
  const isIntact = layersOf(lesson.map).every((value, index) => value === layers[index]);
  return isIntact ? preset : undefined;
}
