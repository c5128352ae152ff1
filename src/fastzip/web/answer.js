// An answer page: choosing a step of the walkthrough shows it on the board.

import { button, byId, html } from "./dom.js";
import { Explanation } from "./explanation.js";
import { Layout } from "./layout.js";
import { MODES } from "./modes.js";
import { Rules } from "./rules.js";
import { unpack } from "./steps.js";
import { View } from "./view.js";
import { say } from "./words.js";

const figure = byId("answer");
const items = [...document.querySelectorAll(".steps > li")];
const board = JSON.parse(byId("data").textContent);
const steps = board.steps.map(unpack);
const [layout, rules] = [new Layout(board), new Rules(board)];
const mode = new MODES[board.mode](board, layout, rules);
let view = null;
let current = -1;

function positionAfter(count) {
  const position = mode.empty();
  for (const { marks } of steps.slice(0, count)) mode.adopt(position, marks);
  mode.tidy(position);
  return position;
}

function show(number, substep = 0) {
  if (!steps[number]) return;
  view ??= new View(picture, board, layout);
  current = number;
  const positions = [positionAfter(number), positionAfter(number + 1)];
  const explanation = new Explanation({ view, layout, mode, rules }, [steps[number]], ...positions);
  const wanted = steps[number].substeps[substep - 1];
  explanation.turn(explanation.pages.findIndex(({ step }) => step === wanted));
  const chosen = substep ? items[number].querySelectorAll("li")[substep - 1] : items[number];
  document.querySelector(".steps [aria-current]")?.removeAttribute("aria-current");
  chosen.setAttribute("aria-current", "step");
  chosen.style.scrollMarginTop = `${figure.offsetHeight}px`;
  chosen.scrollIntoView({ block: "nearest" });
}

const picture = figure.firstElementChild;
const back = button(`‹ ${say("The step before")}`, () => show(current - 1));
const on = button(`${say("The next step")} ›`, () => show(current + 1), { id: "step-on" });
const { width, height } = picture.firstElementChild.viewBox.baseVal;
figure.style.setProperty("--ratio", width / height);
figure.append(html("div", { class: "buttons" }, back, on));
figure.classList.add("live");
items.forEach((item, number) =>
  item.addEventListener("click", ({ target }) =>
    show(number, [...item.querySelectorAll("li")].indexOf(target) + 1),
  ),
);
