"""The questions that the solver answers."""

from dataclasses import dataclass, field
from typing import NamedTuple, Unpack

from . import _native
from ._answer import Answer, svg_of
from ._native import Grid, Puzzle
from ._types import PuzzleLike, Status
from .options import CheckOptions, CountOptions, SearchOptions, SolveOptions


# A frozen dataclass, as the other answers are, would take as long to make as the solution.
class Solved(NamedTuple):
    """The answer of `solve`."""

    puzzle: Puzzle
    status: Status
    solution: Grid | None
    """A solution, unique or not."""
    another: Grid | None
    """A second one, if the status is `multiple`."""
    partial: Grid | None
    """How far the method `singles` got, if the status is `stuck`."""
    message: str | None
    """What is wrong in words, where the status leaves something to say."""

    def _repr_svg_(self) -> str:
        if self.status == "unique":
            return svg_of(self.puzzle, self.status, solution=True)
        return svg_of(self.solution or self.partial or self.puzzle, self.status)


def solve(puzzle: PuzzleLike, **options: Unpack[SolveOptions]) -> Solved:
    """Find a solution, and decide whether it is the only one.

    >>> solve("1..43..2.1..43..").status
    'unique'
    >>> solve("11..............").message
    'r1c1 and r1c2 both hold 1 in row 1'
    """
    return Solved(*_native.solve(puzzle, options))


@dataclass(frozen=True, slots=True)
class Solutions(Answer):
    """The answer of `solve_all`."""

    solutions: tuple[Grid, ...] = field(repr=False)
    """In no promised order."""
    complete: bool
    """Otherwise a limit was reached, and there may be more."""

    def _heading(self) -> str:
        return f"solutions: {'' if self.complete else 'at least '}{len(self.solutions):,}"


def solve_all(puzzle: PuzzleLike, limit: int, **options: Unpack[SearchOptions]) -> Solutions:
    """List the solutions, up to `limit` of them.

    >>> len(solve_all("12..34..........", limit=100).solutions)
    12
    """
    read, solutions, complete = _native.solve_all(puzzle, {**options, "limit": limit})
    return Solutions(read, tuple(solutions), complete)


@dataclass(frozen=True, slots=True)
class Checked(Answer):
    """The answer of `check`."""

    status: Status
    """`wrong-solution` if the stated solution is not one, whatever else is true."""
    minimal: bool | None
    """Whether it is unique and needs every given, if that was asked and decided."""
    message: str | None


def check(
    puzzle: PuzzleLike, solution: PuzzleLike | None = None, **options: Unpack[CheckOptions]
) -> Checked:
    """Decide whether a puzzle has exactly one solution, and verify this or any that came with it.

    >>> check("1..43..2.1..43..", "123434122143432.").message
    'the stated solution leaves r4c4 blank'
    """
    return Checked(*_native.check(puzzle, solution, options))


@dataclass(frozen=True, slots=True)
class Counted(Answer):
    """The answer of `count`."""

    count: int
    exact: bool
    """Otherwise a limit was reached, and the count is a lower bound."""
    message: str | None

    def _heading(self) -> str:
        return f"solutions: {'' if self.exact else 'at least '}{self.count:,}"


def count(puzzle: PuzzleLike, **options: Unpack[CountOptions]) -> Counted:
    """Count the solutions, up to a limit. `batch.count` shares one large count among the cores.

    >>> count("." * 16).count
    288
    """
    return Counted(*_native.count(puzzle, options))
