// Puzzles that several tests use.

/** The example of Wikipedia's article on Sudoku. Singles solve it. */
export const EASY =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const EASY_SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/** Arto Inkala's puzzle of 2012. It has no single to begin with. */
export const HARD =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/** The solution above without four cells whose digits can change places. */
export const TWO_SOLUTIONS =
  "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";

/** No two givens clash, but r1c4 has no candidate. */
export const UNSOLVABLE = "123....4........";
