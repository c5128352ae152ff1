// <fastzip-puzzle src="pack/#12">: the player on someone else's page. It stores nothing itself.

import { today } from "./dates.js";
import { button, html } from "./dom.js";
import { causeOf, fetchJson, Refusal } from "./network.js";
import { Player } from "./player.js";
import { levelsOf, puzzleOf } from "./referees.js";
import { say } from "./words.js";

/** The puzzle at a pack's or a site's own address, and the style sheet of that place's look. */
async function find(address) {
  const base = address.href.replace(/(index\.html)?([?#].*)?$/, "").replace(/\/?$/, "/");
  const place = address.hash.slice(1);
  const isDaily = place.includes("/");
  const index = await fetchJson(base + (isDaily ? "calendar.json" : "pack.json"));
  let [folder, listed] = [base, null];
  if (isDaily) {
    const [day, id] = place.split("/");
    if (day > today()) throw new Refusal(address, 404);
    folder += `days/${day || today()}/`;
    listed = (await fetchJson(`${folder}index.json`)).puzzles.find((it) => !id || it.id === id);
  } else listed = levelsOf(index).find((it) => [`${it.number}`, it.key].includes(place || "1"));
  if (!listed) throw new Refusal(address, 404);
  return { puzzle: await puzzleOf(listed, folder), look: `${base}${index.assets}/look.css` };
}

export class FastzipPuzzle extends HTMLElement {
  static observedAttributes = ["src"];
  #player = null;
  #state = null;
  #settings = {};
  #visit = 0;
  #root = this.attachShadow({ mode: "open" });

  constructor() {
    super();
    // A page may have set these before the element was defined.
    for (const name of ["src", "state"].filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      delete this[name];
      this[name] = value;
    }
  }

  get src() {
    return this.getAttribute("src") ?? "";
  }

  set src(address) {
    this.setAttribute("src", address);
  }

  /** Plain JSON, for the page to keep. One that belongs to another puzzle is not used. */
  get state() {
    return structuredClone(this.#state && { ...this.#state, settings: this.#settings });
  }

  set state(state) {
    this.#state = structuredClone(state ?? null);
    this.#settings = { ...this.#settings, ...state?.settings };
    this.#player?.dress(true);
  }

  connectedCallback() {
    this.#open();
  }

  disconnectedCallback() {
    this.#close();
  }

  attributeChangedCallback() {
    this.#open();
  }

  #close() {
    this.#player?.close();
    this.#player = null;
    return ++this.#visit;
  }

  async #open() {
    const mine = this.#close();
    // Being added to a page calls this twice.
    await null;
    if (mine !== this.#visit || !this.isConnected || !this.src) return;
    const box = html("div", { class: "fastzip guest" });
    const sheets = [];
    let outcome;
    try {
      const { puzzle, look } = await find(new URL(this.src, this.baseURI));
      if (mine !== this.#visit) return;
      for (const href of [look, new URL("player.css", import.meta.url)])
        sheets.push(html("link", { rel: "stylesheet", href }));
      this.#root.replaceChildren(...sheets, box);
      const loaded = (link) =>
        new Promise((go, stop) => Object.assign(link, { onload: go, onerror: stop }));
      await Promise.all(sheets.map(loaded));
      if (mine !== this.#visit) return;
      this.#player = new Player(box, puzzle, this.#host());
      this.#player.save();
      outcome = ["ready", { key: this.#player.key }];
    } catch (error) {
      if (mine !== this.#visit) return;
      const retry = button(say("Try again"), () => this.#open());
      this.#root.replaceChildren(html("p", { role: "alert" }, causeOf(error), " ", retry));
      outcome = ["error", { message: causeOf(error) }];
    }
    this.dispatchEvent(
      new CustomEvent(`fastzip-${outcome[0]}`, { detail: outcome[1], bubbles: true }),
    );
  }

  #host() {
    const keeper = {
      load: (key) => (this.#state?.key === key ? structuredClone(this.#state.progress) : null),
      save: (key, progress) => (this.#state = { key, progress }),
      setting: (name) => this.#settings[name],
      choose: (name, value) => (this.#settings[name] = value),
    };
    return { keeper, isGuest: true, reopen: () => this.#open() };
  }
}

if (!customElements.get("fastzip-puzzle")) customElements.define("fastzip-puzzle", FastzipPuzzle);
