// Pointer and keyboard events, passed to the input mode.

import { DIRECTIONS } from "./layout.js";

/** Listen until `signal` aborts. */
export function listen(player, signal) {
  listenToPointer(player, signal);
  player.view.element.addEventListener("keydown", (event) => onKey(player, event), { signal });
}

function listenToPointer(player, signal) {
  const { view, layout, mode } = player;
  const on = (type, handler) => view.element.addEventListener(type, handler, { signal });
  let stroke = null;

  on("pointerdown", (event) => {
    const point = view.pointOf(event);
    const spot = layout.at(point.x, point.y);
    if (!spot || !event.isPrimary || event.button !== 0 || player.finished) return;
    view.element.setPointerCapture(event.pointerId);
    view.element.classList.add("pointed");
    stroke = { id: event.pointerId, point, spot };
    player.beginMove();
    player.change((position) => mode.press(position, spot));
  });
  on("pointermove", (event) => {
    if (stroke?.id !== event.pointerId) return;
    const point = view.pointOf(event);
    const crossed = layout.crossed(stroke.point, point);
    stroke.point = point;
    if (crossed.every((spot) => spot === stroke.spot)) return;
    player.change((position) => {
      for (const spot of crossed) {
        if (spot !== stroke.spot) mode.drag(position, stroke.spot, spot);
        stroke.spot = spot;
      }
    });
  });
  on("pointerup", (event) => {
    if (stroke?.id !== event.pointerId) return;
    player.change((position) => mode.release(position, stroke.spot));
    stroke = null;
  });
  on("pointercancel", () => (stroke = null));
}

function onKey(player, event) {
  const { view, mode } = player;
  const spot = view.cursor;
  const direction = DIRECTIONS[event.key.replace("Arrow", "").toLowerCase()];
  const command = event.ctrlKey || event.metaKey;
  let action;
  if (command && event.key.toLowerCase() === "z") action = null;
  else if (command || event.altKey) return;
  else if (direction) action = (position) => mode.arrow(position, spot, direction, event.shiftKey);
  else if ([" ", "Enter"].includes(event.key)) action = (position) => mode.cycle(position, spot);
  else if (["Backspace", "Delete"].includes(event.key)) action = (p) => mode.erase(p, spot);
  else return;

  event.preventDefault();
  view.element.classList.remove("pointed");
  if (!action) return player.undo();
  if (player.finished) {
    return view.moveCursor((direction && player.layout.next(spot, direction)) ?? spot, true);
  }
  player.beginMove();
  const next = player.change(action) ?? spot;
  view.moveCursor(next, true);
  if (next === spot) player.speak(spot);
}
