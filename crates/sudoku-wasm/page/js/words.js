// English for the status card.

/** @import { Grade, Puzzle } from "./engine.js" */

/**
 * A number with its noun, as in "1 clue" and "7,802 grids".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * One of the engine's messages as a sentence. The name of a cell, as in r1c2, stays in lower case.
 * @param {string} text
 */
export function sentence(text) {
  const start = /^r\d/.test(text) ? text : capitalised(text);
  return /[.?!]$/.test(text) ? start : `${start}.`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {Puzzle} puzzle */
export function clueCount(puzzle) {
  return counted(puzzle.puzzle.filter(Boolean).length, "clue");
}

/** @param {Grade} grade */
export function difficulty({ er, hardest }) {
  const rating = `Rated ${er.toFixed(1)} on the Sudoku Explainer scale.`;
  if (hardest === "none") return rating;
  return `${rating} Hardest technique: ${hardest.replaceAll("-", " ")}.`;
}
