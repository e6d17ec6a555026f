import { Grid } from "taut";
import pillars from "../maps/pillars.txt?raw";
import fork from "../maps/fork.txt?raw";
import halls from "../maps/halls.txt?raw";
import trap from "../maps/trap.txt?raw";
import { generatedLevel, type Level, levelOf } from "./maps";
import type { Contender } from "./scene";

export interface Preset {
  /** The difference between the algorithms that the map is there to show. */
  lesson: string;
  level: Level;
  /** The panes that show it. */
  panes: Contender[];
}

function drawn(name: string, drawing: string, [x, y]: number[], [goalX, goalY]: number[]): Level {
  return levelOf(name, Grid.parse(drawing), { start: { x, y }, goal: { x: goalX, y: goalY } });
}

function pane(algorithm: Contender["algorithm"], heuristic: Contender["heuristic"] = "auto"): Contender {
  return { algorithm, heuristic };
}

let presets: Preset[] | undefined;

export function readyMadeMaps(): Preset[] {
  return (presets ??= [
    {
      lesson: "A* zigzags, Theta* goes straight",
      level: drawn("Pillars", pillars, [2, 19], [30, 3]),
      panes: [pane("astar"), pane("theta")],
    },
    {
      lesson: "Smoothing keeps a wrong turn",
      level: drawn("Fork", fork, [2, 17], [30, 5]),
      panes: [pane("astar-ps"), pane("theta")],
    },
    {
      lesson: "JPS leaps where A* floods",
      level: drawn("Halls", halls, [2, 2], [29, 19]),
      panes: [pane("astar"), pane("jps")],
    },
    {
      lesson: "Manhattan takes the bait",
      level: drawn("Trap", trap, [3, 18], [28, 4]),
      panes: [pane("astar", "manhattan"), pane("astar")],
    },
    {
      lesson: "A heuristic hardly helps here",
      level: { ...generatedLevel("labyrinth", 46, 43, 1), name: "Cretan Labyrinth" },
      panes: [pane("dijkstra"), pane("astar")],
    },
  ]);
}
