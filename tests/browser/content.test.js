import assert from "node:assert/strict";
import { test } from "node:test";

import { ODD_NAME, kata, page, pitfalls, position, url, urlOf, useChromium } from "./support.js";

useChromium();

const shownCode = (id) => page.locator(`#${id} [data-language]:visible`).innerText();
const row = (name) => page.locator("tbody th", { has: page.getByText(name, { exact: true }) });

test("the top defines what the lessons rely on", async () => {
  await page.goto(url);
  const top = (await page.locator("main").innerText()).split("Every cell moves at once")[0];
  for (const words of [
    "eight neighbors", "A disc is a live cell", "in place", "(1,2) means row 1, column 2",
    "A blinker is", "A still life is",
  ]) {
    assert.ok(top.includes(words), words);
  }
});

test("every board has its rows and columns numbered", async () => {
  await page.goto(url);
  const axes = (selector) => page.locator(selector).first().locator(".axis").allInnerTexts();
  assert.deepEqual(await axes("#markers .result"), ["0", "1", "2", "0", "1", "2", "3"]);
  assert.deepEqual(await axes("#live-set figure"), ["-2", "-1", "0", "1", "2", "-1", "0", "1"]);
  assert.equal(await page.locator(".grid:not(:has(.axis))").count(), 0);
});

test("every diff has a legend", async () => {
  await page.goto(url);
  for (const id of pitfalls) {
    assert.equal(await page.locator(`#${id} .legend`).innerText(), "- the right code + the bug");
  }
});

test("one switch changes all the code, keeps its place and outlasts a reload", async () => {
  await page.goto(`${url}#wrong-marker`);
  const select = page.locator("#wrong-marker select");
  const before = await select.boundingBox();
  await select.selectOption("Java");
  assert.ok(Math.abs((await select.boundingBox()).y - before.y) < 2);
  await page.reload();
  assert.match(await shownCode("same-board"), /int\[\]\[\] old = board\.clone\(\);/);
  assert.match(await shownCode("negative-index"), /written in Rust, Python and JavaScript/);

  await select.focus();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await select.inputValue(), await position("wrong-marker")], ["Java", 1]);
});

test("--lang chooses the language that the page opens in", async () => {
  kata("lesson", "python.html", "--lang", "py");
  await page.goto(urlOf("python.html"));
  await page.locator("#markers summary").click();
  assert.match(await shownCode("markers"), /def gameOfLife/);
});

test("the theme follows the system until it is switched, and then outlasts a reload", async () => {
  await page.goto(url);
  const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await background(), light);
  await page.locator("#theme").click();
  assert.equal(await background(), light);
  await page.reload();
  assert.equal(await background(), light);
});

test("the infinite board shows its counts, and a link unfolds a pitfall", async () => {
  await page.goto(`${url}#lost-negatives`);
  assert.match(await shownCode("lost-negatives"), /row >= 0 && col >= 0/);
  const counts = await page.locator("#live-set .neighbor").allInnerTexts();
  assert.equal(counts.join(""), "12321" + "11211" + "12321");
});

test("a teacher's text shows as text", async () => {
  await page.goto(url);
  assert.equal(await page.locator("tbody summary").first().innerText(), ODD_NAME);
  assert.equal(await page.locator("tbody b, img").count(), 0);
});

test("a teacher's cases are marked, replace nothing, and say why a board is not drawn", async () => {
  await page.goto(url);
  const marked = await page.locator("tbody th:has(.own) summary").allInnerTexts();
  assert.deepEqual(marked, [ODD_NAME, "Large", "My block"]);
  assert.equal(await row("Block").count(), 1);
  for (const [name, note] of [["My block", /has the same id/], ["Large", /too large to draw.*61 live/]]) {
    await row(name).locator("summary").click();
    assert.match(await row(name).innerText(), note);
  }
});
