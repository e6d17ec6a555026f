// JSON values cross to binding/full/world.cpp and back as tokens.

import { fullCore } from "./core.js";
import type { AddToken } from "./exports.js";
import { TOKENS } from "./generated/names.js";
import { readJsonToken } from "./generated/records.js";
import { Answer } from "./message.js";

type Token = (typeof TOKENS)[number];

/** @internal */
export function parseJson(text: string | Uint8Array): unknown {
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new SyntaxError(`the JSON is broken: ${(error as Error).message}`);
  }
}

/** @internal */
export function addToken(add: AddToken, token: Token, value: number | string = 0): boolean {
  const kind = TOKENS.indexOf(token);
  if (typeof value === "number") return add(kind, value, 0, 0) !== 0;
  return fullCore().sendText(value, (data, size) => add(kind, 0, data, size)) !== 0;
}

/** @internal It stops where the module refuses more. */
export function sendJson(value: unknown, add = fullCore().call.taut_json_add): boolean {
  if (typeof value === "string") return addToken(add, "text", value);
  if (typeof value === "number") return addToken(add, "number", value);
  if (typeof value === "boolean") return addToken(add, "flag", Number(value));
  if (typeof value !== "object" || value === null) return addToken(add, "null");
  const isWhole = Array.isArray(value)
    ? addToken(add, "list") && value.every((item) => sendJson(item, add))
    : addToken(add, "object") &&
      Object.entries(value).every(([key, item]) => addToken(add, "key", key) && sendJson(item, add));
  return isWhole && addToken(add, "close");
}

/** @internal Hands the module a value that `JSON.parse` gave, for the length of `use`. */
export function withJson<Result>(value: unknown, use: () => Result): Result {
  try {
    sendJson(value);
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
