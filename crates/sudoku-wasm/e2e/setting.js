// A setter's questions, as the package answers them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, EASY_SOLUTION, HARD, TWO_SOLUTIONS } from "./puzzles.js";
import { native, sudoku } from "./site.js";

const MISTYPED = "1..43..2.1..44..";
const KILLER = "12343412........ constraints=cage:3:r3c1,r3c2;cage:7:r3c3,r3c4";

test("a setter's answers are those of the native program", () => {
  const counted = sudoku.candidates(TWO_SOLUTIONS, { counts: true });
  assert.deepEqual(counted, native("candidates", "--counts", TWO_SOLUTIONS));
  assert.deepEqual(sudoku.candidates(KILLER), native("candidates", KILLER));
  assert.deepEqual(sudoku.repair(TWO_SOLUTIONS), native("repair", TWO_SOLUTIONS));
  assert.deepEqual(sudoku.redundant(KILLER), native("redundant", KILLER));
  assert.deepEqual(
    sudoku.minimize(EASY_SOLUTION, { seed: "one", symmetry: "rot180", level: "medium" }),
    native(..."minimize --seed one --symmetry rot180 --level medium".split(" "), EASY_SOLUTION),
  );
  assert.deepEqual(
    sudoku.minimize(KILLER, { seed: 1, removeConstraints: true }),
    native("minimize", "--seed", "1", "--remove-constraints", KILLER),
  );
});

test("a repair names the conflict, and each answer can be passed on as a puzzle", () => {
  const repaired = sudoku.repair(MISTYPED);
  assert.equal(repaired.message, "r4c1 and r4c2 both hold 4 in row 4");
  assert.deepEqual([repaired.was, repaired.changes.length, repaired.fewest], ["invalid", 1, true]);
  assert.deepEqual(repaired.conflict, [
    { row: 4, column: 1 },
    { row: 4, column: 2 },
  ]);
  const minimized = sudoku.minimize(repaired);
  assert.equal(sudoku.check(minimized, { minimal: true }).minimal, true);
  assert.deepEqual(sudoku.solve(sudoku.redundant(minimized)).solution, repaired.solution);
  assert.equal(sudoku.count(sudoku.candidates(TWO_SOLUTIONS, { counts: true })).count, "2");
});

test("a setter's question says when it was stopped", () => {
  const [empty, timeLimit] = [".".repeat(81), 0];
  const found = sudoku.candidates(empty, { timeLimit });
  assert.equal(found.status, "stopped");
  assert.deepEqual(found.undecided, found.candidates);
  assert.equal(sudoku.repair(empty, { timeLimit }).status, "stopped");
  assert.equal(sudoku.minimize(EASY_SOLUTION, { timeLimit }).status, "stopped");
});

test("select filters and sorts, and hands back what it was given", () => {
  const medium = sudoku.generate(1, { level: "medium" });
  const puzzles = [medium, TWO_SOLUTIONS, EASY, HARD];
  assert.deepEqual(sudoku.select(puzzles, { level: ["easy", "medium"], sort: "rating" }), {
    puzzles: [EASY, medium],
    indices: [2, 0],
    unrated: [{ index: 1, status: "multiple" }],
  });
  assert.deepEqual(sudoku.select(puzzles, { level: "extreme" }).puzzles, [HARD]);
  const fullest = sudoku.select(puzzles, { clues: [30, 81], sort: "clues", reverse: true });
  assert.deepEqual(fullest.indices, [1, 2]);
  assert.throws(() => sudoku.select([EASY, "53..7"]), /the puzzle at index 1: /);
  assert.throws(() => sudoku.select(puzzles, { needs: ["x-wnig"] }), /x-wnig/);
});
