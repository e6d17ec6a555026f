// Answers the queries of test_options.py in JavaScript: node find_paths.mjs PACKAGE WORLD QUERIES

import { pathToFileURL } from "node:url";

const [folder, world, queries] = process.argv.slice(2);
const { init, parseWorld, Planner } = await import(pathToFileURL(`${folder}/dist/entries/full.js`));
await init();

const planner = new Planner(parseWorld(world).grid);
const cell = ([x, y]) => ({ x, y });
const spelled = ([name, value]) => {
  if (name === "terrain_costs") return ["costs", value];
  return [
    name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
    ["avoid", "stop"].includes(name) ? value.map(cell) : value,
  ];
};
const answers = JSON.parse(queries).map(([start, goal, options]) => {
  const path = planner.find(
    cell(start),
    cell(goal),
    Object.fromEntries(Object.entries(options).map(spelled)),
  );
  return [path.status, path.points.length > 0 ? path.cost : null, path.expansions];
});
console.log(JSON.stringify(answers));
