// Runs a JavaScript solution for the judge. The protocol is described in wire.rs.

"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const FILE = "solution.js";
const FIND = `
  typeof Solution === "function" && new Solution().gameOfLife
    ? (board) => new Solution().gameOfLife(board)
    : typeof gameOfLife === "function" ? gameOfLife
    : typeof module.exports === "function" ? module.exports : module.exports.gameOfLife`;

/** @typedef {(board: unknown[]) => unknown} Step */

/** @returns {Step | string} the solution, or the answer that says why there is none */
function load() {
  const source = fs.readFileSync(`../${FILE}`, "utf8").replace(/^export (default )?/gm, "");
  let script;
  try {
    script = new vm.Script(source, { filename: FILE });
  } catch (error) {
    const [place, text] = String(/** @type {Error} */ (error).stack).split("\n");
    return `invalid\t${place}: ${flat(error)}\t    ${flat(text)}`;
  }
  const exports = {};
  Object.assign(globalThis, { require, exports, module: { exports } });
  // What it prints while loading belongs to no board.
  const streams = [process.stdout, process.stderr];
  for (const stream of streams) stream.write = () => true;
  script.runInThisContext();
  // Node would queue prints until a turn of the event loop, which never comes.
  for (const stream of streams) {
    stream.write = (text) => patiently(() => fs.writeSync(stream.fd, Buffer.from(text))) > 0;
  }
  return vm.runInThisContext(FIND) ?? "missing";
}

/**
 * Node makes a pipe non-blocking as soon as anything touches its stream.
 * @param {() => number} transfer
 */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
}

function readBatch() {
  const buffer = Buffer.alloc(1 << 16);
  let batch = "";
  while (!batch.endsWith("\n")) {
    const length = patiently(() => fs.readSync(0, buffer));
    if (length === 0) return undefined;
    batch += buffer.toString("latin1", 0, length);
  }
  return batch.trim().split(" ");
}

/** @param {unknown} text */
function flat(text) {
  return String(text).replace(/\s+/g, " ").trim().slice(0, 300);
}

/** @param {unknown} value */
function encodeCell(value) {
  if (value === 0 || value === 1) return String(value);
  const text = typeof value === "number" ? value : require("node:util").inspect(value);
  return `<${flat(text).slice(0, 40).replaceAll(">", "")}>`;
}

/** @param {unknown[]} board */
function encode(board) {
  const encodeRow = (/** @type {unknown} */ row) =>
    Array.isArray(row) || ArrayBuffer.isView(row)
      ? Array.from(/** @type {unknown[]} */ (row), encodeCell).join("") + ";"
      : encodeCell(row);
  return Array.from(board, encodeRow).join("");
}

/**
 * Reading past a row's end raises nothing here. But the read does fall through to the prototypes.
 * @returns {Set<string>} the ends that have been read past
 */
function watchStrayReads() {
  const strayed = new Set();
  const watcher = new Proxy(
    {},
    {
      get(target, key, receiver) {
        const isRow = Object.hasOwn(receiver, 0) && typeof receiver[0] === "number";
        if (isRow && /^-?\d+$/.test(String(key))) strayed.add(Number(key) < 0 ? "left" : "right");
        return Reflect.get(target, key, receiver);
      },
    },
  );
  Object.setPrototypeOf(Array.prototype, watcher);
  return strayed;
}

/**
 * @param {Step} step
 * @param {string} text
 * @param {boolean} inspect
 */
function judge(step, text, inspect) {
  const rows = text.slice(0, -1).split(";");
  const board = rows.map((row) => Array.from(row, Number));
  const strayed = inspect ? watchStrayReads() : [];
  const result = step(board);
  const returned = result !== board && Array.isArray(result) ? encode(result) : "";
  return `done\t${encode(board)}\t${returned}\t\t${[...strayed]}\tundefined`;
}

function main() {
  const answers = fs.openSync("answers", "w");
  fs.writeSync(answers, "ready\n");
  let step;
  for (let batch; (batch = readBatch()); ) {
    for (const text of batch.slice(1)) {
      let answer;
      try {
        step ??= load();
        answer = typeof step === "string" ? step : judge(step, text, batch[0] === "inspect");
      } catch (error) {
        const line = /solution\.js:(\d+)/.exec(String(Object(error).stack))?.[1] ?? 0;
        answer = `${step ? "crash" : "load"}\t${line}\t${flat(error)}`;
      }
      fs.writeSync(answers, answer + "\n");
      if (!answer.startsWith("done")) break;
    }
  }
}

main();
