// What a game needs of the package: hints, explanations, pictures and equivalent puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TWO_SOLUTIONS } from "./puzzles.js";
import { native, sudoku } from "./site.js";

/** @import { Cell } from "../page/js/engine.js" */

const HARD_ONES = Array.from({ length: 200 }, (_, index) =>
  sudoku.generate("playing", { level: "hard", index }),
);
const [GAME] = HARD_ONES;
const LINE = GAME.puzzle.join("");
const BLANKS = GAME.puzzle.flatMap((digit, index) => (digit ? [] : [index]));

/** @param {Cell} cell */
const indexOf = ({ row, column }) => 9 * (row - 1) + column - 1;

/** The first position of `GAME` whose next step only removes candidates. */
function positionBeforeRemoval() {
  const position = [...GAME.puzzle];
  for (const { place } of sudoku.explain(GAME).steps ?? []) {
    if (place.length === 0) return position;
    position[indexOf(place[0])] = place[0].digit;
  }
  assert.fail("the puzzle needs no removal");
}

test("a player without notes who follows the hints finishes hard puzzles", () => {
  for (const { puzzle, solution } of HARD_ONES) {
    const position = Uint8Array.from(puzzle);
    while (position.includes(0)) {
      const { step, steps = [] } = sudoku.hint(position, { nextDigit: true });
      const placed = steps.flatMap(({ place }) => place);
      assert.deepEqual([step, placed], [steps[0], steps.at(-1)?.place]);
      assert.equal(position[indexOf(placed[0])], 0);
      position[indexOf(placed[0])] = placed[0].digit;
    }
    assert.deepEqual([...position], solution);
    assert.equal(sudoku.hint(position, { nextDigit: true }).status, "solved");
  }
});

test("cells without notes are not yet noted, if the caller says so", () => {
  const noted = BLANKS[0];
  /** @param {number[]} notes */
  const withNotes = (notes) => ({
    puzzle: GAME.puzzle,
    candidates: GAME.puzzle.map((_, index) => (index === noted ? notes : [])),
  });
  const right = withNotes([GAME.solution[noted]]);
  assert.equal(sudoku.hint(right).status, "unsolvable");
  assert.equal(sudoku.hint(right, { partialNotes: true }).status, "unique");
  assert.equal(sudoku.hint(sudoku.hint(right), { partialNotes: true }).status, "unique");

  const wrong = withNotes([(GAME.solution[noted] % 9) + 1]);
  const { mistakes = [] } = sudoku.hint(wrong, { partialNotes: true, original: GAME });
  assert.deepEqual(
    mistakes.map((it) => [it.kind, indexOf(it), it.digit]),
    [["removal", noted, GAME.solution[noted]]],
  );
});

test("every mistake is listed, and each depth says where it is", () => {
  const wrong = [BLANKS[0], BLANKS[20], BLANKS[40]];
  const position = GAME.puzzle.map((digit, index) =>
    wrong.includes(index) ? (GAME.solution[index] % 9) + 1 : digit,
  );
  const { status, mistake, mistakes = [] } = sudoku.hint(position, { original: GAME });
  assert.deepEqual([status, mistake, mistakes.map(indexOf)], ["mistake", mistakes[0], wrong]);

  const vague = sudoku.hint(position, { original: GAME, depth: "where" }).mistakes ?? [];
  assert.deepEqual(
    vague.map(({ focus, column }) => [focus, column]),
    mistakes.map(({ row }) => [{ cells: [], houses: [{ kind: "row", number: row }] }, undefined]),
  );
});

test("each depth of a hint has data to highlight, and no more than it may tell", () => {
  for (const position of [GAME, positionBeforeRemoval()]) {
    const { step } = sudoku.hint(position);
    assert.ok(step && step.focus.cells.length + step.focus.houses.length > 0);
    const { focus, technique, rating } = step;
    const told = { where: { focus }, technique: { focus, technique, rating } };
    for (const depth of /** @type {const} */ (["where", "technique"])) {
      const { text, ...data } = sudoku.hint(position, { depth }).step ?? {};
      assert.deepEqual(data, told[depth]);
      assert.notEqual(text, step.text);
    }
  }
});

test("techniques can be chosen", () => {
  const position = positionBeforeRemoval();
  const techniques = ["easy"];
  assert.equal(sudoku.hint(position, { techniques }).status, "stuck");
  assert.equal(sudoku.rate(GAME, { techniques }).status, "stuck");
  assert.equal(sudoku.hint(GAME, { techniques: [] }).status, "stuck");
  const { technique = "" } = sudoku.hint(position).step ?? {};
  assert.notEqual(sudoku.hint(position, { without: [technique] }).step?.technique, technique);
  assert.deepEqual(
    sudoku.explain(GAME, { techniques: ["expert"], without: ["uniqueness", technique] }),
    native("explain", LINE, "--techniques", "expert", "--without", `uniqueness,${technique}`),
  );
});

test("explanations, copies and canonical forms are those of the native program", () => {
  assert.deepEqual(sudoku.explain(GAME), native("explain", LINE));
  assert.deepEqual(
    sudoku.explain(GAME, { nextDigit: true }),
    native("explain", LINE, "--next-digit"),
  );
  assert.deepEqual(sudoku.explain(TWO_SOLUTIONS), native("explain", TWO_SOLUTIONS));
  assert.deepEqual(sudoku.canon(GAME), native("canon", LINE));
  assert.deepEqual(sudoku.shuffle(GAME, "x").puzzle, native("shuffle", LINE, "--seed", "x").puzzle);
});

test("a shuffled copy is another puzzle with the same form, and keeps its solution", () => {
  const copy = sudoku.shuffle(GAME, 7);
  assert.notDeepEqual(copy.puzzle, GAME.puzzle);
  assert.notDeepEqual(sudoku.shuffle(GAME, 7, { index: 1 }), copy);
  assert.deepEqual(sudoku.canon(copy).canonical, sudoku.canon(GAME).canonical);
  assert.deepEqual(copy.solution, sudoku.solve(copy).solution);
});

test("a puzzle is drawn with its givens, or its solution, and its title stays text", () => {
  /** @param {string} svg */
  const digits = (svg) => svg.match(/>\d<\/text>/g)?.length;
  assert.equal(digits(sudoku.draw(GAME)), 81 - BLANKS.length);
  assert.equal(digits(sudoku.draw(GAME, { solution: true })), 81);
  assert.match(sudoku.draw(GAME, { title: "<b>&" }), /^<svg .*>&lt;b&gt;&amp;<\/text>/s);
  assert.throws(() => sudoku.draw(TWO_SOLUTIONS), /more than one solution/);
  assert.equal(digits(sudoku.draw(TWO_SOLUTIONS, { draft: true })), 77);
});

test("a hint and any step of an explanation are drawn with their words", () => {
  /** @param {string} svg */
  const words = (svg) => svg.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
  const position = positionBeforeRemoval();
  const { steps = [] } = sudoku.hint(position, { nextDigit: true });
  for (const [step, { text }] of steps.entries()) {
    assert.ok(words(sudoku.drawHint(position, { nextDigit: true, step })).includes(text), text);
  }
  const { text = "?" } = sudoku.explain(GAME).steps?.[30] ?? {};
  assert.ok(words(sudoku.drawStep(GAME, { step: 30 })).includes(text), text);
  assert.throws(() => sudoku.drawHint(position, { step: 1 }), /there is no step 1/);
});

test("the main module refuses the players' scale", () => {
  const message = /is only in sudoku-wasm\/full/;
  assert.throws(() => sudoku.rate(LINE, { scale: "players" }), message);
  assert.throws(() => sudoku.steps(LINE), message);
  assert.throws(() => sudoku.generate(1, { scale: "players", level: "easy" }), message);
  assert.throws(() => sudoku.generate(1, { rules: ["killer"] }), message);
  assert.throws(() => sudoku.select([LINE], { scale: "players", level: "easy" }), message);
  assert.throws(() => sudoku.minimize(LINE, { scale: "players", level: "easy" }), message);
});
