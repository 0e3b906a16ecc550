// What a view shows is kept in the address, as `#view?name=value`. No server sees that part.

import { write } from "./engine.js";

/** @import { Puzzle } from "./engine.js" */
/** @typedef {Record<string, string>} Settings */

/** @returns {{ name: string, settings: URLSearchParams }} */
export function currentAddress() {
  const [name, ...query] = location.hash.slice(1).split("?");
  return { name, settings: new URLSearchParams(query.join("?")) };
}

/**
 * Changes the address, and with it the view.
 * @param {string} view
 * @param {Settings} settings
 */
export function goTo(view, settings) {
  location.hash = fragment(view, settings);
}

/**
 * Makes the address tell what is shown already.
 * @param {string} view
 * @param {Settings} settings
 * @param {"replaceState" | "pushState"} [method] `pushState` keeps the old one for the Back button.
 */
export function record(view, settings, method = "replaceState") {
  try {
    history[method](null, "", fragment(view, settings));
  } catch {
    // Safari refuses many changes in quick succession. A later one catches up.
  }
}

/**
 * A puzzle as it stands in an address: its one-line form, with its rules.
 * @param {Puzzle} puzzle
 */
export function lineOf(puzzle) {
  return write(puzzle, "line").trimEnd();
}

/**
 * @param {string} view
 * @param {Settings} settings
 */
function fragment(view, settings) {
  const query = new URLSearchParams(settings).toString();
  return query ? `#${view}?${query}` : `#${view}`;
}
