// Firefox takes WebDriver commands itself, through Marionette. Each message is its length, a colon, and JSON.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { type Command, type Driver, end, launch } from "./driver";

const NAMES: Record<Command, string> = {
  navigate: "Navigate",
  refresh: "Refresh",
  execute: "ExecuteScript",
  actions: "PerformActions",
  find: "FindElement",
  sendKeys: "ElementSendKeys",
  resize: "SetWindowRect",
};

const PREFERENCES = {
  "marionette.port": 0,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "browser.download.alwaysOpenPanel": false,
};

type Reply = [type: 1, id: number, error: { message: string } | null, result: { value?: unknown } | null];

async function* messagesOf(socket: AsyncIterable<Buffer>): AsyncGenerator<unknown, void> {
  let received = Buffer.alloc(0);
  for await (const chunk of socket) {
    received = Buffer.concat([received, chunk]);
    const first = received.indexOf(":") + 1;
    // One command is under way at a time, so nothing follows its reply.
    if (first === 0 || received.length < first + parseInt(received.toString("ascii", 0, first))) continue;
    yield JSON.parse(received.toString("utf8", first));
    received = Buffer.alloc(0);
  }
}

export async function startFirefox(folder: string): Promise<Driver> {
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(folder, "user.js"), lines.join(""));
  const firefox = launch(
    process.env.FIREFOX ?? "firefox-esr",
    ["--headless", "--marionette", "--no-remote", "--profile", folder],
    folder,
  );
  try {
    const portFile = join(folder, "MarionetteActivePort");
    const port = () => (existsSync(portFile) ? Number(readFileSync(portFile, "utf8")) : 0);
    await expect.poll(port, { timeout: 90_000 }).toBeGreaterThan(0);
    const socket = connect(port(), "127.0.0.1");
    const messages = messagesOf(socket);
    await messages.next();
    let id = 0;
    const ask = async (name: string, parameters: object) => {
      const json = JSON.stringify([0, ++id, `WebDriver:${name}`, parameters]);
      socket.write(`${Buffer.byteLength(json)}:${json}`);
      const [, , error, result] = (await messages.next()).value as Reply;
      if (error) throw new Error(`${name}: ${error.message}`);
      return result?.value;
    };
    await ask("NewSession", {});
    return {
      releasesRightButton: true,
      send: (command, parameters) => ask(NAMES[command], parameters),
      quit: () => {
        socket.destroy();
        return end(firefox);
      },
    };
  } catch (error) {
    await end(firefox);
    throw error;
  }
}
