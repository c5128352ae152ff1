// How to play, and the settings.

import { button, buttons, html } from "./dom.js";
import { say } from "./words.js";

/** Fill the player's dialog. The settings are made once, so that a ticked box keeps the focus. */
export function introduce(player) {
  const { board, parts, host } = player;
  const howTo = { id: "how-to", href: `how-to/${board.game}.html` };
  const play = button(say("Play"), () => parts.intro.close(), { id: "play", class: "main" });
  play.autofocus = true;
  if (!parts.intro.firstChild) {
    parts.intro.append(
      html("div"),
      html("div", { id: "settings" }, ...switches(player)),
      host.isGuest ? "" : html("p", {}, html("a", howTo, say("Techniques, with pictures"))),
      buttons(play),
    );
  }
  parts.intro.firstChild.replaceChildren(
    html("h2", { id: "intro-title" }, say("How to play {game}", { game: board.title })),
    html("ul", { id: "rules", class: "rules" }, ...board.rules.map((rule) => html("li", {}, rule))),
    html("p", { id: "help", class: "quiet" }, board.help.join(" ")),
  );
}

/** The settings for a game, as they stand. */
export function settingsOf({ keeper }, { game }) {
  const own = (name) => keeper.setting(`${name}:${game}`);
  return {
    symbols: own("symbols"),
    crosses: own("crosses"),
    zoom: own("zoom"),
    counts: own("counts") ?? true,
    faults: keeper.setting("faults") ?? true,
  };
}

function* switches(player) {
  const { boards, mode, rules, host, settings } = player;
  const toggle = (id, label, value = true, name = `${id}:${boards[0].game}`) => {
    const box = html("input", { type: "checkbox", role: "switch", id });
    box.checked = settings[id] === value;
    box.addEventListener("change", () => {
      host.keeper.choose(name, box.checked && value);
      player.dress();
    });
    return html("label", {}, label, box);
  };
  const other = boards[0].other_symbols;
  yield toggle("faults", say("Mark broken rules at once"), true, "faults");
  if (mode.offersCrosses) yield toggle("crosses", say("Automatic crosses"));
  if (mode.balancedLines(rules).length) yield toggle("counts", say("Counts beside the lines"));
  if (other) yield toggle("symbols", other.label, other.name);
}
