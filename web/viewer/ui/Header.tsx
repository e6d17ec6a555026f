import { useRef } from "preact/hooks";
import { savePicture } from "../draw/picture";
import { openFiles } from "../formats/opening";
import { copyLink } from "../state/address";
import { chosenDark, colorBlind, isDark } from "../state/appearance";
import { MODES } from "../state/catalog";
import { saveMap } from "../state/files";
import { sizeText } from "../state/maps";
import { edit, mode, scene } from "../state/store";
import { Button, Radios } from "./controls";
import { Help } from "./Help";

function MapTitle() {
  const { name, map } = scene.value;
  return (
    <p class="map-title" data-testid="map-title">
      <b>{name}</b> <span>{sizeText(map.width, map.height, map.structure?.floors)}</span>
    </p>
  );
}

export function Header() {
  const picker = useRef<HTMLInputElement>(null);
  const openPicked = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    openFiles(currentTarget.files);
    currentTarget.value = "";
  };
  return (
    <header>
      <div class="brand">
        <img src={document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href} alt="" />
        <h1>Taut</h1>
        <span>watch the search</span>
      </div>
      <MapTitle />
      <Radios
        class="segmented modes"
        label="Mode"
        value={mode.value}
        choices={MODES}
        onChange={(chosen) => edit({ mode: chosen })}
      />
      <input ref={picker} type="file" multiple hidden onChange={openPicked} />
      <Button label="Open map" icon="open" worded onClick={() => picker.current?.click()} />
      <Button label="Save map" icon="save" worded onClick={saveMap} />
      <Button label="Save picture" icon="picture" worded onClick={savePicture} />
      <Button label="Copy link" icon="link" worded onClick={copyLink} />
      <hr />
      <Button
        label="Color-blind palette"
        icon="eye"
        pressed={colorBlind.value ?? false}
        onClick={() => (colorBlind.value = !colorBlind.value)}
      />
      <Button
        label="Dark theme"
        icon="moon"
        pressed={isDark.value}
        onClick={() => (chosenDark.value = !isDark.value)}
      />
      <Help />
    </header>
  );
}
