import { signal } from "@preact/signals";

const LINGER_MILLISECONDS = 6000;

export interface Notice {
  text: string;
  isError: boolean;
}

/** The latest message. An error stays until it is dismissed, or the user does something else. */
export const notice = signal<Notice | undefined>();

/** A message that stays, since it waits for the user. */
export function ask(text: string): Notice {
  return (notice.value = { text, isError: false });
}

export function tell(text: string): void {
  const message = ask(text);
  setTimeout(() => {
    if (notice.value === message) notice.value = undefined;
  }, LINGER_MILLISECONDS);
}

export function fail(text: string): void {
  notice.value = { text, isError: true };
}

export function clearError(): void {
  if (notice.peek()?.isError) notice.value = undefined;
}

/** Runs work in the background, and reports its failure under the given heading. */
export async function reportFailure<Result>(
  heading: string,
  action: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await action();
  } catch (error) {
    fail(`${heading}: ${error instanceof Error ? error.message : "unknown cause"}`);
    return undefined;
  }
}

/** The same for an action that the user asked for, which makes any earlier error stale. */
export async function attempt(heading: string, action: () => void | Promise<void>): Promise<void> {
  clearError();
  await reportFailure(heading, action);
}
