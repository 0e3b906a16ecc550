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
  /** Any other houses, and the kinds of the `constraints`. */
  rules?: Rule[];
  /** For a jigsaw, the region of each cell. */
  regions?: number[];
  /** The alphabet in value order, unless it is 1-9 and then A-Z. */
  symbols?: string;
  /** The digits that each cell may still hold. */
  candidates?: number[][];
  /** Each is a kind, any numbers and any cells, as in `cage:7:r1c1,r1c2` or `anti-knight`. */
  constraints?: string[];
  /** The solution, where it is known or was stated. */
  solution?: Grid;
}

/** An array of numbers, plain or typed. */
export type Numbers = readonly number[] | (ArrayBufferView & ArrayLike<number>);

/** A `Puzzle` as an argument. Any list of numbers may be typed, and the cells imply the size. */
export interface PuzzleLike extends Partial<Pick<Puzzle, "size" | "rules" | "symbols">> {
  puzzle: Numbers;
  box?: Numbers;
  regions?: Numbers;
  candidates?: readonly Numbers[];
  constraints?: readonly string[];
  solution?: Numbers;
}

/** A puzzle, or the text of one in any format that `read` knows. */
export type PuzzleInput = Puzzle | string;

/** What a function takes as a puzzle. That includes a bare list of its cells, or of its rows. */
export type AnyPuzzle = PuzzleInput | PuzzleLike | Numbers | readonly Numbers[];

/** Any text, or a whole number. */
export type Seed = string | number | bigint;

/** A whole number from 0, or the decimal string that an answer gives for one. */
export type Whole = number | bigint | string;

/** Other houses, or a kind of constraint by its name, such as `cage`, `thermo` or `anti-knight`. */
export type Rule = "diagonal" | "windoku" | "jigsaw" | "latin" | ConstraintKind;
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Symmetry =
  "none" | "rot180" | "rot90" | "mirror" | "flip" | "diagonal" | "antidiagonal";
export type Format =
  | "line"
  | "grid"
  | "json"
  | "csv"
  | "tsv"
  | "sdm"
  | "sdk"
  | "opensudoku"
  | "solo"
  | "fpuzzles"
  | "sudokupad"
  | "candidates"
  | "dimacs";

/**
 * `invalid` means that two givens clash or that givens break a constraint, and `stopped` that the
 * time limit was reached.
 */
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

/** Givens that break a constraint, whatever the blanks hold. */
export interface Violation {
  /** The constraint, as it stands in `constraints`. */
  breaks: string;
  /** The givens, in row order. */
  cells: Cell[];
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
  limit?: Whole;
}

/** That of Sudoku Explainer, or the techniques that players learn. */
export type Scale = "explainer" | "players";

/**
 * Each item is a technique such as `x-wing`, a level for its techniques and all easier ones, or
 * `uniqueness` for all that assume a single solution. The time limit is a minute unless it is given.
 */
export interface TechniqueOptions extends SearchOptions {
  /** The default is `explainer`, except for `steps`. */
  scale?: Scale;
  /** Use only these. */
  techniques?: readonly string[];
  /** Do without these. */
  without?: readonly string[];
}

export interface ExplainOptions extends TechniqueOptions {
  /** End with the first step that places a digit. */
  nextDigit?: boolean;
}

/** How much a hint gives away: `where` to look, with which `technique`, or the whole `step`. */
export type Depth = "where" | "technique" | "step";

export interface HintOptions extends TechniqueOptions {
  /** The puzzle as it was set. With it, the position's mistakes are pointed out first. */
  original?: AnyPuzzle;
  /** Go on until a step places a digit, as a player without notes needs. */
  nextDigit?: boolean;
  /** A blank cell with no `candidates` is not yet noted. Otherwise it can hold no digit. */
  partialNotes?: boolean;
}

export interface StepsOptions extends Omit<HintOptions, "nextDigit"> {
  /** List only what rules out this candidate. */
  removes?: Candidate;
  /** List at most this many. The default is a thousand. */
  limit?: number;
}

export interface PictureOptions extends SearchOptions {
  /** A heading above the grid. */
  title?: string;
  /** Show the candidates of each blank cell, even where they are not needed. */
  candidates?: boolean;
}

export interface DrawOptions extends PictureOptions {
  /** Fill in the solution. */
  solution?: boolean;
  /** Draw the puzzle as it is, however many solutions it has. */
  draft?: boolean;
}

export interface DrawStepOptions extends PictureOptions, ExplainOptions {
  /** Which of the `steps` to draw, from 0. */
  step?: number;
}

export interface DrawHintOptions extends DrawStepOptions, HintOptions {
  /** Short of `step`, the grid is left unmarked. */
  depth?: Depth;
}

export interface ShuffleOptions {
  /** Which of the seed's copies to make, from 0. */
  index?: Whole;
}

/** What a text cannot say for itself. */
export interface ReadOptions extends Pick<PuzzleLike, "box" | "rules" | "regions"> {
  /** The alphabet in value order, or the list that `inspect` gives. */
  symbols?: string | readonly string[];
  from?: Exclude<Format, "dimacs">;
  /** Stop after this many puzzles. */
  limit?: number;
}

/** Ranges include both ends. The default time limit is 10 s up to 9x9, and grows with the size. */
export interface GenerateOptions extends SearchOptions, Pick<PuzzleLike, "box" | "regions"> {
  /** Houses, and the kinds of constraint to make. */
  rules?: (Rule | GeneratedKind)[];
  size?: number;
  symmetry?: Symmetry;
  /** The cells of the clues: any puzzle, or text with an `x` for a clue and a `.` for a blank. */
  mask?: AnyPuzzle;
  level?: Level;
  rating?: [number, number];
  /** Techniques that the solving path must use, such as `x-wing`. */
  needs?: string[];
  /** The scale of `level` and `needs`. */
  scale?: Scale;
  /** On the players' scale: start where the technique is needed, with `candidates`. */
  practice?: boolean;
  clues?: [number, number];
  /** Insist that no clue could go, whatever the size and the targets. */
  minimal?: boolean;
  fill?: "search" | "uniform" | "pattern";
  /** A full grid, or a puzzle with its `solution`, to be the solution. */
  fromGrid?: AnyPuzzle;
  /** Which of the seed's puzzles to make, from 0. */
  index?: Whole;
}

export interface EvolveOptions
  extends SearchOptions, Pick<GenerateOptions, "size" | "box" | "rules" | "regions"> {
  /** The target: this range, or `rating`, or both. */
  clues?: [number, number];
  rating?: [number, number];
  count?: number;
  /** Unique puzzles with the same rules, in place of a generated one. */
  start?: readonly AnyPuzzle[];
}

// ---- Answers

export interface ReadPuzzle extends Puzzle {
  /** Its text has drawings, which may stand for a rule that is not applied. */
  warning?: string;
}

export interface Answer extends ReadPuzzle {
  /** What is wrong in words, where the status leaves something to say. */
  message?: string;
  /** The first constraint that the givens break, if that is why there is no solution. */
  violation?: Violation;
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

/** Ratings on the scale of Sudoku Explainer. The players' scale has `score` in their place. */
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
  /** On the players' scale: the sum of the steps' ratings. */
  score?: number;
  scale_name?: "players";
}

/** `stuck` means that no known technique finishes the puzzle. */
export type Rated = Answer &
  (({ status: "unique" } & Grade) | { status: Exclude<Status, "unique"> | "stuck" });

/** Candidates with one role in a step. A `node` of a chain with several candidates is a group. */
export interface Part {
  role: "base" | "cover" | "fin" | "pivot" | "pincer" | "colour" | "set" | "node";
  candidates: Candidate[];
  house?: House;
}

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
  /** This and the rest are there on the players' scale. */
  level?: Level;
  parts?: Part[];
  /** A chain in Eureka notation. */
  notation?: string;
}

/** A wrong entry, or the removal of a candidate that is right. */
export interface Mistake extends Candidate {
  kind: "entry" | "removal";
  text: string;
}

/** Where to look. It is there at every depth, to highlight or to put in words of your own. */
export interface Focused {
  focus: { cells: Cell[]; houses: House[] };
}

export interface Hinted<Advice = Step, Fault = Mistake> extends Answer {
  /** A step comes with `unique`. `solved` means that the grid is full. */
  status: Status | "solved" | "stuck" | "mistake";
  step?: Advice | null;
  /** With `nextDigit`: `step` and those after it, of which the last places a digit. */
  steps?: Advice[];
  /** The first of the `mistakes`. */
  mistake?: Fault;
  /** Every wrong entry, and then every wrong removal, each in row order. */
  mistakes?: Fault[];
}

/** A step or a mistake without the members that would give too much away. */
export type Veiled<T> = Partial<T> & { text: string };

/** May tell only `where` to look, or also with which `technique`. */
export function hint<Given extends Depth>(
  position: AnyPuzzle,
  options: HintOptions & { depth: Given },
): Given extends "step"
  ? Hinted<Step & Focused, Mistake & Focused>
  : Hinted<Veiled<Step> & Focused, Veiled<Mistake> & Focused>;
/** Finds the easiest next step from a position that has exactly one solution. */
export function hint(
  position: AnyPuzzle,
  options?: HintOptions & { depth?: "step" },
): Hinted<Step & Focused, Mistake & Focused>;

/** The grade is there once the steps fill the grid. */
export interface Explained extends Answer, Partial<Grade> {
  /** `stuck` means that the allowed techniques get no further. */
  status: Status | "stuck";
  /** As far as they got. A puzzle that is not unique has none. */
  steps?: Step[];
}

export interface Listed extends Answer {
  /** `stuck` means that no step applies. `stopped` may come with some steps. */
  status: Status | "solved" | "stuck" | "mistake";
  /** Whether the list was neither cut nor stopped. */
  complete?: boolean;
  steps?: Step[];
  mistake?: Mistake;
}

export interface Canonical extends Puzzle {
  /** The least grid that relabelling, transposing and reordering lines can reach. */
  canonical: Grid;
  /** How many such changes leave the puzzle as it is. */
  automorphisms: number;
}

export interface Generated extends Puzzle {
  solution: Grid;
  /** The seed as a 64-bit number. */
  seed: string;
  index: string;
  /** The version of the generator, to store with the seed. */
  generator: number;
}

export interface Evolved {
  /** Those that are not `on_target` are the nearest so far. */
  finds: (Puzzle & { solution: Grid; clues: number; er?: number; on_target: boolean })[];
  /** The time limit came first. */
  stopped: boolean;
}

export interface Reading {
  puzzles: ReadPuzzle[];
  /** The records between them that could not be read. */
  unreadable: { line: number; cause: string; text: string }[];
}

export interface Inspection {
  /** The spelling of each digit. */
  symbols: string[];
  houses: (House & { cells: Cell[] })[];
  /** The groups of cells, such as cages, in which constraints let no digit repeat. */
  differing: Cell[][];
  /** What the constraints demand, in the words that stand under a drawing of them. */
  sentences: string[];
  /** What each cell may hold at a glance, by its houses alone. */
  candidates: number[][];
  clashes: { cells: [Cell, Cell]; text: string }[];
  violations: (Violation & { text: string })[];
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

/** The kinds of constraint that `generate` can make. */
export type GeneratedKind =
  | "killer"
  | "thermo"
  | "arrow"
  | "kropki"
  | "xv"
  | "greater-than"
  | "whispers"
  | "renban"
  | "sandwich"
  | "anti-knight"
  | "anti-king"
  | "non-consecutive";

// ---- Setting. Each of these has a minute, unless it is given a `timeLimit`.

export interface CandidatesOptions extends SearchOptions {
  /** Also count the solutions that have each candidate. */
  counts?: boolean;
  /** Count no further than this for any one candidate. The default is a thousand. */
  limit?: Whole;
}

/** The puzzle, with its true `candidates` if it has a solution. A given has its own digit. */
export interface TrueCandidates extends Answer {
  status: Status;
  /** After a stop: those of the `candidates` that were neither proved nor ruled out. */
  undecided?: number[][];
  /** For each of the `candidates`, in the same place, the solutions that have it. */
  counts?: number[][];
  /** False if some count has reached the limit, so that there may be more. */
  exact?: boolean;
}

export interface MinimizeOptions extends SearchOptions {
  /** Decides the order in which givens are tried. The default is 0. */
  seed?: Seed;
  /** The place of the puzzle in a run of `sudoku minimize`, from 0. */
  index?: Whole;
  /** The symmetry to keep. */
  symmetry?: Symmetry;
  /** Let the puzzle get no harder than this. */
  level?: Level;
  /** Keep the level that the puzzle has. */
  keepLevel?: boolean;
  scale?: Scale;
  /** Remove constraints too, after the givens. */
  removeConstraints?: boolean;
}

/** Some givens and constraints of a puzzle. */
export interface Parts {
  /** The givens, in row order. */
  cells: Cell[];
  /** Items of `constraints`. */
  items: string[];
}

/** What is left of the puzzle. It has the same solutions, also after a stop. */
export interface Minimized extends Answer {
  status: Status;
  /** Only for a unique puzzle. */
  removed?: Parts;
}

export interface Redundant extends Answer {
  status: Status;
  /** Only for a unique puzzle. Any one of these can go, but perhaps not two. */
  redundant?: Parts;
}

/** A given that is added, replaced or removed. A blank is 0. */
export interface Change extends Cell {
  before: number;
  after: number;
}

/** The puzzle after the `changes`, with its `solution` if it now has just one. */
export interface Repaired extends Answer {
  /** `unique` if it was repaired, and no limit was reached. */
  status: Status;
  /** The status before the changes. */
  was: Status;
  changes: Change[];
  /** Whether it was proved that fewer changes would not do. */
  fewest: boolean;
  /** Every change that by itself would give one solution. */
  single_changes: Change[];
  /** If there was no solution: givens that have none by themselves, and of which none is needless. */
  conflict?: Cell[];
  /** Whether it was proved that no conflict has fewer givens. */
  smallest_conflict?: boolean;
}

/** A puzzle must meet all that are given. */
export interface SelectOptions extends SearchOptions {
  /** This level, or any of these. */
  level?: Level | readonly Level[];
  /** The least and the most ER, which only the Explainer's scale has. */
  rating?: [number, number];
  /** The least and the most givens. */
  clues?: [number, number];
  /** Techniques that the solution must use, such as `x-wing`. */
  needs?: readonly string[];
  scale?: Scale;
  /** From the lowest up. Puzzles that are equal keep their order. */
  sort?: "rating" | "clues";
  /** Sort from the highest down. */
  reverse?: boolean;
}

export interface Selected {
  /** The puzzles that match, as they were given. */
  puzzles: AnyPuzzle[];
  /** Their places in the list, from 0. */
  indices: number[];
  /** Those that needed a rating and got none, as they are not unique or a limit was reached. */
  unrated: { index: number; status: Status }[];
}
