"""The questions of someone who sets puzzles."""

import json
from dataclasses import dataclass, field
from typing import NamedTuple, Unpack

from . import _native
from ._answer import Answer, svg_of
from ._native import Grid
from ._steps import Candidate, Cell, Members, cell_of, cells_of
from ._types import PuzzleLike, Status
from .options import CandidatesOptions, MinimizeOptions, SearchOptions


@dataclass(frozen=True, slots=True)
class TrueCandidates(Answer):
    """The answer of `candidates`. Its `puzzle` has them as pencil marks."""

    status: Status
    candidates: tuple[tuple[tuple[int, ...], ...], ...] | None = field(repr=False)
    """By row and column, unless there is no solution."""
    undecided: tuple[Candidate, ...]
    """Those that a limit left neither proved nor ruled out. They are among the `candidates`."""
    counts: dict[Candidate, int] | None = field(repr=False, hash=False)
    """How many solutions have each, if that was asked."""
    exact: bool | None
    """Otherwise the counts that reached the limit are lower bounds."""
    message: str | None

    def _repr_svg_(self) -> str:
        return svg_of(self.puzzle, self.status, candidates=True)


def candidates(puzzle: PuzzleLike, **options: Unpack[CandidatesOptions]) -> TrueCandidates:
    """Find the digits that each cell holds in some solution.

    >>> candidates("12..34..........").candidates[0]
    ((1,), (2,), (3, 4), (3, 4))
    """
    marked, _, text, message = _native.candidates(puzzle, options)
    members, side = json.loads(text), marked.size

    def spread(cells: list[list[int]]) -> tuple[Candidate, ...]:
        return tuple(Candidate(*divmod(at, side), d) for at, cell in enumerate(cells) for d in cell)

    digits = counts = None
    if members["status"] not in ("invalid", "unsolvable") and "candidates" in members:
        cells = tuple(map(tuple, members["candidates"]))
        digits = tuple(cells[start : start + side] for start in range(0, len(cells), side))
    if "counts" in members:
        numbers = (number for cell in members["counts"] for number in cell)
        counts = dict(zip(spread(members["candidates"]), numbers, strict=True))
    undecided, exact = spread(members.get("undecided", [])), members.get("exact")
    return TrueCandidates(marked, members["status"], digits, undecided, counts, exact, message)


@dataclass(frozen=True, slots=True)
class Minimized(Answer):
    """The answer of `minimize`. Its `puzzle` is what is left, also after a stop."""

    status: Status
    solution: Grid | None
    removed_givens: tuple[Cell, ...]
    removed_constraints: tuple[str, ...]
    message: str | None


def minimize(puzzle: PuzzleLike, **options: Unpack[MinimizeOptions]) -> Minimized:
    """Remove givens until none can go.

    >>> minimize("1234341221434321").puzzle.clues <= 6
    True
    """
    rest, solution, text, message = _native.minimize(puzzle, options)
    members = json.loads(text)
    return Minimized(rest, members["status"], solution, *_parts(members, "removed"), message)


@dataclass(frozen=True, slots=True)
class Redundant(Answer):
    """The answer of `redundant`. The lists are complete if the status is `unique`."""

    status: Status
    givens: tuple[Cell, ...]
    constraints: tuple[str, ...]
    message: str | None


def redundant(puzzle: PuzzleLike, **options: Unpack[SearchOptions]) -> Redundant:
    """List the givens and constraints of which any one could go."""
    read, _, text, message = _native.redundant(puzzle, options)
    members = json.loads(text)
    return Redundant(read, members["status"], *_parts(members, "redundant"), message)


class Change(NamedTuple):
    """A given that is added, replaced or removed. A blank is 0."""

    row: int
    column: int
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Repaired(Answer):
    """The answer of `repair`. Its `puzzle` has had the `changes`."""

    status: Status
    was: Status
    solution: Grid | None
    changes: tuple[Change, ...]
    fewest: bool
    """Whether it was proved that fewer changes would not do."""
    single_changes: tuple[Change, ...]
    """Every change that by itself would give one solution."""
    conflict: tuple[Cell, ...] | None
    """If there was no solution: givens that have none, but would without any one of them."""
    smallest_conflict: bool | None
    message: str | None


def repair(puzzle: PuzzleLike, **options: Unpack[SearchOptions]) -> Repaired:
    """Change as few givens as can be found, so that there is exactly one solution.

    >>> repair("1134341221434321").changes
    (Change(row=0, column=1, before=1, after=2),)
    """
    mended, solution, text, message = _native.repair(puzzle, options)
    members = json.loads(text)
    return Repaired(
        puzzle=mended,
        status=members["status"],
        was=members["was"],
        solution=solution,
        changes=_changes(members["changes"]),
        fewest=members["fewest"],
        single_changes=_changes(members["single_changes"]),
        conflict=cells_of(members["conflict"]) if "conflict" in members else None,
        smallest_conflict=members.get("smallest_conflict"),
        message=message,
    )


def _parts(members: Members, name: str) -> tuple[tuple[Cell, ...], tuple[str, ...]]:
    parts = members.get(name, {"cells": [], "items": []})
    return cells_of(parts["cells"]), tuple(parts["items"])


def _changes(changes: list[Members]) -> tuple[Change, ...]:
    return tuple(Change(*cell_of(it), it["before"], it["after"]) for it in changes)
