// What stands on the board of the Solve view. A position never changes, which makes Undo easy.

import { indexOf } from "./drawing.js";
import { read } from "./engine.js";

/** @import { Candidate, Puzzle, Step } from "./engine.js" */

export class Position {
  /**
   * @param {Puzzle} givens
   * @param {number[]} [entries] The player's digits. There are none while the puzzle itself is
   *   being typed in, and each digit is then a given.
   * @param {Candidate[]} [removed] What hints have ruled out.
   */
  constructor(givens, entries, removed = []) {
    /** @readonly */
    this.givens = givens;
    /** @readonly */
    this.entries = entries;
    /** @readonly */
    this.removed = removed;
  }

  /**
   * An empty grid, to type a puzzle into.
   * @param {number} size
   */
  static empty(size) {
    return new Position(emptyPuzzle(size));
  }

  /**
   * A puzzle to play.
   * @param {Puzzle} givens
   */
  static start(givens) {
    return new Position(givens, Array(givens.puzzle.length).fill(0));
  }

  get hasEntries() {
    return this.entries?.some(Boolean) ?? false;
  }

  /**
   * Everything that is known, as one puzzle.
   * @returns {Puzzle}
   */
  get whole() {
    const { givens, entries, removed } = this;
    const puzzle = givens.puzzle.map((digit, index) => digit || (entries?.[index] ?? 0));
    if (removed.length === 0) return { ...givens, puzzle };
    const everyDigit = Array.from({ length: givens.size }, (_, index) => index + 1);
    const candidates = puzzle.map((_, index) => givens.candidates?.[index] ?? everyDigit);
    for (const { digit, ...cell } of removed) {
      const index = indexOf(cell, givens.size);
      candidates[index] = candidates[index].filter((other) => other !== digit);
    }
    return { ...givens, puzzle, candidates };
  }

  /**
   * @param {number} index
   * @param {number} digit 0 erases.
   */
  withDigit(index, digit) {
    const { givens, entries } = this;
    const old = this.whole.puzzle[index];
    if (old === digit) return this;
    // A removal may have rested on the digit that goes.
    const removed = old ? [] : this.removed;
    return entries && !givens.puzzle[index]
      ? new Position(givens, entries.with(index, digit), removed)
      : new Position({ ...givens, puzzle: givens.puzzle.with(index, digit) }, entries, removed);
  }

  /** @param {Step} step */
  withStep({ place, remove }) {
    const entries = this.givens.puzzle.map((_, index) => this.entries?.[index] ?? 0);
    for (const { digit, ...cell } of place) entries[indexOf(cell, this.givens.size)] = digit;
    return new Position(this.givens, entries, [...this.removed, ...remove]);
  }
}

/**
 * @param {number} size
 * @returns {Puzzle}
 */
export function emptyPuzzle(size) {
  return read(JSON.stringify({ size, puzzle: Array(size * size).fill(0) })).puzzles[0];
}
