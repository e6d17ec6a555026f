// WebKitGTK's own WebDriver server, on a display of its own.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { type Command, type Driver, end, launch } from "./driver";

const PATHS: Record<Command, string> = {
  navigate: "url",
  refresh: "refresh",
  execute: "execute/sync",
  actions: "actions",
  find: "element",
  sendKeys: "element/ID/value",
  resize: "window/rect",
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function startWebKit(folder: string): Promise<Driver> {
  const port = await freePort();
  const display = ["--auto-servernum", "--server-args=-screen 0 1440x1000x24"];
  const server = launch("xvfb-run", [...display, "WebKitWebDriver", `--port=${port}`], folder);
  const post = async (path: string, body: object) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 60_000 });
    const { sessionId } = (await post("session", { capabilities: {} })) as { sessionId: string };
    return {
      // In version 2.50, pointerUp releases the left button whichever one it names.
      releasesRightButton: false,
      send: (command, { id, ...parameters }) =>
        post(`session/${sessionId}/${PATHS[command].replace("ID", String(id))}`, parameters),
      quit: () => end(server),
    };
  } catch (error) {
    await end(server);
    throw error;
  }
}
