import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";

/** The few WebDriver commands that the tests use, with their standard parameters. */
export type Command = "navigate" | "refresh" | "execute" | "actions" | "find" | "sendKeys" | "resize";

export interface Driver {
  releasesRightButton: boolean;
  send(command: Command, parameters: Record<string, unknown>): Promise<unknown>;
  quit(): Promise<void>;
}

/** Starts a program with `folder` as its home, in a process group of its own. */
export function launch(program: string, words: string[], folder: string): ChildProcess {
  const env = { PATH: process.env.PATH, HOME: folder, LANG: "C.UTF-8" };
  return spawn(program, words, { env, cwd: folder, stdio: "ignore", detached: true });
}

/** Ends a launched program, with all that it started. */
export async function end(child: ChildProcess): Promise<void> {
  if (child.pid === undefined || child.exitCode !== null) return;
  process.kill(-child.pid);
  await once(child, "exit");
}
