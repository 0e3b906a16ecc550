// The questions that the Solve view can ask about a position.

import { inspect, search } from "./engine.js";
import { capitalised, counted, difficulty, sentence } from "./words.js";

/** @import { Scene } from "./board.js" */
/** @import { Puzzle } from "./engine.js" */
/** @import { Position } from "./position.js" */
/** @import { Message } from "./status.js" */

/** @typedef {Message & Pick<Scene, "found" | "step" | "faults">} Answer What to say and show. */

/** How far to count the solutions of a puzzle that has several. */
const COUNTING = { limit: 10_000, timeLimit: 1 };

/**
 * @param {Position} position
 * @returns {Promise<Answer>}
 */
export async function solution(position) {
  const { status, solution: found } = await search("solve", position.whole);
  if (!found) return setback(position, status);
  if (status === "unique") {
    const detail = position.hasEntries
      ? "This is the only solution that keeps your entries."
      : "The solution is unique.";
    return { headline: "Solved", detail, tone: "good", found };
  }
  const { count, exact } = await search("count", position.whole, COUNTING);
  const solutions = counted(Math.max(Number(count), 2), "solution");
  const detail = `It has ${exact ? "" : "at least "}${solutions}. This is one of them.`;
  return { headline: "The solution is not unique", detail, tone: "note", found };
}

/**
 * @param {Position} position
 * @returns {Promise<Answer>}
 */
export async function singles(position) {
  const { whole } = position;
  const answer = await search("solve", whole, { method: "singles" });
  const found = answer.solution ?? answer.partial;
  if (!found) return setback(position, answer.status);
  const placed = found.filter((digit, index) => digit && !whole.puzzle[index]).length;
  const left = found.filter((digit) => !digit).length;
  const progress = `Filling each cell that has one candidate places ${counted(placed, "digit")}.`;
  if (left === 0) return { headline: "Singles solve it", detail: progress, tone: "good", found };
  const detail = `${progress} That leaves ${counted(left, "cell")} with several.`;
  return { headline: "Singles get stuck", detail, tone: "note", found };
}

/**
 * @param {Position} position
 * @returns {Promise<Answer>}
 */
export async function hint(position) {
  const { status, step } = await search("hint", position.whole);
  if (step) {
    const [title, ...explanation] = step.text.split(": ");
    return { headline: title, detail: sentence(explanation.join(": ")), tone: "note", step };
  }
  if (status === "solved") return { headline: "Nothing is left to do", tone: "good" };
  return setback(position, status);
}

/**
 * @param {Position} position
 * @returns {Promise<Answer>}
 */
export async function rating({ givens }) {
  const answer = await search("rate", givens);
  if (answer.status !== "unique") return refusal(givens, answer.status);
  return { headline: capitalised(answer.level), detail: difficulty(answer), tone: "good" };
}

/**
 * Why a position has no answer: a wrong entry if there is one, and otherwise the puzzle itself.
 * @param {Position} position
 * @param {string} status
 * @returns {Promise<Answer>}
 */
async function setback({ givens, whole, hasEntries }, status) {
  const canBlame = hasEntries && (await search("solve", givens)).status === "unique";
  const { mistake } = canBlame ? await search("hint", whole, { original: givens }) : {};
  if (!mistake) return refusal(whole, status);
  return { headline: "There is a mistake", detail: mistake.text, tone: "bad", faults: [mistake] };
}

/**
 * @param {Puzzle} puzzle
 * @param {string} status
 * @returns {Answer}
 */
function refusal(puzzle, status) {
  const [clash] = inspect(puzzle).clashes;
  if (clash) return { headline: "Two digits clash", detail: sentence(clash.text), tone: "bad" };
  if (status === "stuck") {
    return { headline: "No known technique helps", detail: "Solve still can.", tone: "note" };
  }
  if (status === "multiple") {
    const detail = "Hints and ratings need a puzzle with one solution. Is a clue missing?";
    return { headline: "The solution is not unique", detail, tone: "note" };
  }
  const detail = "No two digits clash, but the grid cannot be completed. Is one mistyped?";
  return { headline: "There is no solution", detail, tone: "bad" };
}
