// Days are "2027-01-31" strings. Arithmetic is in UTC, where every day has 24 hours.

import { locale } from "./words.js";

const DAY = 86_400_000;

/** The day that an editor's preview takes for today. */
export const PREVIEW = globalThis.document?.documentElement.dataset.fastzipPreview;

/** The date on the player's own wall. */
export function today(now = new Date()) {
  return PREVIEW ?? dayOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

const dayOf = (time) => new Date(time).toISOString().slice(0, 10);

export const daysAfter = (day, days) => dayOf(Date.parse(day) + days * DAY);

/** Every day of a calendar's [first day, length] runs. */
export function daysOf(runs) {
  return runs.flatMap(([first, length]) => Array.from({ length }, (_, i) => daysAfter(first, i)));
}

const IN_FULL = { weekday: "short", day: "numeric", month: "long", year: "numeric" };

export function spelledOut(day, parts = IN_FULL) {
  return new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

export function clockTime(seconds) {
  const two = (n) => String(Math.floor(n)).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
