import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const chromium = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
  .find((path) => existsSync(path));

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "dot",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    offline: true,
    launchOptions: { executablePath: process.env.CHROMIUM ?? chromium, args: ["--disable-gpu"] },
  },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "bench" },
  ],
});
