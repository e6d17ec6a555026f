// Makes a WebAssembly module a smaller download, and no slower. gzip sees only the last 32 KB, so this puts functions
// that resemble each other side by side, and then lets Binaryen run a last time.
// node shrink.mjs FOLDER_OF_BINARYEN INPUT OUTPUT

/* global process */
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const CODE_SECTION = 10;
const GRAM_BYTES = 6;
const RECENT_BYTES = 8000;

/** Keeps a tiny function from winning by one shared gram. */
const DAMPING = 30;

const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "mutable-globals"];

function functionBodies(module) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value += (module[at] & 127) << shift;
      if (module[at++] < 128) return value;
    }
  };
  const sized = () => {
    const size = number();
    return module.subarray(at, (at += size));
  };
  while (module[at++] !== CODE_SECTION) sized();
  number();
  return Array.from({ length: number() }, sized);
}

function gramsOf(body) {
  const grams = new Set();
  for (let at = 0; at + GRAM_BYTES <= body.length; at++) grams.add(body.readUIntLE(at, GRAM_BYTES));
  return grams;
}

/** Each next function is the one with the greatest share of its grams among the recent ones. */
function orderByLikeness(bodies) {
  const grams = bodies.map(gramsOf);
  const holders = new Map();
  for (const [index, own] of grams.entries()) {
    for (const gram of own) (holders.get(gram) ?? holders.set(gram, []).get(gram)).push(index);
  }
  const recentUses = new Map();
  const shared = new Int32Array(bodies.length);
  const count = (index, change) => {
    for (const gram of grams[index]) {
      const before = recentUses.get(gram) ?? 0;
      recentUses.set(gram, before + change);
      if (before === 0 || before + change === 0)
        for (const holder of holders.get(gram)) shared[holder] += change;
    }
  };
  const likeness = (index) => shared[index] / (grams[index].size + DAMPING);

  const order = [];
  const left = new Set(bodies.keys());
  for (let oldest = 0, recentBytes = 0; left.size > 0;) {
    const next = [...left].reduce((best, index) => (likeness(index) > likeness(best) ? index : best));
    left.delete(next);
    order.push(next);
    count(next, 1);
    recentBytes += bodies[next].length;
    for (; recentBytes > RECENT_BYTES && order[oldest] !== next; oldest++) {
      count(order[oldest], -1);
      recentBytes -= bodies[order[oldest]].length;
    }
  }
  return order;
}

const [binaryen, input, output] = process.argv.slice(2);
const features = FEATURES.map((name) => `--enable-${name}`);

// The text form calls functions by name, so they can move.
const text = execFileSync(join(binaryen, "wasm-dis"), [...features, input], {
  encoding: "utf8",
  maxBuffer: Infinity,
});
const [head, ...functions] = text.slice(0, text.lastIndexOf("\n)")).split(/(?=\n \(func )/);
const order = orderByLikeness(functionBodies(readFileSync(input)));
if (order.length !== functions.length) throw new Error("wasm-dis has printed the module in an unknown form.");
writeFileSync(`${output}.wat`, `${head}${order.map((index) => functions[index]).join("")}\n)\n`);
const passes = [
  "--low-memory-unused",
  "--zero-filled-memory",
  "--one-caller-inline-max-function-size=20",
  "--traps-never-happen",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
];
execFileSync(join(binaryen, "wasm-opt"), [...features, ...passes, `${output}.wat`, "-o", output]);
rmSync(`${output}.wat`);
