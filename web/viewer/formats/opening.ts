import { type Grid, parseScenario, type RosSettings, type Trip } from "taut";
import { count } from "../format";
import { currentWork, showWork } from "../state/current";
import { type Level, levelOf, openedLevel, sizeText } from "../state/maps";
import { ask, attempt, fail, type Notice, notice, tell } from "../state/notice";
import { edit } from "../state/store";
import { workIn } from "../state/world";
import {
  bytesOf,
  isRosYaml,
  isScenario,
  isWorld,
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
 * A YAML file waits for its image only while the request for it is on show. An image never waits, since the images
 * of many maps share one name.
 */
let waiting: { yaml: RosYaml; request: Notice } | undefined;

/** A browser tells a file's name, but not its folder. */
const imageName = ({ settings }: RosYaml) => settings.image.replace(/.*[/\\]/, "");

function imageOf(yaml: RosYaml, files: File[]): File | undefined {
  const plain = (name: string) => name.normalize().toLowerCase();
  return files.find((file) => plain(file.name) === plain(imageName(yaml)));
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

async function openYaml(file: File, files: File[]): Promise<void> {
  const yaml = { name: file.name, settings: await readRosYaml(file) };
  const image = imageOf(yaml, files);
  if (image) await openPair(yaml, image, files.length - 2);
  else
    waiting = {
      yaml,
      request: ask(`${file.name} needs its image, ${imageName(yaml)}. Drop or open that next.`),
    };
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

function openOne(files: File[]): Promise<void> {
  const awaited = waiting && notice.value === waiting.request ? waiting.yaml : undefined;
  waiting = undefined;
  const yaml = files.find(isRosYaml);
  if (yaml) return attempt(`${yaml.name} cannot be opened`, () => openYaml(yaml, files));
  const image = awaited && imageOf(awaited, files);
  if (image) return openPair(awaited, image, files.length - 1);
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
