// Pointer and keyboard events, passed to the input mode.

import { DIRECTIONS } from "./layout.js";

/** Listen until `signal` aborts. */
export function listen(player, signal) {
  listenToPointer(player, signal);
  const { root, board } = player.parts;
  board.addEventListener("keydown", (event) => onKey(player, event), { signal });
  const onUndoKey = (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (isUndo && !player.isCovered) player.undo();
  };
  (player.host.isGuest ? root : document).addEventListener("keydown", onUndoKey, { signal });
}

function listenToPointer(player, signal) {
  const { board } = player.parts;
  const on = (type, handler) => board.addEventListener(type, handler, { signal, passive: false });
  let stroke = null;

  on("pointerdown", (event) => {
    const { view, layout, mode } = player;
    const point = view.pointOf(event);
    const spot = layout.at(point.x, point.y) ?? mode.entrance(point);
    const isPlay = event.isPrimary && event.button === 0 && !event.target.closest(".labels");
    if (!spot || !isPlay || player.finished) return;
    board.setPointerCapture(event.pointerId);
    board.classList.add("pointed");
    view.moveCursor(spot, player.host.isGuest);
    stroke = { id: event.pointerId, point, spot };
    player.beginMove();
    player.change((position) => mode.press(position, spot));
  });
  on("pointermove", (event) => {
    if (stroke?.id !== event.pointerId) return;
    // A busy phone reports several moves as one, which would cut the corners.
    const crossed = [...(event.getCoalescedEvents?.() ?? []), event].flatMap((move) => {
      const last = stroke.point;
      stroke.point = player.view.pointOf(move);
      return player.layout.crossed(last, stroke.point);
    });
    if (crossed.every((spot) => spot === stroke.spot)) return;
    player.change((position) => {
      for (const spot of crossed) {
        if (spot !== stroke.spot) player.mode.drag(position, stroke.spot, spot);
        stroke.spot = spot;
      }
    });
  });
  on("pointerup", (event) => {
    if (stroke?.id !== event.pointerId) return;
    player.change((position) => player.mode.release(position, stroke.spot));
    stroke = null;
  });
  on("pointercancel", () => (stroke = null));
  // Otherwise a quick drag ends as a fling, and the next tap only stops that.
  on("touchmove", (event) => stroke && event.cancelable && event.preventDefault());
}

function onKey(player, event) {
  const { view, mode } = player;
  const { key, shiftKey } = event;
  const spot = view.cursor;
  const direction = DIRECTIONS[key.replace("Arrow", "").toLowerCase()];
  let action;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (direction) action = (position) => mode.arrow(position, spot, direction, shiftKey);
  else if ([" ", "Enter"].includes(key)) action = (position) => mode.cycle(position, spot);
  else if (["0", "1"].includes(key)) action = (position) => mode.type(position, spot, key === "1");
  else if (["Backspace", "Delete"].includes(key)) action = (position) => mode.erase(position, spot);
  else return;

  event.preventDefault();
  view.element.classList.remove("pointed");
  player.beginMove();
  const moved = player.finished
    ? direction && player.layout.next(spot, direction)
    : player.change(action);
  view.moveCursor(moved ?? spot, true);
  view.reveal(view.cursor);
  if (view.cursor === spot) player.speak(spot);
  player.save();
}
