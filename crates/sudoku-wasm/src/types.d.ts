// A later release may add members to an answer, and names to a union such as `Rule` or `Status`.

/** A value for each cell, in row order. Digits count from 1, and 0 is a blank. */
export type Grid = number[];

/** A puzzle, as in the JSON of the `sudoku` command. */
export interface Puzzle {
  /** The number of rows, of columns and of digits. */
  size: number;
  /** The givens. */
  puzzle: Grid;
  /** The rows and columns of a box. */
  box?: [number, number];
  rules?: Rule[];
  /** For a jigsaw, the region of each cell. */
  regions?: number[];
  /** The alphabet in value order, unless it is 1-9 and then A-Z. */
  symbols?: string;
  /** The digits that each cell may still hold. */
  candidates?: number[][];
  /** The solution, where it is known or was stated. */
  solution?: Grid;
}

/** A puzzle, or the text of one in any format that `read` knows. */
export type PuzzleInput = Puzzle | string;

export type Rule = "diagonal" | "windoku" | "jigsaw" | "latin";
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Symmetry =
  "none" | "rot180" | "rot90" | "mirror" | "flip" | "diagonal" | "antidiagonal";
export type Format =
  | "line"
  | "grid"
  | "json"
  | "csv"
  | "sdm"
  | "sdk"
  | "opensudoku"
  | "solo"
  | "candidates"
  | "dimacs";

/** `invalid` means that two givens clash, and `stopped` that the time limit was reached. */
export type Status = "unique" | "multiple" | "unsolvable" | "invalid" | "stopped";

/** Rows and columns count from 1. */
export interface Cell {
  row: number;
  column: number;
}

export interface Candidate extends Cell {
  digit: number;
}

/** Cells that must hold every digit once. Those of each kind count from 1. */
export interface House {
  kind: "row" | "column" | "box" | "region" | "diagonal" | "window";
  number: number;
}

// ---- Options

export interface SearchOptions {
  /** Seconds after which to give up. */
  timeLimit?: number;
}

export interface SolveOptions extends SearchOptions {
  /** `singles` never guesses, and may get stuck. */
  method?: "search" | "singles";
  /** Stop at the first solution, without a proof that it is the only one. */
  first?: boolean;
}

export interface CheckOptions extends SearchOptions {
  /** Also ask whether every given is needed. */
  minimal?: boolean;
}

export interface CountOptions extends SearchOptions {
  /** Stop once this many solutions are found. The default is a million. */
  limit?: number;
}

export interface HintOptions extends SearchOptions {
  /** The puzzle as it was set. With it, a mistake in the position is pointed out first. */
  original?: PuzzleInput;
}

/** What a text cannot say for itself. */
export interface ReadOptions extends Pick<Puzzle, "box" | "rules" | "regions" | "symbols"> {
  from?: Exclude<Format, "dimacs">;
  /** Stop after this many puzzles. */
  limit?: number;
}

/** Ranges include both ends. The time limit is a minute unless it is given. */
export interface GenerateOptions extends SearchOptions, Pick<Puzzle, "box" | "rules" | "regions"> {
  size?: number;
  symmetry?: Symmetry;
  level?: Level;
  rating?: [number, number];
  /** Techniques that the solving path must use, such as `x-wing`. */
  needs?: string[];
  clues?: [number, number];
  /** Insist that no clue could go, whatever the size and the targets. */
  minimal?: boolean;
  fill?: "search" | "uniform" | "pattern";
  /** A full grid, to be the solution. */
  fromGrid?: PuzzleInput;
  /** Which of the seed's puzzles to make, from 0. */
  index?: number;
}

// ---- Answers

export interface Answer extends Puzzle {
  /** What is wrong in words, where the status leaves something to say. */
  message?: string;
}

export interface Solved extends Answer {
  /** `solved` comes only from `first`, and `stuck` only from `singles`. */
  status: Status | "solved" | "stuck";
  /** How far singles got. */
  partial?: Grid;
}

export interface Checked extends Answer {
  /** `wrong-solution` means that the `solution` which came with the puzzle is not one. */
  status: Status | "wrong-solution";
  minimal?: boolean;
}

export interface Counted extends Answer {
  /** In decimal, as a count may pass 2^53. */
  count: string;
  /** False if a limit was reached, so that there may be more. */
  exact: boolean;
}

/** Ratings on the scale of Sudoku Explainer. */
export interface Grade {
  /** The hardest step. */
  er: number;
  /** The hardest step up to the first digit placed. */
  ep: number;
  /** The first step. */
  ed: number;
  level: Level;
  /** The technique of the hardest step, or `none` for a full grid. */
  hardest: string;
  /** The version of the scale, to store with a rating. */
  scale: number;
}

/** `stuck` means that no known technique finishes the puzzle. */
export type Rated = Answer &
  (({ status: "unique" } & Grade) | { status: Exclude<Status, "unique"> | "stuck" });

/** One inference of a chain: strong from a false candidate to a true one, weak the other way. */
export interface Link {
  from: Candidate;
  to: Candidate;
  strong: boolean;
}

export interface Step {
  technique: string;
  rating: number;
  /** The step in English. */
  text: string;
  place: Candidate[];
  remove: Candidate[];
  /** This and the rest are the evidence, to highlight. */
  cells: Cell[];
  houses: House[];
  candidates: Candidate[];
  links: Link[];
}

/** A wrong entry, or the removal of a candidate that is right. */
export interface Mistake extends Candidate {
  kind: "entry" | "removal";
  text: string;
}

export interface Hinted<Advice = Step, Fault = Mistake> extends Answer {
  /** A step comes with `unique`. `solved` means that the grid is full. */
  status: Status | "solved" | "stuck" | "mistake";
  step?: Advice | null;
  mistake?: Fault;
}

/** A step or a mistake without the members that would give too much away. */
export type Veiled<T> = Partial<T> & { text: string };

/** Tells only `where` to look, or also with which `technique`. */
export function hint(
  position: PuzzleInput,
  options: HintOptions & { depth: "where" | "technique" },
): Hinted<Veiled<Step>, Veiled<Mistake>>;
/** Finds the easiest next step from a position that has exactly one solution. */
export function hint(position: PuzzleInput, options?: HintOptions & { depth?: "step" }): Hinted;

export interface Generated extends Puzzle {
  solution: Grid;
  /** The seed as a 64-bit number. */
  seed: string;
  index: string;
  /** The version of the generator, to store with the seed. */
  generator: number;
}

export interface Reading {
  puzzles: Puzzle[];
  /** The records between them that could not be read. */
  unreadable: { line: number; cause: string; text: string }[];
}

export interface Inspection {
  /** The spelling of each digit. */
  symbols: string[];
  houses: (House & { cells: Cell[] })[];
  /** What each cell may hold at a glance. */
  candidates: number[][];
  clashes: { cells: [Cell, Cell]; text: string }[];
}

export interface BandPattern {
  /** The digits in the three rows of box 2, and then of box 3. */
  rows: number[][];
  /** The digits in the three columns of box 4, and then of box 7. */
  columns: number[][];
}

export interface Completions {
  /** The top band and the left stack. */
  frame: Puzzle;
  /** The grids that complete it, in ascending order, each as 81 digits. */
  grids: string[];
}
