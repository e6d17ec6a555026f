/** Reads both the standard alphabet and the one for URLs. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
}

export function toBase64Url(bytes: Uint8Array): string {
  const standard = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return standard.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
