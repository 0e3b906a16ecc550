// The Generate view.

import { goTo, lineOf, record } from "./address.js";
import { Board, checkDrawable } from "./board.js";
import { find, onPress, onSubmit } from "./dom.js";
import { search } from "./engine.js";
import { emptyPuzzle } from "./position.js";
import { Status } from "./status.js";
import { capitalised, clueCount, difficulty } from "./words.js";

/** @import { Settings } from "./address.js" */
/** @import { GenerateOptions, Puzzle } from "./engine.js" */
/** @import { Message } from "./status.js" */

/** Seconds to look for a puzzle. The user can cancel sooner. */
const TIME_LIMIT = 60;

/** Seconds to spend on the rating that stands under a puzzle. */
const RATING_TIME_LIMIT = 1;

/** A seed that is short enough to read out. */
export function freshSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

export class GenerateView {
  /** @type {Settings | undefined} The puzzle on the board, and what made it. */
  #shown;
  #board;
  #status;
  #form;
  #tools;

  /** @param {HTMLElement} view */
  constructor(view) {
    this.#board = new Board(view);
    this.#status = new Status(view);
    this.#form = onSubmit(view, () => this.#generate());
    this.#tools = find(view, ".tools", HTMLElement);
    this.#tools.hidden = true;
    this.#board.show({ puzzle: emptyPuzzle(9) });
    onPress(view, "play", () => goTo("solve", { puzzle: this.#shown?.puzzle ?? "" }));
    onPress(view, "copy", () => this.#status.copyLink());
  }

  /** @param {URLSearchParams} settings */
  open(settings) {
    const line = settings.get("puzzle");
    if (this.#shown && (settings.size === 0 || line === this.#shown.puzzle)) {
      record("generate", this.#shown);
      return;
    }
    const complaint = this.#fillForm(settings);
    if (line) this.#load(line, Object.fromEntries(settings));
    else if (complaint) this.#status.say(complaint);
    else this.#generate();
  }

  /**
   * @param {URLSearchParams} settings
   * @returns {Message | undefined} What is wrong with a setting that the form does not offer.
   */
  #fillForm(settings) {
    this.#form.reset();
    for (const [name, value] of settings) {
      const field = this.#form.elements.namedItem(name);
      if (field instanceof HTMLInputElement) field.value = value;
      if (!(field instanceof HTMLSelectElement)) continue;
      if (![...field.options].some((option) => option.value === value)) {
        const detail = `“${value}” is not among the choices for ${name}.`;
        return { headline: "The link could not be followed", detail, tone: "bad" };
      }
      field.value = value;
    }
    return undefined;
  }

  #generate() {
    const recipe = /** @type {Settings} */ (Object.fromEntries(new FormData(this.#form)));
    recipe.seed = recipe.seed.trim() || freshSeed();
    const options = /** @type {GenerateOptions} */ ({
      size: Number(recipe.size),
      level: recipe.level === "any" ? undefined : recipe.level,
      symmetry: recipe.symmetry,
      rules: recipe.rules === "classic" ? [] : [recipe.rules],
      timeLimit: TIME_LIMIT,
    });
    this.#status.run({ doing: "Generating…", failed: "No puzzle was made" }, async () => {
      const puzzle = await search("generate", recipe.seed, options);
      return this.#show(puzzle, recipe, this.#shown ? "pushState" : "replaceState");
    });
  }

  /**
   * Shows the puzzle of a link. Written out, it outlasts any change in what its seed gives.
   * @param {string} line
   * @param {Settings} recipe
   */
  #load(line, recipe) {
    this.#status.run({ doing: "Reading…", failed: "The link could not be followed" }, async () => {
      const { puzzles } = await search("read", line, { limit: 1 });
      checkDrawable(puzzles[0]);
      return this.#show(puzzles[0], recipe, "replaceState");
    });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Settings} recipe
   * @param {"pushState" | "replaceState"} method
   * @returns {Promise<Message>}
   */
  async #show(puzzle, recipe, method) {
    this.#board.show({ puzzle });
    this.#shown = { ...recipe, puzzle: lineOf(puzzle) };
    this.#tools.hidden = false;
    record("generate", this.#shown, method);

    const seed = recipe.seed ? `Seed: ${recipe.seed}` : "";
    const plain = { headline: clueCount(puzzle), detail: seed };
    this.#status.say(plain);
    const grade = await search("rate", puzzle, { timeLimit: RATING_TIME_LIMIT });
    if (grade.status === "stopped" || grade.status === "stuck") return plain;
    if (grade.status !== "unique") {
      return { ...plain, detail: "This puzzle does not have exactly one solution.", tone: "bad" };
    }
    const headline = `${capitalised(grade.level)}, with ${plain.headline}`;
    return { headline, detail: `${difficulty(grade)}\n${seed}`, tone: "good" };
  }
}
