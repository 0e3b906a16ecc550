"""The questions that solve as a person does."""

from dataclasses import dataclass
from typing import Unpack

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._progress import reporting
from .._types import Progress, Strings, Values
from ..options import ExplainOptions, RateOptions
from ._table import Puzzles, Table, column


@dataclass(frozen=True, slots=True, eq=False)
class Rated(Table):
    """The answer of `rate`, with the results of one puzzle. A number that is missing is NaN."""

    level: Strings
    rating: NDArray[np.float64]
    ep: NDArray[np.float64]
    ed: NDArray[np.float64]
    score: NDArray[np.float64]
    hardest: Strings


def rate(
    puzzles: Puzzles,
    *,
    threads: int | None = None,
    progress: Progress = False,
    **options: Unpack[RateOptions],
) -> Rated:
    """Rate each puzzle that has exactly one solution."""
    keywords = reporting(options, threads=threads, progress=progress)
    return Rated(**_native.batch_rate(column(puzzles, options), keywords))


@dataclass(frozen=True, slots=True, eq=False)
class Explained(Table):
    """The answer of `explain`: the S steps of all puzzles, one after another."""

    offsets: NDArray[np.int64]
    """Of length N + 1. The steps of puzzle i are `offsets[i]` up to `offsets[i + 1]`."""
    technique: Strings
    """Of length S."""
    rating: NDArray[np.float64]
    """Of length S. On the players' scale, what the step adds to the score."""
    grids: Values
    """Of shape (S, n, n): the grid after each step."""
    placements: NDArray[np.int64]
    """A row for each digit that is placed: its step, row and column from 0, and the digit."""
    removals: NDArray[np.int64]
    """The same for each candidate that is removed."""

    def steps_of(self, puzzle: int) -> slice:
        """Where the steps of the puzzle in this row are."""
        row = range(len(self))[puzzle]
        return slice(int(self.offsets[row]), int(self.offsets[row + 1]))


def explain(
    puzzles: Puzzles,
    *,
    threads: int | None = None,
    progress: Progress = False,
    **options: Unpack[ExplainOptions],
) -> Explained:
    """Solve each puzzle step by step, and give the steps as arrays."""
    keywords = reporting(options, threads=threads, progress=progress)
    return Explained(**_native.batch_explain(column(puzzles, options), keywords))
