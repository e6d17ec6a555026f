// XML crosses to binding/full/editors.cpp as tokens, from whichever parser gives a DOM.

import { fullCore } from "./core.js";
import { addToken } from "./json.js";

/** The part of the DOM that is read. A `Document` is one. */
export interface XmlNode {
  readonly nodeType: number;
  readonly nodeName: string;
  readonly nodeValue: string | null;
  readonly childNodes: ArrayLike<XmlNode>;
  readonly attributes?: ArrayLike<{ readonly name: string; readonly value: string }> | null;
}

const ELEMENT = 1;
const TEXTS = [3, 4];

function textOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  const isLatin = /^<\?xml[^>]*(iso-8859-1|latin1)/i.test(String.fromCharCode(...bytes.subarray(0, 80)));
  return new TextDecoder(isLatin ? "latin1" : "utf-8").decode(bytes);
}

function parseInBrowser(text: string): XmlNode {
  const document = new DOMParser().parseFromString(text, "application/xml");
  const report = document.querySelector("parsererror");
  if (report) throw new Error((report.querySelector("div") ?? report).textContent.trim());
  return document;
}

/** @internal */
export function parseXml(bytes: Uint8Array, parse?: (text: string) => XmlNode): XmlNode {
  if (!parse && !("DOMParser" in globalThis))
    throw new TypeError("Outside a web page, Tiled's XML needs the option parseXml.");
  try {
    return (parse ?? parseInBrowser)(textOf(bytes));
  } catch (error) {
    throw new SyntaxError(`the XML is broken: ${(error as Error).message.split("\n")[0]}`);
  }
}

/** @internal It stops where the module refuses more. */
export function sendXml(node: XmlNode): boolean {
  const add = fullCore().call.taut_tiled_xml_add;
  if (TEXTS.includes(node.nodeType)) return addToken(add, "text", node.nodeValue ?? "");
  const sendChildren = () => Array.from(node.childNodes).every(sendXml);
  if (node.nodeType !== ELEMENT) return node.nodeName !== "#document" || sendChildren();
  if (!addToken(add, "object", node.nodeName)) return false;
  for (const { name, value } of Array.from(node.attributes ?? [])) addToken(add, "key", `${name}=${value}`);
  return sendChildren() && addToken(add, "close");
}
