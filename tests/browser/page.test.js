// Drives the lesson page in headless Chromium. Run `cargo build` first, then `npm test` here.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const binary = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug", "life-kata");
const folder = mkdtempSync(join(tmpdir(), "lesson-"));
const url = pathToFileURL(join(folder, "lesson.html")).href;
const pitfalls = readdirSync(join(root, "src/pitfalls"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => name.replace(".md", "").replaceAll("_", "-"));
const NAME = "</script><b>";

const kata = (...words) => execFileSync(binary, words, { cwd: folder, encoding: "utf8" });
let browser, page, troubles;

before(async () => {
  mkdirSync(join(folder, "mine"));
  const yaml = `name: "${NAME}"\nabout: <img src=x onerror=alert(1)>\nboard: 111`;
  writeFileSync(join(folder, "mine/odd.yaml"), yaml);
  kata("lesson", "lesson.html", "--cases", "mine");
  const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

beforeEach(async () => {
  troubles = [];
  page = await browser.newPage();
  page.on("pageerror", (error) => troubles.push(error));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || troubles.push(request.url()));
});

afterEach(async () => {
  await page.close();
  assert.deepEqual(troubles, [], "there were console messages or network requests");
});

const lastRun = (id) => page.locator(`#${id} .run`).last();
const position = async (id) => Number(await page.locator(`#${id} input`).inputValue());
const values = (cells) => cells.evaluateAll((all) => all.map((cell) => cell.dataset.value));

test("every stepper does, cell by cell, what the trace says", async () => {
  await page.goto(url);
  for (const id of ["board-copy", "bit-encoding", ...pitfalls]) {
    const trace = kata("trace", id);
    if (trace.includes("has no model")) continue;
    // The words stand in a column beside the boards, wrapped.
    const lines = trace.split("\n").map((line) => line.split(/ {3,}/).at(-1));
    const steps = [...lines.join(" ").matchAll(/\(\d+,\d+\) is (alive|dead)(,| and its)[^.]*/g)];
    assert.ok(steps.length > 0, id);
    for (const [index, [sentence]] of steps.entries()) {
      await page.locator(`#${id} .step`).click();
      assert.ok((await lastRun(id).innerText()).includes(sentence), `${id}: ${sentence}`);
      const result = await values(lastRun(id).locator(".result .cell"));
      assert.ok(result.slice(index + 1).every((value) => value === ""));
      if (id !== "board-untouched" && sentence.includes("count")) {
        assert.equal(result[index], /born|survives/.test(sentence) ? "1" : "0", id);
      }
    }
  }
});

test("a misread is marked by a sign, and lights up the diff", async () => {
  await page.goto(`${url}#missing-mask`);
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  assert.deepEqual(await page.locator(".misread .adds").allInnerTexts(), ["✗+2"]);
  assert.equal(await lastRun("missing-mask").locator(".neighbor").count(), 3);
  assert.match(await page.locator(".slipping ins").last().innerText(), /count \+= board/);
});

test("step, back and play work by button and by key", async () => {
  await page.clock.install();
  await page.goto(`${url}#bit-encoding`);
  const press = (key) => () => page.keyboard.press(key);
  const click = (name) => () => page.locator(`#bit-encoding ${name}`).click();
  for (const [step, back, play] of [
    [press("ArrowRight"), press("ArrowLeft"), press("p")],
    [click(".step"), click(".back"), click(".play")],
  ]) {
    await page.locator("#bit-encoding input").fill("0");
    await step();
    await step();
    await back();
    assert.equal(await position("bit-encoding"), 1);
    await play();
    await page.clock.runFor(60_000);
    assert.equal(await position("bit-encoding"), 13);
  }
  const shifted = await values(lastRun("bit-encoding").locator(".source .cell"));
  assert.equal(shifted.join(""), "000101011010");
});

test("a teacher's text shows as text", async () => {
  await page.goto(url);
  assert.equal(await page.locator("tbody summary").first().innerText(), NAME);
  assert.equal(await page.locator("tbody b, img").count(), 0);
});

test("it fits a phone, and has a light and a dark theme", async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(url);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await background(), light);
  await page.locator("#theme").click();
  assert.equal(await background(), light);
});
