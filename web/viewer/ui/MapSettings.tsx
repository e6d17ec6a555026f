import { useComputed } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { View, WHOLE_MAP } from "../draw/camera";
import { penOf, resizeFor } from "../draw/canvas";
import { CellLayer } from "../draw/cells";
import { drawStructure } from "../draw/structure";
import { palette } from "../state/appearance";
import { CELL_SHAPES, MAP_KINDS, WRAPS } from "../state/catalog";
import { emptyMap, generatedLevel } from "../state/maps";
import { attempt } from "../state/notice";
import { freshLevel, lessonScene, type Preset, presetOf, readyMadeMaps } from "../state/presets";
import { type CostMap, MAX_FLOORS, MAX_SIDE, type Scene } from "../state/scene";
import { choosePane, edit, scene } from "../state/store";
import { FLAT, type Shape, structureOf } from "../state/structure";
import { askForWalls, wallChoice } from "../state/wall-choice";
import { Radios, Section, Select } from "./controls";

const SHELVES = { flat: "Flat", worlds: "Worlds" };

/** Larger than it is shown, so that thin lines keep their proportions. */
const THUMBNAIL = { width: 176, height: 120 };

/** Makes a change and brings it into view: on a phone, these controls are far below the map. */
function present(change: Partial<Scene>): void {
  edit(change);
  scrollTo({ top: 0 });
}

function Thumbnail({ map }: { map: CostMap }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colors = palette.value;
  useEffect(() => {
    if (!canvas.current) return;
    const pen = penOf(canvas.current);
    const view = new View(map, WHOLE_MAP, THUMBNAIL.width, THUMBNAIL.height, 1, 0);
    resizeFor(pen, view);
    pen.clearRect(0, 0, view.width, view.height);
    new CellLayer().draw(pen, view, colors);
    if (map.structure) drawStructure(pen, view, map.structure, colors);
  }, [map, colors]);
  return <canvas ref={canvas} aria-hidden="true" />;
}

/** The browser checks it when the form is sent, so a refused size makes no map. */
function Side({ name, usual }: { name: string; usual: number }) {
  return (
    <input type="number" required name={name} aria-label={name} defaultValue={usual} min={2} max={MAX_SIDE} />
  );
}

export function NewMap() {
  const [kind, setKind] = useState<keyof typeof MAP_KINDS>("drunkard");
  const [{ hex, wrap }, setShape] = useState<Omit<Shape, "floors">>(FLAT);
  const seed = useRef(0);
  const create = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [width, height, floors] = ["Width", "Height", "Floors"].map((name) => Number(form.get(name)));
    void attempt("The map cannot be made", () =>
      present(generatedLevel(kind, width, height, ++seed.current, { floors, hex, wrap })),
    );
  };
  return (
    <Section title="New map">
      <form class="new-map" onSubmit={create}>
        <Side name="Width" usual={96} />
        <span aria-hidden="true">×</span>
        <Side name="Height" usual={64} />
        <Select label="Kind of map" value={kind} choices={MAP_KINDS} onChange={setKind} />
        <button class="outlined">Create</button>
        <details>
          <summary>Floors, hexes, wrap-around</summary>
          <div class="fields">
            <span>Floors</span>
            <input
              type="number"
              required
              name="Floors"
              aria-label="Floors"
              defaultValue={1}
              min={1}
              max={MAX_FLOORS}
            />
            <span>Cells</span>
            <Select
              label="Cells"
              value={hex}
              choices={CELL_SHAPES}
              onChange={(chosen) => setShape({ hex: chosen, wrap })}
            />
            <span>Wrap</span>
            <Select
              label="Wrap"
              value={wrap}
              choices={WRAPS}
              onChange={(chosen) => setShape({ hex, wrap: chosen })}
            />
          </div>
        </details>
      </form>
    </Section>
  );
}

function reset(): void {
  const { map } = scene.value;
  edit({
    name: MAP_KINDS.empty,
    map: emptyMap(map.width, map.height, structureOf(map)),
    avoid: [],
    stop: [],
    extraCosts: [],
  });
}

export function MapSettings() {
  const name = useComputed(() => scene.value.name).value;
  const current = presetOf({ name });
  const shelfOf = ({ level }: Preset) => (level.map.structure ? "worlds" : "flat");
  const [shelf, setShelf] = useState<keyof typeof SHELVES>("flat");
  useEffect(() => current && setShelf(shelfOf(current)), [current]);
  const controls = (
    <>
      <Radios
        class="segmented shelves"
        label="Ready-made maps"
        value={shelf}
        choices={SHELVES}
        onChange={setShelf}
      />
      <button type="button" class="outlined small" title="Empty the map" onClick={reset}>
        Reset
      </button>
    </>
  );
  const showLesson = () => {
    if (!current) return;
    present(lessonScene(current));
    choosePane(0);
  };
  return (
    <Section title="Map" aside={controls}>
      <div class="presets">
        {readyMadeMaps()
          .filter((preset) => shelfOf(preset) === shelf)
          .map((preset) => (
            <button
              key={preset.level.name}
              type="button"
              aria-pressed={preset === current}
              onClick={() => present(freshLevel(preset))}
            >
              <Thumbnail map={preset.level.map} />
              <b>{preset.level.name}</b>
              <small>{preset.lesson}</small>
            </button>
          ))}
      </div>
      {wallChoice.value?.name === name ? (
        <button type="button" class="outlined lesson" onClick={() => askForWalls(true)}>
          Choose what blocks
        </button>
      ) : (
        <button type="button" class="outlined lesson" disabled={!current} onClick={showLesson}>
          Show the difference
        </button>
      )}
    </Section>
  );
}
