import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BLOCKED, type LdtkOptions, type TiledChoices, type TiledOptions } from "taut";
import type { LdtkChoices } from "../formats/editors";
import { askForWalls, type WallChoice, wallChoice } from "../state/wall-choice";
import { Section } from "./controls";

function Box(props: { name: string; value?: string; checked?: boolean; children: string }) {
  return (
    <label>
      <input type="checkbox" name={props.name} value={props.value} defaultChecked={props.checked} />
      {props.children}
    </label>
  );
}

function Choice(props: {
  label: string;
  names: string[];
  chosen?: string;
  onChange?: (name: string) => void;
}) {
  const [chosen, setChosen] = useState(props.chosen ?? props.names[0]);
  const choose = (name: string) => {
    setChosen(name);
    props.onChange?.(name);
  };
  return (
    <label class="row">
      <span>{props.label}</span>
      <select name={props.label} value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
        {props.names.map((name) => (
          <option key={name} value={name}>
            {name || "none"}
          </option>
        ))}
      </select>
    </label>
  );
}

function TiledFields({ choices, options = {} }: { choices: TiledChoices; options?: TiledOptions }) {
  return (
    <>
      <fieldset>
        <legend>Layers: all on them blocks, or only what is chosen below</legend>
        {choices.layers.map((layer) => (
          <Box key={layer} name="layer" value={layer} checked={options.layers?.includes(layer)}>
            {layer}
          </Box>
        ))}
      </fieldset>
      <label class="row">
        <span>Tile ids</span>
        <input
          type="text"
          name="tiles"
          placeholder="5, 6"
          pattern="[0-9, ]*"
          defaultValue={options.tiles?.join(", ")}
        />
      </label>
      {choices.properties.length > 0 && (
        <>
          <label class="row">
            <span>Property</span>
            <input
              type="text"
              name="property"
              list="properties"
              placeholder="name, or name=value"
              defaultValue={options.property}
            />
          </label>
          <datalist id="properties">
            {choices.properties.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
          <Choice label="Cost property" names={["", ...choices.properties]} chosen={options.costProperty} />
        </>
      )}
      {choices.hasShapes && (
        <Box name="collision" checked={options.collision}>
          Collision shapes of tiles
        </Box>
      )}
    </>
  );
}

function LdtkFields({
  choices: { levels, layers },
  options = {},
}: {
  choices: LdtkChoices;
  options?: LdtkOptions;
}) {
  const [layer, setLayer] = useState(options.layer ?? layers[0].identifier);
  const values = layers.find(({ identifier }) => identifier === layer)?.intGridValues ?? [];
  const earlier = new Map(layer === options.layer ? (options.valueCosts as Map<number, number>) : []);
  return (
    <>
      <Choice label="Level" names={levels} chosen={options.level} />
      <Choice
        label="Layer"
        names={layers.map(({ identifier }) => identifier)}
        chosen={layer}
        onChange={setLayer}
      />
      <fieldset key={layer}>
        <legend>Values that are walls, and what the others cost</legend>
        {[{ value: 0, identifier: "empty" }, ...values].map(({ value, identifier }) => {
          const cost = earlier.get(value) ?? (value !== 0 && values.length === 1 ? BLOCKED : 1);
          return (
            <div class="value" key={value}>
              <Box
                name="wall"
                value={String(value)}
                checked={cost === BLOCKED}
              >{`${value} ${identifier ?? ""}`}</Box>
              <input
                type="number"
                required
                name={`cost ${value}`}
                aria-label={`Cost of ${value}`}
                min={0.001}
                step="any"
                defaultValue={cost === BLOCKED ? 1 : cost}
              />
            </div>
          );
        })}
      </fieldset>
    </>
  );
}

const textIn = (form: FormData, name: string) => (form.get(name) as string | null) ?? "";

function tiledOptionsIn(form: FormData): TiledOptions {
  return {
    layers: form.getAll("layer") as string[],
    tiles: textIn(form, "tiles").match(/\d+/g)?.map(Number),
    property: textIn(form, "property").trim(),
    collision: form.has("collision"),
    costProperty: textIn(form, "Cost property"),
  };
}

function ldtkOptionsIn(form: FormData): LdtkOptions {
  const valueCosts = new Map<number, number>();
  form.forEach(
    (cost, name) => name.startsWith("cost ") && valueCosts.set(Number(name.slice(5)), Number(cost)),
  );
  for (const value of form.getAll("wall")) valueCosts.set(Number(value), BLOCKED);
  return { level: textIn(form, "Level"), layer: textIn(form, "Layer"), valueCosts };
}

function Question({ name, choices, options, cause, open }: WallChoice) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    void open("levels" in choices ? { ldtk: ldtkOptionsIn(form) } : { tiled: tiledOptionsIn(form) });
  };
  return (
    <dialog ref={dialog} class="walls" aria-label="What blocks" onClose={() => askForWalls(false)}>
      <Section title={`What blocks in ${name}?`}>
        <form onSubmit={submit}>
          <p role="status">{cause && `${cause[0].toUpperCase()}${cause.slice(1)}.`}</p>
          {"levels" in choices ? (
            <LdtkFields choices={choices} options={options.ldtk} />
          ) : (
            <TiledFields choices={choices} options={options.tiled} />
          )}
          <div class="buttons">
            <button type="button" class="outlined" onClick={() => dialog.current?.close()}>
              Cancel
            </button>
            <button class="outlined">Open</button>
          </div>
        </form>
      </Section>
    </dialog>
  );
}

export function WallDialog() {
  const choice = wallChoice.value;
  return choice?.isAsking ? <Question key={choice.name} {...choice} /> : null;
}
