import { useState } from "preact/hooks";
import { openDropped } from "../formats/opening";
import { notice } from "../state/notice";
import { mode } from "../state/store";
import { Comparison } from "./Comparison";
import { Button } from "./controls";
import { Header } from "./Header";
import { Inspector } from "./Inspector";
import { MapSettings, NewMap } from "./MapSettings";
import { SearchSettings } from "./SearchSettings";
import { Legend, Panes } from "./Stage";
import { Toolbar } from "./Toolbar";
import { ToolOptions } from "./ToolOptions";
import { Transport } from "./Transport";
import { WallDialog } from "./WallDialog";

function Notice() {
  const message = notice.value;
  return (
    <div class="notices" role="alert">
      {message && (
        <div class={message.isError ? "notice error" : "notice"}>
          <span>{message.text}</span>
          <Button label="Dismiss" icon="close" onClick={() => (notice.value = undefined)} />
        </div>
      )}
    </div>
  );
}

export function App() {
  const [isDropTarget, setDropTarget] = useState(false);
  const allowDrop = (event: DragEvent) => {
    event.preventDefault();
    setDropTarget(event.dataTransfer?.types.includes("Files") ?? false);
  };
  const drop = (event: DragEvent) => {
    event.preventDefault();
    setDropTarget(false);
    openDropped(event.dataTransfer);
  };
  return (
    <div class="app" onDragOver={allowDrop} onDrop={drop}>
      <Header />
      <main>
        <div class="workbench">
          <Toolbar />
          <ToolOptions />
        </div>
        <Panes />
        <Legend />
      </main>
      {mode.value === "search" && (
        <div class="results">
          <Comparison />
        </div>
      )}
      <Inspector />
      <aside class="settings" aria-label="Settings">
        <MapSettings />
        <SearchSettings />
        <NewMap />
      </aside>
      <Transport />
      <Notice />
      <WallDialog />
      {isDropTarget && (
        <div class="drop-target" onDragLeave={() => setDropTarget(false)}>
          Drop a map: a saved one, Moving AI, text, an image, LDtk, Tiled with its tilesets, or ROS’s YAML
          with its image
        </div>
      )}
    </div>
  );
}
