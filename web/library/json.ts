// JSON values cross to binding/full/world.cpp and back as tokens.

import { fullCore } from "./core.js";
import { TOKENS } from "./generated/names.js";
import { readJsonToken } from "./generated/records.js";
import { Answer } from "./message.js";

type Token = (typeof TOKENS)[number];

function add(token: Token, value = 0): boolean {
  return fullCore().call.taut_json_add(TOKENS.indexOf(token), value, 0, 0) !== 0;
}

function addText(token: Token, text: string): boolean {
  const taut = fullCore();
  return (
    taut.sendText(text, (data, size) => taut.call.taut_json_add(TOKENS.indexOf(token), 0, data, size)) !== 0
  );
}

/** It stops where the module refuses more. */
function send(value: unknown): boolean {
  if (typeof value === "string") return addText("text", value);
  if (typeof value === "number") return add("number", value);
  if (typeof value === "boolean") return add("flag", Number(value));
  if (typeof value !== "object" || value === null) return add("null");
  const isWhole = Array.isArray(value)
    ? add("list") && value.every(send)
    : add("object") && Object.entries(value).every(([key, item]) => addText("key", key) && send(item));
  return isWhole && add("close");
}

/** @internal Hands the module a value that `JSON.parse` gave, for the length of `use`. */
export function withJson<Result>(value: unknown, use: () => Result): Result {
  try {
    send(value);
    return use();
  } finally {
    fullCore().call.taut_json_release();
  }
}

/** @internal The value that the latest call answered. It lasts until `withJson` ends. */
export function answeredJson(): unknown {
  const answer = new Answer();
  const next = (): unknown => {
    const { kind, number, text } = readJsonToken(answer);
    if (kind === "list") return Array.from({ length: number }, next);
    if (kind === "object") return Object.fromEntries(Array.from({ length: number }, () => [next(), next()]));
    if (kind === "text") return text;
    if (kind === "flag") return number !== 0;
    return kind === "number" ? number : null;
  };
  return next();
}
