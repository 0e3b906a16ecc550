// The Solve view.

import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { EASY, EASY_SOLUTION, HARD, TWO_SOLUTIONS, UNSOLVABLE } from "./puzzles.js";
import { sudoku } from "./site.js";

pageTest("a puzzle is typed in and solved by keyboard alone", async (user) => {
  const { keyboard } = user.page;
  await user.visit("");
  for (let stop = 0; stop < 4; stop++) await keyboard.press("Tab");
  assert.equal(await user.focused(), "Row 1, column 1");
  await keyboard.type("7");
  await keyboard.press("Backspace");
  await keyboard.type(EASY.replaceAll(".", " "));
  assert.equal(await user.board(), EASY);

  for (const key of ["ArrowUp", "ArrowLeft", "ArrowLeft"]) await keyboard.press(key);
  assert.equal(await user.focused(), "Row 8, column 7");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await user.reads("The solution is unique");
  assert.equal(await user.board(), EASY_SOLUTION);
});

pageTest("clashes show as one types, and a strange key changes nothing", async (user) => {
  const marked = user.view.locator("[aria-invalid=true]");
  await user.visit(`#solve?puzzle=${EASY}`);
  await user.reads("30 clues");
  await user.cell(1, 9).press("5");
  await user.reads("r1c1 and r1c9 both hold 5 in row 1");
  assert.equal(await marked.count(), 3);
  await user.cell(1, 9).press("x");
  await user.reads("“x” does not belong here");
  assert.equal(await user.cell(1, 9).inputValue(), "5");
  await user.cell(1, 9).press("Delete");
  assert.equal(await marked.count(), 0);
  assert.equal(await user.board(), EASY);
});

pageTest("a paste may be a drawn grid of another size, and can be undone", async (user) => {
  await user.visit(`#solve?puzzle=${EASY}`);
  await user.reads("30 clues");
  await user.paste(
    "Puzzle 1\r\n 1 _ | _ 4\r\n _ 4 | _ _\r\n-----+-----\r\n _ _ | 4 _\r\n 4 _ | _ 1",
  );
  await user.reads("6 clues");
  assert.equal(await user.board(), "1..4.4....4.4..1");
  await user.press("Undo");
  assert.equal(await user.board(), EASY);

  await user.paste(EASY.slice(1));
  await user.reads(/could not be read.*80/);
  assert.equal(await user.board(), EASY);
  await user.paste(`${HARD}\n${EASY}`);
  await user.reads("This is the first");
  assert.equal(await user.board(), HARD);
});

pageTest("Solve tells several solutions, and none, from one", async (user) => {
  await user.visit(`#solve?puzzle=${TWO_SOLUTIONS}`);
  await user.reads("77 clues");
  await user.press("Solve");
  await user.reads("not unique It has 2 solutions");
  await user.paste(UNSOLVABLE);
  await user.reads("4 clues");
  await user.press("Solve");
  await user.reads("There is no solution");
});

pageTest("Singles only shows how far the classic method gets", async (user) => {
  await user.visit(`#solve?puzzle=${EASY}`);
  await user.reads("30 clues");
  await user.press("Singles only");
  await user.reads("Singles solve it");
  assert.equal(await user.board(), EASY_SOLUTION);
  await user.paste(HARD);
  await user.reads("21 clues");
  await user.press("Singles only");
  await user.reads(/Singles get stuck.*leaves 60 cells/);
});

pageTest("hints lead to the solution, through removals too", async (user) => {
  const puzzle = sudoku.generate(1, { size: 6, needs: ["pointing"] });
  await user.visit(`#solve?puzzle=${sudoku.write(puzzle, "line").trim()}`);
  await user.reads("clues");
  await user.press("Hint");
  let removals = 0;
  while ((await user.board()).includes(".")) {
    await user.view.getByRole("button", { name: "Apply and go on" }).waitFor();
    assert.ok(await user.view.locator("circle.place, circle.remove").count());
    removals += await user.view.locator("circle.remove").count();
    await user.press("Apply and go on");
  }
  await user.reads("Complete");
  assert.equal(await user.board(), puzzle.solution.join(""));
  assert.ok(removals > 0);
});

pageTest("a hint points out a wrong entry, and a rating ignores it", async (user) => {
  await user.visit(`#solve?puzzle=${EASY}`);
  await user.reads("30 clues");
  await user.cell(1, 3).press("1");
  await user.press("Hint");
  await user.reads("r1c3 is not 1");
  assert.equal(await user.cell(1, 3).getAttribute("aria-invalid"), "true");
  await user.press("Rate");
  await user.reads(/Easy Rated 1\.2/);
});
