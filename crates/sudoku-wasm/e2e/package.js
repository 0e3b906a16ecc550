// The package, as an app uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, EASY_SOLUTION, HARD, TWO_SOLUTIONS, UNSOLVABLE } from "./puzzles.js";
import { native, sudoku } from "./site.js";

/** @import { GenerateOptions } from "../page/js/engine.js" */

test("a seed gives the puzzle that it gives the native program", () => {
  /** @type {[string | number | bigint, GenerateOptions, string][]} */
  const cases = [
    [1, {}, ""],
    ["2026-01-31", { level: "hard", symmetry: "rot180" }, "--level hard --symmetry rot180"],
    ["größe", { size: 6, level: "easy" }, "--size 6 --level easy"],
    [2n ** 64n - 1n, { fill: "uniform", clues: [28, 30] }, "--fill uniform --clues 28..30"],
    [5, { rules: ["jigsaw"], size: 7 }, "--rules jigsaw --size 7"],
    [6, { rules: ["diagonal"], rating: [2.6, 4] }, "--rules diagonal --rating 2.6..4.0"],
    [7, { size: 16, fill: "pattern" }, "--size 16 --fill pattern"],
    [8, { box: [3, 2], index: 4 }, "--box 3x2 -n 5 --shard 5/5"],
    [9, { fromGrid: EASY_SOLUTION }, `--from-grid ${EASY_SOLUTION}`],
    [10, { needs: ["naked-pair"], minimal: true }, "--needs naked-pair --minimal"],
  ];
  for (const [seed, options, flags] of cases) {
    // A debug build may need more than the usual time.
    const words = `generate --time-limit 600 --seed ${seed} ${flags}`.trim().split(" ");
    const expected = native(...words);
    assert.deepEqual(sudoku.generate(seed, options), expected);
  }
});

test("answers are those of the native program", () => {
  assert.deepEqual(sudoku.solve(HARD), native("solve", HARD));
  assert.deepEqual(sudoku.check(HARD, { minimal: true }), native("check", "--minimal", HARD));
  assert.deepEqual(sudoku.count(TWO_SOLUTIONS), native("count", TWO_SOLUTIONS));
  assert.deepEqual(sudoku.rate(EASY), native("rate", EASY));
  const [hinted, printed] = [sudoku.hint(EASY), native("hint", EASY)];
  assert.deepEqual(hinted, { ...printed, step: { ...printed.step, focus: hinted.step?.focus } });
});

test("solve and check tell the statuses apart", () => {
  assert.equal(sudoku.solve(EASY).solution?.join(""), EASY_SOLUTION);
  assert.equal(sudoku.solve(TWO_SOLUTIONS).status, "multiple");
  assert.equal(sudoku.solve(TWO_SOLUTIONS, { first: true }).status, "solved");
  assert.equal(sudoku.solve(UNSOLVABLE).status, "unsolvable");
  assert.equal(sudoku.solve(HARD, { method: "singles" }).status, "stuck");
  assert.equal(sudoku.solve(HARD, { method: "singles", first: true }).status, "stuck");
  assert.equal(sudoku.check("11..............").message, "r1c1 and r1c2 both hold 1 in row 1");
  const stated = { ...sudoku.solve(EASY), solution: sudoku.solve(HARD).solution };
  assert.equal(sudoku.check(stated).status, "wrong-solution");
});

test("an answer can be passed on as a puzzle", () => {
  const answers = [sudoku.hint(HARD), sudoku.rate(EASY), sudoku.solve(HARD, { method: "singles" })];
  for (const answer of answers) assert.deepEqual(sudoku.solve(answer).puzzle, answer.puzzle);
});

test("a count says whether a limit cut it short", () => {
  const { count, exact } = sudoku.count(".".repeat(16));
  assert.deepEqual([count, exact], ["288", true]);
  assert.equal(sudoku.count(".".repeat(16), { limit: 5 }).count, "5");
  assert.equal(sudoku.count(".".repeat(81), { limit: 1e15, timeLimit: 0.01 }).exact, false);
});

test("an option may be left undefined, and a time limit may be endless", () => {
  const options = { method: undefined, timeLimit: Infinity };
  assert.equal(sudoku.solve(HARD, options).status, "unique");
});

test("a hint gives away only what is asked, and points out a mistake first", () => {
  assert.deepEqual(Object.keys(sudoku.hint(EASY, { depth: "where" }).step ?? {}), [
    "text",
    "focus",
  ]);
  const { mistake } = sudoku.hint(`531${EASY.slice(3)}`, { original: EASY });
  assert.deepEqual([mistake?.row, mistake?.column, mistake?.digit], [1, 3, 1]);
});

test("what is written reads back, and a bad line costs no other", () => {
  const { size, puzzle, rules, regions } = sudoku.generate(1, { size: 6, rules: ["jigsaw"] });
  const jigsaw = { size, puzzle, rules, regions };
  for (const format of /** @type {const} */ (["line", "grid", "json", "csv"])) {
    assert.deepEqual(sudoku.read(sudoku.write(jigsaw, format)).puzzles, [jigsaw]);
  }
  const { puzzles, unreadable } = sudoku.read([EASY, HARD.slice(1), HARD].join("\r\n"));
  assert.deepEqual([puzzles.length, unreadable.map(({ line }) => line)], [2, [2]]);
  assert.deepEqual(sudoku.read(".".repeat(36), { box: [3, 2] }).puzzles[0].box, [3, 2]);
  const [ruled] = sudoku.read(".".repeat(81), { rules: ["anti-knight"] }).puzzles;
  assert.deepEqual(ruled.rules, ["anti-knight"]);
  assert.throws(() => sudoku.read(EASY, { rules: ["killer"] }), /choose from .*anti-knight/);
});

test("a puzzle is written without its solution or its seed", () => {
  const made = sudoku.generate(1);
  const members = ["size", "box", "puzzle"];
  for (const given of [made, JSON.stringify(made)]) {
    assert.deepEqual(Object.keys(JSON.parse(sudoku.write(given, "json"))), members);
  }
});

test("the bands are those of the native program", () => {
  const patterns = sudoku.bandPatterns();
  assert.equal(patterns.length, 56);
  assert.equal(patterns[0].rows.flat().join(""), "456789123789123456");
  const { grids } = sudoku.complete(1234567, 7654);
  const first = native("grids", "complete", "--top", "1234567", "--left", "7654", "--list");
  assert.equal(grids[0], first.cells.join(""));
  assert.equal(
    String(new Set(grids).size),
    sudoku.count(sudoku.complete(1234567, 7654).frame).count,
  );
});

test("bad input is an exception that names the cause, and does no harm", () => {
  /** @type {any} Calls that the types would forbid. */
  const careless = sudoku;
  /** @type {[() => unknown, RegExp][]} */
  const cases = [
    [() => careless.solve(EASY.slice(1)), /^line 1: .*80/],
    [() => careless.solve(""), /the text is empty/],
    [() => careless.solve(), /the puzzle is missing/],
    [() => careless.solve({ size: 4, puzzle: [1n] }), /the puzzle must be plain data/],
    [() => careless.solve(`${EASY}\n${HARD}`), /several puzzles/],
    [() => careless.solve(EASY, { timelimit: 1 }), /"timelimit" is not an option: .*timeLimit/],
    [() => careless.solve(EASY, { timeLimit: -1 }), /^timeLimit: /],
    [() => careless.count(EASY, 5), /the options must be an object/],
    [() => careless.count(EASY, { limit: NaN }), /^limit: /],
    [() => careless.count(EASY, { limit: "5.5" }), /^limit: "5.5" is not a whole number from 1$/],
    [() => careless.solve(EASY, { first: 1 }), /^first: 1 is not true or false$/],
    [() => careless.solve(EASY, []), /the options must be an object/],
    [() => careless.generate(1, { box: [3] }), /^box: \[3\] is not a list of two, each a whole/],
    [() => careless.generate(1, { rules: "latin" }), /^rules: "latin" is not a list, each a/],
    [() => careless.hint(EASY, { original: TWO_SOLUTIONS }), /several solutions/],
    [() => careless.rate(EASY, { without: ["guess"] }), /^without: .*guess/],
    [() => careless.solve(new Uint8Array(80)), /80/],
    [() => careless.solve(new Int32Array(81).with(4, 256)), /256/],
    [() => careless.shuffle(EASY), /the seed must be/],
    [() => careless.canon(".".repeat(256)), /9x9/],
    [() => careless.draw(EASY, { step: 1 }), /"step" is not an option/],
    [() => careless.read(5), /must be a string/],
    [() => careless.write(EASY, "docx"), /"docx" is not a format/],
    [() => careless.generate(0.5), /the seed must be/],
    [() => careless.generate(1, { level: "evil" }), /^level: "evil"/],
    [() => careless.generate(1, { clues: [10, 16] }), /fewer than 17 clues/],
    [() => careless.generate(1, { clues: [17, 17], timeLimit: 0.05 }), /no such puzzle was found/],
    [() => careless.complete(-1, 0), /top band must be a whole number below 2612736/],
    [() => careless.complete(0, 2612736), /left stack/],
  ];
  for (const [call, message] of cases) assert.throws(call, { name: "Error", message });
  assert.equal(sudoku.solve(EASY).status, "unique");
});
