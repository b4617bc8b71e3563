// Draws the frames that Rust worked out. It knows nothing of the rules.

"use strict";

/**
 * @typedef {{cell: number, adds: number, wrong: boolean}} Read
 * @typedef {{source: number[], result: (number | null)[], current: number | null, reads: Read[],
 *   wrong: number[], text: string, slip: string}} Frame
 * @typedef {{title: string, cols: number, source: string, bits: boolean, frames: Frame[]}} Run
 */

const PLAY_MILLISECONDS = 1100;

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {number | null} value
 * @param {boolean} bits
 */
function drawCell(value, bits) {
  const cell = element("span", "cell");
  cell.dataset.value = String(value ?? "");
  if (value === null) {
    cell.classList.add("pending");
  } else if (bits) {
    const [next, now] = value.toString(2).padStart(2, "0");
    cell.classList.add("bits");
    cell.append(element("i", `bit-${next}`, next), element("b", `bit-${now}`, now));
  } else if (value === 1) {
    cell.classList.add("alive");
  } else if (value !== 0) {
    cell.append(String(value));
  }
  return cell;
}

/**
 * @param {string} className
 * @param {string} caption
 * @param {HTMLElement[]} cells
 * @param {number} cols
 */
function drawBoard(className, caption, cells, cols) {
  const grid = element("div", "grid", ...cells);
  grid.style.setProperty("--cols", String(cols));
  grid.setAttribute("aria-hidden", "true");
  return element("figure", className, element("figcaption", "", caption), grid);
}

/**
 * @param {Run} run
 * @param {Frame} frame
 */
function drawRun(run, frame) {
  const source = frame.source.map((value) => drawCell(value, run.bits));
  const result = frame.result.map((value) => drawCell(value, false));
  for (const { cell, adds, wrong } of frame.reads) {
    source[cell].classList.add("neighbor");
    if (wrong) source[cell].classList.add("misread");
    source[cell].append(element("small", "adds", `${wrong ? "✗" : ""}+${adds}`));
  }
  for (const cell of frame.wrong) {
    result[cell].classList.add("wrong");
    result[cell].append(element("small", "adds", "✗"));
  }
  if (frame.current !== null) {
    for (const cells of [source, result]) cells[frame.current].classList.add("current");
  }
  const boards = element(
    "div",
    "boards",
    drawBoard("source", run.source, source, run.cols),
    drawBoard("result", "Result", result, run.cols),
  );
  const words = element("div", "words", element("p", "", frame.text));
  if (frame.slip) words.append(element("p", "slip", `✗ ${frame.slip}`));
  return element("div", "run", element("h4", "", run.title), boards, words);
}

class Stepper {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Run[]} */
    this.runs = JSON.parse(root.dataset.runs ?? "[]");
    this.last = Math.max(...this.runs.map((run) => run.frames.length)) - 1;
    this.at = 0;
    this.timer = 0;
    this.slider = /** @type {HTMLInputElement} */ (this.part("input"));
    this.slider.max = String(this.last);
    this.slider.oninput = () => this.move(this.slider.valueAsNumber - this.at);
    this.part(".back").onclick = () => this.move(-1);
    this.part(".step").onclick = () => this.move(1);
    this.part(".play").onclick = () => this.toggle();
    this.show(0);
  }

  /** @param {string} selector */
  part(selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }

  /** @param {number} at */
  show(at) {
    this.at = Math.max(0, Math.min(at, this.last));
    // A run that crashed has fewer frames, and stays on its last.
    const frames = this.runs.map((run) => run.frames[Math.min(this.at, run.frames.length - 1)]);
    this.part(".runs").replaceChildren(...this.runs.map((run, i) => drawRun(run, frames[i])));
    this.root.classList.toggle("slipping", frames.some((frame) => frame.slip));
    this.slider.value = String(this.at);
    this.part("output").textContent = `${this.at} / ${this.last}`;
    if (this.at === this.last) this.pause();
  }

  /** @param {number} steps */
  move(steps) {
    this.pause();
    this.show(this.at + steps);
  }

  toggle() {
    if (this.timer) return this.pause();
    this.part(".play").textContent = "Pause";
    this.timer = window.setInterval(() => this.show(this.at + 1), PLAY_MILLISECONDS);
    this.show(this.at === this.last ? 0 : this.at + 1);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    this.part(".play").textContent = "Play";
  }

  /** How many pixels of its height are on the screen. */
  visibility() {
    const { top, bottom } = this.root.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  }
}

const steppers = Array.from(
  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".stepper")),
  (root) => new Stepper(root),
);

// A presenter should not have to click first, so without focus the keys go to the one most in view.
document.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.altKey || event.ctrlKey || event.metaKey || target.matches(".scroll")) return;
  const inView = steppers.filter((stepper) => stepper.visibility() > 0);
  inView.sort((a, b) => b.visibility() - a.visibility());
  const stepper = inView.find(({ root }) => root.contains(target)) ?? inView[0];
  if (!stepper) return;
  const isSpace = event.key === " " && (target === stepper.root || target === stepper.slider);
  if (event.key === "ArrowRight") stepper.move(1);
  else if (event.key === "ArrowLeft") stepper.move(-1);
  else if (event.key.toLowerCase() === "p" || isSpace) stepper.toggle();
  else return;
  event.preventDefault();
});

document.getElementById("theme")?.addEventListener("click", () => {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
});
