"""Many puzzles as text."""

import os
from pathlib import Path
from typing import Unpack

from .. import _native
from .._types import Strings
from ..options import RuleOptions, WriteOptions
from ._table import Puzzles, column


def lines(grids: Puzzles, **options: Unpack[RuleOptions]) -> Strings:
    """Write each grid or puzzle as a line. A row that cannot be read raises `ValueError`.

    >>> lines([[[1, 0, 0, 4], [3, 0, 0, 2], [0, 1, 0, 0], [4, 3, 0, 0]]]).tolist()
    ['1..43..2.1..43..']
    """
    return _native.batch_lines(column(grids, options), options)


def write(puzzles: Puzzles, path: str | os.PathLike[str], **options: Unpack[WriteOptions]) -> None:
    """Write a file in the format that its extension names, gzipped if the name ends in `.gz`.

    A row that cannot be read, or that the format cannot carry, raises `ValueError` before the file
    is touched.
    """
    Path(path).write_bytes(_native.batch_write(column(puzzles, options), path, options))
