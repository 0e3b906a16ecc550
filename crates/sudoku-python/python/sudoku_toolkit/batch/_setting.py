"""A setter's questions about a collection."""

from dataclasses import dataclass
from typing import Unpack

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._progress import reporting
from .._types import Progress, Strings, Values
from ..options import CandidatesOptions, MinimizeOptions, SearchOptions, SelectOptions
from ._table import Puzzles, Table, column


@dataclass(frozen=True, slots=True, eq=False)
class TrueCandidates(Table):
    """The answer of `candidates`. The digit d of a cell is at `[puzzle, row, column, d - 1]`."""

    candidates: NDArray[np.bool_]
    """Of shape (N, n, n, n): whether some solution has it."""
    undecided: NDArray[np.bool_]
    """Those that a limit left neither proved nor ruled out. They are among the `candidates`."""
    counts: NDArray[np.uint64] | None
    """How many solutions have each, if that was asked."""
    exact: NDArray[np.bool_] | None
    """Of length N. Otherwise the counts that reached the limit are lower bounds."""


def candidates(
    puzzles: Puzzles,
    *,
    threads: int | None = None,
    progress: Progress = False,
    **options: Unpack[CandidatesOptions],
) -> TrueCandidates:
    """Find the digits that each cell of each puzzle holds in some solution.

    >>> candidates(["12..34.........."]).candidates[0, 0, 2].tolist()
    [False, False, True, True]
    """
    keywords = reporting(options, threads=threads, progress=progress)
    return TrueCandidates(**_native.batch_candidates(column(puzzles, options), keywords))


@dataclass(frozen=True, slots=True, eq=False)
class Repaired(Table):
    """The answer of `repair`."""

    was: Strings
    """The status before the changes."""
    puzzles: Values
    """Of shape (N, n, n): the givens after them."""
    solutions: Values
    lines: Strings
    """The whole puzzles."""
    changes: NDArray[np.int64]
    """How many givens were added, replaced or removed."""
    fewest: NDArray[np.bool_]
    """Whether it was proved that fewer changes would not do."""


def repair(
    puzzles: Puzzles,
    *,
    threads: int | None = None,
    progress: Progress = False,
    **options: Unpack[SearchOptions],
) -> Repaired:
    """Change as few givens as can be found, so that each puzzle has exactly one solution."""
    keywords = reporting(options, threads=threads, progress=progress)
    return Repaired(**_native.batch_repair(column(puzzles, options), keywords))


@dataclass(frozen=True, slots=True, eq=False)
class Redundant(Table):
    """The answer of `redundant`. A row is complete if its status is `unique`."""

    givens: NDArray[np.bool_]
    """Of shape (N, n, n): whether the cell's given could go."""
    constraints: Strings
    """Those that could go, with semicolons between them."""


def redundant(
    puzzles: Puzzles,
    *,
    threads: int | None = None,
    progress: Progress = False,
    **options: Unpack[SearchOptions],
) -> Redundant:
    """Mark the givens and constraints of each puzzle of which any one could go."""
    keywords = reporting(options, threads=threads, progress=progress)
    return Redundant(**_native.batch_redundant(column(puzzles, options), keywords))


@dataclass(frozen=True, slots=True, eq=False)
class Minimized(Table):
    """The answer of `minimize`."""

    puzzles: Values
    """Of shape (N, n, n): the givens that are left."""
    lines: Strings
    """The whole puzzles."""


def minimize(
    puzzles: Puzzles,
    *,
    threads: int | None = None,
    progress: Progress = False,
    **options: Unpack[MinimizeOptions],
) -> Minimized:
    """Remove givens from each puzzle until none can go."""
    keywords = reporting(options, threads=threads, progress=progress)
    return Minimized(**_native.batch_minimize(column(puzzles, options), keywords))


@dataclass(frozen=True, slots=True, eq=False)
class Selected:
    """The answer of `select`."""

    indices: NDArray[np.int64]
    """The rows that match, in order."""
    skipped: dict[int, str]
    """The status of each row that could not be read, or needed a rating and got none."""


def select(
    puzzles: Puzzles,
    *,
    threads: int | None = None,
    progress: Progress = False,
    **options: Unpack[SelectOptions],
) -> Selected:
    """Pick the puzzles that meet all the options, and sort them if asked.

    >>> select(["123434122143432.", "1..43..2.1..43.."], sort="clues").indices.tolist()
    [1, 0]
    """
    keywords = reporting(options, threads=threads, progress=progress)
    return Selected(*_native.batch_select(column(puzzles, options), keywords))
