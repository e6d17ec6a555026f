import { useRef } from "preact/hooks";
import { Button, Section } from "./controls";

const GUIDE: Record<string, [how: string, what: string][]> = {
  Mouse: [
    ["Click or drag", "Use the chosen tool: toggle a cell, or paint"],
    ["Arrow beside Walls", "Build thin walls, one-way sides or links instead"],
    ["Right-click twice", "Set the start’s cell, then the goal’s"],
    ["Drag S or G", "Move an endpoint"],
    ["Wheel", "Zoom"],
    ["Shift or right drag", "Pan"],
    ["Hover", "Show a vertex’s g, h, f and parent"],
  ],
  Touch: [
    ["One finger", "Use the chosen tool, or drag S or G"],
    ["Two fingers", "Zoom and pan"],
    ["Tap with Pan", "Show a vertex’s g, h, f and parent"],
  ],
  Keyboard: [
    ["Space", "Play or pause"],
    [", and .", "Step back and forward"],
    ["[ and ]", "Go to the beginning or the end"],
    ["I", "Switch Immediate mode"],
    ["+, − and 0", "Zoom in, out, or to the whole map"],
    ["Ctrl+Z, Ctrl+Y", "Undo and redo"],
    ["Arrows", "On a map: move the cursor, by ten with Shift"],
    ["Enter, S, G", "At the cursor: use the chosen tool, set the start, set the goal"],
    ["Page Up, Page Down", "Move the cursor to another floor"],
    ["R", "Turn the cursor to the cell’s next side"],
    ["Delete", "Remove the chosen link"],
  ],
};

export function Help() {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <Button label="Help" icon="help" onClick={() => dialog.current?.showModal()} />
      {/* Its contents fill it, so a click that reaches the dialog itself was on the backdrop. */}
      <dialog
        ref={dialog}
        aria-label="Help"
        onClick={({ target }) => target === dialog.current && dialog.current?.close()}
      >
        <div>
          {" "}
          <Button label="Close help" icon="close" onClick={() => dialog.current?.close()} />
          {Object.entries(GUIDE).map(([device, rows]) => (
            <Section key={device} title={device}>
              <dl>{rows.map(([how, what]) => [<dt key={how}>{how}</dt>, <dd key={what}>{what}</dd>])}</dl>
            </Section>
          ))}
        </div>
      </dialog>
    </>
  );
}
