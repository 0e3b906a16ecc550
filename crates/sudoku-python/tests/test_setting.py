"""A setter's questions, held to plain counts of solutions."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

import sudoku_toolkit as st
from plain import SMALL_SOLUTION
from sudoku_toolkit import batch


def test_candidates_are_the_digits_of_the_solutions() -> None:
    puzzle = np.array(st.Puzzle("12.....1........"))
    wanted: Counter[st.Candidate] = Counter()
    for square in st.latin.squares(4):
        if st.check(puzzle, square).status == "multiple":
            wanted.update(st.Candidate(r, c, int(square[r, c])) for r, c in np.ndindex(4, 4))
    found = st.candidates(puzzle, counts=True)
    assert (found.status, found.counts, found.exact) == ("multiple", wanted, True)
    assert found.candidates is not None
    for row, column in np.ndindex(4, 4):
        digits = sorted(it.digit for it in wanted if it[:2] == (row, column))
        assert list(found.candidates[row][column]) == digits
        assert found.puzzle.pencil_marks[row][column] == digits
    assert st.candidates("11" + "." * 14).candidates is None


def test_a_minimized_puzzle_has_nothing_redundant(made: batch.Generated) -> None:
    full = batch.lines(made.solutions[:5]).tolist()
    assert len(st.redundant(full[0]).givens) == 81
    rest = st.minimize(full[0], seed="s")
    assert len(rest.removed_givens) == 81 - rest.puzzle.clues
    assert all(rest.puzzle.givens[cell] == 0 for cell in rest.removed_givens)
    assert (st.redundant(rest.puzzle).givens, str(rest.solution)) == ((), full[0])
    many = batch.minimize(full, seed="s")
    assert many.lines[0] == str(rest.puzzle)
    assert np.array_equal(batch.solve(many.puzzles).solutions, made.solutions[:5])

    caged = st.Puzzle(SMALL_SOLUTION, constraints="cage:3:r1c1,r1c2")
    assert st.redundant(caged).constraints == tuple(caged.constraints)


def test_a_mistyped_digit_is_repaired(made: batch.Generated) -> None:
    puzzle = made.puzzles[0].copy()
    row, column = map(int, np.argwhere(puzzle)[0])
    right = int(puzzle[row, column])
    puzzle[row, column] = wrong = next(d for d in puzzle[:, column] if d not in (0, right))
    repaired = st.repair(puzzle)
    assert (repaired.was, repaired.status, repaired.fewest) == ("invalid", "unique", True)
    assert (row, column, wrong, right) in repaired.single_changes
    assert st.Cell(row, column) in (repaired.conflict or ())
    assert st.solve(repaired.puzzle).solution == repaired.solution


def test_a_batch_answers_as_each_puzzle_does() -> None:
    caged = st.Puzzle(SMALL_SOLUTION, constraints="cage:3:r1c1,r1c2")
    puzzles: list[st.PuzzleLike] = [
        "12.....1........",
        "1..43..2.1..43..",
        "1134341221434321",
        caged,
    ]
    column = [*puzzles, None]
    found, mended = batch.candidates(column, counts=True), batch.repair(column)
    spare = batch.redundant(column)
    assert found.counts is not None
    for row, puzzle in enumerate(puzzles):
        counts = {(r, c, d + 1): n for (r, c, d), n in np.ndenumerate(found.counts[row]) if n}
        assert counts == (st.candidates(puzzle, counts=True).counts or {})
        assert np.array_equal(found.candidates[row], found.counts[row] > 0)

        one = st.repair(puzzle)
        assert (mended.lines[row], mended.was[row]) == (str(one.puzzle), one.was)
        assert (mended.changes[row], mended.fewest[row]) == (len(one.changes), one.fewest)
        assert np.array_equal(mended.solutions[row], np.array(one.solution))

        alone = st.redundant(puzzle)
        assert [*map(tuple, np.argwhere(spare.givens[row]))] == list(alone.givens)
        assert spare.constraints[row] == ";".join(alone.constraints)
    assert {found.status[-1], mended.status[-1], spare.status[-1]} == {"unreadable"}
    assert (found.undecided.any(), batch.candidates(column).counts) == (False, None)


def test_a_selection_is_a_filter_and_a_stable_sort(made: batch.Generated) -> None:
    rating = batch.rate(made.puzzles).rating
    wanted = [row for row in np.argsort(rating, kind="stable") if rating[row] >= 4]
    selection = batch.select([*made.lines, None, "." * 81], rating=(4, None), sort="rating")
    assert selection.indices.tolist() == wanted
    assert selection.skipped == {200: "unreadable", 201: "multiple"}
    assert batch.select([None, made.lines[0]], sort="clues").indices.tolist() == [1]


def test_a_mask_places_the_clues() -> None:
    puzzle = st.generate(seed=1, clues=32).puzzle
    cells = np.array(puzzle) != 0
    crosses = "".join("x" if cell else "." for cell in cells.flat)
    masks: list[st.Puzzle | str | NDArray[np.bool_]] = [puzzle, str(puzzle), crosses, cells]
    made = {st.generate(seed=2, mask=mask) for mask in masks}
    assert len(made) == 1
    assert np.array_equal(np.array(made.pop().puzzle) != 0, cells)


def test_evolved_puzzles_are_unique_and_distinct() -> None:
    reports: list[int] = []
    evolved = st.evolve(clues=(None, 21), count=5, seed=1, progress=lambda n, _: reports.append(n))
    puzzles = [find.puzzle for find in evolved.finds]
    assert (evolved.stopped, reports[-1]) == (False, 5)
    assert all(find.solution == st.solve(find.puzzle).solution for find in evolved.finds)
    assert len(set(batch.canon(puzzles).keys)) == 5
    assert max(puzzle.clues for puzzle in puzzles) <= 21
    further = st.evolve(puzzles, clues=(None, 20), seed=1, threads=1)
    assert further == st.evolve(puzzles, clues=(None, 20), seed=1)
    assert further.finds[0].on_target
