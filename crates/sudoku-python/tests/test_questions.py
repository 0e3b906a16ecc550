"""The questions about one puzzle."""

import gzip
import json
import pickle
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest

import sudoku_toolkit as st
from conftest import Command
from plain import SMALL, SMALL_SOLUTION, solves


def test_every_form_of_a_puzzle_reads_alike(made: st.batch.Generated) -> None:
    array, line = made.puzzles[0], made.lines[0]
    forms = [
        line,
        line.replace(".", "0"),
        line.encode(),
        array,
        array.astype(np.int64).ravel(),
        array.tolist(),
        list(st.Puzzle(line).givens),
        list(array),
        {"id": 7, "puzzle": array},
        st.Puzzle(line),
        st.Puzzle(line).givens,
        *(
            st.write(line, name)
            for name in ["grid", "csv", "json", "fpuzzles", "sudokupad", "solo"]
        ),
    ]
    for form in forms:
        assert st.Puzzle(form) == st.Puzzle(line), form
        assert solves(st.solve(form).solution, array), form


def test_all_solutions_are_listed_up_to_a_limit(command: Command) -> None:
    puzzle = "12..34.......... constraints=thermo:r3c1,r3c2"
    wanted = sorted(line.split()[0] for line in command("solve --all", puzzle))
    listed = st.solve_all(puzzle, len(wanted))
    assert (sorted(map(str, listed.solutions)), listed.complete) == (wanted, True)
    assert pickle.loads(pickle.dumps(listed)) == listed
    cut = st.solve_all(puzzle, 1)
    assert (len(cut.solutions), cut.complete) == (1, False)
    assert not st.solve_all("." * 81, 10**9, time_limit=0.01).complete
    assert st.solve_all("11" + "." * 14, 1).solutions == ()


def test_a_line_in_the_symbols_from_0_is_not_taken_for_one_with_blanks(
    made: st.batch.Generated,
) -> None:
    lowered = str.maketrans("123456789", "012345678")
    line = made.lines[0].translate(lowered)
    assert str(st.solve(line).solution) == st.batch.lines(made.solutions)[0].translate(lowered)
    assert (st.batch.solve([line]).solutions == made.solutions[:1]).all()


@pytest.mark.parametrize(
    ("puzzle", "status"),
    [(SMALL, "unique"), ("." * 16, "multiple"), ("11" + "." * 14, "invalid")],
)
def test_a_status_is_no_error(puzzle: str, status: str) -> None:
    questions: list[Any] = [st.solve, st.check, st.rate, st.hint, st.explain, st.steps]
    for question in questions:
        assert question(puzzle).status == status


def test_solving_gives_its_evidence(made: st.batch.Generated) -> None:
    several = st.solve("." * 81)
    assert several.solution != several.another
    assert solves(several.another, several.puzzle)
    assert st.solve("." * 81, first=True).status == "solved"
    stuck = st.solve(st.generate(seed=1, level="extreme").puzzle, method="singles")
    assert (stuck.status, stuck.solution) == ("stuck", None)
    assert stuck.partial is not None
    assert st.check(made.lines[0], made.solutions[0], minimal=True).minimal
    assert st.check(made.lines[0], made.solutions[1]).status == "wrong-solution"
    assert st.check(f"{SMALL} {SMALL_SOLUTION[::-1]}").status == "unique"
    assert st.check(f"{SMALL} 4321214334121234").status == "wrong-solution"


def test_a_count_says_whether_it_is_exact() -> None:
    counts = [st.count("." * 16, limit=limit) for limit in [None, 5]]
    assert [(it.count, it.exact) for it in counts] == [(288, True), (5, False)]
    assert not st.count("." * 81, limit=None, time_limit=0.01).exact


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ({"rules": "latin"}, 576),
        ({"rules": ["diagonal"]}, 48),
        ({"rules": "anti-knight"}, 24),
        ({"constraints": "cage:3:r1c1,r1c2"}, 48),
        ({"rules": "jigsaw", "regions": np.arange(16).reshape(4, 4) // 4}, 576),
    ],
)
def test_keywords_state_the_rules(options: dict[str, Any], count: int) -> None:
    empty = np.zeros((4, 4), int)
    for puzzle in [empty, "." * 16, st.Puzzle(empty)]:
        assert st.count(puzzle, **options).count == count  # type: ignore[arg-type]
    assert st.count(st.Puzzle(empty, **options)).count == count
    assert st.batch.count([empty], **options).counts.tolist() == [count]
    assert st.batch.count(["." * 16], **options).counts.tolist() == [count]


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", {}),
        ("--level hard --symmetry rot180", {"level": "hard", "symmetry": "rot180"}),
        ("--clues 30..32 --rating 1.5..", {"clues": (30, 32), "rating": (1.5, None)}),
        ("--size 6 --rules killer,diagonal", {"size": 6, "rules": ["killer", "diagonal"]}),
        ("--clues 30..32 --even-clues", {"clues": (30, 32), "even_clues": True}),
        ("--size 6 --rules jigsaw", {"size": 6, "rules": "jigsaw"}),
        ("--box 4x3 --symbols ABCDEFGHIJKL", {"box": (4, 3), "symbols": "ABCDEFGHIJKL"}),
        ("--scale players --needs x-wing", {"scale": "players", "needs": "x-wing"}),
    ],
)
@pytest.mark.parametrize("seed", ["day", -7, 2**64 - 1])
def test_a_seed_gives_the_puzzles_of_the_command(
    command: Command, flags: str, options: dict[str, Any], seed: int | str
) -> None:
    wanted = command(f"generate -n 3 --seed {seed} {flags}")
    assert st.batch.generate(3, seed=seed, **options).lines.tolist() == wanted
    last = st.generate(seed=seed, index=2, **options)
    assert str(last.puzzle) == wanted[2]
    assert st.solve(wanted[2]).solution == last.solution


def test_a_random_seed_is_stated() -> None:
    first, second = st.generate(), st.generate()
    assert first.seed != second.seed
    assert st.generate(seed=first.seed) == first
    assert st.generate(from_grid=first.solution).solution == first.solution


def test_reasoning_is_that_of_the_command(command: Command) -> None:
    puzzle = st.generate(seed=3, level="extreme").puzzle
    record = json.loads(command("explain --to json", str(puzzle))[0])
    explained, rated = st.explain(puzzle), st.rate(puzzle)
    assert [step.text for step in explained.steps] == [step["text"] for step in record["steps"]]
    assert (rated.rating, rated.ep, rated.hardest) == (
        record["er"],
        record["ep"],
        record["hardest"],
    )
    assert set(rated.techniques) == {step.technique for step in explained.steps}
    assert any(step.links for step in explained.steps)

    solution = st.solve(puzzle).solution
    assert solution is not None
    for step in explained.steps:
        assert all(solution[row, column] == digit for row, column, digit in step.place)
        assert all(solution[row, column] != digit for row, column, digit in step.remove)
    assert explained.position(len(explained.steps)).givens == solution
    assert st.rate(puzzle, techniques="easy").status == "stuck"


def test_a_hint_gives_away_what_its_depth_allows(killer: st.Generated) -> None:
    where, whole = st.hint(SMALL, depth="where").step, st.hint(SMALL).step
    assert where is not None
    assert whole is not None
    assert (where.technique, where.place, where.focus) == (None, (), whole.focus)
    assert st.rate(killer.puzzle).scale == "players"
    assert st.hint(killer.solution, original=killer.puzzle).status == "solved"
    listed = st.steps(SMALL)
    assert listed.complete
    assert st.steps(SMALL, limit=None).steps == listed.steps
    assert whole.place in [step.place for step in listed.steps]
    wrong = "13243..2.1..43.."
    mistakes = st.steps(wrong, original=SMALL).mistakes
    assert len(mistakes) == 2
    assert mistakes == st.hint(wrong, original=SMALL).mistakes


def test_a_copy_is_equivalent(made: st.batch.Generated) -> None:
    copy = st.shuffle(made.lines[0], made.solutions[0], seed=5)
    assert copy.puzzle != st.Puzzle(made.lines[0])
    assert solves(copy.solution, copy.puzzle)
    assert st.canon(copy.puzzle) == st.canon(made.lines[0]) != st.canon(made.lines[1])


def answers_about(puzzle: st.PuzzleLike) -> list[Any]:
    names = ["Puzzle", "solve", "check", "count", "rate", "hint", "explain", "steps", "shuffle"]
    names += ["candidates", "minimize", "redundant", "repair"]
    return [getattr(st, name)(puzzle) for name in names]


def test_answers_pickle_and_draw_themselves(killer: st.Generated) -> None:
    hexadecimal = st.generate(seed=1, symbols="0123456789ABCDEF", level="easy")
    puzzles: list[Any] = [SMALL, SMALL_SOLUTION, "1234" + "." * 12, "11" + "." * 14, killer.puzzle]
    answers = [it for puzzle in [*puzzles, hexadecimal.puzzle] for it in answers_about(puzzle)]
    answers += [killer, killer.solution, hexadecimal.solution, st.canon(SMALL), st.draw(SMALL)]
    answers.append(st.hint("13.43..2.1..43..", original=SMALL))
    for answer in answers:
        copy = pickle.loads(pickle.dumps(answer))
        assert (copy, hash(copy), repr(copy)) == (answer, hash(answer), repr(answer))
        assert copy._repr_svg_() == answer._repr_svg_()
        assert ElementTree.fromstring(copy._repr_svg_()).tag.endswith("svg")


def test_a_picture_says_the_result() -> None:
    assert ">solutions: at least 5<" in st.count("." * 16, limit=5)._repr_svg_()
    assert ">multiple<" in st.solve("." * 16)._repr_svg_()
    assert ">easy, 1.0, full-house<" in st.rate("123434122143432.")._repr_svg_()


def test_an_answer_keeps_the_puzzle_as_it_was_asked() -> None:
    array = np.array(st.Puzzle(SMALL))
    explained = st.explain(array)
    array[:] = 0
    assert pickle.loads(pickle.dumps(explained)).draw(3) == explained.draw(3) != explained.draw(2)


def test_a_picture_is_saved_by_its_extension(tmp_path: Path) -> None:
    picture = st.draw(SMALL, title="<b> & co")
    picture.save(tmp_path / "a.pdf")
    picture.save(tmp_path / "a.SVG")
    assert (tmp_path / "a.pdf").read_bytes() == picture.pdf()
    picture.save(tmp_path / "a.png", dpi=72)
    assert (tmp_path / "a.png").read_bytes() == picture.png(72) != picture.png()
    assert picture.png().startswith(b"\x89PNG")
    assert picture.pdf().startswith(b"%PDF")
    assert "<b> & co" in ElementTree.parse(tmp_path / "a.SVG").getroot().itertext()
    with pytest.raises(ValueError, match='not "doc"'):
        picture.save(tmp_path / "a.doc")
    assert not (tmp_path / "a.doc").exists()


@pytest.mark.parametrize("name", ["set.txt", "set.csv.gz", "set.JSONL.GZ"])
def test_a_written_file_reads_back(
    tmp_path: Path, made: st.batch.Generated, killer: st.Generated, name: str
) -> None:
    path = tmp_path / name
    for puzzles in [made.puzzles, [killer.puzzle] * 2]:
        st.batch.write(puzzles, path)
        assert [str(it) for it in st.read(path)] == st.batch.lines(puzzles).tolist()
    written = path.read_bytes()
    assert name == "set.txt" or b"cage" in gzip.decompress(written)

    with pytest.raises(ValueError, match=r"^row 1: "):
        st.batch.write([made.lines[0], "hello"], path)
    with pytest.raises(ValueError, match=r"^row 1: .*sdm"):
        st.batch.write([made.lines[0], killer.puzzle], path, format="sdm")
    with pytest.raises(ValueError, match=r"^format: "):
        st.batch.write(made.puzzles, tmp_path / "set.parquet")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (written, [path])


def test_techniques_follow_the_scale_of_the_puzzle(killer: st.Generated) -> None:
    for name in ["cage-combination", "hidden-single"]:
        on_its_scale = st.rate(killer.puzzle, scale="players", without=name)
        assert st.rate(killer.puzzle, without=name) == on_its_scale != st.rate(killer.puzzle)
    with pytest.raises(ValueError, match="players' scale"):
        st.rate("1..43..2.1..43..", without="cage-combination")


def test_a_file_is_read_whole_or_refused(tmp_path: Path, made: st.batch.Generated) -> None:
    text, path = "\n".join(made.lines), tmp_path / "set.txt.gz"
    path.write_bytes(gzip.compress(text.encode()))
    assert [str(puzzle) for puzzle in st.read(path)] == made.lines.tolist()
    with pytest.raises(ValueError, match="give Path"):
        st.read(str(path))
    with pytest.raises(ValueError, match="cut short"):
        st.read(path.read_bytes()[:-20])
    with pytest.raises(ValueError, match="line 201"):
        st.read(f"{text}\n{made.lines[0][:70]}")
    with pytest.warns(UserWarning, match="skipped line 201"):
        assert len(st.read(f"{text}\n{made.lines[0][:70]}", skip_unreadable=True)) == 200


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: st.solve(""), ValueError, "empty"),
        (lambda: st.solve(f"{SMALL}\n{SMALL}"), ValueError, "several puzzles"),
        (lambda: st.solve(np.full((4, 4), 5)), ValueError, "r1c1"),
        (lambda: st.solve(2.5e80), TypeError, "load such a column as text"),  # type: ignore[arg-type]
        (lambda: st.solve(SMALL, frist=True), TypeError, '"frist" is not an option: .*first'),  # type: ignore[call-arg]
        (lambda: st.hint(SMALL, deep=1), TypeError, "is not an option"),  # type: ignore[call-arg]
        (lambda: st.solve(SMALL, first="no"), TypeError, "^first: "),  # type: ignore[arg-type]
        (lambda: st.solve(SMALL, first=True, method="singles"), ValueError, "cannot be combined"),
        (lambda: st.solve(SMALL, rules="samurai"), ValueError, "^rules: "),
        (lambda: st.solve(SMALL, time_limit=float("nan")), ValueError, "^time_limit: "),
        (lambda: st.count(SMALL, limit=-1), ValueError, "^limit: -1"),
        (lambda: st.steps(SMALL, removes=(0, 0, 0)), ValueError, "^removes: "),
        (lambda: st.explain(SMALL).draw(9), ValueError, "no step 9"),
        (lambda: st.explain(SMALL).position(10), IndexError, "9 steps"),
        (lambda: st.draw("." * 16), ValueError, "more than one solution"),
        (lambda: st.generate(size=65), ValueError, "^size: "),
        (lambda: st.generate(clues=(30, 20)), ValueError, "^clues: "),
        (lambda: st.generate(seed=1.5), TypeError, "^seed: "),  # type: ignore[arg-type]
        (lambda: st.generate(seed=1, clues=17, time_limit=0.01), TimeoutError, "in time"),
    ],
)
def test_a_refusal_names_its_cause(call: Any, error: type[Exception], words: str) -> None:
    with pytest.raises(error, match=words):
        call()
