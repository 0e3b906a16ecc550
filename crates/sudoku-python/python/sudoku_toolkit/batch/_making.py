"""The questions whose answers are new puzzles."""

from dataclasses import dataclass
from typing import Unpack

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._progress import reporting
from .._types import Progress, Strings, Values
from ..options import GenerateOptions, RuleOptions, ShuffleOptions
from ._table import Puzzles, Table, column, column_of_grids


@dataclass(frozen=True, slots=True, eq=False)
class Generated:
    """The answer of `generate`."""

    puzzles: Values
    """Of shape (N, n, n): the givens alone."""
    solutions: Values
    lines: Strings
    """The whole puzzles, with any rules, regions and constraints, which an array cannot hold."""
    seed: int
    index: int
    """That of the first puzzle."""
    generator: int
    """The version of the generator, to store with the seed."""

    def __len__(self) -> int:
        return len(self.puzzles)


class NotFoundError(TimeoutError):
    """A puzzle was not found within the time limit."""

    made: Generated
    """Those before it."""


def generate(
    count: int,
    *,
    threads: int | None = None,
    progress: Progress = False,
    **options: Unpack[GenerateOptions],
) -> Generated:
    """Make the seed's puzzles from `index` on. Each depends only on the options and its own index.

    >>> generate(3, seed=1, level="hard").puzzles.shape
    (3, 9, 9)
    """
    keywords = reporting(options, count=count, threads=threads, progress=progress)
    columns, shortfall = _native.batch_generate(keywords)
    if shortfall:
        error = NotFoundError(shortfall)
        error.made = Generated(**columns)
        raise error
    return Generated(**columns)


@dataclass(frozen=True, slots=True, eq=False)
class Shuffled(Table):
    """The answer of `shuffle`."""

    puzzles: Values
    """Of shape (N, n, n): the givens alone."""
    solutions: Values | None
    """Those that were given, moved to match."""
    lines: Strings
    """The whole puzzles, whose regions and constraints have moved too."""
    seed: int


def shuffle(
    puzzles: Puzzles,
    solutions: Puzzles | None = None,
    *,
    threads: int | None = None,
    progress: Progress = False,
    **options: Unpack[ShuffleOptions],
) -> Shuffled:
    """Make a random equivalent of each puzzle, and move its solution in the same way."""
    keywords = reporting(options, threads=threads, progress=progress)
    stated = None if solutions is None else column_of_grids(solutions)
    return Shuffled(**_native.batch_shuffle(column(puzzles, options), stated, keywords))


@dataclass(frozen=True, slots=True, eq=False)
class Canonical(Table):
    """The answer of `canon`."""

    keys: Strings
    """The line of each canonical form, which equivalent puzzles share."""
    automorphisms: NDArray[np.uint64]


def canon(
    puzzles: Puzzles,
    *,
    threads: int | None = None,
    progress: Progress = False,
    **options: Unpack[RuleOptions],
) -> Canonical:
    """Find the canonical form of each classic puzzle up to 9x9."""
    keywords = reporting(options, threads=threads, progress=progress)
    return Canonical(**_native.batch_canon(column(puzzles, options), keywords))
