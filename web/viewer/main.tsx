import { render } from "preact";
import { init } from "taut";
import core from "virtual:taut-wasm";
import { fromBase64 } from "./base64";
import { FONT } from "./draw/palette";
import { listenToPage } from "./input/keyboard";
import { startCrowd } from "./search/crowd";
import { startDrive } from "./search/drive";
import { startField } from "./search/field";
import { startFindings } from "./search/findings";
import { startPlayer } from "./search/player";
import { startWalk } from "./search/walk";
import { followAddress, openAddress } from "./state/address";
import { showWork } from "./state/current";
import { openEmbeddedMap } from "./state/files";
import { readyMadeMaps } from "./state/presets";
import { keepWork, workBeforeReload } from "./state/reload";
import { amend } from "./state/store";
import { App } from "./ui/App";

const [module] = await Promise.all([
  WebAssembly.compile(fromBase64(core)),
  document.fonts.load(`1em ${FONT}`),
]);
await init(module);

amend(readyMadeMaps()[0].level);
await openEmbeddedMap();
const kept = await workBeforeReload();
if (!kept) await openAddress(amend);

followAddress();
keepWork();
if (kept) showWork(kept, amend);
startPlayer();
startField(module);
startWalk();
startCrowd();
startDrive();
startFindings(module);
listenToPage();
render(<App />, document.body.appendChild(document.createElement("div")));
