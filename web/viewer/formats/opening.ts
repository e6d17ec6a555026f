import { type Grid, parseScenario, type RosSettings, TiledChoiceError, type Trip } from "taut";
import { count } from "../format";
import { currentWork, showWork } from "../state/current";
import { type Level, levelOf, openedLevel, sizeText } from "../state/maps";
import { ask, attempt, fail, type Notice, notice, tell } from "../state/notice";
import { edit } from "../state/store";
import { askForWalls, wallChoice } from "../state/wall-choice";
import { workIn } from "../state/world";
import {
  editorMapAmong,
  type EditorOptions,
  isPartOfMap,
  ldtkChoicesOf,
  MissingFiles,
  readEditorMap,
} from "./editors";
import {
  bytesOf,
  isRosYaml,
  isScenario,
  isWorld,
  plainName,
  readMap,
  readRosImage,
  readRosYaml,
  readWorld,
} from "./readers";

interface RosYaml {
  name: string;
  settings: RosSettings;
}

/**
 * A map waits for the files that it names only while the request for them is on show. An image or a tileset never
 * waits, since those of many maps share one name.
 */
let waiting: { names: string[]; request: Notice; resume: (files: File[]) => Promise<void> } | undefined;

/** A browser tells a file's name, but not its folder. */
const imageName = ({ settings }: RosYaml) => settings.image.replace(/.*[/\\]/, "");

function fileNamed(name: string, files: File[]): File | undefined {
  return files.find((file) => plainName(file.name) === plainName(name));
}

function announce(files: string, { map }: Pick<Level, "map">, leftOut: number, remark = ""): void {
  const others = leftOut > 0 ? " The viewer shows one map at a time." : "";
  tell(`Opened ${files}, ${sizeText(map.width, map.height, map.structure?.floors)} cells.${remark}${others}`);
}

function show(level: Level, files: string, leftOut: number, remark?: string): void {
  edit(level);
  announce(files, level, leftOut, remark);
}

function openPair(yaml: RosYaml, image: File, leftOut: number): Promise<void> {
  return attempt(`${image.name}, the image of ${yaml.name}, cannot be opened`, async () => {
    const { grid, frame } = await readRosImage(image, yaml.settings);
    show(openedLevel(yaml.name, grid, frame), `${yaml.name} with ${image.name}`, leftOut);
  });
}

async function openRos(yaml: RosYaml, files: File[], leftOut: number): Promise<void> {
  const image = fileNamed(imageName(yaml), files);
  if (image) return openPair(yaml, image, leftOut);
  waiting = {
    names: [imageName(yaml)],
    request: ask(`${yaml.name} needs its image, ${imageName(yaml)}. Drop or open that next.`),
    resume: (more) => openRos(yaml, more, more.length - 1),
  };
}

function askForFiles(map: File, files: File[], names: string[], options: EditorOptions): void {
  askForWalls(false);
  const others = (more: File[]) => files.filter(({ name }) => !fileNamed(name, more));
  waiting = {
    names,
    request: ask(
      `${map.name} needs ${names.join(", ")}. Drop or open ${names.length > 1 ? "those" : "that"} next.`,
    ),
    resume: (more) => openEditorMap(map, [...others(more), ...more], options),
  };
}

/** It asks for the files that are missing, and for what blocks if the map does not say. */
function openEditorMap(map: File, files: File[], options: EditorOptions = {}): Promise<void> {
  const { name } = map;
  const isRetry = Object.keys(options).length > 0;
  const question = { name, options, open: (chosen: EditorOptions) => openEditorMap(map, files, chosen) };
  return attempt(`${name} cannot be opened`, async () => {
    const earlier = isRetry ? wallChoice.value?.choices : await ldtkChoicesOf(map);
    try {
      const { grid, choices = earlier, remarks } = await readEditorMap(map, files, options);
      show(openedLevel(name, grid), name, 0, ["", ...remarks].join(" "));
      wallChoice.value = choices && { ...question, choices, isAsking: false };
    } catch (error) {
      if (error instanceof MissingFiles) {
        askForFiles(map, files, error.names, options);
        return;
      }
      const tiled = error instanceof TiledChoiceError ? error.choices : undefined;
      const choices = tiled ?? earlier;
      if (!choices || !(error instanceof Error)) throw error;
      // The form itself says what an LDtk project leaves open.
      const cause = tiled?.cause ?? (isRetry ? error.message.replace(/\.$/, "") : undefined);
      wallChoice.value = { ...question, choices, cause, isAsking: true };
    }
  });
}

async function tripsIn(scenario: File, grid: Grid): Promise<(Trip & { length: number })[]> {
  try {
    const trips = parseScenario(await bytesOf(scenario), grid);
    if (trips.length === 0) throw new Error("it lists no trips.");
    return trips;
  } catch (error) {
    grid.dispose();
    throw error;
  }
}

function openWithScenario(name: string, grid: Grid, scenario: File, leftOut: number): Promise<void> {
  return attempt(`${scenario.name}, the scenario for ${name}, cannot be opened`, async () => {
    const trips = await tripsIn(scenario, grid);
    const longest = trips.reduce((a, b) => (b.length > a.length ? b : a));
    const remark = ` The endpoints are those of its ${trips.length > 1 ? `longest trip, of ${count(trips.length)}` : "trip"}.`;
    show(levelOf(name, grid, longest), `${name} with ${scenario.name}`, leftOut, remark);
  });
}

async function openWorld(file: File, files: File[]): Promise<void> {
  const { work, remark } = workIn(file.name, await readWorld(file), currentWork.value);
  showWork(work, edit);
  announce(file.name, work.scene, files.length - 1, remark);
}

async function openMap(file: File, files: File[]): Promise<void> {
  const grid = await readMap(file);
  const scenarios = files.filter(isScenario);
  const scenario =
    scenarios.find(({ name }) => name.startsWith(file.name.replace(/\.\w+$/, "."))) ?? scenarios.at(0);
  if (scenario) await openWithScenario(file.name, grid, scenario, files.length - 2);
  else show(openedLevel(file.name, grid), file.name, files.length - 1);
}

async function openOne(files: File[]): Promise<void> {
  const awaited = waiting && notice.value === waiting.request ? waiting : undefined;
  waiting = undefined;
  askForWalls(false);
  const yaml = files.find(isRosYaml);
  if (yaml) {
    return attempt(`${yaml.name} cannot be opened`, async () =>
      openRos({ name: yaml.name, settings: await readRosYaml(yaml) }, files, files.length - 2),
    );
  }
  const map = await editorMapAmong(files);
  const isAwaited = (name: string) => fileNamed(name, files) !== undefined;
  if (awaited?.names.some(isAwaited) && (!map || isPartOfMap(map))) return awaited.resume(files);
  if (map) return openEditorMap(map, files);
  const file = files.find((other) => !isScenario(other)) ?? files[0];
  return attempt(`${file.name} cannot be opened`, () => (isWorld(file) ? openWorld : openMap)(file, files));
}

let latest = Promise.resolve();

/** Opens one map among the files. Each choice waits for the one before, which may be its other half. */
export function openFiles(list: Iterable<File> | null): void {
  const files = [...(list ?? [])];
  if (files.length > 0) latest = latest.then(() => openOne(files));
}

/** A dropped folder arrives as a file that cannot be read. */
export function openDropped(dropped: DataTransfer | null): void {
  const items = [...(dropped?.items ?? [])];
  const folder = items.map((item) => item.webkitGetAsEntry()).find((entry) => entry?.isDirectory);
  const files = items.flatMap((item) =>
    item.webkitGetAsEntry()?.isDirectory ? [] : (item.getAsFile() ?? []),
  );
  if (folder && files.length === 0)
    fail(`${folder.name} cannot be opened: it is a folder. Drop the map that is in it.`);
  else openFiles(files);
}
