import { signal } from "@preact/signals";

const LINGER_MILLISECONDS = 6000;

/** The latest message. An error stays until it is dismissed or replaced. */
export const notice = signal<{ text: string; isError: boolean } | undefined>();

export function tell(text: string): void {
  const message = { text, isError: false };
  notice.value = message;
  setTimeout(() => {
    if (notice.value === message) notice.value = undefined;
  }, LINGER_MILLISECONDS);
}

/** A message that stays, since it waits for the user. */
export function ask(text: string): void {
  notice.value = { text, isError: false };
}

/** Runs an action that the user asked for, and reports its failure under the given heading. */
export async function attempt(heading: string, action: () => void | Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    notice.value = {
      text: `${heading}: ${error instanceof Error ? error.message : "unknown cause"}`,
      isError: true,
    };
  }
}
