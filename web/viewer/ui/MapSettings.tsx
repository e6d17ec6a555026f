import { useComputed } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { penOf } from "../draw/canvas";
import { Sample } from "../draw/sample";
import { shade } from "../draw/cells";
import { palette } from "../state/appearance";
import { MAP_KINDS } from "../state/catalog";
import { emptyMap, generatedLevel } from "../state/maps";
import { freshLevel, lessonScene, presetOf, readyMadeMaps } from "../state/presets";
import { type CostMap, MAX_SIDE, type Scene } from "../state/scene";
import { choosePane, edit, scene } from "../state/store";
import { Section, Select } from "./controls";

/** Makes a change and brings it into view: on a phone, these controls are far below the map. */
function present(change: Partial<Scene>): void {
  edit(change);
  scrollTo({ top: 0 });
}

function Thumbnail({ map }: { map: CostMap }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colors = palette.value;
  useEffect(() => {
    const image = new ImageData(map.width, map.height);
    shade(image, new Sample(map, 0, 0, map.width), colors);
    if (canvas.current) penOf(canvas.current).putImageData(image, 0, 0);
  }, [map, colors]);
  return <canvas ref={canvas} width={map.width} height={map.height} aria-hidden="true" />;
}

/** The browser checks it when the form is sent, so a refused size makes no map. */
function Side({ name, usual }: { name: string; usual: number }) {
  return (
    <input type="number" required name={name} aria-label={name} defaultValue={usual} min={2} max={MAX_SIDE} />
  );
}

export function NewMap() {
  const [kind, setKind] = useState<keyof typeof MAP_KINDS>("drunkard");
  const seed = useRef(0);
  const create = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    present(generatedLevel(kind, Number(form.get("Width")), Number(form.get("Height")), ++seed.current));
  };
  return (
    <Section title="New map">
      <form class="new-map" onSubmit={create}>
        <Side name="Width" usual={96} />
        <span aria-hidden="true">×</span>
        <Side name="Height" usual={64} />
        <Select label="Kind of map" value={kind} choices={MAP_KINDS} onChange={setKind} />
        <button class="outlined">Create</button>
      </form>
    </Section>
  );
}

function reset(): void {
  const { width, height } = scene.value.map;
  edit({ name: MAP_KINDS.empty, map: emptyMap(width, height), avoid: [] });
}

export function MapSettings() {
  const name = useComputed(() => scene.value.name).value;
  const resetButton = (
    <button type="button" class="outlined small" title="Empty the map" onClick={reset}>
      Reset
    </button>
  );
  const current = presetOf({ name });
  const showLesson = () => {
    if (!current) return;
    present(lessonScene(current));
    choosePane(0);
  };
  return (
    <Section title="Map" aside={resetButton}>
      <div class="presets">
        {readyMadeMaps().map((preset) => (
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
      <button type="button" class="outlined lesson" disabled={!current} onClick={showLesson}>
        Show the difference
      </button>
    </Section>
  );
}
