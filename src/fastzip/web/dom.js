// Small helpers for building the page. Text is only ever set as text.

export const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Show a line above the puzzle, or hide it when given nothing. */
export function notice(...parts) {
  byId("notice").replaceChildren(...parts);
  byId("notice").hidden = parts.length === 0;
}

export function button(label, action, attributes = {}) {
  const node = html("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", action);
  return node;
}

/** Not `disabled`, which would drop the keyboard's focus. */
export function setUsable(node, usable) {
  node.setAttribute("aria-disabled", !usable);
}

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
