// The player's own markup. It is built here, so that any page or shadow root can hold one.

import { button, html, icon } from "./dom.js";
import { say } from "./words.js";

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  clear: "M4 12a8 8 0 1 0 3-6.2M4 4v4.5h4.5",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  show: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  zoom: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21M8 10.5h5M10.5 8v5",
  about: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17v.01",
};

/** The parts by their ids. Each button calls the player's method of its own name. */
export function frame(player) {
  const part = (tag, id, attributes, ...children) => html(tag, { id, ...attributes }, ...children);
  const tool = (id, label) =>
    button([icon(ICONS[id]), html("span", {}, label)], () => player[id](), { id });
  const small = (id, label) =>
    button(icon(ICONS[id]), () => player[id](), { id, class: "icon", "aria-label": label });
  const bar = [
    part("h2", "heading"),
    part("span", "level", { class: "badge" }),
    part("span", "timer", { role: "timer", "aria-label": say("Time taken") }),
    small("zoom", say("Larger squares")),
    small("about", say("Rules and settings")),
  ];
  const tools = [
    tool("undo", say("Undo")),
    tool("clear", say("Clear")),
    tool("hint", say("Hint")),
    tool("show", say("Show me")),
  ];
  const reading = part("div", "reading", {}, part("ul", "notes", { class: "notes" }));
  const root = part(
    "section",
    "player",
    { tabindex: -1 },
    html("div", { class: "bar" }, ...bar),
    part("div", "stage", {}, part("div", "board")),
    part("div", "panel", {}, part("div", "status", { role: "status" }), reading),
    part("div", "tools", { class: "buttons" }, ...tools),
    part("p", "spoken", { class: "unseen", "aria-live": "polite" }),
    part("dialog", "intro", { "aria-labelledby": "intro-title" }),
  );
  const named = [...root.querySelectorAll("[id]")].map((node) => [node.id, node]);
  return { root, ...Object.fromEntries(named) };
}
