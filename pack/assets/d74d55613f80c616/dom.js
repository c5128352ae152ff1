// Small helpers for building the page. Text is only ever set as text.

export const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

/** Children that are null or false are left out. */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** By the style object, since a page's content policy may forbid a style attribute. */
export function styled(node, properties) {
  for (const [name, value] of Object.entries(properties)) node.style.setProperty(name, value);
  return node;
}

export const icon = (d) => svg("svg", { viewBox: "0 0 24 24", class: "glyph" }, svg("path", { d }));

/** Show a line above the puzzle, or hide it when given nothing. */
export function notice(...parts) {
  byId("notice").replaceChildren(...parts.flatMap((part) => [part, " "]));
  byId("notice").hidden = parts.length === 0;
}

export function button(label, action, attributes = {}) {
  const node = html("button", { type: "button", ...attributes }, ...[label].flat());
  node.addEventListener("click", () => node.getAttribute("aria-disabled") !== "true" && action());
  return node;
}

export const buttons = (...choices) => html("span", { class: "buttons" }, ...choices);

/** Not `disabled`, which would drop the keyboard's focus. */
export function setUsable(node, usable) {
  node.setAttribute("aria-disabled", !usable);
}
