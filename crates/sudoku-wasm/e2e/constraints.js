// Puzzles with constraints, in the package and on the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pageTest } from "./browser.js";
import { native, sudoku } from "./site.js";

const CAGE = "cage:3:r3c1,r3c2";
const SOLUTION = "1234341221434321";

/** @param {string} cells */
const grid = (cells) => Array.from(cells, Number);
/** @param {string} cells */
const caged = (cells) => ({ puzzle: grid(cells), constraints: [CAGE] });

/** It has four solutions without its cage, and one with it. */
const KILLER = caged("1234341200000000");
const BROKEN = caged("1234341240000000");

/**
 * An empty grid in f-puzzles' JSON.
 * @param {object} members
 */
function fpuzzle(members) {
  return JSON.stringify({ size: 4, grid: Array(4).fill(Array(4).fill({})), ...members });
}

test("every function honours a cage, or refuses it by name", () => {
  /** @param {import("../page/js/engine.js").AnyPuzzle} puzzle */
  function assertSolved(puzzle) {
    const { status, solution } = sudoku.solve(puzzle);
    assert.deepEqual([status, solution?.join("")], ["unique", SOLUTION]);
  }
  const honouring = {
    solve: () => assertSolved(KILLER),
    check: () => assert.equal(sudoku.check(KILLER).status, "unique"),
    count: () => assert.equal(sudoku.count(KILLER).count, "1"),
    read: () => assertSolved(sudoku.read(JSON.stringify(KILLER)).puzzles[0]),
    write: () => assertSolved(sudoku.write(KILLER, "line")),
    inspect: () => assert.equal(sudoku.inspect(BROKEN).violations[0].text, `r3c1 breaks ${CAGE}`),
    draw: () => assert.match(sudoku.draw(KILLER), /stroke-dasharray[^]*cage/),
    candidates: () => assert.deepEqual(sudoku.candidates(KILLER).candidates?.[8], [2]),
    repair: () => assert.deepEqual(sudoku.repair(KILLER).changes, []),
    minimize: () => assertSolved(sudoku.minimize(KILLER)),
    redundant: () => assert.equal(sudoku.redundant(KILLER).status, "unique"),
    evolve() {
      const [found] = sudoku.evolve(1, { start: [KILLER], clues: [0, 4] }).finds;
      assert.deepEqual([found.constraints, sudoku.check(found).status], [[CAGE], "unique"]);
    },
    shuffle() {
      for (let index = 0; index < 10; index++) {
        const copy = sudoku.shuffle({ ...KILLER, solution: grid(SOLUTION) }, 1, { index });
        assert.equal(sudoku.check(copy).status, "unique");
      }
    },
  };
  const { rate, hint, explain, steps, canon, drawHint, drawStep } = sudoku;
  const generate = (/** @type {typeof KILLER} */ fromGrid) => sudoku.generate(1, { fromGrid });
  const select = (/** @type {typeof KILLER} */ it) => sudoku.select([it], { level: "easy" });
  const refusing = { canon, generate };
  const needingPlayers = { rate, hint, explain, steps, drawHint, drawStep, select };
  const takingNoPuzzle = ["bandPatterns", "complete", "default", "initSync"];

  const tested = [
    ...Object.keys({ ...honouring, ...refusing, ...needingPlayers }),
    ...takingNoPuzzle,
  ];
  assert.deepEqual(tested.sort(), Object.keys(sudoku).sort());
  for (const call of Object.values(honouring)) call();
  for (const call of Object.values(refusing)) assert.throws(() => call(KILLER), /cage constraints/);
  for (const call of Object.values(needingPlayers)) {
    assert.throws(() => call(KILLER), /puzzles with constraints also need/);
  }
  assert.throws(() => sudoku.solve(KILLER, { method: "singles" }), /cage constraints/);
});

test("answers with constraints are those of the native program, and can be passed on", () => {
  for (const puzzle of [KILLER, BROKEN]) {
    for (const name of /** @type {const} */ (["solve", "check", "count"])) {
      const { message, ...answer } = sudoku[name](puzzle);
      assert.deepEqual(answer, native(name, JSON.stringify(puzzle)));
      assert.equal(message, puzzle === BROKEN ? `r3c1 breaks ${CAGE}` : undefined);
      assert.deepEqual(sudoku[name](answer), sudoku[name](puzzle));
    }
  }
  const cells = [{ row: 3, column: 1 }];
  assert.deepEqual(sudoku.solve(BROKEN).violation, { cells, breaks: CAGE });
});

test("a 9x9 puzzle with a cage is not taken for a classic one", () => {
  const made = sudoku.generate(1);
  const constraints = [`cage:${(made.solution[0] % 9) + 1}:r1c1`];
  assert.equal(sudoku.solve({ ...made, constraints }).solution, undefined);
});

test("a faulty constraint, or a list that was lost, is an exception", () => {
  const { puzzle } = KILLER;
  assert.throws(() => sudoku.solve({ puzzle, constraints: ["cage:3:r1c1,r5c1"] }), /r5c1/);
  assert.throws(() => sudoku.solve({ puzzle, constraints: ["cgae:3:r1c1"] }), /cgae/);
  assert.throws(() => sudoku.solve({ puzzle, rules: ["thermo"] }), /thermo/);
});

test("what may be a rule that was not applied gets a warning", () => {
  const drawn = fpuzzle({ line: [{ lines: [["R1C1", "R1C2"]] }] });
  assert.match(sudoku.solve(drawn).warning ?? "", /drawings/);
  assert.match(sudoku.read(drawn).puzzles[0].warning ?? "", /drawings/);
  assert.match(sudoku.solve(fpuzzle({ ruleset: "Corners are odd." })).message ?? "", /in words/);
});

test("a display is told which cells differ, and the rules in words", () => {
  const { differing, sentences } = sudoku.inspect(KILLER);
  const cells = [1, 2].map((column) => ({ row: 3, column }));
  assert.deepEqual(differing, [cells]);
  assert.match(sentences.join(" "), /^Digits in a cage differ/);
});

pageTest("the page warns of drawings that may stand for a rule", async (user) => {
  await user.visit("#set");
  await user.paste(fpuzzle({ line: [{ lines: [["R1C1", "R1C2"]] }] }));
  await user.reads("The puzzle has drawings");
});
