"""A whole book from a plan."""

import os
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import Unpack

from . import _native
from ._progress import reporting
from ._text import contents_of
from .options import RunOptions


@dataclass(frozen=True, slots=True)
class Published:
    """The answer of `book`."""

    pdf: bytes = field(repr=False)
    cover: bytes | None = field(repr=False)
    """The back, the spine and the front as a PDF, if that was asked for."""
    pages: int
    spine_mm: float
    lines: tuple[str, ...] = field(repr=False)
    """Its puzzles in order, for the `exclude` of a later volume."""


def book(
    plan: str | os.PathLike[str], *, cover: bool = False, **options: Unpack[RunOptions]
) -> Published:
    """Make the book that a plan describes: TOML such as `EXAMPLE_PLAN`, or the `Path` of a file.

    The files that it names are looked for beside that file, or else in the working directory. A
    mistake raises `ValueError` with its line and key. What a print shop may refuse is a warning.
    """
    folder = Path() if isinstance(plan, str) else Path(plan).parent
    keywords = reporting(options, cover=cover)
    pdf, wrap, pages, spine, lines, remarks = _native.book(
        contents_of(plan).decode("utf-8-sig"), lambda name: contents_of(folder / name), keywords
    )
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return Published(pdf, wrap, pages, spine, tuple(lines.splitlines()))
