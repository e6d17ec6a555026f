/** Makes a number that is being typed take effect, as leaving its box does. */
export function commitTyping(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && focused.type === "number") focused.blur();
}
