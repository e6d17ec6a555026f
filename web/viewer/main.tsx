import { render } from "preact";
import { init } from "taut";
import core from "virtual:taut-wasm";
import { fromBase64 } from "./base64";
import { FONT } from "./draw/palette";
import { onPageKey } from "./input/keyboard";
import { startField } from "./search/field";
import { startFindings } from "./search/findings";
import { startPlayer } from "./search/player";
import { startWalk } from "./search/walk";
import { followAddress, openAddress } from "./state/address";
import { openEmbeddedMap } from "./state/files";
import { readyMadeMaps } from "./state/presets";
import { amend } from "./state/store";
import { App } from "./ui/App";

const [module] = await Promise.all([
  WebAssembly.compile(fromBase64(core)),
  document.fonts.load(`1em ${FONT}`),
]);
await init(module);

amend(readyMadeMaps()[0].level);
await openEmbeddedMap();
await openAddress(amend);

followAddress();
startPlayer();
startField(module);
startWalk();
startFindings(module);
addEventListener("keydown", onPageKey);
render(<App />, document.body.appendChild(document.createElement("div")));
