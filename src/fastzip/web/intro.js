// How to play, and the settings. It opens by itself before a game's first puzzle.

import { byId, html } from "./dom.js";
import { choose, setting } from "./store.js";

export const crossesSetting = ({ game }) => `crosses:${game}`;

/** The symbols that the player prefers for a board, if they are not its own. */
export function chosenSymbols({ game, other_symbols: other }) {
  return other && setting(`symbols:${game}`) === other.name ? other.name : undefined;
}

export function introduce(player, isNew, signal) {
  const { board, mode } = player;
  const dialog = byId("intro");
  byId("intro-title").textContent = `How to play ${board.title}`;
  byId("rules").replaceChildren(...board.rules.map((rule) => html("li", {}, rule)));
  byId("help").textContent = mode.help;
  byId("how-to").href = `how-to/${board.game}.html`;
  // While it is open, the box that has just been ticked keeps the focus.
  if (!dialog.open || dialog.dataset.key !== board.key)
    byId("settings").replaceChildren(...switches(player));
  dialog.dataset.key = board.key;

  const seen = `seen:${board.game}`;
  byId("about").addEventListener("click", () => dialog.showModal(), { signal });
  dialog.addEventListener("close", () => choose(seen, true), { signal });
  if (isNew && !setting(seen) && !dialog.open) dialog.showModal();
}

function* switches({ board, mode, reopen }) {
  const toggle = (id, label, name, value) => {
    const box = html("input", { type: "checkbox", id });
    box.checked = setting(name) === value;
    box.addEventListener("change", () => {
      choose(name, box.checked && value);
      reopen();
    });
    return html("label", {}, box, label);
  };
  const other = board.other_symbols;
  if (mode.offersCrosses) yield toggle("crosses", "Automatic crosses", crossesSetting(board), true);
  if (other) yield toggle("symbols", other.label, `symbols:${board.game}`, other.name);
}
