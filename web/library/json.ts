// JSON values cross to binding/full/world.cpp and back as tokens.

import { fullCore } from "./core.js";

const Token = { null: 0, flag: 1, number: 2, text: 3, list: 4, object: 5, key: 6, close: 7 } as const;

function add(token: number, value = 0): boolean {
  return fullCore().call.taut_json_add(token, value, 0, 0) !== 0;
}

function addText(token: number, text: string): boolean {
  const taut = fullCore();
  return taut.sendText(text, (data, size) => taut.call.taut_json_add(token, 0, data, size)) !== 0;
}

/** It stops where the module refuses more. */
function send(value: unknown): boolean {
  if (typeof value === "string") return addText(Token.text, value);
  if (typeof value === "number") return add(Token.number, value);
  if (typeof value === "boolean") return add(Token.flag, Number(value));
  if (typeof value !== "object" || value === null) return add(Token.null);
  const isWhole = Array.isArray(value)
    ? add(Token.list) && value.every(send)
    : add(Token.object) &&
      Object.entries(value).every(([key, item]) => addText(Token.key, key) && send(item));
  return isWhole && add(Token.close);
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
  const taut = fullCore();
  const tokens = taut.answeredList();
  let at = 0;
  const next = (): unknown => {
    const [kind, value, address] = tokens.subarray(at, (at += 3));
    if (kind === Token.list) return Array.from({ length: value }, next);
    if (kind === Token.object)
      return Object.fromEntries(Array.from({ length: value }, () => [next(), next()]));
    if (kind === Token.text) return taut.text(address, value);
    if (kind === Token.flag) return value !== 0;
    return kind === Token.number ? value : null;
  };
  return next();
}
