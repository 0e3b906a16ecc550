"""Pictures."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Unpack

from . import _native
from ._native import Puzzle
from ._replay import Replay
from ._types import PuzzleLike
from .options import DrawOptions


@dataclass(frozen=True, slots=True)
class Drawn:
    """A drawing, which a notebook shows."""

    svg: str = field(repr=False)
    _subject: Puzzle | Replay = field(repr=False, compare=False)
    _options: Mapping[str, object] = field(repr=False, compare=False)

    def pdf(self) -> bytes:
        """A document of one page, in the built-in font."""
        return _render(self._subject, "pdf", self._options)

    def png(self, dpi: int = _native.DEFAULT_DPI) -> bytes:
        """An image with this many pixels to an inch, in the built-in font."""
        return _render(self._subject, "png", {**self._options, "dpi": dpi})

    def save(self, path: str | os.PathLike[str], dpi: int = _native.DEFAULT_DPI) -> None:
        """Write a file of the kind that its extension names: SVG, PDF or PNG."""
        kind = Path(path).suffix[1:].lower()
        contents = self.png(dpi) if kind == "png" else _render(self._subject, kind, self._options)
        Path(path).write_bytes(contents)

    def _repr_svg_(self) -> str:
        return self.svg


def draw(puzzle: PuzzleLike, **options: Unpack[DrawOptions]) -> Drawn:
    """Draw a puzzle, which must have exactly one solution unless it is a `draft`.

    A hint and an explanation have a method `draw` of their own.

    >>> draw("1..43..2.1..43..", solution=True).svg[:4]
    '<svg'
    """
    return picture_of(*_native.settle(puzzle, options))


def picture_of(subject: Puzzle | Replay, options: Mapping[str, object]) -> Drawn:
    return Drawn(_render(subject, "svg", options).decode(), subject, options)


def _render(subject: Puzzle | Replay, kind: str, options: Mapping[str, object]) -> bytes:
    return _native.draw(subject.answer() if isinstance(subject, Replay) else subject, kind, options)
