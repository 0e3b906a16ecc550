"""Batches, held to the questions about one puzzle."""

import pickle
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import sudoku_toolkit as st
from conftest import Command
from plain import SMALL, solves
from sudoku_toolkit import batch

CLASH = "11" + "." * 79
UNSOLVABLE = "12345678." + "........9" + "." * 63


def test_every_form_of_a_column_reads_alike(made: batch.Generated) -> None:
    array, lines = made.puzzles, made.lines.tolist()
    before = array.copy()
    forms = [
        array,
        np.asfortranarray(array),
        np.repeat(array, 2, axis=0)[::2],
        *(array.astype(kind).reshape(-1, 81) for kind in ["i1", "i8", "u8", ">u2"]),
        array.tolist(),
        list(array),
        lines,
        iter(lines),
        np.array(lines),
        np.array(lines, dtype="S"),
        pd.Series(lines, index=range(5, 205)),
        pd.DataFrame(array.reshape(-1, 81)),
        pa.chunked_array([lines[:7], lines[7:]]),
        pa.array(array.tolist()),
        [st.Puzzle(line) for line in lines],
        [st.write(line, "grid") for line in lines],
    ]
    for form in forms:
        solved = batch.solve(form)
        assert solved.solutions.dtype == np.uint8
        assert np.array_equal(solved.solutions, made.solutions)
        assert (solved.status == "unique").all()
    assert np.array_equal(array, before)
    assert all(map(solves, made.solutions, made.puzzles))


@pytest.mark.parametrize("as_array", [False, True])
@pytest.mark.parametrize("threads", [1, 2])
def test_a_batch_answers_as_single_calls_do(
    made: batch.Generated, as_array: bool, threads: int
) -> None:
    lines = [*made.lines[:30], CLASH, UNSOLVABLE, "." * 81]
    puzzles: Any = np.array([st.Puzzle(line) for line in lines]) if as_array else [*lines, None]
    solved, rated = batch.solve(puzzles, threads=threads), batch.rate(puzzles, threads=threads)
    checked, minimal = batch.check(puzzles), batch.check(puzzles, minimal=True).minimal
    counted, forms = batch.count(puzzles, limit=9), batch.canon(puzzles)
    assert minimal is not None
    for row, line in enumerate(lines):
        one, rating = st.solve(line), st.rate(line)
        assert solved.status[row] == checked.status[row] == rated.status[row] == one.status
        assert solved.messages.get(row) == checked.messages.get(row) == one.message
        assert solves(solved.solutions[row], one.puzzle) == (one.solution is not None)
        assert solved.solutions[row].any() == (one.solution is not None)
        assert (rated.level[row], rated.hardest[row]) == (rating.level, rating.hardest)
        np.testing.assert_equal(rated.rating[row], rating.rating or np.nan)
        assert minimal[row] == st.check(line, minimal=True).minimal
        count = st.count(line, limit=9)
        assert (counted.counts[row], counted.exact[row]) == (count.count, count.exact)
        assert forms.keys[row] == st.canon(line).key


def test_a_bad_row_costs_no_other(made: batch.Generated) -> None:
    bad: list[Any] = [None, float("nan"), 2.5e80, "", "n/a", made.lines[0][:80], "\ud800", object()]
    column = [*bad, made.lines[0], SMALL, made.lines[1]]
    for answer in [batch.solve(column), batch.shuffle(column), batch.explain(column)]:
        assert answer.status.tolist()[:8] == ["unreadable"] * 8
        assert answer.messages.keys() == {*range(8), 9}
        assert (answer.status[9], answer.messages[9]) == (
            "refused",
            "it is 4x4, but the batch is 9x9",
        )
    assert np.array_equal(batch.solve(column).solutions[[8, 10]], made.solutions[:2])
    assert batch.rate(column).status.tolist()[8:] == ["unique"] * 3
    last = st.shuffle(column[10], seed=1, index=10).puzzle
    assert batch.shuffle(column, seed=1).lines[10] == str(last)


def test_lines_are_read_in_the_stated_symbols(made: batch.Generated) -> None:
    assert np.array_equal(
        batch.solve(made.lines, symbols="987654321").solutions, 10 - made.solutions
    )


def test_no_answer_ignores_a_constraint(killer: st.Generated) -> None:
    column: list[st.PuzzleLike] = [str(killer.puzzle), killer.puzzle]
    assert (batch.solve(column).solutions == np.array(killer.solution)).all()
    assert batch.canon(column).status.tolist() == ["refused"] * 2
    assert not np.isnan(batch.rate(column).score).any()
    copies = batch.shuffle(column, [killer.solution] * 2, seed=1)
    assert np.array_equal(batch.solve(copies.lines).solutions, np.asarray(copies.solutions))


@pytest.mark.parametrize(
    "question",
    "solve check count rate explain shuffle canon candidates repair redundant".split(),  # noqa: SIM905
)
def test_a_wrong_shape_or_value_names_the_row(made: batch.Generated, question: str) -> None:
    ask = getattr(batch, question)
    for kind, value in [(np.uint8, 200), (np.int64, 10), (np.int64, 257), (np.int8, -1)]:
        puzzles = np.zeros((3000, 9, 9), kind)
        puzzles[2500, 1, 3] = value
        with pytest.raises(ValueError, match=f"^row 2500: .*r2c4.* {value}"):
            ask(puzzles)
    rows = made.puzzles[:4].reshape(4, 81).tolist()
    for wrong in [rows[2][:80], rows[2][:16], [*rows[2][:80], 0.5]]:
        with pytest.raises(ValueError, match=r"^row 2: "):
            ask([*rows[:2], wrong, rows[3]])
    for shape in [(81,), (2, 80), (2, 9, 8), (2, 3, 27), (2, 0)]:
        with pytest.raises(ValueError, match="shape"):
            ask(np.zeros(shape, int))
    with pytest.raises(ValueError, match="integer type"):
        ask(made.puzzles.astype(float))
    with pytest.raises(TypeError, match="not one str"):
        ask(made.lines[0])
    assert len(ask([])) == len(ask(np.zeros((0, 9, 9), int))) == 0


def test_a_puzzle_and_its_solution_are_shuffled_together(
    made: batch.Generated, command: Command
) -> None:
    copies = batch.shuffle(made.puzzles, made.solutions, seed="mix")
    assert copies.solutions is not None
    assert all(map(solves, copies.solutions, copies.puzzles))
    assert copies.lines.tolist() == command("shuffle --seed mix", "\n".join(made.lines))
    assert np.array_equal(batch.canon(copies.puzzles).keys, batch.canon(made.lines).keys)
    assert batch.shuffle(made.puzzles).solutions is None
    with pytest.raises(ValueError, match="200 puzzles, but 3 solutions"):
        batch.shuffle(made.puzzles, made.solutions[:3])


def test_stated_solutions_are_verified(made: batch.Generated) -> None:
    stated = [*batch.lines(made.solutions[[0, 0]]), "none of it"]
    statuses = batch.check(made.puzzles[:3], stated).status.tolist()
    assert statuses == ["unique", "wrong-solution", "unreadable"]


def test_steps_as_arrays_are_those_of_an_explanation() -> None:
    hard = batch.generate(3, seed=1, level="expert").lines
    easy = st.write(st.generate(seed=1, clues=78).puzzle, "line")
    # The last lies beyond the first part that is traced together.
    puzzles = [hard[0], CLASH, hard[1], *[easy] * 2100, hard[2]]
    traced = batch.explain(puzzles)
    for row in [0, 1, 2, -1]:
        explained, part = st.explain(puzzles[row]), traced.steps_of(row)
        assert traced.technique[part].tolist() == [step.technique for step in explained.steps]
        for number, step in enumerate(explained.steps):
            index = part.start + number
            assert traced.rating[index] == step.rating
            assert np.array_equal(traced.grids[index], explained.position(number + 1))
            for table, wanted in [(traced.placements, step.place), (traced.removals, step.remove)]:
                assert table[table[:, 0] == index, 1:].tolist() == [list(it) for it in wanted]
    assert len(traced.removals) > 0
    assert traced.offsets[-1] == len(traced.grids)


def test_shards_of_a_seed_join(made: batch.Generated) -> None:
    shards = [batch.generate(50, seed="tests", index=first, threads=1) for first in (0, 50)]
    assert np.array_equal(np.concatenate([it.puzzles for it in shards]), made.puzzles[:100])


def test_a_time_limit_keeps_the_puzzles_before_it() -> None:
    with pytest.raises(batch.NotFoundError, match="after 0 of 2 puzzles") as raised:
        batch.generate(2, seed=1, clues=17, time_limit=0.01)
    assert pickle.loads(pickle.dumps(raised.value)).made.puzzles.shape == (0, 9, 9)


def test_answers_pickle(made: batch.Generated) -> None:
    column = [*made.lines[:3], "hello"]
    for answer in [made, batch.solve(column), batch.rate(column), batch.explain(column)]:
        assert repr(pickle.loads(pickle.dumps(answer))) == repr(answer)
