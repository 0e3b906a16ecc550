"""Latin squares and the designs of experiments. A square is an array of the values from 1."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias, Unpack

import numpy as np

from . import _native
from ._progress import reporting
from ._types import ArrayLike, Seed, Strings, Values
from .options import RunOptions

__all__ = [
    "Checked",
    "Orthogonality",
    "check",
    "check_orthogonal",
    "count",
    "cyclic",
    "graeco",
    "orthogonal",
    "sample",
    "squares",
    "williams",
]

_Rows: TypeAlias = Iterable[Iterable[object]] | ArrayLike


def count(
    size: int, *, rows: int | None = None, reduced: bool = False, **options: Unpack[RunOptions]
) -> int:
    """Count the squares of an order up to 10, or the rectangles with this many `rows`.

    A `reduced` one has its first row and column in order. The time limit raises `TimeoutError`.

    >>> count(5)
    161280
    """
    return _native.latin_count(reporting(options, size=size, rows=rows, reduced=reduced))


def squares(size: int, *, reduced: bool = False) -> Iterator[Values]:
    """Yield every square in lexicographic order.

    >>> next(squares(3)).tolist()
    [[1, 2, 3], [2, 3, 1], [3, 1, 2]]
    """
    return _native.LatinSquares({"size": size, "reduced": reduced})


def sample(
    size: int, count: int = 1, *, seed: Seed | None = None, **options: Unpack[RunOptions]
) -> Values:
    """Draw uniformly random squares, of shape (count, size, size), by Jacobson and Matthews."""
    return _native.latin_sample(reporting(options, size=size, count=count, seed=seed))


def cyclic(size: int, count: int = 1, *, seed: Seed | None = None) -> Values:
    """Shift a random row for each next one, then shuffle rows and columns. It is not uniform."""
    return _native.latin_sample({"size": size, "count": count, "seed": seed, "cyclic": True})


def williams(size: int, *, participants: int | None = None, seed: Seed | None = None) -> Values:
    """Build a design in which each of `size` conditions follows each other one equally often.

    A row is a participant and a column a period. A `seed` shuffles the conditions and the rows.
    It warns if the number of `participants` cannot balance it.

    >>> williams(3).shape
    (6, 3)
    """
    return _native.latin_williams({"size": size, "participants": participants, "seed": seed})


def orthogonal(size: int) -> Values:
    """Build two or more mutually orthogonal squares. Orders 2 and 6 have none: `ValueError`.

    >>> orthogonal(4).shape
    (3, 4, 4)
    """
    return _native.latin_orthogonal({"size": size})


def graeco(
    size: int, *, labels: Sequence[str] | None = None, greek_labels: Sequence[str] | None = None
) -> Strings:
    """Lay the first two `orthogonal` squares on each other, in an array of shape (size, size, 2).

    Without labels they get Latin and Greek letters, or numbers above order 24.

    >>> graeco(3, labels=["oats", "rye", "wheat"])[0, 1].tolist()
    ['rye', 'β']
    """
    pairs = _native.latin_graeco({"size": size, "labels": labels, "greek_labels": greek_labels})
    return np.array(pairs, dtype=object).reshape(size, size, 2)


@dataclass(frozen=True, slots=True)
class Checked:
    """The answer of `check`."""

    latin: bool
    balanced: bool
    """Whether it is Latin, and each symbol directly follows each other one equally often."""
    message: str
    """The first fault, or else how the symbols follow each other."""


def check(rows: _Rows) -> Checked:
    """Say whether a square, rectangle or design is Latin. Its symbols are compared as text.

    >>> check(["abc", "bca", "cba"]).message
    'r1c2 and r3c2 both hold b in column 2'
    """
    return Checked(*_native.latin_check(*_symbols(rows)))


@dataclass(frozen=True, slots=True)
class Orthogonality:
    """The answer of `check_orthogonal`."""

    orthogonal: bool
    message: str | None
    """The first fault."""


def check_orthogonal(squares: Iterable[_Rows]) -> Orthogonality:
    """Say whether two or more squares are all Latin, and mutually orthogonal.

    >>> check_orthogonal(orthogonal(10)).orthogonal
    True
    """
    tables = [_symbols(rows) for rows in squares]
    if len(tables) < 2:
        raise ValueError("it takes two or more squares to be orthogonal")
    order = tables[0][0]
    for number, (columns, symbols) in enumerate(tables):
        if (columns, len(symbols)) != (order, order * order):
            raise ValueError(f"square {number}: it is not {order}x{order}")
    fault = _native.latin_orthogonal_fault(order, [symbols for _, symbols in tables])
    return Orthogonality(fault is None, fault)


def _symbols(rows: _Rows) -> tuple[int, list[str]]:
    """The number of columns, and the cells in row order."""
    whole = np.asarray(rows) if hasattr(rows, "__array__") else rows
    table = [[str(symbol) for symbol in row] for row in whole]
    if not table or not table[0]:
        raise ValueError("the table is empty")
    for number, row in enumerate(table):
        if len(row) != len(table[0]):
            raise ValueError(f"row {number}: it has {len(row)} cells, not {len(table[0])}")
    return len(table[0]), [cell for row in table for cell in row]
