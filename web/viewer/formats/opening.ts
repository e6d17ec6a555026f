import type { Grid, RosSettings } from "taut";
import { openedLevel } from "../state/maps";
import { ask, attempt, tell } from "../state/notice";
import { edit } from "../state/store";
import { isRosYaml, readMap, readRosImage, readRosYaml } from "./readers";

interface RosYaml {
  name: string;
  settings: RosSettings;
}

/** The latest file, if it may be half of a ROS map. A pair is forgotten, since many maps share their names. */
let half: { yaml?: RosYaml; image?: File } = {};

/** A browser tells a file's name, but not its folder. */
const imageName = ({ settings }: RosYaml) => settings.image.replace(/.*[/\\]/, "");

function isImageOf(yaml: RosYaml, file: File | undefined): file is File {
  return file?.name.normalize().toLowerCase() === imageName(yaml).normalize().toLowerCase();
}

function show(name: string, grid: Grid, files: string, leftOut: number): void {
  const level = openedLevel(name, grid);
  edit(level);
  const others = leftOut > 0 ? " The viewer shows one map at a time." : "";
  tell(`Opened ${files}, ${level.map.width} × ${level.map.height} cells.${others}`);
}

function openPair(yaml: RosYaml, image: File, leftOut: number): Promise<void> {
  return attempt(`${image.name}, the image of ${yaml.name}, cannot be opened`, async () => {
    show(yaml.name, await readRosImage(image, yaml.settings), `${yaml.name} with ${image.name}`, leftOut);
    half = {};
  });
}

async function openYaml(file: File, others: File[]): Promise<void> {
  const yaml = { name: file.name, settings: await readRosYaml(file) };
  const beside = others.find((other) => isImageOf(yaml, other));
  const image = beside ?? half.image;
  half = { yaml };
  if (isImageOf(yaml, image)) await openPair(yaml, image, others.length - (beside ? 1 : 0));
  else ask(`${file.name} needs its image, ${imageName(yaml)}. Drop or open that next.`);
}

async function openOther(files: File[]): Promise<void> {
  const { yaml } = half;
  const image = yaml && files.find((file) => isImageOf(yaml, file));
  if (image) return openPair(yaml, image, files.length - 1);
  const [file] = files;
  show(file.name, await readMap(file), file.name, files.length - 1);
  half = { image: file };
}

let latest = Promise.resolve();

/** Opens one map among the files. Each drop waits for the one before, which may be its other half. */
export function openFiles(list: FileList | null | undefined): void {
  const files = [...(list ?? [])];
  if (files.length === 0) return;
  const yaml = files.find(isRosYaml);
  const open = () =>
    yaml
      ? openYaml(
          yaml,
          files.filter((file) => file !== yaml),
        )
      : openOther(files);
  latest = latest.then(() => attempt(`${(yaml ?? files[0]).name} cannot be opened`, open));
}
