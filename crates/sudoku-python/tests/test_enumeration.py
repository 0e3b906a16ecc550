"""Latin squares, grids, magic squares and permutations."""

import itertools
import json
import math
from collections import Counter
from typing import Any

import numpy as np
import pandas as pd
import pytest

from conftest import Command
from plain import is_latin, solves
from sudoku_toolkit import grids, latin, magic, permutations


def test_counts_are_the_published_ones() -> None:
    assert [latin.count(size) for size in range(1, 7)] == [1, 2, 12, 576, 161280, 812851200]
    assert (latin.count(6, reduced=True), latin.count(4, rows=2)) == (9408, 24 * 9)
    assert (grids.count((2, 3)), grids.count((2, 3), distinct=True)) == (28200960, 49)
    assert [magic.count(size) for size in range(1, 5)] == [1, 0, 1, 880]
    estimate = grids.estimate((2, 3), 2000, seed=1)
    assert abs(estimate.value - 28200960) < 4 * estimate.standard_error < 28200960


@pytest.mark.parametrize(
    ("words", "make"),
    [
        ("latin sample --size 7 -n 3", lambda: latin.sample(7, 3, seed="s")),
        ("latin cyclic --size 7 -n 3", lambda: latin.cyclic(7, 3, seed="s")),
        ("latin williams --size 5", lambda: latin.williams(5, seed="s")[None]),
        ("grids sample -n 3", lambda: grids.sample(3, seed="s")),
    ],
)
def test_a_seed_gives_the_squares_of_the_command(command: Command, words: str, make: Any) -> None:
    records = map(json.loads, command(f"{words} --seed s --to json"))
    assert [square.ravel().tolist() for square in make()] == [it["cells"] for it in records]


def test_latin_squares_and_designs_have_their_properties() -> None:
    listed = list(latin.squares(4))
    assert len({square.tobytes() for square in listed if is_latin(square)}) == len(listed) == 576
    for first, second in itertools.combinations(latin.orthogonal(12), 2):
        assert is_latin(first)
        assert len(set(zip(first.flat, second.flat, strict=True))) == 144
    design = latin.williams(5)
    followers = Counter(pair for row in design.tolist() for pair in itertools.pairwise(row))
    assert (len(followers), set(followers.values())) == (20, {2})
    assert latin.check(design).balanced
    assert latin.check(pd.DataFrame(design)) == latin.check(design)
    assert latin.check(latin.williams(4, participants=24, seed=1)).balanced
    with pytest.warns(UserWarning, match="10 or 20 participants"):
        assert latin.williams(5, participants=12).shape == (12, 5)
    assert not latin.check_orthogonal([listed[0], listed[0]]).orthogonal
    cyclic = latin.check(["abc", "bca", "cab"])
    assert (cyclic.latin, cyclic.balanced) == (True, False)


def test_a_graeco_latin_square_is_that_of_the_command(command: Command) -> None:
    square = latin.graeco(10)
    assert latin.check_orthogonal([square[..., 0], square[..., 1]]).orthogonal
    shown = " ".join(command("latin orthogonal --size 10 --graeco")).split()
    assert ["".join(pair) for pair in square.reshape(-1, 2)] == shown
    assert len({*map(tuple, latin.graeco(26).reshape(-1, 2))}) == 26 * 26


def test_grids_have_numbers() -> None:
    for grid in grids.sample(5, seed=1):
        assert np.array_equal(grids.unrank(grids.rank(grid)), grid)
    completions = grids.complete(0, 0)
    assert len(completions) > 1000
    assert all(solves(grid, np.zeros((9, 9))) for grid in completions[::100])


def test_magic_squares_have_one_sum() -> None:
    squares = [*map(magic.build, [3, 4, 6, 11]), *magic.squares(5, 3), *magic.search("heap")]
    assert len(squares) == 4 + 3 + 8
    for square in squares:
        sums = {*square.sum(0), *square.sum(1), square.trace(), square[::-1].trace()}
        assert sums == {magic.check(square).sum}
    assert magic.squares(4).shape == (880, 4, 4)
    assert magic.check([[1, 2], [3, 4]]).status == "not-magic"


def test_permutations_agree_with_itertools() -> None:
    wanted = list(itertools.permutations("abcde"))
    assert list(permutations.each("abcde")) == wanted
    assert list(permutations.each("abcde", start=100)) == wanted[100:]
    assert list(permutations.each("abcde", length=2)) == list(itertools.permutations("abcde", 2))
    assert sorted(permutations.each("abcde", order="heap")) == wanted
    assert list(map(permutations.after, wanted)) == [*wanted[1:], None]
    for order in ("lex", "insertion"):
        for index, items in enumerate(permutations.each("abcd", order=order)):
            assert permutations.unrank("abcd", index, order=order) == items
            assert permutations.rank(items, order=order) == index
    distinct = sorted(set(itertools.permutations("aabnn")))
    assert list(permutations.each("aabnn", distinct=True)) == distinct
    assert permutations.unrank("aabnn", 17, distinct=True) == distinct[17]
    assert permutations.rank(distinct[17]) == 17


def test_an_index_may_have_any_length() -> None:
    last, backwards = math.factorial(2000) - 1, tuple(reversed(range(2000)))
    assert permutations.rank(backwards) == last
    assert permutations.unrank(range(2000), last) == backwards


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: latin.count(11), ValueError, "11"),
        (lambda: latin.count(10, time_limit=0.01), TimeoutError, "limit"),
        (lambda: latin.sample(-1), ValueError, "^size: -1"),
        (lambda: latin.orthogonal(6), ValueError, "6"),
        (lambda: latin.graeco(3, labels=["a", "b"]), ValueError, "^labels: the size is 3"),
        (lambda: latin.graeco(3, greek_labels=["a", "b", "a"]), ValueError, "twice"),
        (lambda: latin.check(["ab", "b"]), ValueError, "^row 1: "),
        (lambda: grids.unrank(grids.count()), ValueError, "6670903752021072936960"),
        (lambda: grids.rank("." * 81), ValueError, "r1c1"),
        (lambda: magic.build(2), ValueError, "2"),
        (lambda: magic.build(0), ValueError, None),
        (lambda: magic.squares(0), ValueError, None),
        (lambda: magic.squares(5), ValueError, "give a limit"),
        (lambda: permutations.each("ab", length=3), ValueError, "number of items, 2"),
        (lambda: permutations.each("ab", order="heap", distinct=True), ValueError, "lex"),
        (lambda: permutations.unrank("ab", -1), ValueError, "^index: "),
    ],
)
def test_a_refusal_names_its_cause(call: Any, error: type[Exception], words: str | None) -> None:
    with pytest.raises(error, match=words):
        call()
