"""The search for puzzles with very few clues or a very high rating."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Unpack

from . import _native
from ._answer import Answer
from ._native import Grid
from ._types import PuzzleLike
from .options import EvolveOptions


@dataclass(frozen=True, slots=True)
class Find(Answer):
    """A puzzle with one solution, to which no other find is equivalent."""

    solution: Grid
    rating: float | None
    """If the target has one."""
    on_target: bool

    def _heading(self) -> str:
        return f"{self.puzzle.clues} clues" + (f", rated {self.rating}" if self.rating else "")


@dataclass(frozen=True, slots=True)
class Evolved:
    """The answer of `evolve`."""

    finds: tuple[Find, ...]
    """Those that meet the target, and after a stop the nearest others."""
    stopped: bool
    """Whether the time limit or Ctrl-C came before enough puzzles met the target."""
    interrupted: bool
    """Whether it was Ctrl-C."""
    seed: int

    def _repr_svg_(self) -> str | None:
        return self.finds[0]._repr_svg_() if self.finds else None


def evolve(
    start: Iterable[PuzzleLike] | None = None,
    *,
    progress: bool | Callable[[int, Find], object] = False,
    **options: Unpack[EvolveOptions],
) -> Evolved:
    """Search for puzzles in a range of `clues` or of `rating`, from nothing or from these.

    Ctrl-C raises nothing here: it ends the search, which returns what it has. `progress` is `True`
    for a line on standard error, or a function of the number on target and the best of the others.

    >>> evolve(clues=(None, 21), seed=1).finds[0].puzzle.clues <= 21
    True
    """
    if isinstance(start, str | bytes):
        raise TypeError("start: give a sequence of puzzles")
    puzzles = [] if start is None else list(start)
    if start is not None and not puzzles:
        raise ValueError("start: there is no puzzle")

    def report(done: int, best: Any) -> None:
        (progress if callable(progress) else _show)(done, Find(*best))

    keywords = {**options, "progress": report if progress else None}
    finds, stopped, interrupted, seed = _native.evolve(puzzles, keywords)
    if progress is True:
        print(file=sys.stderr)
    return Evolved(tuple(Find(*it) for it in finds), stopped, interrupted, seed)


def _show(done: int, best: Find) -> None:
    print(f"\r{done:,} found; best: {best._heading():<24}", end="", file=sys.stderr, flush=True)
