import assert from "node:assert/strict";
import { test } from "node:test";
import { withGiven } from "../page/js/model/draft.js";
import { Browser, PUZZLE, SOLUTION, START, termsOf } from "./fixtures.js";

test("playing and setting leave each other alone, and both outlast a reload", () => {
  const browser = new Browser();
  const session = browser.open();
  session.replaceDraft(PUZZLE);
  const match = session.play(termsOf("a"));
  match.moves.advance(match.game.withDigit(1, 2).withNote(4, 3));
  session.drafts.advance(withGiven(session.draft, 2, 3));
  session.cursor = 3;

  const reloaded = browser.open();
  const { game } = reloaded.play(termsOf("a"));
  assert.deepEqual([game.digits.slice(0, 3), game.notes[4]], [[1, 2, 0], [3]]);
  assert.deepEqual([reloaded.draft.puzzle.slice(0, 3), reloaded.cursor], [[1, 0, 3], 3]);
  assert.deepEqual(browser.troubles, []);
});

test("Undo and Redo walk a game's own moves, and what they leave is saved", () => {
  const browser = new Browser();
  const session = browser.open();
  const { moves } = session.play(termsOf("a"));
  moves.advance(START.withDigit(1, 2));
  moves.advance(moves.present.withDigit(2, 3));
  assert.equal(session.play(termsOf("b")).moves.canUndo, false);
  session.play(termsOf("a")).moves.undo();
  assert.deepEqual(browser.open().play(termsOf("a")).game.digits.slice(1, 3), [2, 0]);

  moves.advance(moves.present.withDigit(0, 4));
  assert.equal(moves.canRedo, true);
  moves.redo();
  assert.deepEqual(moves.present.digits.slice(1, 3), [2, 3]);
  for (let time = 0; time < 5; time++) moves.undo();
  assert.equal(moves.present, START);
  moves.advance(START.withDigit(4, 3));
  assert.equal(moves.canRedo, false);
});

test("Undo brings back a draft that was replaced, but never a first empty grid", () => {
  const session = new Browser().open();
  session.replaceDraft(PUZZLE);
  assert.equal(session.drafts.canUndo, false);
  session.replaceDraft({ size: 4, puzzle: SOLUTION });
  session.drafts.undo();
  assert.equal(session.draft, PUZZLE);
});

test("the clock runs only while a game is watched and not won", () => {
  const browser = new Browser();
  const match = browser.open().play(termsOf("a"));
  browser.seconds += 100;
  match.watch(true);
  match.moves.advance(START.withDigit(1, 2));
  browser.seconds += 7;
  match.watch(false);
  browser.seconds += 100;

  const resumed = browser.open().play(termsOf("a"));
  resumed.watch(true);
  browser.seconds += 3;
  resumed.moves.advance(START.withDigits(SOLUTION.with(1, 3)));
  assert.equal(resumed.isWon, false);
  resumed.moves.advance(START.withDigits(SOLUTION));
  browser.seconds += 100;
  assert.deepEqual([resumed.isWon, resumed.seconds], [true, 10]);
  resumed.restart();
  assert.deepEqual([resumed.isWon, resumed.seconds, resumed.game.blanks], [false, 0, 10]);
});

test("games that were begun are listed from the latest, until they are forgotten", () => {
  const browser = new Browser();
  const session = browser.open();
  for (const line of ["a", "b", "only seen"]) {
    const match = session.play(termsOf(line));
    match.watch(true);
    if (line.length === 1) match.moves.advance(START.withDigit(1, 2));
    match.watch(false);
    browser.seconds++;
  }
  const listed = () => session.savedGames.map(({ title, blanks }) => `${title}: ${blanks}`);
  assert.deepEqual(listed(), ["Puzzle b: 9", "Puzzle a: 9"]);
  session.forget("b");
  assert.deepEqual(listed(), ["Puzzle a: 9"]);
  assert.equal(session.play(termsOf("b")).game, START);
});

test("a tab that is behind takes up another's moves, and does not write over them", () => {
  const browser = new Browser();
  const [old, other] = [browser.open(), browser.open()].map((tab) => tab.play(termsOf("a")));
  old.watch(true);
  old.moves.advance(START.withDigit(1, 2));
  const written = new Map(browser.items);
  browser.seconds++;
  other.watch(true);
  assert.deepEqual(browser.items, written);
  other.moves.advance(other.game.withDigit(2, 3));
  old.watch(false);
  for (const { game } of [old, browser.open().play(termsOf("a"))]) {
    assert.deepEqual(game.digits.slice(0, 4), [1, 2, 3, 4]);
  }
});

test("any damage to anything that is stored is reported, and the rest is kept", () => {
  const healthy = new Browser();
  const session = healthy.open();
  session.replaceDraft(PUZZLE);
  session.play(termsOf("a")).moves.advance(START.withDigit(1, 2));
  const saved = JSON.parse(healthy.getItem("sudoku:v1:game:a") ?? "");
  const wrongProgress = [{ entries: [1] }, { entries: Array(16).fill(5) }, { notes: "x" }];
  const wrongGames = [
    ...Object.keys(saved).map((member) => ({ ...saved, [member]: null })),
    ...wrongProgress.map((it) => ({ ...saved, progress: { ...saved.progress, ...it } })),
  ].map((it) => JSON.stringify(it));

  for (const key of healthy.items.keys()) {
    for (const text of ["", "{", "null", "[]", "-1", '"x"', "{}", ...wrongGames]) {
      const browser = new Browser();
      browser.items = new Map(healthy.items).set(key, text);
      const reloaded = browser.open();
      const { game } = reloaded.play(termsOf("a"));
      assert.deepEqual(browser.troubles, ["damaged"], `${key} = ${text}`);
      assert.equal(game.digits[1], key === "sudoku:v1:game:a" ? 0 : 2);
      assert.equal(reloaded.draft.size, key === "sudoku:v1:draft" ? 9 : 4);
    }
  }
});

test("with full storage or none, that is said once and the game goes on", () => {
  const [full, strict] = [new Browser(), new Browser()];
  full.isFull = true;
  for (const session of [full.open(), strict.open(() => assert.fail("forbidden"))]) {
    const match = session.play(termsOf("a"));
    match.moves.advance(START.withDigit(1, 2));
    match.moves.advance(match.game.withDigit(2, 3));
    session.play(termsOf("b"));
    session.play(termsOf("a")).watch(true);
    assert.deepEqual(session.match?.game.digits.slice(1, 3), [2, 3]);
    assert.deepEqual(session.savedGames, []);
  }
  assert.deepEqual([full.troubles, strict.troubles], [["full"], ["unavailable"]]);
});

/** Players have this in their browsers. If a test of it fails, mend the code. */
const VERSION_1 = {
  "sudoku:v1:draft": '{"size":4,"puzzle":[1,0,3,4,0,0,1,0,0,1,0,0,0,3,2,0]}',
  "sudoku:v1:cursor": "3",
  "sudoku:v1:game:a":
    '{"progress":{"entries":[0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0],' +
    '"notes":[0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0],"hasAllNotes":false},' +
    '"title":"Friday","seconds":65,"hints":2,"blanks":9,"isWon":false,"savedAt":1000}',
};

test("what version 1 stored still opens, and what a later one stored is left alone", () => {
  const browser = new Browser();
  browser.items = new Map(Object.entries({ ...VERSION_1, "sudoku:v2:game:a": "?" }));
  const session = browser.open();
  const { game, title, seconds, hints } = session.play(termsOf("a"));
  assert.deepEqual([game.digits.slice(0, 3), game.notes[4]], [[1, 2, 0], [3]]);
  assert.deepEqual([title, seconds, hints, session.savedGames.length], ["Friday", 65, 2, 1]);
  assert.deepEqual([session.draft.puzzle[2], session.cursor], [3, 3]);
  assert.deepEqual([browser.troubles, browser.getItem("sudoku:v2:game:a")], [[], "?"]);
});

test("a saved game with any one character changed or cut opens soundly, or is reported", () => {
  const text = VERSION_1["sudoku:v1:game:a"];
  for (let at = 0; at < text.length; at++) {
    const changes = ["", "9", "-", ".", "e9", '"', ",", "]", "null"];
    const changed = changes.map((it) => text.slice(0, at) + it + text.slice(at + 1));
    for (const damaged of [text.slice(0, at), ...changed]) {
      const browser = new Browser();
      browser.items.set("sudoku:v1:game:a", damaged);
      const { game, seconds } = browser.open().play(termsOf("a"));
      assert.equal(game === START, browser.troubles.length > 0, damaged);
      assert.ok(Number.isFinite(seconds) && game.digits.every((it) => it >= 0 && it <= 4), damaged);
      assert.ok(
        PUZZLE.puzzle.every((given, cell) => !given || game.digits[cell] === given),
        damaged,
      );
    }
  }
});
