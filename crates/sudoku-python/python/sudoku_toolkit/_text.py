"""Puzzles from text and files, and to text."""

import os
import warnings
from pathlib import Path
from typing import Unpack

from . import _native
from ._native import Puzzle
from ._types import PuzzleLike
from .options import ReadOptions, RuleOptions


def read(
    source: str | bytes | os.PathLike[str],
    *,
    skip_unreadable: bool = False,
    **options: Unpack[ReadOptions],
) -> list[Puzzle]:
    """Find the puzzles in a text of any format, or in the file that a `Path` names, gzipped or not.

    A record that cannot be read raises `ValueError`, or with `skip_unreadable` a warning.

    >>> len(read("1..43..2.1..43..\\n1..4.4....4.4..1\\n"))
    2
    """
    puzzles, faults = _native.read(contents_of(source), options)
    if faults:
        more = f" (and {len(faults) - 1} more)" if len(faults) > 1 else ""
        if not skip_unreadable:
            raise ValueError(f"{faults[0]}{more}; skip_unreadable=True keeps the other puzzles")
        warnings.warn(f"skipped {faults[0]}{more}", stacklevel=2)
    return puzzles


def contents_of(source: str | bytes | os.PathLike[str]) -> bytes:
    """A text as it is, or the file that a `Path` names."""
    if isinstance(source, str):
        if os.path.isfile(source):  # noqa: PTH113, as a `Path` would raise for a long text
            raise ValueError(f"a string is read as text: for the file, give Path({source!r})")
        return source.encode()
    return source if isinstance(source, bytes) else Path(source).read_bytes()


def write(puzzle: PuzzleLike, format: str, **options: Unpack[RuleOptions]) -> str:
    """Write a puzzle as a whole file in a format of the command, such as `grid` or `fpuzzles`.

    `batch.write` puts many puzzles in a file.

    >>> write("1..43..2.1..43..", "csv")
    'puzzle\\n1..43..2.1..43..\\n'
    """
    return _native.write(puzzle, format, options)
