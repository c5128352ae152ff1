// Keeps the keyboard's place across a reload, and when the board is replaced.

// The browser keeps a history entry's state across a reload.
let place = history.state?.focus;

function remember(value) {
  place = value;
  history.replaceState({ focus: place }, "");
}

document.addEventListener("focusin", ({ target }) => {
  const now = target.closest("#board")?.id ?? target.id;
  if (!target.closest("dialog") && now !== history.state?.focus) remember(now);
});

export function restoreFocus() {
  if (document.activeElement !== document.body || !place) return;
  const cursor = document.querySelector('#board [tabindex="0"]');
  const target = place === "board" ? cursor : (document.getElementById(place) ?? cursor);
  target?.focus({ preventScroll: true });
}
