// Masks, and the search for few clues or a high rating.

import assert from "node:assert/strict";
import { test } from "node:test";
import { native, sudoku } from "./site.js";

test("a mask gives the command's puzzle, with clues in just its cells", () => {
  const { puzzle } = sudoku.generate(1);
  const mask = puzzle.map((value) => (value ? "x" : ".")).join("");
  const made = sudoku.generate(2, { mask });
  assert.deepEqual(made.puzzle.map(Boolean), puzzle.map(Boolean));
  assert.deepEqual(made.puzzle, native("generate", "--seed", "2", "--mask", mask).puzzle);
  assert.deepEqual(sudoku.generate(2, { mask: puzzle }).puzzle, made.puzzle);
});

test("evolve finds what the command finds", () => {
  const { finds, stopped } = sudoku.evolve(3, { clues: [0, 20] });
  assert.deepEqual([finds, stopped], [[native("evolve", "--seed", "3", "--clues", "..20")], false]);
});

test("a search that is stopped gives its nearest, from which another can start", () => {
  const first = sudoku.evolve(1, { size: 4, clues: [4, 4], count: 100, timeLimit: 1 });
  const start = first.finds.filter((it) => it.on_target);
  assert.ok(first.stopped && start.length > 0);
  assert.deepEqual(sudoku.evolve(2, { start, clues: [4, 4], count: start.length }).finds, start);
  assert.throws(() => sudoku.evolve(1, {}), /needs a target/);
});
