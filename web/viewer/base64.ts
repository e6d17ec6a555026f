/** Browsers limit the arguments of one call. */
const BYTES_A_CALL = 2 ** 15;

/** Reads both the standard alphabet and the one for URLs. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export function toBase64Url(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += BYTES_A_CALL)
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_A_CALL)) as string;
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
