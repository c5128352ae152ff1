// Every text that a player sees is worded here, from the catalogue of fastzip.language.

import catalogue from "./messages.js";

const { language, messages } = catalogue;
const plurals = new Intl.PluralRules(language);

/** The player's own variety of the site's language, for dates and numbers. */
export const locale =
  globalThis.navigator?.languages?.find((own) => own.startsWith(`${language}-`)) ?? language;

export function say(message, places = {}) {
  return filled(messages[message] ?? message, places);
}

export function sayN(one, many, n, places = {}) {
  const forms = messages[one] ?? { other: n === 1 ? one : many };
  return filled(forms[plurals.select(n)] ?? forms.other, { ...places, n });
}

export function listing(words) {
  if (words.length < 2) return words.join("");
  return say("{most} and {last}", { most: words.slice(0, -1).join(", "), last: words.at(-1) });
}

/** {name} takes a value, and {Name} takes it with a capital. */
export function filled(text, places) {
  return text.replace(/\{([A-Za-z]\w*)(?::[a-z-]+)?\}/g, (gap, name) => {
    const value = places[name.toLowerCase()]?.toLocaleString(locale) ?? gap;
    const isCapital = name < "a" && !/^r\d/.test(value);
    return isCapital ? value.charAt(0).toUpperCase() + value.slice(1) : value;
  });
}
